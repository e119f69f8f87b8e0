"""What a card says. Its rules text is generated here, from its data.

Only whole sentences are put together, so that each can be translated: a trigger or a target leads
in to effects, which speak of "the Tree" or of "each Tree".
"""

from bot.games.bonsai import words
from bot.games.bonsai.names import BRIEFS, FLAVOURS, KINDS, SHORTS, card_name, element_name
from bot.kit.phrases import Sentences
from bot.kit.text import joined, lines, or_spoken, sentences, times
from bot.runtime.language import tr
from data.bonsai.vocabulary import CHOSEN, Card, Do, Effect, Element, Kind, Target
from engine.bonsai import piles

_SEVERAL = (Target.GARDEN, Target.RIVALS, Target.ALL)
_TRIGGERS = Sentences("bonsai", "triggers", ("effects", "element"))
_TARGETS = Sentences("bonsai", "targets", ("effect",))
_FIRING = Sentences("bonsai", "firing", ("element",))
_BLANKS = ("amount", "element", "counters")
_ON_ONE_TREE = Sentences("bonsai", "on_one_tree", _BLANKS)
_ON_EACH_TREE = Sentences("bonsai", "on_each_tree", _BLANKS)
_ON_NO_TREE = Sentences("bonsai", "on_no_tree", _BLANKS)


def face(card: Card) -> str:
    """A card's face, without its name."""
    small_print = f"-# {KINDS[card.kind]} · {sacrifice_text(card)}"
    return lines(
        words.counters(card.piles), rules_text(card), small_print, f"> {FLAVOURS[card.key]}"
    )


def sacrifice_text(card: Card) -> str:
    return tr("Sacrifice it for {elements}.", elements=_gives(card))


def gist(card: Card) -> str:
    """What a card costs and does, in few words. A Tree's piles come first."""
    piled = f"{words.plainly(card.piles)}." if card.kind is Kind.TREE else None
    if not card.brief:
        return sentences(piled, rules_text(card))
    return sentences(piled, _price(card), BRIEFS[card.key])


def line(card: Card, copies: int = 1) -> str:
    """A card in a list: what sacrificing it gives, its name, and its `gist` with icons."""
    return sentences(_title(card, copies), words.with_icons(gist(card)))


def short_line(card: Card, copies: int = 1, *, effects: bool = True) -> str:
    """Like `line`, in about one line of a phone. A Tree has only its piles."""
    if card.kind is Kind.TREE:
        return f"{_title(card, copies)} {words.icons(card.piles)}"
    price = " ".join(f"−{words.ELEMENT_EMOJI[e]}{card.cost[e]}" for e in piles.present(card.cost))
    cost = price and or_spoken(price, _price(card))
    return sentences(_title(card, copies), cost, words.with_icons(str(SHORTS[card.key])) * effects)


def _title(card: Card, copies: int) -> str:
    name = f"**{card_name(card.key)}{times(copies)}**"
    symbols = "".join(words.ELEMENT_EMOJI[element] for element in card.symbols)
    return or_spoken(f"{symbols}\u00a0{name}", f"{name} ({_gives(card)}).")


def _gives(card: Card) -> str:
    return joined(map(element_name, card.symbols), "or")


def _price(card: Card) -> str:
    return tr("Pay {counters}.", counters=words.plainly(card.cost)) if any(card.cost) else ""


def rules_text(card: Card) -> str:
    cost = tr("Cost {counters}.", counters=words.plainly(card.cost)) if any(card.cost) else None
    effects = _effects(card)
    if card.when and card.stays:
        effects = _TRIGGERS.say(card.when, effects=effects)
    elif card.when:
        effects = sentences(_TRIGGERS.say(card.when, element=_watched(card)), effects)
    balanced = tr("It works only while it is balanced.") if card.if_balanced else None
    return sentences(cost, effects, balanced)


def firing(card: Card | None) -> str:
    """When an armed play fires. A counter move has no card."""
    if card and card.when:
        return _FIRING.say(card.when, element=_watched(card))
    return _FIRING.say("untriggered")


def _watched(card: Card) -> str:
    return "" if card.watches is None else element_name(card.watches)


def _effects(card: Card) -> str:
    told, meant = [], None  # `meant` is the target that "the Tree" last stood for
    for effect in card.effects:
        if effect.target is None or effect.do is Do.BREAK:
            told.append(_effect(_ON_NO_TREE, effect))
        elif effect.target in _SEVERAL:
            # A trigger leads in with a colon, so what follows it must not.
            triggered = card.stays and effect.target is Target.GARDEN
            key = "garden_after_trigger" if triggered else effect.target
            told.append(_TARGETS.say(key, effect=_effect(_ON_EACH_TREE, effect)))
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
