"""Estimates what a position is worth to one chair, and finds the best way to end its turn."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import getitem, mul
from typing import Final, NamedTuple

from data.bonsai.cards import CARDS, TREES
from data.bonsai.vocabulary import Counters, Do, Element, Pile, Target, Trigger
from engine.bonsai import piles
from engine.bonsai.board import GOAL, Board, Piece
from engine.bonsai.moves import Move, Sacrifice, Verb

WIN: Final = 1000.0
PACE: Final = 9.0  # points in a usual turn
CARD: Final = 0.7  # the worth of a newly drawn card

_HEADROOM: Final = 100  # more counters than two turns can add to a pool
_POOL_DECAY: Final = 0.9
_USEFUL_POOL: Final = (6,) * len(Element)
_ROOM: Final = 0.2  # the worth of room for one more counter on a Tree
_SCARCE_ROOM: Final = 0.4  # added to _ROOM when the remaining Trees must all grow large
_TRAP: Final = 2.0  # the worth of holding a card that waits for a trigger
_EFFECTS: Final = {Do.ADD: 0.8, Do.GAIN: 0.7, Do.DRAIN: 0.5, Do.DRAW: 0.7, Do.SCORE: 1.0}


class Closing(NamedTuple):
    """The sacrifices and balancing moves that end a turn, and the resulting value."""

    value: float
    sacrifices: tuple[Sacrifice, ...]
    balances: tuple[Move, ...]

    @property
    def moves(self) -> list[Move]:
        giving = [Move(Verb.SACRIFICE, sacrifices=self.sacrifices)] if self.sacrifices else []
        return [*giving, *self.balances]


class _Prices(NamedTuple):
    marginal: list[list[float]]  # [element][counters held]: the worth of one more counter
    pooled: list[list[float]]  # [element][counters held]: the worth of all of them
    cards: dict[str, float]  # the worth of sacrificing each card


@lru_cache(maxsize=32)
def _prices(trees: tuple[str, ...], future: float, deepest: int, *, shrewd: bool) -> _Prices:
    marginal = []
    for element in Element:
        share = sum(CARDS[key].piles[element] > 0 for key in trees) / max(1, len(trees))
        first = 0.75 * min(0.85, 0.3 + share) if shrewd else 0.7 if share else 0.3
        marginal.append(list(accumulate([_POOL_DECAY] * deepest, mul, initial=first * future)))
    third = [row[2] for row in marginal]
    cards = {key: max(third[c.symbols[0]], third[c.symbols[-1]]) for key, c in CARDS.items()}
    return _Prices(marginal, [[0.0, *accumulate(row)] for row in marginal], cards)


class Judge:
    """Values positions for one chair, in points.

    A `shrewd` judge scores its Trees sooner, and values each element by how many of its remaining
    Trees use it.
    """

    def __init__(self, board: Board, chair: int, *, shrewd: bool) -> None:
        self.chair = chair
        racing = board.last_round if board.timed else (GOAL - max(board.scores)) / PACE - 0.5
        self.turns_left = min(board.last_round - board.round, max(0.5, racing), 6)
        self._future = min(1.0, 2 * self.turns_left)

        gardener = board.gardeners[chair]
        trees = [key for key in gardener.cards if key in TREES]
        trees += [tree.card for tree in board.trees(chair)]
        deepest = (max(gardener.pool) // _HEADROOM + 2) * _HEADROOM
        self._prices = _prices(tuple(sorted(trees)), self._future, deepest, shrewd=shrewd)
        each = (GOAL - gardener.score) / max(1, len(trees))
        self._room = _ROOM + _SCARCE_ROOM * min(1.0, max(0.0, (each - 6) / 4))
        # `_waiting` is the cost of leaving a Tree in the garden, where it reduces the draw and can
        # be attacked. `_rivalry` is the weight given to the rivals' assets.
        self._waiting, self._rivalry = (3.5, 0.5) if shrewd else (2.0, 0.8)
        self._values: dict[Piece, float] = {}
        unseen = gardener.deck or gardener.discards
        treeless = 1 - sum(key in TREES for key in unseen) / max(1, len(unseen))
        self._spare_tree = self._future * (0.5 + 5 * treeless**7)

    def pool_value(self, pool: Sequence[int]) -> float:
        return sum(map(getitem, self._prices.pooled, pool), 0.0)

    def piece_value(self, piece: Piece) -> float:
        if (value := self._values.get(piece)) is None:
            value = self._values[piece] = self._piece_value(piece)
        return value

    def _piece_value(self, piece: Piece) -> float:
        if piece.is_tree:
            room = self._room if piece.chair == self.chair else _ROOM
            return self._future * _tree_value(piece.card, piece.piles, room, self._waiting)
        card = piece.printed
        if card.offers:
            return 0.6 * self._future * sum(piece.piles)
        value = _worth_per_turn(piece.card) * self.turns_left
        if card.if_balanced and not piles.balanced(piece.piles):
            return 0.5 * max(0.0, value - sum(piles.lacks(piece.piles, max(piece.piles))))
        return value

    def assets(self, board: Board, chair: int) -> float:
        """A chair's score plus the worth of its pool and pieces, from public facts alone."""
        gardener = board.gardeners[chair]
        pool = 0.55 * self._future * sum(map(min, gardener.pool, _USEFUL_POOL))
        return gardener.score + pool + sum(map(self.piece_value, board.pieces_of(chair)))

    def opposition(self, board: Board) -> float:
        rivals = board.order_from(self.chair)[1:]
        return self._rivalry * sum(self.assets(board, rival) for rival in rivals) / len(rivals)

    def keepers(self, board: Board) -> dict[str, float]:
        """The cards worth holding for later, one copy of each, and what each is worth."""
        hand = board.gardeners[self.chair].hand
        kept = {key: _TRAP * self._future for key in hand if CARDS[key].is_trap}
        if trees := [key for key in hand if key in TREES]:
            kept[max(trees, key=lambda key: sum(CARDS[key].piles))] = self._spare_tree
        return kept

    def close(self, board: Board, kept: dict[str, float] | None = None, wait: int = 0) -> Closing:
        """Plan the end of the turn: balance the pieces worth it, and sacrifice spare cards.

        `kept` gives the worth of the cards to hold back. The Tree with the id `wait` is left as it
        is.
        """
        score = board.gardeners[self.chair].score
        if board.over:
            return Closing(WIN if score == max(board.scores) else -WIN, (), ())
        if not board.timed and score + 18 * len(board.trees(self.chair)) >= GOAL:
            dash = self._close(board, {}, 0, all_out=True)
            if dash.value > WIN / 2:
                return dash
        return self._close(board, self.keepers(board) if kept is None else kept, wait)

    def _close(
        self, board: Board, kept: dict[str, float], wait: int, *, all_out: bool = False
    ) -> Closing:
        gardener = board.gardeners[self.chair]
        pool, hand = gardener.pool, self.priced(gardener.hand, kept)
        score, value = gardener.score, 0.0
        sacrifices: list[Sacrifice] = []
        balances: list[Move] = []
        for piece in board.pieces_of(self.chair):
            best, plan = self.piece_value(piece), None
            if piece.card in TREES and piece.id != wait:
                unspent = self.pool_value(pool)
                best = 0 if all_out else best
                for size in range(max(piece.piles), piles.TOO_BIG_ABOVE + 1):
                    need = piles.lacks(piece.piles, size)
                    if (funds := fund(hand, pool, need)) is None:
                        break
                    left = piles.shortfall(need, pool)
                    points = sum(piece.piles) + sum(need)
                    spent = unspent - self.pool_value(left)
                    spent += sum(hand[index][0] for index in funds)
                    if (gain := points - (0 if all_out else spent)) > best:
                        best, plan = gain, (size, points, funds, left)
            if plan is None:
                value += best
                continue
            size, points, funds, pool = plan
            score += points
            sacrifices += ((hand[index][1], element) for index, element in funds.items())
            hand = [card for index, card in enumerate(hand) if index not in funds]
            balances.append(Move(Verb.BALANCE, piece=piece.id, amount=size))

        saved, holding, marginal = list(pool), dict(kept), self._prices.marginal
        for worth, key in reversed(hand):
            symbols = CARDS[key].symbols
            element, other = symbols[0], symbols[-1]
            if marginal[other][saved[other]] > marginal[element][saved[element]]:
                element = other
            if key in holding and holding.pop(key) > marginal[element][saved[element]]:
                value += worth
            else:
                saved[element] += 1
                sacrifices.append((key, element))
        value += score + self.pool_value(saved) + WIN * (not board.timed and score >= GOAL)
        return Closing(value, tuple(sacrifices), tuple(balances))

    def priced(self, hand: Sequence[str], kept: dict[str, float]) -> list[tuple[float, str]]:
        """Each card with the cost of sacrificing it, cheapest first."""
        holding, cards = dict(kept), self._prices.cards
        return sorted([(holding.pop(key, cards[key]), key) for key in hand])


