"""How often the stronger player wins a knockout's final, over one Season and over three.

    python -m tests.benchmarks.finals [GAME ...]

One master meets three normal rivals. As in a final, each Season is a new deal, and the best
total wins. A tie is shared, and every Season also counts as a final of one.
"""

import sys
from statistics import fmean

from engine.catalog import RULES
from engine.game import Level, leaders
from tests.benchmarks.seasons import margin, turns

FINALS = {"root-rivals": 500, "treasure": 500}
SEATS, SEASONS = 4, 3


def season_scores(rules, number):
    """The master's comes first."""
    match = rules.match.start(f"finals {number}", [True] * SEATS, {})
    levels = [Level.MASTER, *[Level.NORMAL] * (SEATS - 1)]
    for _ in turns(match, [rules.players[level] for level in levels]):
        pass
    return [result.score for result in match.results()]


def title(scores):
    return (0 in leaders(scores)) / len(leaders(scores))


def ahead(scores):
    return fmean((scores[0] > other) + (scores[0] == other) / 2 for other in scores[1:])


if __name__ == "__main__":
    for game in sys.argv[1:] or FINALS:
        seasons = [season_scores(RULES[game], n) for n in range(FINALS[game] * SEASONS)]
        finals = [seasons[start : start + SEASONS] for start in range(0, len(seasons), SEASONS)]
        totals = [list(map(sum, zip(*final, strict=True))) for final in finals]
        for length, results in ((1, seasons), (SEASONS, totals)):
            for measure in (title, ahead):
                shares = list(map(measure, results))
                print(
                    f"{game}, {len(shares)} finals of {length}: {measure.__name__}"
                    f" {fmean(shares):.1%} ± {margin(shares):.1%}",
                    flush=True,
                )
