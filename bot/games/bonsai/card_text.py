"""What a card says. Its rules text is generated here, from its data.

Only whole sentences are put together, so that each can be translated: a trigger or a target leads
in to effects, which speak of "the Tree" or of "each Tree".
"""

from bot.games.bonsai.names import KINDS, brief, element_name, flavour
from bot.games.bonsai.words import counters, plainly, quantity
from bot.kit.text import joined, lines, sentences
from bot.runtime.language import tr, tr_n
from data.bonsai.vocabulary import CHOSEN, Card, Do, Effect, Element, Kind, Pile, Target, Trigger

_SEVERAL = (Target.GARDEN, Target.RIVALS, Target.ALL)


def face(card: Card) -> str:
    """A card's face, without its name."""
    gives = tr(
        "Sacrifice it for {elements}.", elements=joined(map(element_name, card.symbols), "or")
    )
    return lines(
        counters(card.piles),
        rules_text(card),
        f"-# {KINDS[card.kind]} · {gives}",
        f"> {flavour(card.key)}",
    )


def gist(card: Card) -> str:
    """What a card costs and does, in few words. A Tree's piles come first."""
    piled = f"{plainly(card.piles)}." if card.kind is Kind.TREE else None
    if not card.brief:
        return sentences(piled, rules_text(card))
    cost = tr("Pay {counters}.", counters=plainly(card.cost)) if any(card.cost) else None
    return sentences(piled, cost, brief(card.key))


def rules_text(card: Card) -> str:
    cost = tr("Cost {counters}.", counters=plainly(card.cost)) if any(card.cost) else None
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
    match card.when:
        case Trigger.PLANTED:
            # Translators: In a card's rules text, {effects} is one or more whole sentences.
            return tr("When you plant it: {effects}", effects=effects)
        case Trigger.PRESENTED:
            return tr("When it scores: {effects}", effects=effects)
        case Trigger.DAWN:
            return tr("At the start of your Turn: {effects}", effects=effects)
        case Trigger.YOU_PLANT:
            return tr("When you plant a Tree in your garden: {effects}", effects=effects)
        case Trigger.YOU_PRESENT:
            return tr("When a Tree in your garden scores: {effects}", effects=effects)
        case Trigger.POOLED:
            assert card.watches is not None
            element = element_name(card.watches)
            cue = tr("Play right after any player adds {element} to their pool.", element=element)
        case Trigger.RIVAL_PLANTS:
            cue = tr("Play right after a rival plants a Tree.")
        case Trigger.RIVAL_PRESENTS:
            cue = tr("Play right after a rival's Tree scores.")
    return sentences(cue, effects)


def _effects(card: Card) -> str:
    told, meant = [], None  # `meant` is the target that "the Tree" last stood for
    for effect in card.effects:
        if effect.target is None or effect.do is Do.BREAK:
            told.append(_on_no_tree(effect))
        elif effect.target in _SEVERAL:
            told.append(_in_gardens(effect.target, _on_each_tree(effect)))
        else:
            if effect.target is not meant and (meant or effect.target in CHOSEN):
                told.append(_pointing_at(effect.target))
            told.append(_on_one_tree(effect))
            meant = effect.target
    return sentences(*told)


def _pointing_at(target: Target) -> str:
    match target:
        case Target.OWN:
            return tr("Choose a Tree of yours.")
        case Target.RIVAL:
            return tr("Choose a rival's Tree.")
        case Target.ANY:
            return tr("Choose a Tree in anyone's garden.")
    return tr("Now turn to the Tree that was just planted.")


def _in_gardens(target: Target, effect: str) -> str:
    if target is Target.GARDEN:
        # Translators: {effect} is a whole sentence about "each Tree".
        return tr("In your garden: {effect}", effect=effect)
    if target is Target.RIVALS:
        return tr("In your rivals' gardens: {effect}", effect=effect)
    return tr("In every garden: {effect}", effect=effect)


