"""Where the rivals will finish, and so what each final score is worth."""

from collections.abc import Mapping
from math import prod
from typing import Final

from engine.root_rivals import cards
from engine.root_rivals.garden import Garden, Gardens
from engine.root_rivals.rivals.outlook import harvest

# Scores above this count as this: no rival's forecast comes near it.
TOP_SCORE: Final = 127

Gains = Mapping[str, Mapping[int, int]]


def situations(garden: Garden, turns_left: int) -> list[str]:
    """The keys of a garden in the table of gains, from the most detailed to the broadest."""
    empty = sum(not plot.plant for plot in garden.plots)
    enriched = sum(plot.enriched for plot in garden.plots)
    mulched = sum(plot.mulched for plot in garden.plots)
    plants = "".join(sorted(plot.plant[0] for plot in garden.plots if plot.plant))
    facts = (turns_left, empty, enriched, mulched, plants)
    return [" ".join(map(str, facts[:known])) for known in range(len(facts), 0, -1)]


def chances(gardens: Gardens, me: int, week: int, gains: Gains) -> list[float]:
    """The share of first place that each final score would take, once `me` has moved."""
    rivals = [
        _finals(garden, week, cards.WEEKS - week + (rival > me), gains)
        for rival, garden in enumerate(gardens)
        if rival != me
    ]
    lowest, highest = max(map(min, rivals)), max(map(max, rivals))
    below = [sum(odds for score, odds in finals.items() if score < lowest) for finals in rivals]
    shares = [0.0] * lowest
    for score in range(lowest, highest + 1):
        level = [finals.get(score, 0.0) for finals in rivals]
        # A split tie is worth the same as one settled by a random draw x from 0 to 1. The chance
        # of winning is a cubic in x, so Simpson's rule gives its mean exactly.
        lots = [prod(b + x * e for b, e in zip(below, level, strict=True)) for x in (0, 0.5, 1)]
        shares.append((lots[0] + 4 * lots[1] + lots[2]) / 6)
        below = [b + e for b, e in zip(below, level, strict=True)]
    return (shares + [1.0] * TOP_SCORE)[: TOP_SCORE + 1]


def _finals(garden: Garden, week: int, turns_left: int, gains: Gains) -> dict[int, float]:
    counts = {0: 1}
    if turns_left:
        counts = next(dict(gains[key]) for key in situations(garden, turns_left) if key in gains)
    sure, total = harvest(garden, week), sum(counts.values())
    return {sure + gain: count / total for gain, count in counts.items()}
