"""One Turn in words, for the news and the log."""

from bot.games.root_rivals import words
from bot.kit.game import Names
from bot.kit.text import joined, sentences
from bot.runtime.language import tr
from engine.root_rivals import cards, effects
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import Action


def told(event: Event, names: Names, *, full: bool = False) -> str:
    """`names` is in turn order. Unless `full`, it aims to fit one line."""
    names = [name.as_of(event.turn) for name in names]
    move, who = event.move, f"**{names[event.gardener]}**"
    if move.action is Action.TEND:
        tended = tr("{who} tended: +{gain}, new hand.", who=who, gain=_gain(event))
        return f"{words.TEND_EMOJI} {tended}"
    if move.action is Action.CRAFT:
        return f"{words.CRAFT_EMOJI} {_crafted(event, who, full=full)}"
    played = (_in_full if full else _in_short)(event, names, who)
    if move.action is Action.GARDEN:
        return f"{words.emoji(move.card)} {played}"
    parts = (_crafted(event, who, full=True) if full else None, played, _scion_took(event))
    return f"{words.WORKBENCH_EMOJI} {words.WORKBENCH} · {sentences(*parts)}"


def plots_of(event: Event) -> tuple[Plot, Plot]:
    """The plot that a card was played on, before and after."""
    target = event.move.target
    owner = target[0] if event.move.card == cards.SPADE else event.gardener
    return event.before[owner].plots[target[-1]], event.after[owner].plots[target[-1]]


def _crafted(event: Event, who: str, *, full: bool) -> str:
    card = words.title(event.move.card)
    if not full:
        return tr("{who} crafted {card}.", who=who, card=card)
    spent = joined(map(words.title, event.move.ingredients))
    return tr("{who} crafted {card} from {cards}.", who=who, card=card, cards=spent)


def _in_full(event: Event, names: Names, who: str) -> str:
    card, target = event.move.card, event.move.target
    if card == cards.FENCE:
        return tr("{who} put up a Fence: +{gain}.", who=who, gain=_gain(event))
    before, after = plots_of(event)
    change, plot = words.change_text(before, after), target[-1] + 1
    match card:
        case cards.BAMBOO | cards.ROSE | cards.OAK:
            # Translators: {plant} is a plant with its Growth, as in "Rose 7".
            return tr("{who} planted {plant} in plot {plot}.", who=who, plant=change, plot=plot)
        case cards.COMPOST:
            plant = words.plant_text(before)
            return tr("{who} composted {plant} in plot {plot}.", who=who, plant=plant, plot=plot)
        case cards.GRAFT:
            return tr(
                "{who} grafted plot {source} into {plot}: {change}.",
                who=who,
                source=target[0] + 1,
                plot=plot,
                change=change,
            )
        case cards.MULCH:
            # Translators: {change} is a plant with its Growth before and after: "Rose 9 → 13".
            return tr("{who} mulched {change}.", who=who, change=change)
        case cards.FERTILIZER:
            return tr("{who} fertilized plot {plot}.", who=who, plot=plot)
        case cards.GREENHOUSE:
            return tr(
                "{who} built a Greenhouse on plot {plot}: {change}.",
                who=who,
                plot=plot,
                change=change,
            )
        case cards.SPADE:
            rival = names[target[0]]
            return tr("{who} poached from {rival}: {change}.", who=who, rival=rival, change=change)
    return tr("{who} played a Scion: {change}.", who=who, change=change)


def _in_short(event: Event, names: Names, who: str) -> str:
    match event.move.card:
        case cards.COMPOST:
            plant = words.plant_text(plots_of(event)[0])
            return tr("{who} composted {plant}.", who=who, plant=plant)
        case cards.GRAFT:
            change = words.change_text(*plots_of(event))
            return tr("{who} grafted {change}.", who=who, change=change)
        case cards.GREENHOUSE:
            return tr("{who} built a Greenhouse.", who=who)
        case cards.SPADE:
            before, after = plots_of(event)
            rival, taken = names[event.move.target[0]], before.growth - after.growth
            return tr("{who} poached {growth} from {rival}.", who=who, growth=taken, rival=rival)
        case card if card in cards.SCIONS:
            return tr("{who} played a Scion: {change}.", who=who, change=f"+{_gain(event)}")
    return _in_full(event, names, who)


def _scion_took(event: Event) -> str | None:
    own = event.gardener
    if (home := effects.scion_plot(event.before, own, event.move)) is None:
        return None
    change = words.change_text(event.before[own].plots[home], event.after[own].plots[home])
    # Translators: As a cutting takes when it is grafted on. {change} is like "Rose 9 → 13".
    return tr("The Scion took at once: {change}.", change=change)


def _gain(event: Event) -> int:
    return event.after[event.gardener].growth - event.before[event.gardener].growth