def _values(effect: Effect) -> tuple[str, str, str]:
    """As in "1–3", "Fire" and "1–3 Fire". A range is the player's choice."""
    ranges = effect.amount > 1 and (effect.up_to or effect.do is Do.EXCUSE)
    amount = f"1–{effect.amount}" if ranges else str(effect.amount)
    if not isinstance(effect.pile, Element):
        return amount, "", ""
    return amount, element_name(effect.pile), quantity(amount, effect.pile)


def _on_one_tree(effect: Effect) -> str:
    amount, element, some = _values(effect)
    match effect.do, effect.pile:
        case Do.ADD, Pile.LARGEST:
            # Translators: {amount} is a number of counters, or a range such as 1–3.
            return tr("Add {amount} to the Tree's largest pile.", amount=amount)
        case Do.ADD, Pile.SMALLEST:
            return tr("Add {amount} to the Tree's smallest pile.", amount=amount)
        case Do.ADD, Pile.EACH:
            return tr("Add {amount} to each of the Tree's piles.", amount=amount)
        case Do.ADD, _ if effect.new:
            return tr("Add {counters} to the Tree.", counters=some)
        case Do.ADD, _:
            return tr("If the Tree has {element}, add {counters}.", element=element, counters=some)
        case Do.REMOVE, Pile.LARGEST:
            return tr("Remove {amount} from the Tree's largest pile.", amount=amount)
        case Do.REMOVE, Pile.EACH:
            return tr("Remove {amount} from each of the Tree's piles.", amount=amount)
        case Do.REMOVE, _:
            return tr("Remove {counters} from the Tree.", counters=some)
    return tr(
        "The Tree counts as balanced if adding or removing {counters} would balance it.",
        counters=some,
    )


def _on_each_tree(effect: Effect) -> str:
    amount, element, some = _values(effect)
    match effect.do, effect.pile:
        case Do.ADD, Pile.LARGEST:
            return tr("Add {amount} to each Tree's largest pile.", amount=amount)
        case Do.ADD, Pile.SMALLEST:
            return tr("Add {amount} to each Tree's smallest pile.", amount=amount)
        case Do.ADD, Pile.EACH:
            return tr("Add {amount} to every pile of each Tree.", amount=amount)
        case Do.ADD, _ if effect.new:
            return tr("Add {counters} to each Tree.", counters=some)
        case Do.ADD, _:
            return tr(
                "Add {counters} to each Tree that has {element}.", counters=some, element=element
            )
        case Do.REMOVE, Pile.LARGEST:
            return tr("Remove {amount} from each Tree's largest pile.", amount=amount)
        case Do.REMOVE, Pile.EACH:
            return tr("Remove {amount} from every pile of each Tree.", amount=amount)
        case Do.REMOVE, _:
            return tr("Remove {counters} from each Tree.", counters=some)
    return tr(
        "Each Tree counts as balanced if adding or removing {counters} would balance it.",
        counters=some,
    )


def _on_no_tree(effect: Effect) -> str:
    amount, element, some = _values(effect)
    match effect.do:
        case Do.GAIN:
            return tr("Add {counters} to your pool.", counters=some)
        case Do.DRAIN if element:
            return tr("Each rival loses {counters} from their pool.", counters=some)
        case Do.DRAIN:
            return tr(
                "Each rival loses {amount} from the largest pile in their pool.", amount=amount
            )
        case Do.DRAW:
            return tr_n("Draw {count} card.", "Draw {count} cards.", effect.amount)
        case Do.SCORE:
            return tr_n("Score {count} point.", "Score {count} points.", effect.amount)
        case Do.BREAK:
            return tr("Take a rival's Ornament out of the game.")
    assert effect.do is Do.OFFER
    return tr(
        "You may move any counters from this Ornament to one Tree or Ornament in your garden, if"
        " that leaves either of the two balanced."
    )
