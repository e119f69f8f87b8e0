"""The players that look no further than one play: `plain`, `easy` and `normal`."""

from collections.abc import Iterator
from typing import Final

from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Trigger
from engine.bonsai import legality, piles
from engine.bonsai.board import Board
from engine.bonsai.moves import END, Move, Verb
from engine.bonsai.rivals.planner import Line, Planner
from engine.randomness import Stream

_WORTH_A_PLAY: Final = 0.05
_EASY_OVERLOOKS: Final = 60  # percent of its plays


def plain(board: Board, chair: int, seed: str) -> Move:
    """The baseline: plant the best Tree, sacrifice the rest, and balance as large as possible."""
    planner, gardener = Planner(board, chair, shrewd=False), board.gardeners[chair]
    if planted := planner.extend(planner.root, planner.plantings(board)):
        return _best(planted).first
    if gardener.hand:
        return planner.judge.close(board, kept={}).moves[0]
    for tree in board.trees(chair):
        for move in reversed(legality.counter_moves(tree)):
            if move.verb is Verb.BALANCE and not legality.check(board, chair, move):
                return move
        if piles.overgrown(tree.piles):
            return legality.digging(board, tree)[0]
    return END


def easy(board: Board, chair: int, seed: str) -> Move:
    """Plants any Tree, overlooks many plays, and arms nothing."""
    planner, stream = Planner(board, chair, shrewd=False), Stream(seed, "easy")
    if plantings := list(planner.plantings(board)):
        return stream.choice(plantings)[0]
    noticed = (step for step in planner.steps(board) if not stream.chance(_EASY_OVERLOOKS))
    return (_gainful(planner, noticed) or planner.root).first


def normal(board: Board, chair: int, seed: str) -> Move:
    """Plants the best Tree, and then makes the best play for as long as one gains anything."""
    planner = Planner(board, chair, shrewd=False)
    stages = (planner.offerings, planner.plantings, planner.steps)
    line = next((line for steps in stages if (line := _gainful(planner, steps(board)))), None)
    return arming_first((line or planner.root).first, board, chair)


def arming_first(move: Move, board: Board, chair: int) -> Move:
    """Before ending the turn, arm each card that waits for a trigger."""
    if move == END and any(CARDS[key].is_trap for key in board.gardeners[chair].hand):
        for trap in legality.armable(board, chair):
            waiting = any(trap.card in armed.split() for armed in board.gardeners[chair].armed)
            if trap.card and CARDS[trap.card].when and not waiting and _safe(board, chair, trap):
                return trap.armed
    return move


def _safe(board: Board, chair: int, trap: Move) -> bool:
    """Whether arming is safe: a card that watches the pools can hit its owner's own Trees."""
    return CARDS[trap.card].when is not Trigger.POOLED or not board.trees(chair)


def _gainful(planner: Planner, steps: Iterator[list[Move]]) -> Line | None:
    best = _best([planner.root, *planner.extend(planner.root, steps)])
    return best if best.value > planner.root.value + _WORTH_A_PLAY else None


def _best(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: line.value)
