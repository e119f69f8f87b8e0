"""Root Rivals' nouns, refusals and moves, in words."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.kit.game import Names
from bot.kit.text import Name, joined, times
from bot.runtime.language import Lazy, lazy, lazy_as, tr
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import MatchView
from engine.root_rivals.moves import Action
from engine.root_rivals.personalities import Personality

CRAFT_EMOJI, TEND_EMOJI, SCION_EMOJI = "🔨", "🧺", "✂️"
_CARDS = {
    cards.BAMBOO: ("🎋", lazy_as("card", "Bamboo")),
    cards.ROSE: ("🌹", lazy_as("card", "Rose")),
    cards.OAK: ("🌳", lazy_as("card", "Oak")),
    cards.COMPOST: ("🧹", lazy_as("card", "Compost")),
    cards.GRAFT: ("🧬", lazy_as("card", "Graft")),
    cards.MULCH: ("🍂", lazy_as("card", "Mulch")),
    cards.FERTILIZER: ("💩", lazy_as("card", "Fertilizer")),
    cards.GREENHOUSE: ("🌲", lazy_as("card", "Greenhouse")),
    cards.FENCE: ("🪢", lazy_as("card", "Woven Fence")),
    # A pick, because Discord may reject a whole message that uses the newer shovel emoji.
    cards.SPADE: ("⛏️", lazy_as("card", "Poacher's Spade")),
}
_SCIONS: dict[Card, Callable[[int], Lazy]] = {
    cards.BAMBOO: lambda growth: lazy_as("card", "Bamboo Scion +{growth}", growth=growth),
    cards.ROSE: lambda growth: lazy_as("card", "Rose Scion +{growth}", growth=growth),
    cards.OAK: lambda growth: lazy_as("card", "Oak Scion +{growth}", growth=growth),
}
_CARDS |= {card: (SCION_EMOJI, _SCIONS[plant](n)) for card, (plant, n) in cards.SCIONS.items()}


class Character(NamedTuple):
    emoji: str
    title: Lazy
    habit: Lazy


PERSONALITIES = {
    Personality.CULTIVATOR: Character(
        "🌿",
        # Translators: Each of the four is also drawn in a picture, where about 11 letters fit.
        lazy_as("personality", "Cultivator"),
        lazy("This rival shelters behind Fences and Greenhouses, and grows in peace."),
    ),
    Personality.GUARDIAN: Character(
        "🛡️",
        lazy_as("personality", "Guardian"),
        lazy("This rival plays safe, with three of a kind or with Greenhouses."),
    ),
    Personality.PURIST: Character(
        "🌾",
        lazy_as("personality", "Purist"),
        lazy("This rival never crafts, and makes the most of Compost, Graft and Mulch."),
    ),
    Personality.RAIDER: Character(
        "🗡️",
        lazy_as("personality", "Raider"),
        lazy("This rival crafts Spades, and digs into whoever is ahead."),
    ),
}

REFUSALS = {
    Reason.SEASON_OVER: lazy("This Season is over."),
    Reason.NOT_YOUR_TURN: lazy("It is not your Turn."),
    Reason.NOT_IN_HAND: lazy("A card that this move needs is not in the hand."),
    Reason.PLOT_TAKEN: lazy("A plant needs an open plot."),
    Reason.NO_PLANT: lazy("That needs a plot with a plant in it."),
    Reason.ALREADY_MULCHED: lazy("A plot takes Mulch only once a Season."),
    Reason.ALREADY_FERTILIZED: lazy("Fertilizer needs a plot that has none."),
    Reason.ALREADY_GREENHOUSE: lazy("A plot holds only one Greenhouse."),
    Reason.ALREADY_FENCED: lazy("A garden holds only one Fence."),
    Reason.GRAFT_NEEDS_TWINS: lazy("A Graft needs two plants of one kind."),
    Reason.SCION_NEEDS_MATCH: lazy("A Scion needs a plant of its own kind."),
    Reason.OWN_GARDEN: lazy("A Spade digs only in a rival's garden."),
    Reason.FENCED: lazy("A Fence keeps Spades out of that garden."),
    Reason.MONOCULTURE: lazy("A Monoculture is immune to Spades."),
    Reason.IN_GREENHOUSE: lazy("A Greenhouse keeps Spades off that plant."),
    Reason.NOTHING_TO_TAKE: lazy("That plant has no Growth above its base to take."),
    Reason.TOO_LATE_TO_CRAFT: lazy("There is no Crafting in Week {week}.", week=cards.WEEKS),
    Reason.NEEDS_TWO_ITEMS: lazy("That recipe takes two Items or crafted cards."),
    Reason.NEEDS_CRAFTED_CARD: lazy("A Spade takes a crafted card and any other card."),
}


def emoji(card: Card) -> str:
    return _CARDS[card][0]


def title(card: Card) -> str:
    return str(name(card))


def name(card: Card) -> Lazy:
    """Its title, for a constant."""
    return _CARDS[card][1]


def card_text(card: Card) -> str:
    return f"{emoji(card)} {title(card)}"


def tally(pile: Iterable[Card]) -> dict[Card, int]:
    """Count each card, in the order Plants, Items, crafted cards, Scions."""
    return dict(Counter(sorted(pile, key=cards.CARDS.index)))


def personality_text(personality: Personality) -> str:
    return f"{PERSONALITIES[personality].emoji} {PERSONALITIES[personality].title}"


def week_text(week: int) -> str:
    # Translators: Also a picture's title, where about 18 letters fit.
    return tr("Week {week} of {weeks}", week=week, weeks=cards.WEEKS)


def in_order(view: MatchView, names: Names) -> list[Name]:
    """Reorder the names from chair order into turn order, which the view's fields use."""
    return [names[chair] for chair in view.chairs]


