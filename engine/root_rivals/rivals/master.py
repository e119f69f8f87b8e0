"""The strongest level, and the advice that it gives."""

from math import exp

from engine.root_rivals.moves import Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import quick
from engine.root_rivals.rivals.character import allowed
from engine.root_rivals.season import SeasonView
from engine.rules import Advice


def master(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    return quick.normal(view, personality, seed)


def advise(view: SeasonView) -> list[Advice]:
    scores = {move: quick.two_turns(view, move) for move in allowed(view, None)}
    top = max(scores.values())
    advice = [Advice(str(m), s, 1 / (1 + 3 * exp((top - s) / 2))) for m, s in scores.items()]
    return sorted(advice, key=lambda a: -a.score)
