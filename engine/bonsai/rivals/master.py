"""The `master` and the coach: a search of this turn, and playouts of the next."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Final

from data.bonsai.cards import CARDS, TREES
from engine.bonsai.board import GOAL, Board
from engine.bonsai.moves import Move
from engine.bonsai.referee import Referee
from engine.bonsai.rivals.judge import PACE, WIN, Closing
from engine.bonsai.rivals.planner import Line, Planner, after
from engine.bonsai.rivals.quick import arming_first
from engine.randomness import Stream
from engine.rules import Advice

WIDTH: Final = 3
DEPTH: Final = 4
PLAYOUTS: Final = 10  # how many next hands are sampled for each way of ending the turn

_UNCERTAINTY: Final = 2.2  # of a forecast, per square root of the points still to be scored


def master(board: Board, chair: int, seed: str) -> Move:
    planner = Planner(board, chair, shrewd=True)
    line = planner.search(width=WIDTH, depth=DEPTH)[0]
    if not line.plays:
        line = _best_closing(planner, line, seed)
    return arming_first(line.first, board, chair)


def advise(board: Board, chair: int, seed: str) -> list[Advice]:
    """The master's move, and then the first moves of the other lines that it looked at."""
    planner = Planner(board, chair, shrewd=True)
    lines = planner.search(width=WIDTH, depth=DEPTH)
    best = {master(board, chair, seed): lines[0]}
    for line in lines:
        best.setdefault(line.first, line)
    return [Advice(move.brief, *forecast(planner, line)) for move, line in best.items()]


def forecast(planner: Planner, line: Line) -> tuple[float, float]:
    """The final score and the chance of winning, if everybody goes on at the usual pace."""
    chair = planner.chair
    board = after(line.board, chair, line.closing.moves) or line.board
    if board.over:
        return board.scores[chair], float(board.scores[chair] == max(board.scores))
    order = board.order_from(chair)
    # Credit each chair with a fraction of a turn's points: more the sooner it plays next.
    standing = [
        planner.judge.assets(board, each) + PACE * (-step % len(order)) / len(order)
        for step, each in enumerate(order)
    ]
    to_go = PACE * (board.last_round - board.round)
    if not board.timed:
        to_go = min(to_go, max(0.0, GOAL - max(standing)))
    uncertainty = _UNCERTAINTY * max(to_go, 4) ** 0.5 / 2
    odds = [exp((points - max(standing)) / uncertainty) for points in standing]
    return standing[0] + to_go, odds[0] / sum(odds)


def _best_closing(planner: Planner, line: Line, seed: str) -> Line:
    ways = {tuple(closing.moves): closing for closing in _closings(planner, line)}
    if len(ways) == 1 or line.value > WIN / 2:
        return line
    # Test every closing against the same draws, so that a few playouts are enough to compare them.
    stream = Stream(seed, "next hand")
    luck = [[stream.below(1 << 30) for _ in range(12)] for _ in range(PLAYOUTS)]
    best = max(ways, key=lambda moves: _next_turn(planner, line.board, moves, luck))
    return line._replace(closing=ways[best])


def _closings(planner: Planner, line: Line) -> Iterator[Closing]:
    """Ways to end the turn, which differ in the card kept and the Tree left unbalanced."""
    judge, board = planner.judge, line.board
    yield line.closing
    traps = {key: worth for key, worth in judge.keepers(board).items() if key not in TREES}
    hand = dict.fromkeys(board.gardeners[planner.chair].hand)
    holds = [{}, *({key: 3.0} for key in hand if key in TREES or CARDS[key].most)]
    for wait in (0, *(tree.id for tree in board.trees(planner.chair))):
        for hold in holds:
            yield judge.close(board, traps | hold, wait)


def _next_turn(
    planner: Planner, board: Board, moves: Sequence[Move], luck: list[list[int]]
) -> float:
    """The mean value of this chair's next turn, if the rivals did nothing in between."""
    chair, total = planner.chair, 0.0
    closed = after(board, chair, list(moves))
    assert closed
    for numbers in luck:
        ahead = closed.copy()
        referee = Referee(ahead, lambda _, drawn, deck, n=numbers: n[drawn % len(n)] % len(deck))  # type: ignore[misc]
        referee.draw(chair, ahead.due_to_draw(chair))
        referee.begin_turn()
        line = planner.line((), ahead)
        lines = [line, *planner.extend(line, planner.plantings(ahead))]
        best = max(each.closing.value for each in lines)
        # A win next turn beats any other position, but is uncertain, so it counts below WIN.
        total += GOAL + 4 * PACE if best > WIN / 2 else best
    return total / len(luck)
