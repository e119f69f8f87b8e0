"""The figures that a hint quotes. tests/benchmarks/coach.py checks that they come true."""

from dataclasses import replace

import pytest

from engine.game import Level
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import TEND, parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import calibration
from engine.root_rivals.rules import RULES
from engine.rules import Advice
from tests.engine.root_rivals.positions import new_match, position

PEACEFUL = (Personality.CULTIVATOR, Personality.GUARDIAN, Personality.PURIST)
WITH_RAIDER = (Personality.RAIDER, *PEACEFUL[1:])
LEADING = [Advice("tend", 60, 0.9)]


def view_of(rivals=PEACEFUL, *, fenced=False, neighbour=()):
    """The first gardener's, in Week 5. `neighbour` has the second gardener's latest moves."""
    season = position(Plot("bamboo", 9), Plot("rose", 10), week=5, fenced=fenced).view(0)
    moves = [TEND] * 16
    moves[17 - 4 * len(neighbour) :: 4] = map(parse_move, neighbour)
    view = new_match().view(0)
    gardeners = [replace(view.gardeners[0], personality=each) for each in (None, *rivals)]
    return replace(view, season=replace(season, moves=tuple(moves)), gardeners=tuple(gardeners))


def score(view):
    return calibration.rescored(view, LEADING)[0].score


def chance(view):
    return calibration.against(view, LEADING, Level.NORMAL)[0].chance


@pytest.mark.parametrize("figure", [score, chance])
def test_the_threat_of_a_raid_lowers_a_leaders_figures_unless_she_is_fenced(figure):
    craft, calm = "craft spade fence oak", figure(view_of())
    assert figure(view_of(WITH_RAIDER)) < calm
    assert figure(view_of(WITH_RAIDER, fenced=True)) > figure(view_of(WITH_RAIDER))
    assert figure(view_of(neighbour=[craft, "mulch 1"])) < calm
    assert figure(view_of(neighbour=[craft, "tend"])) == calm
    assert figure(view_of(neighbour=[craft, "spade 3 1"])) == calm


def test_no_move_promises_more_than_the_best():
    advised = [Advice("a", 60, 0.5), Advice("b", 55, 0.51), Advice("c", 58, 0.3)]
    best, second, third = calibration.against(view_of(), advised, Level.MASTER)
    assert best.chance == second.chance > third.chance


def test_a_chance_falls_with_the_rivals_level_and_needs_a_table_that_was_measured():
    def best(level, match):
        return RULES.hints(match.view(match.to_act), "seed", level)[0]

    match = new_match([True] * 4)
    easy, normal, master = (best(level, match) for level in Level)
    assert easy.chance > normal.chance > master.chance
    assert normal == RULES.advise(match.view(match.to_act), "seed")[0]
    assert best(None, match) == normal._replace(chance=None)
    assert best(Level.NORMAL, new_match([False] * 4)).chance is None
    assert best(Level.NORMAL, new_match([True] * 4, workbench=1)).chance is None
