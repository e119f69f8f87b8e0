"""Whether the coach's figures come true. Run `python -m tests.benchmarks.coach PART...`.

fit     rewrite data/root_rivals/calibration.json
check   Root Rivals' reliability tables, on other seeds
"""

import sys
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from data.root_rivals.calibration import PATH, Calibration
from engine.game import Level
from engine.root_rivals import cards
from engine.root_rivals.match import MatchView
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import calibration, master
from engine.root_rivals.rules import RULES
from engine.rules import Advice
from tests.benchmarks.seasons import margin, turns

# Seasons at each level. A score takes far fewer to pin down than a chance.
FIT = {Level.EASY: 1000, Level.NORMAL: 800, Level.MASTER: 450}
CHECK = {Level.EASY: 800, Level.NORMAL: 1000, Level.MASTER: 250}
WORKBENCH = {Level.EASY: 50, Level.NORMAL: 50, Level.MASTER: 50}
PERSON = 0  # her chair; the Match shuffles the turn order
BANDS = 5
# Draws weights that the Seasons say little about toward 0.
RIDGE = 4


class Sample(NamedTuple):
    """The search's best move at one of the person's Turns, and how her Season ended."""

    season: int
    view: MatchView
    advice: Advice
    score: int
    won: float


def share_won(match):
    firsts = [result.place == 1 for result in match.results()]
    return firsts[PERSON] / sum(firsts)


def season(purpose, level, workbench, number):
    """A person follows every hint, against the rivals that a Match deals her."""
    secret, seen = f"{purpose} {level} {workbench} {number}", []
    match = RULES.match.start(secret, [False, True, True, True], {"workbench": workbench})

    def follow(view, seed):
        seen.append((view, best := master.advise(view.season)[0]))
        return best.move

    for _ in turns(match, [follow, *[RULES.players[level]] * 3]):
        pass
    score, won = match.results()[PERSON].score, share_won(match)
    return [Sample(number, view, advice, score, won) for view, advice in seen]


def samples(purpose, counts, workbench=0):
    return {
        level: [each for n in range(count) for each in season(purpose, level, workbench, n)]
        for level, count in counts.items()
    }


def least_squares(rows):
    """Ridge regression, by Gauss-Jordan elimination. A row is its terms, target and weight."""
    names = list(rows[0][0])
    equations = [
        [sum(w * x[a] * x[b] for x, _, w in rows) + RIDGE * (a == b) for b in names]
        + [sum(w * x[a] * y for x, y, w in rows)]
        for a in names
    ]
    for index in range(len(names)):
        pivot = [value / equations[index][index] for value in equations[index]]
        equations = [[a - e[index] * b for a, b in zip(e, pivot, strict=True)] for e in equations]
        equations[index] = pivot
    return {name: round(e[-1], 3) for name, e in zip(names, equations, strict=True)}


def fit_score(by_level):
    """One fit for all levels, each counting the same, since a review is not told the level."""
    most = max(map(len, by_level.values()))
    return least_squares(
        [
            (calibration.score_terms(each.view), each.score - each.advice.score, most / len(found))
            for found in by_level.values()
            for each in found
        ]
    )


def fit_chance(found, steps=7):
    """Logistic regression, by Newton's method."""
    open_ = [each for each in found if each.view.season.turn < cards.TURNS - 1]
    terms = [calibration.chance_terms(each.view, each.advice.chance) for each in open_]
    weights = dict.fromkeys(terms[0], 0.0)
    for _ in range(steps):
        rows = []
        for x, each in zip(terms, open_, strict=True):
            chance = calibration.logistic(odds := calibration.weigh(weights, x))
            variance = chance * (1 - chance)
            rows.append((x, odds + (each.won - chance) / variance, variance))
        weights = least_squares(rows)
    return weights


def fit():
    printed = samples("fit", FIT)
    fitted = Calibration(
        score=fit_score(printed),
        workbench_score=fit_score(samples("fit", WORKBENCH, workbench=1)),
        chance={level: fit_chance(found) for level, found in printed.items()},
    )
    PATH.write_text(fitted.model_dump_json(indent=2) + "\n")


def grouped(found, key):
    groups = defaultdict(list)
    for each in found:
        groups[key(each)].append(each)
    return sorted(groups.items())


def chance_line(found):
    """Turns of one Season share its outcome, so the interval counts Seasons."""
    quoted, won = fmean(each.advice.chance for each in found), fmean(each.won for each in found)
    seasons = [group for _, group in grouped(found, lambda each: each.season)]
    errors = [sum(e.advice.chance - e.won - (quoted - won) for e in group) for group in seasons]
    spread = margin(errors) * len(seasons) / len(found) if len(seasons) > 1 else 1
    return f"quoted {quoted:.1%}, won {won:.1%} ± {spread:.1%} in {len(seasons)} Seasons"


def score_line(found):
    weeks = grouped(found, lambda each: each.view.season.week)
    errors = [[each.advice.score - each.score for each in group] for _, group in weeks]
    means = " ".join(f"{fmean(week):+.1f}" for week in errors)
    return f"score quoted less scored, by Week: {means} (± {max(map(margin, errors)):.1f})"


def quoted(sample, level):
    advised = calibration.rescored(sample.view, [sample.advice])
    [advice] = calibration.against(sample.view, advised, level) or advised
    return sample._replace(advice=advice)


def check():
    def absent(each):
        [missing] = set(Personality) - {gardener.personality for gardener in each.view.gardeners}
        return f"no {missing}"

    def band(each):
        return f"from {min(int(each.advice.chance * BANDS), BANDS - 1) / BANDS:.0%}"

    def week(each):
        return f"Week {each.view.season.week}"

    for level, searched in samples("check", CHECK).items():
        found = [quoted(each, level) for each in searched]
        print(f"{level}: {score_line(found)}")
        print(f"  uncorrected: {chance_line(searched)}")
        for key in (week, band, absent):
            for label, group in grouped(found, key):
                print(f"  {label}: {chance_line(group)}")
    for level, searched in samples("check", WORKBENCH, workbench=1).items():
        print(f"{level}, Workbench: {score_line([quoted(each, level) for each in searched])}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (fit, check)}
    if not sys.argv[1:] or not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        parts[name]()
