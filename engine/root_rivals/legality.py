"""Which moves are allowed, and why the others are not: the one source for menus, AI and replays."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import combinations, product

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden, Gardens, Plot
from engine.root_rivals.moves import TEND, Action, Move, craft_move, garden_move, target_shape


class Reason(StrEnum):
    SEASON_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_HAND = auto()
    PLOT_TAKEN = auto()
    NO_PLANT = auto()
    ALREADY_MULCHED = auto()
    ALREADY_FERTILIZED = auto()
    ALREADY_GREENHOUSE = auto()
    ALREADY_FENCED = auto()
    GRAFT_NEEDS_TWINS = auto()
    SCION_NEEDS_MATCH = auto()
    OWN_GARDEN = auto()
    FENCED = auto()
    MONOCULTURE = auto()
    IN_GREENHOUSE = auto()
    NOTHING_TO_TAKE = auto()
    TOO_LATE_TO_CRAFT = auto()
    NEEDS_TWO_ITEMS = auto()
    NEEDS_CRAFTED_CARD = auto()


# Each card with every target it could ever have.
CANDIDATES = {
    card: tuple(
        garden_move(card, *target)
        for target in product(*(range(count) for _, count in target_shape(card)))
    )
    for card in cards.CARDS
}
_INGREDIENTS = frozenset(cards.ITEMS + cards.CRAFTED)


def legal_moves(gardens: Gardens, gardener: int, hand: Sequence[Card], week: int) -> list[Move]:
    """Each distinct move once."""
    held = sorted(hand)
    moves = [TEND]
    for card in dict.fromkeys(held):
        moves += (m for m in CANDIDATES[card] if not target_objection(gardens, gardener, m))
    pairs = dict.fromkeys(combinations(held, 2))
    for recipe in cards.CRAFTED:
        moves += (craft_move(recipe, *p) for p in pairs if not _craft_objection(recipe, p, week))
    return moves


def objection(
    gardens: Gardens, gardener: int, hand: Sequence[Card], week: int, move: Move
) -> Reason | None:
    """The rule that a move breaks, if any."""
    if move.action is Action.TEND:
        return None
    if move.action is Action.CRAFT:
        held = all(hand.count(card) >= move.ingredients.count(card) for card in move.ingredients)
        broken = _craft_objection(move.card, move.ingredients, week)
        return broken or (None if held else Reason.NOT_IN_HAND)
    if move.card not in hand:
        return Reason.NOT_IN_HAND
    return target_objection(gardens, gardener, move)


def target_objection(gardens: Gardens, gardener: int, move: Move) -> Reason | None:
    """The rule that playing a card at its target breaks, if any."""
    garden, card = gardens[gardener], move.card
    if card == cards.FENCE:
        return Reason.ALREADY_FENCED if garden.fenced else None
    if card == cards.SPADE:
        victim, index = move.target
        return Reason.OWN_GARDEN if victim == gardener else _spade_objection(gardens[victim], index)

    plot = garden.plots[move.target[0]]
    if card in cards.PLANTS:
        return Reason.PLOT_TAKEN if plot.plant else None
    if card == cards.FERTILIZER:
        return Reason.ALREADY_FERTILIZED if plot.fertilizer else None
    if card == cards.GREENHOUSE:
        return Reason.ALREADY_GREENHOUSE if plot.greenhouse else None
    if plot.plant is None:
        return Reason.NO_PLANT
    if card == cards.COMPOST:
        return None
    if card == cards.MULCH:
        return Reason.ALREADY_MULCHED if plot.mulched else None
    if card == cards.GRAFT:
        source, into = move.target
        twins = source != into and garden.plots[into].plant == plot.plant
        return None if twins else Reason.GRAFT_NEEDS_TWINS
    return None if cards.SCIONS[card][0] == plot.plant else Reason.SCION_NEEDS_MATCH


def poachable(plot: Plot) -> int:
    """The Growth that a Spade would take from an unprotected plot."""
    return min(cards.SPADE_LIMIT, plot.growth - cards.BASE[plot.plant]) if plot.plant else 0


def _spade_objection(garden: Garden, index: int) -> Reason | None:
    plot = garden.plots[index]
    if garden.fenced:
        return Reason.FENCED
    if garden.monoculture:
        return Reason.MONOCULTURE
    if plot.plant is None:
        return Reason.NO_PLANT
    if plot.greenhouse:
        return Reason.IN_GREENHOUSE
    return None if poachable(plot) > 0 else Reason.NOTHING_TO_TAKE


def _craft_objection(recipe: Card, ingredients: Sequence[Card], week: int) -> Reason | None:
    if week > cards.LAST_CRAFT_WEEK:
        return Reason.TOO_LATE_TO_CRAFT
    if recipe == cards.SPADE:
        crafted = any(card in cards.CRAFTED for card in ingredients)
        return None if crafted else Reason.NEEDS_CRAFTED_CARD
    return None if _INGREDIENTS.issuperset(ingredients) else Reason.NEEDS_TWO_ITEMS
