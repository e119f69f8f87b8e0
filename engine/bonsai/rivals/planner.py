"""Plans a turn: tries sequences of card plays, and judges each by its best closing."""

from collections.abc import Iterator
from heapq import nlargest
from typing import Final, NamedTuple

from data.bonsai.cards import CARDS, TREES
from data.bonsai.vocabulary import Counters, Element, Trigger
from engine.bonsai import legality, piles
from engine.bonsai.board import Board
from engine.bonsai.moves import END, Move, Verb
from engine.bonsai.referee import Referee
from engine.bonsai.rivals.judge import CARD, Closing, Judge, fund

_OFFERS_TRIED: Final = 12


class Line(NamedTuple):
    value: float
    plays: tuple[Move, ...]
    board: Board  # after the plays
    closing: Closing

    @property
    def first(self) -> Move:
        return (*self.plays, *self.closing.moves, END)[0]


class Planner:
    def __init__(self, board: Board, chair: int, *, shrewd: bool) -> None:
        self.chair = chair
        self.judge = Judge(board, chair, shrewd=shrewd)
        self._drawn = board.gardeners[chair].drawn
        self.root = self.line((), board)

    def line(self, plays: tuple[Move, ...], board: Board) -> Line:
        closing = self.judge.close(board)
        return Line(closing.value + self.extras(board), plays, board, closing)

    def extras(self, board: Board) -> float:
        """The value that a Closing omits: the cards drawn so far, less the rivals' assets."""
        drawn = board.gardeners[self.chair].drawn - self._drawn
        return CARD * drawn - self.judge.opposition(board)

    def extend(self, line: Line, steps: Iterator[list[Move]]) -> list[Line]:
        """One longer line for each of `steps` that is legal after `line`."""
        return [
            self.line((*line.plays, *step), board)
            for step in steps
            if (board := after(line.board, self.chair, step))
        ]

    def search(self, *, width: int, depth: int) -> list[Line]:
        """A beam search. Returns the best lines first, and of equal lines the shortest."""
        found, beam, seen = [self.root], [self.root], set()
        for _ in range(depth):
            fresh = []
            for line in beam:
                for longer in self.extend(line, self.steps(line.board)):
                    played = frozenset(m for m in longer.plays if m.verb is not Verb.SACRIFICE)
                    if (mark := (played, round(longer.value, 6))) not in seen:
                        seen.add(mark)
                        fresh.append(longer)
            found += fresh
            beam = sorted(fresh, key=lambda line: -line.value)[:width]
        return sorted(found, key=lambda line: -round(line.value, 6))

    def plantings(self, board: Board) -> Iterator[list[Move]]:
        if not board.tree_planted:
            hand = dict.fromkeys(board.gardeners[self.chair].hand)
            yield from ([Move(Verb.PLANT, key)] for key in hand if key in TREES)

    def offerings(self, board: Board) -> Iterator[list[Move]]:
        givers = (board.pieces[giver] for giver in board.offers if giver in board.pieces)
        trees = board.trees(self.chair)
        moves = (move for giver in givers for move in legality.offers(board, giver, trees))
        return ([move] for move in nlargest(_OFFERS_TRIED, moves, key=lambda m: sum(m.counters)))

    def steps(self, board: Board) -> Iterator[list[Move]]:
        """Each play worth trying, after the sacrifices that pay for it."""
        yield from self.offerings(board)
        yield from self.plantings(board)
        gardener = board.gardeners[self.chair]
        hand = self.judge.priced(gardener.hand, self.judge.keepers(board))
        for key in dict.fromkeys(gardener.hand):
            card = CARDS[key]
            if key in TREES or not (uses := legality.uses(board, self.chair, key)):
                continue
            others = list(hand)
            others.remove(next(priced for priced in hand if priced[1] == key))
            cost = card.cost
            if card.when is Trigger.POOLED and not legality.cue(board, self.chair, card):
                # The card needs a counter to enter the pool first. Asking for one more than the
                # pool holds forces a sacrifice that does so.
                assert card.watches is not None
                cost = piles.plus(cost, piles.only(card.watches, gardener.pool[card.watches] + 1))
            if (paying := _paying(others, gardener.pool, cost)) is not None:
                # The AI players use only their first garden.
                yield from ([*paying, move] for move in uses if not move.garden)
        for piece in board.pieces_of(self.chair):
            if piece.is_tree and piles.overgrown(piece.piles):
                excess = Element(piece.piles.index(max(piece.piles)))
                yield [Move(Verb.UPROOT, piece=piece.id, element=excess)]
            elif piece.printed.if_balanced and not piles.balanced(piece.piles):
                waking = Move(Verb.BALANCE, piece=piece.id, amount=max(piece.piles))
                paying = _paying(hand, gardener.pool, legality.price(board, waking))
                if paying is not None:
                    yield [*paying, waking]


def after(board: Board, chair: int, moves: list[Move]) -> Board | None:
    """A copy of the board with these moves made, or None if one is illegal."""
    if moves and legality.check(board, chair, moves[0]):
        return None
    referee = Referee(board.copy())
    for move in moves:
        if move is not moves[0] and legality.check(referee.board, chair, move):
            return None
        referee.play(chair, move)
    return referee.board


def _paying(hand: list[tuple[float, str]], pool: Counters, cost: Counters) -> list[Move] | None:
    if (funds := fund(hand, pool, cost)) is None:
        return None
    sacrifices = tuple((hand[index][1], element) for index, element in funds.items())
    return [Move(Verb.SACRIFICE, sacrifices=sacrifices)] if funds else []
