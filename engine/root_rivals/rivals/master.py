"""The strongest level, and the advice that it gives."""

from typing import Final

from engine.root_rivals import effects
from engine.root_rivals.moves import Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import quick
from engine.root_rivals.rivals.character import leaning
from engine.root_rivals.rivals.evaluation import Evaluation
from engine.root_rivals.rivals.outlook import seat
from engine.root_rivals.rivals.search import POINT, canonical
from engine.root_rivals.season import SeasonView
from engine.rules import Advice

# A move this near to the best, in merit and in points, is a close call.
_CLOSE_MERIT: Final = 0.015
_CLOSE_POINTS: Final = 0.5
# A move that gives up more points than this is not worth advising.
_SENSIBLE_POINTS: Final = 3.5


def master(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """The move most likely to win. A personality favours its Wish, and breaks near ties."""
    values = Evaluation(view, personality).values()
    top_merit, top_score = max(values.values())
    close = {
        move: leaning(view, personality, move) + merit
        for move, (merit, score) in values.items()
        if merit >= top_merit - _CLOSE_MERIT and score >= top_score - _CLOSE_POINTS
    }
    return quick.best(close, seed)


def advise(view: SeasonView) -> list[Advice]:
    """The sensible moves, best first: one of each set of equivalents, one Craft of each recipe."""
    ranked = rank(view)
    floor = next(iter(ranked.values())).score - _SENSIBLE_POINTS
    distinct: dict[object, Advice] = {}
    for move, advice in ranked.items():
        gardens = effects.after_move(view.gardens, seat(view), move)
        outcome = None if move.ingredients else tuple(map(canonical, gardens))
        if advice.score >= floor:
            distinct.setdefault((move.action, move.card, outcome), advice)
    return list(distinct.values())


def rank(view: SeasonView, *also: Move) -> dict[Move, Advice]:
    """The moves worth searching, and any other legal ones asked for, best first."""
    values = Evaluation(view, None).values(*also)
    # Rounding keeps equal moves in the rules' order, whatever the last digits of their sums.
    ranked = sorted(values.items(), key=lambda item: -round(item[1][0], 9))
    return {
        move: Advice(
            str(move), round(score, 9), min(1.0, max(0.0, round(merit - POINT * score, 9)))
        )
        for move, (merit, score) in ranked
    }
