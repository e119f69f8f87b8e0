import pytest

from bot.games.garden_glory.pictures.result import draw_result, ledger_row
from bot.games.garden_glory.pictures.table import draw_table
from bot.kit.pictures.canvas import MOST_BYTES, WIDTH
from tests.bot.games.root_rivals.scenes import NAMES, ODD_NAMES, opened, seen_on_a_phone
from tests.engine.garden_glory.positions import arranged, at_random


def table(**changes):
    holdings = {"box": "basil", "tokens": "boost"} | changes
    return draw_table(arranged(**holdings).view(None), NAMES)


@pytest.mark.parametrize(
    "change",
    [
        {"box": "basil:1"},
        {"box": "marigold"},
        {"box": "chives"},
        {"tokens": "swap"},
        {"tokens": "boost boost"},
        {"hand": "mint"},
        {"offers": "posy picnic market-stall"},
        {"offers": "salsa picnic"},
        {"score": 8},
        {"round_": 9},
    ],
    ids=str,
)
def test_each_public_fact_shows_in_grey_on_a_phone(change):
    assert seen_on_a_phone(table(), table(**change)) > 10


def test_the_cards_in_a_hand_do_not_show():
    assert table(hand="mint") == table(hand="okra")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_table_size_is_drawn_within_bounds(players):
    history, names = at_random(5, players, quick=1).public_history(), ODD_NAMES[:players]
    for picture in (draw_table(history[-2], names), draw_result(history[-1], names)):
        assert opened(picture).height < WIDTH
        assert len(picture) <= MOST_BYTES


def test_each_row_of_the_ledger_adds_up_to_its_score():
    view = at_random(5).view(None)
    assert [sum(ledger_row(view, chair)) for chair in range(4)] == view.position.scores
