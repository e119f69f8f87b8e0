"""One Turn in words, for the news and the log."""

from bot.games.root_rivals import words
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.text import joined, sentences
from bot.runtime.language import tr
from engine.root_rivals import cards, effects
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import Action

_BLANKS = ("who", "plant", "change", "plot", "source", "rival", "growth")
_IN_FULL = Sentences("root_rivals", "played_in_full", _BLANKS)
_IN_SHORT = Sentences("root_rivals", "played_in_short", _BLANKS)


def told(event: Event, names: Names, *, full: bool = False) -> str:
    """`names` is in turn order. Unless `full`, it aims to fit one line."""
    names = [name.as_of(event.turn) for name in names]
    move, who = event.move, f"**{names[event.gardener]}**"
    if move.action is Action.TEND:
        tended = tr("{who} tended: +{gain}, new hand.", who=who, gain=event.gain)
        return f"{words.TEND_EMOJI} {tended}"
    if move.action is Action.CRAFT:
        return f"{words.CRAFT_EMOJI} {_crafted(event, who, full=full)}"
    played = _played(event, names, who, full=full)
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


def _played(event: Event, names: Names, who: str, *, full: bool) -> str:
    card, target = event.move.card, event.move.target
    if card == cards.FENCE:
        return tr("{who} put up a Fence: +{gain}.", who=who, gain=event.gain)
    key = "plant" if card in cards.PLANTS else "scion" if card in cards.SCIONS else card
    if key == "scion" and not full:
        return _IN_FULL.say(key, who=who, change=f"+{event.gain}")
    before, after = plots_of(event)
    return (_IN_SHORT if key in _IN_SHORT and not full else _IN_FULL).say(
        key,
        who=who,
        plant=words.plant_text(before if before.plant else after),
        change=words.change_text(before, after),
        plot=target[-1] + 1,
        source=target[0] + 1,
        rival=names[target[0]] if card == cards.SPADE else "",
        growth=before.growth - after.growth,
    )


def _scion_took(event: Event) -> str | None:
    own = event.gardener
    if (home := effects.scion_plot(event.before, own, event.move)) is None:
        return None
    change = words.change_text(event.before[own].plots[home], event.after[own].plots[home])
    # Translators: As a cutting takes when it is grafted on. {change} is like "Rose 9 → 13".
    return tr("The Scion took at once: {change}.", change=change)