def fund(
    hand: Sequence[tuple[float, str]], pool: Counters, need: Counters
) -> dict[int, Element] | None:
    """Choose sacrifices that make the pool cover `need`, or return None if that fails.

    The result maps an index in the priced hand to the element that the card gives.
    """
    short = list(piles.shortfall(pool, need))
    missing = sum(short)
    chosen: dict[int, Element] = {}
    if missing > len(hand):
        return None
    # Spend one-symbol cards first, keeping the flexible two-symbol cards for what is still missing.
    for symbols in (1, 2):
        for index, (_, key) in enumerate(hand):
            if len(chosen) == missing:
                return chosen
            if len(shown := CARDS[key].symbols) == symbols:
                element = shown[-1] if short[shown[-1]] > short[shown[0]] else shown[0]
                if short[element]:
                    short[element] -= 1
                    chosen[index] = element
    return chosen if len(chosen) == missing else None


def _tree_value(key: str, counters: Counters, room_worth: float, waiting: float) -> float:
    if piles.overgrown(counters):
        return -waiting
    room = sum(piles.lacks(counters, piles.TOO_BIG_ABOVE))
    needed = sum(piles.lacks(counters, max(counters)))
    value = sum(counters) + room_worth * room - 2 * _ROOM * needed - waiting
    if CARDS[key].when is Trigger.DAWN:
        value += _worth_per_turn(key) if max(counters) < piles.TOO_BIG_ABOVE else -value
    return value


@cache
def _worth_per_turn(key: str) -> float:
    """The points that a planted card's effects are worth each turn."""
    worth: Counter[Do] = Counter()
    for effect in CARDS[key].effects:
        worth[effect.do] += effect.amount * (2 if effect.pile is Pile.EACH else 1)
    idle = any(effect.target is Target.GARDEN or effect.new for effect in CARDS[key].effects)
    return sum(_EFFECTS.get(do, 0) * amount for do, amount in worth.items()) * (0.6 if idle else 1)
