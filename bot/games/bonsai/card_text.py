"""What a card says. Its rules text is generated here, from its data.

Only whole sentences are put together, so that each can be translated: a trigger or a target leads
in to effects, which speak of "the Tree" or of "each Tree".
"""

from bot.games.bonsai import words
from bot.games.bonsai.names import KINDS, brief, card_name, element_name, flavour, short
from bot.kit.phrases import Sentences
from bot.kit.text import joined, lines, or_spoken, sentences, times
from bot.runtime.language import tr
from data.bonsai.vocabulary import CHOSEN, Card, Do, Effect, Element, Kind, Target, Trigger
from engine.bonsai import piles

_SEVERAL = (Target.GARDEN, Target.RIVALS, Target.ALL)
_TRIGGERS = Sentences("bonsai", "triggers", ("effects", "element"))
_TARGETS = Sentences("bonsai", "targets", ("effect",))
_BLANKS = ("amount", "element", "counters")
_ON_ONE_TREE = Sentences("bonsai", "on_one_tree", _BLANKS)
_ON_EACH_TREE = Sentences("bonsai", "on_each_tree", _BLANKS)
_ON_NO_TREE = Sentences("bonsai", "on_no_tree", _BLANKS)


def face(card: Card) -> str:
    """A card's face, without its name."""
    gives = tr(
        "Sacrifice it for {elements}.", elements=joined(map(element_name, card.symbols), "or")
    )
    return lines(
        words.counters(card.piles),
        rules_text(card),
        f"-# {KINDS[card.kind]} · {gives}",
        f"> {flavour(card.key)}",
    )


def gist(card: Card) -> str:
    """What a card costs and does, in few words. A Tree's piles come first."""
    piled = f"{words.plainly(card.piles)}." if card.kind is Kind.TREE else None
    if not card.brief:
        return sentences(piled, rules_text(card))
    cost = tr("Pay {counters}.", counters=words.plainly(card.cost)) if any(card.cost) else None
    return sentences(piled, cost, brief(card.key))


def line(card: Card, copies: int = 1) -> str:
    """A card in a list: what sacrificing it gives, its name, and its `gist` with icons."""
    return f"{_title(card, copies)}{or_spoken(':', '')} {words.with_icons(gist(card))}"


def short_line(card: Card, copies: int = 1, *, effects: bool = True) -> str:
    """Like `line`, in about one line of a phone. A Tree has only its piles."""
    if card.kind is Kind.TREE:
        return f"{_title(card, copies)} {words.icons(card.piles)}"
    price = " ".join(f"−{words.ELEMENT_EMOJI[e]}{card.cost[e]}" for e in piles.present(card.cost))
    cost = price and or_spoken(price, tr("Pay {counters}.", counters=words.plainly(card.cost)))
    return sentences(_title(card, copies), cost, words.with_icons(short(card.key)) * effects)


def _title(card: Card, copies: int) -> str:
    name = f"**{card_name(card.key)}**{times(copies)}"
    symbols = "".join(words.ELEMENT_EMOJI[element] for element in card.symbols)
    gives = joined(map(element_name, card.symbols), "or")
    return or_spoken(f"{symbols}\u00a0{name}", f"{name} ({gives}):")


def rules_text(card: Card) -> str:
    cost = tr("Cost {counters}.", counters=words.plainly(card.cost)) if any(card.cost) else None
    effects = _effects(card)
    balanced = tr("It works only while it is balanced.") if card.if_balanced else None
    return sentences(cost, _triggered(card, effects) if card.when else effects, balanced)


def firing(card: Card | None) -> str:
    """When an armed play fires. A counter move has no card."""
    if card and card.watches is not None:
        return tr(
            "It fires on a rival's Turn, when any player adds {element} to their pool.",
            element=element_name(card.watches),
        )
    if card and card.when is Trigger.RIVAL_PLANTS:
        return tr("It fires when a rival plants a Tree.")
    if card and card.when is Trigger.RIVAL_PRESENTS:
        return tr("It fires on a rival's Turn, when a rival's Tree scores.")
    return tr("It fires when a rival's Turn ends.")


def _triggered(card: Card, effects: str) -> str:
    assert card.when
    if card.stays:
        return _TRIGGERS.say(card.when, effects=effects)
    element = "" if card.watches is None else element_name(card.watches)
    return sentences(_TRIGGERS.say(card.when, element=element), effects)


def _effects(card: Card) -> str:
    told, meant = [], None  # `meant` is the target that "the Tree" last stood for
    for effect in card.effects:
        if effect.target is None or effect.do is Do.BREAK:
            told.append(_effect(_ON_NO_TREE, effect))
        elif effect.target in _SEVERAL:
            told.append(_TARGETS.say(effect.target, effect=_effect(_ON_EACH_TREE, effect)))
        else:
            if effect.target is not meant and (meant or effect.target in CHOSEN):
                told.append(_TARGETS.say(effect.target if effect.target in CHOSEN else Target.THAT))
            told.append(_effect(_ON_ONE_TREE, effect))
            meant = effect.target
    return sentences(*told)


def _effect(wording: Sentences, effect: Effect) -> str:
    """The blanks are as in "1–3", "Fire" and "1–3 Fire". A range is the player's choice."""
    ranges = effect.amount > 1 and (effect.up_to or effect.do is Do.EXCUSE)
    amount = f"1–{effect.amount}" if ranges else str(effect.amount)
    if isinstance(effect.pile, Element):
        element, some = element_name(effect.pile), words.quantity(amount, effect.pile)
        return wording.say("add_new" if effect.new else effect.do, element=element, counters=some)
    key = f"{effect.do}_{effect.pile}" if effect.pile else effect.do
    return wording.say(key, count=effect.amount, amount=amount)