def plant_text(plot: Plot) -> str:
    if plot.plant:
        return f"{title(plot.plant)} {plot.growth}"
    return "Enriched Soil" if plot.enriched else "empty"


def plot_text(plot: Plot) -> str:
    marks = (
        "Greenhouse" if plot.greenhouse else "",
        f"Fertilizer{times(plot.fertilizer)}" if plot.fertilizer else "",
        "Mulched" if plot.mulched else "",
    )
    marked = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
    icon = emoji(plot.plant) if plot.plant else "✨" if plot.enriched else "🟫"
    return f"{icon} {plant_text(plot)}{marked}"


def bonuses(garden: Garden) -> list[str]:
    held = {
        "🪢 Fenced, immune": garden.fenced,
        "🛡️ Monoculture, immune": garden.monoculture,
        f"🦋 Biodiversity +{cards.BIODIVERSITY}": garden.biodiverse,
    }
    return [bonus for bonus, holds in held.items() if holds]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def change_text(before: Plot, after: Plot) -> str:
    """A change to a plot in words, as in "Rose 9 → 13"."""
    if before.plant is None:
        return plant_text(after)
    if after.plant is None:
        return f"{plant_text(before)} → soil"
    return plant_text(before) + (f" → {after.growth}" if after.growth != before.growth else "")


def event_text(event: Event, names: Names, *, full: bool = False) -> str:
    """One Turn in words. `names` is in turn order. Unless `full`, it aims to fit one line."""
    move, who = event.move, f"**{names[event.gardener]}**"
    if move.action is Action.CRAFT:
        if not full:
            return f"{CRAFT_EMOJI} {who} crafted a {title(move.card)}."
        spent = joined(map(title, move.ingredients))
        return f"{CRAFT_EMOJI} {who} crafted a {title(move.card)} from {spent}."
    gain = event.after[event.gardener].growth - event.before[event.gardener].growth
    if move.action is Action.TEND:
        return f"{TEND_EMOJI} {who} tended: +{gain}, new hand."
    if move.card == cards.FENCE:
        return f"{emoji(move.card)} {who} put up a Fence: +{gain}."
    return f"{emoji(move.card)} {_play_text(event, names, who, full=full)}"


def _play_text(event: Event, names: Names, who: str, *, full: bool) -> str:
    card, target = event.move.card, event.move.target
    owner, index = target[0] if card == cards.SPADE else event.gardener, target[-1]
    before, after = event.before[owner].plots[index], event.after[owner].plots[index]
    change, plot = change_text(before, after), index + 1
    if card in cards.PLANTS:
        return f"{who} planted {change} in plot {plot}."
    sentences = {
        cards.COMPOST: f"{who} composted {plant_text(before)} in plot {plot}.",
        cards.GRAFT: f"{who} grafted plot {target[0] + 1} into {plot}: {change}.",
        cards.MULCH: f"{who} mulched {change}.",
        cards.FERTILIZER: f"{who} fertilized plot {plot}.",
        cards.GREENHOUSE: f"{who} built a Greenhouse on plot {plot}: {change}.",
        cards.SPADE: f"{who} poached {names[owner]}'s {change}.",
    }
    if full:
        return sentences.get(card, f"{who} played a Scion: {change}.")
    difference = abs(after.growth - before.growth)
    sentences |= {
        cards.COMPOST: f"{who} composted {plant_text(before)}.",
        cards.GRAFT: f"{who} grafted {change}.",
        cards.GREENHOUSE: f"{who} built a Greenhouse.",
        cards.SPADE: f"{who} poached {difference} from {names[owner]}.",
    }
    return sentences.get(card, f"{who} played a Scion: +{difference}.")
