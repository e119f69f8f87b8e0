import pytest

from bot.kit.pictures.canvas import MOST_BYTES, Box
from bot.kit.pictures.chart import Axes, draw_review
from tests.bot.games.root_rivals.scenes import opened, seen_on_a_phone

LABELS = ["W1", "W2", "W3"]


@pytest.mark.parametrize("values", [[0, 0], [7, 7], [-12.5, 3], [41.2, 41.3], [0, 9999]])
def test_axes_hold_every_value_with_the_larger_higher(values):
    box = Box(100, 50, 600, 300)
    low, high = Axes(box, ["a", "b"], values).points(values)
    assert box.left < low[0] < high[0] < box.right
    assert box.top <= high[1] <= low[1] <= box.bottom
    assert (high[1] < low[1]) == (values[1] > values[0])


def test_a_costly_turn_stands_out_without_colour():
    flawless = draw_review("Review", LABELS, [50, 40, 45], [50, 40, 45])
    costly = draw_review("Review", LABELS, [50, 40, 45], [50, 49, 45])
    assert seen_on_a_phone(flawless, costly) > 500


@pytest.mark.parametrize("turns", [1, 8, 60])
def test_a_review_of_any_length_keeps_the_limits(turns):
    labels = [f"Turn\n{turn} 🌹" for turn in range(turns)]
    picture = draw_review("x" * 500, labels, [50 - turn % 7 for turn in range(turns)], [50] * turns)
    assert len(picture) <= MOST_BYTES
    assert opened(picture).height < opened(picture).width


def test_a_title_that_cannot_be_drawn_falls_back():
    assert draw_review("שלום", ["1"], [1], [2]) == draw_review("Review", ["1"], [1], [2])
