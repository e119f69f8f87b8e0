import pytest

from bot.games.root_rivals.pictures.harvest import draw_harvest, weekly_scores
from bot.kit.pictures.canvas import MOST_BYTES
from engine.root_rivals import cards
from tests.bot.games.root_rivals import scenes
from tests.bot.games.root_rivals.scenes import NAMES, ODD_NAMES, seen_on_a_phone


def step_heights(picture):
    """How far each step's colour runs up its left edge, from the left of the podium."""
    image = scenes.opened(picture).convert("L")
    return [
        next(rise for rise in range(250) if image.getpixel((x, 436 - rise)) < 100)
        for x in (34, 248, 462, 676)
    ]


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ([10, 20, 30, 40], [2, 1, 3, 4]),
        ([40, 20, 40, 10], [1, 1, 3, 4]),
        ([30, 44, 30, 0], [2, 1, 2, 4]),
        ([9, 44, 30, 9], [2, 1, 3, 3]),
        ([9, 30, 30, 9], [1, 1, 3, 3]),
        ([30, 30, 30, 44], [2, 1, 2, 2]),
        ([9, 30, 30, 30], [1, 1, 1, 4]),
        ([0, 0, 0, 0], [1, 1, 1, 1]),
    ],
)
def test_tied_gardeners_stand_equally_high(scores, places):
    heights = step_heights(draw_harvest(scenes.finished(scores), NAMES))
    assert [1 + sum(other > height + 5 for other in heights) for height in heights] == places


def test_the_chart_has_the_scores_that_each_week_ended_on():
    history = scenes.played(5).public_history()
    weeks = [view.season.scores for view in history[cards.GARDENERS :: cards.GARDENERS]]
    assert len(weeks) == cards.WEEKS
    assert weekly_scores(history[-1].season) == [list(row) for row in zip(*weeks, strict=True)]


@pytest.mark.parametrize("change", [{"out": True}, {"purse": 128}, {"trophies": 12}])
def test_the_podium_shows_the_gardener(change):
    view = scenes.played(7).view(None)
    changed = scenes.with_gardener(view, 2, **change)
    assert seen_on_a_phone(draw_harvest(view, NAMES), draw_harvest(changed, NAMES)) > 60


def test_a_crowded_harvest_keeps_the_limits():
    picture = draw_harvest(scenes.crowded(cards.TURNS), ODD_NAMES)
    assert len(picture) <= MOST_BYTES
    assert scenes.opened(picture).height < scenes.opened(picture).width


def test_hands_change_nothing():
    match = scenes.played(7)
    assert draw_harvest(match.view(0), NAMES) == draw_harvest(match.view(None), NAMES)
