"""Root Rivals' nouns, refusals and moves, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.kit.game import Names
from bot.kit.icons import icon, leading_icon
from bot.kit.phrases import read_phrases
from bot.kit.text import Name, times
from bot.runtime.language import lazy, lazy_as, number, tr, tr_as, tr_n
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import MatchView
from engine.root_rivals.personalities import Personality

CRAFT_EMOJI, TEND_EMOJI = icon("root_rivals/craft"), icon("root_rivals/tend")
SCION_EMOJI, WORKBENCH_EMOJI = icon("root_rivals/scion"), icon("root_rivals/workbench")
CRAFT, TEND = lazy_as("action", "Craft"), lazy_as("action", "Tend")
# Translators: A variation of Root Rivals, in which a card is crafted and played in one Turn.
WORKBENCH = lazy("Workbench")
NAMES = read_phrases("root_rivals", "cards", cards.PLANTS + cards.ITEMS + cards.CRAFTED) | {
    scion: read_phrases("root_rivals", "scions", [plant], growth=growth)[plant]
    for scion, (plant, growth) in cards.SCIONS.items()
}

_PERSONALITY_EMOJI = {
    Personality.CULTIVATOR: "🌿",
    Personality.GUARDIAN: "🛡️",
    Personality.PURIST: "🌾",
    Personality.RAIDER: "🗡️",
}
PERSONALITIES = read_phrases("root_rivals", "personalities", Personality)
HABITS = read_phrases("root_rivals", "habits", Personality)
REFUSALS = read_phrases("root_rivals", "refusals", Reason, cards=cards)


def emoji(card: Card) -> str:
    return SCION_EMOJI if card in cards.SCIONS else icon(f"root_rivals/{card}")


def title(card: Card) -> str:
    return str(NAMES[card])


def card_text(card: Card) -> str:
    return f"{emoji(card)} {title(card)}"


def tally(pile: Iterable[Card]) -> dict[Card, int]:
    """Count each card, in the order Plants, Items, crafted cards, Scions."""
    return dict(Counter(sorted(pile, key=cards.CARDS.index)))


def personality_text(personality: Personality) -> str:
    return f"{_PERSONALITY_EMOJI[personality]} {PERSONALITIES[personality]}"


def week_text(week: int) -> str:
    # Translators: Also a picture's title, where about 18 letters fit.
    return tr("Week {week} of {weeks}", week=week, weeks=cards.WEEKS)


def season_note(view: MatchView) -> str:
    """Nothing in a Match's first Season, which may well be its only one."""
    return tr("Season {season}", season=view.season_number) if view.season_number > 1 else ""


def gold(amount: int) -> str:
    # Translators: Gold pieces, which are play money.
    return tr("{gold} GP", gold=number(amount))


def gardener_text(gardener: int) -> str:
    return tr("Gardener {number}", number=gardener + 1)


def trophies(count: int) -> str:
    return tr_n("{count} trophy", "{count} trophies", count)


def uses_left(made: Sequence[Card]) -> str:
    left = cards.WORKBENCH_USES - len(made)
    # Translators: Of the Workbench, this Season.
    return tr_n("{count} use left", "{count} uses left", left)


def in_order(view: MatchView, names: Names) -> list[Name]:
    """Reorder the names from chair order into turn order, which the view's fields use."""
    return [names[chair] for chair in view.chairs]


def plant_text(plot: Plot) -> str:
    if plot.plant:
        return f"{title(plot.plant)} {plot.growth}"
    return tr("Enriched Soil") if plot.enriched else tr_as("plot", "empty")


def plot_text(plot: Plot) -> str:
    marks = (
        title(cards.GREENHOUSE) if plot.greenhouse else "",
        f"{title(cards.FERTILIZER)}{times(plot.fertilizer)}" if plot.fertilizer else "",
        tr_as("plot", "Mulched") if plot.mulched else "",
    )
    marked = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
    bare = icon("root_rivals/soil" if plot.enriched else "root_rivals/plot")
    return f"{emoji(plot.plant) if plot.plant else bare} {plant_text(plot)}{marked}"


def bonuses(garden: Garden) -> list[str]:
    held = (
        garden.fenced and tr("🪢 Fenced, immune"),
        garden.monoculture and tr("🛡️ Monoculture, immune"),
        garden.biodiverse and f"🦋 {tr('Biodiversity')} +{cards.BIODIVERSITY}",
    )
    return [leading_icon(bonus, "root_rivals") for bonus in held if bonus]


def change_text(before: Plot, after: Plot) -> str:
    """A change to a plot in words, as in "Rose 9 → 13"."""
    if before.plant is None:
        return plant_text(after)
    if after.plant is None:
        # Translators: A plant is dug up, as in "Rose 9 → soil". It is part of a button.
        return tr("{plant} → soil", plant=plant_text(before))
    return plant_text(before) + (f" → {after.growth}" if after.growth != before.growth else "")
