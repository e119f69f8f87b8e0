"""Which moves are allowed, and why the others are not: the one source for menus, AI and replays."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import chain, combinations, product
from typing import TypeAlias

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import ByPlot, Garden, Gardens, Plot
from engine.root_rivals.moves import (
    AT_WORKBENCH,
    CRAFTING,
    TEND,
    TENDING,
    Move,
    craft_move,
    garden_move,
    target_shape,
)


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
    NO_WORKBENCH = auto()
    WORKBENCH_USED_UP = auto()
    RECIPE_USED = auto()
    WORKBENCH_CLOSED = auto()
    GRAFT_AT_WORKBENCH = auto()


# The cards that a gardener has made at the Workbench this Season, or None in a game without one.
Workbench: TypeAlias = tuple[Card, ...] | None


# For each card, a move for every target that it could ever have.
CANDIDATES = {
    card: tuple(
        garden_move(card, *target)
        for target in product(*(range(count) for _, count in target_shape(card)))
    )
    for card in cards.CARDS
}
_FENCE = garden_move(cards.FENCE)
_CRAFTING_WEEKS = frozenset(range(1, cards.LAST_CRAFT_WEEK + 1))
_CRAFTED = frozenset(cards.CRAFTED)
_INGREDIENTS = _CRAFTED.union(cards.ITEMS)
_ONE_PLOT_CARDS = frozenset(card for card in cards.CARDS if len(target_shape(card)) == 1)


def legal_moves(
    gardens: Gardens, gardener: int, hand: Sequence[Card], week: int, workbench: Workbench = None
) -> list[Move]:
    """Every legal move, without duplicates."""
    kinds, crafts = _kinds_and_crafts(tuple(sorted(hand)))
    first, second, third = gardens[gardener].plots
    fit_first, fit_second, fit_third = _FITTING[first], _FITTING[second], _FITTING[third]
    moves = [TEND]
    for card in kinds:
        if card in _ONE_PLOT_CARDS:
            if card in fit_first:
                moves.append(CANDIDATES[card][0])
            if card in fit_second:
                moves.append(CANDIDATES[card][1])
            if card in fit_third:
                moves.append(CANDIDATES[card][2])
        elif card == cards.GRAFT:
            moves += _grafts(first.plant, second.plant, third.plant)
        elif card == cards.SPADE:
            for victim, garden in enumerate(gardens):
                if victim != gardener and not _immunity(garden):
                    for index, plot in enumerate(garden.plots, victim * cards.PLOTS):
                        if card in _FITTING[plot]:
                            moves.append(CANDIDATES[card][index])
        elif not target_objection(gardens, gardener, _FENCE):
            moves.append(_FENCE)
    if week in _CRAFTING_WEEKS:
        moves += crafts
        if workbench is not None:
            moves += _workbench_moves(gardens, gardener, week, crafts, workbench)
    return moves


def objection(
    gardens: Gardens,
    gardener: int,
    hand: Sequence[Card],
    week: int,
    move: Move,
    workbench: Workbench = None,
) -> Reason | None:
    """The rule that a move breaks, if any."""
    if move.action is CRAFTING:
        return _craft_objection(hand, week, move)
    if move.action is TENDING:
        return None
    if move.action is AT_WORKBENCH:
        return (
            workbench_objection(workbench, move.card, week, move.ingredients)
            or _craft_objection(hand, week, move)
            or target_objection(gardens, gardener, move)
        )
    if move.card not in hand:
        return Reason.NOT_IN_HAND
    return target_objection(gardens, gardener, move)


def target_objection(gardens: Gardens, gardener: int, move: Move) -> Reason | None:
    """The rule that playing a card at its target breaks, if any."""
    garden, card = gardens[gardener], move.card
    if card in _ONE_PLOT_CARDS:
        return _plot_objection(garden.plots[move.target[0]], card)
    if card == cards.FENCE:
        return Reason.ALREADY_FENCED if garden.fenced else None
    if card == cards.SPADE:
        victim, index = move.target
        if victim == gardener:
            return Reason.OWN_GARDEN
        return _immunity(gardens[victim]) or _plot_objection(gardens[victim].plots[index], card)
    return _graft_objection([plot.plant for plot in garden.plots], *move.target)


def recipe_objection(recipe: Card, ingredients: Sequence[Card]) -> Reason | None:
    if recipe == cards.SPADE:
        return Reason.NEEDS_CRAFTED_CARD if _CRAFTED.isdisjoint(ingredients) else None
    return None if _INGREDIENTS.issuperset(ingredients) else Reason.NEEDS_TWO_ITEMS


def workbench_objection(
    workbench: Workbench, recipe: Card, week: int = 1, ingredients: Sequence[Card] = ()
) -> Reason | None:
    """Why a Craft that is otherwise legal may not be made at the Workbench."""
    if workbench is None:
        return Reason.NO_WORKBENCH
    if week > cards.WORKBENCH_LAST_WEEK:
        return Reason.WORKBENCH_CLOSED
    if len(workbench) >= cards.WORKBENCH_USES:
        return Reason.WORKBENCH_USED_UP
    if recipe in workbench:
        return Reason.RECIPE_USED
    return None if cards.NOT_FOR_WORKBENCH.isdisjoint(ingredients) else Reason.GRAFT_AT_WORKBENCH


def poachable(plot: Plot) -> int:
    """The Growth that a Spade would take from an unprotected plot."""
    return min(cards.SPADE_LIMIT, plot.growth - cards.BASE[plot.plant]) if plot.plant else 0


def _workbench_moves(
    gardens: Gardens, gardener: int, week: int, crafts: Sequence[Move], workbench: Workbench
) -> list[Move]:
    crafts = [c for c in crafts if not workbench_objection(workbench, c.card, week, c.ingredients)]
    targets = {
        recipe: [m.target for m in CANDIDATES[recipe] if not target_objection(gardens, gardener, m)]
        for recipe in {craft.card for craft in crafts}
    }
    return [
        Move(AT_WORKBENCH, craft.card, target, craft.ingredients)
        for craft in crafts
        for target in targets[craft.card]
    ]


def _craft_objection(hand: Sequence[Card], week: int, move: Move) -> Reason | None:
    if week not in _CRAFTING_WEEKS:
        return Reason.TOO_LATE_TO_CRAFT
    first, second = move.ingredients
    held = first in hand and hand.count(second) > (first == second)
    broken = recipe_objection(move.card, move.ingredients)
    return broken or (None if held else Reason.NOT_IN_HAND)


def _immunity(garden: Garden) -> Reason | None:
    if garden.fenced:
        return Reason.FENCED
    return Reason.MONOCULTURE if garden.monoculture else None


def _plot_objection(plot: Plot, card: Card) -> Reason | None:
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
    if card == cards.SPADE:
        if plot.greenhouse:
            return Reason.IN_GREENHOUSE
        return None if poachable(plot) > 0 else Reason.NOTHING_TO_TAKE
    return None if cards.SCIONS[card][0] == plot.plant else Reason.SCION_NEEDS_MATCH


def _graft_objection(plants: Sequence[Card | None], source: int, into: int) -> Reason | None:
    if plants[source] is None:
        return Reason.NO_PLANT
    twins = source != into and plants[source] == plants[into]
    return None if twins else Reason.GRAFT_NEEDS_TWINS


# The functions below cache the results of the checks above, to make `legal_moves` fast.


def _fitting(plot: Plot) -> frozenset[Card]:
    tried = (*_ONE_PLOT_CARDS, cards.SPADE)
    return frozenset(card for card in tried if not _plot_objection(plot, card))


_FITTING = ByPlot(_fitting)


@cache
def _grafts(*plants: Card | None) -> tuple[Move, ...]:
    return tuple(m for m in CANDIDATES[cards.GRAFT] if not _graft_objection(plants, *m.target))


@cache
def _crafts(pair: tuple[Card, Card]) -> tuple[Move | None, ...]:
    """For each recipe, the move that crafts it from this pair, or None if that is illegal."""
    return tuple(
        None if recipe_objection(recipe, pair) else craft_move(recipe, *pair)
        for recipe in cards.CRAFTED
    )


@lru_cache(maxsize=8192)
def _kinds_and_crafts(hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[Move, ...]]:
    by_pair = map(_crafts, dict.fromkeys(combinations(hand, 2)))
    by_recipe = chain.from_iterable(zip(*by_pair, strict=True))
    return tuple(dict.fromkeys(hand)), tuple(filter(None, by_recipe))
