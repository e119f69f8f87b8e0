"""How often the stronger player wins a knockout's final, over one Season and over three.

    python -m tests.benchmarks.finals [GAME ...]

One master meets three normal rivals. As in a final, each Season is a new deal, so the finals are
drawn at random from the Seasons that were played. A tie is shared.
"""

import sys
from random import Random
from statistics import fmean

from bot.features.tournaments import scoring
from bot.features.tournaments.model import LONG_FINALS, HeatResult, Turnout
from engine.catalog import RULES
from engine.game import Level, leaders
from tests.benchmarks.seasons import turns

SEATS, SEASONS, FINALS = 4, 1500, 20_000


def season_scores(rules, number):
    """The master's comes first."""
    match = rules.match.start(f"finals {number}", [True] * SEATS, {})
    levels = [Level.MASTER, *[Level.NORMAL] * (SEATS - 1)]
    for _ in turns(match, [rules.players[level] for level in levels]):
        pass
    return [result.score for result in match.results()]


def merits(final):
    """By player, as a final ranks them: Seasons won, and then total score."""
    turnout = dict.fromkeys(range(SEATS), Turnout.PLAYED)
    results = [HeatResult(turnout, dict(enumerate(scores))) for scores in final]
    won, totals = scoring.seasons_won(results), scoring.combined(results).scores
    return [(won[player], totals[player]) for player in range(SEATS)]


def title_share(finals):
    return fmean((0 in leaders(each)) / len(leaders(each)) for each in finals)


def report(game, seasons):
    random = Random(0)
    long = [merits(random.sample(seasons, 3)) for _ in range(FINALS)]
    by_total = [[total for _, total in final] for final in long]
    print(
        f"{game}: {title_share(seasons):.1%} of one Season, {title_share(long):.1%} of three,"
        f" and {title_share(by_total):.1%} if only totals counted"
    )


if __name__ == "__main__":
    for game in sys.argv[1:] or LONG_FINALS:
        report(game, [season_scores(RULES[game], number) for number in range(SEASONS)])
