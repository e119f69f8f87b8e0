"""The Workbench variation: its rule, its option, and how it is saved and recorded."""

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.game import MalformedError
from engine.root_rivals.garden import Plot
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import Match
from engine.root_rivals.moves import parse_move
from engine.root_rivals.playback import play_back
from tests.engine.root_rivals.positions import (
    NAMES,
    garden,
    growth,
    idle,
    new_match,
    play,
    plots,
    position,
    refusal,
)

ROSE, OAK = Plot("rose", 9), Plot("oak", 10)


def at_workbench(*own, **details):
    season = position(*own, **details)
    season.workbench = True
    return season


def test_a_card_is_crafted_and_played_in_one_turn():
    season = play(at_workbench(ROSE, hand="compost mulch"), "workbench greenhouse mulch compost 1")
    assert plots(season)[0] == Plot("rose", 11, greenhouse=True)
    assert season.discards == ["compost", "mulch", "greenhouse"]
    assert season.turns[-1].draws == ("oak", "oak")


def test_a_scion_takes_on_the_biggest_plant_of_its_kind():
    own = (ROSE, Plot("oak", 30), Plot("rose", 10))
    season = at_workbench(*own, hand="fence", rival=garden(Plot("rose", 12)))
    play(season, "workbench spade fence oak 2 1")
    assert (growth(season), growth(season, 1)) == ([9, 30, 15], [7, 0, 0])
    assert season.discards == ["fence", "oak", "spade", "rose+5"]


def test_a_scion_without_a_plant_goes_to_the_hand():
    season = at_workbench(OAK, hand="fence", rival=garden(Plot("rose", 12)))
    play(season, "workbench spade fence oak 2 1")
    assert "rose+5" in season.hands[0]
    assert growth(season) == [10, 0, 0]


def test_the_workbench_is_used_twice_with_different_recipes():
    season = at_workbench(ROSE, OAK, hand="mulch mulch mulch mulch")
    idle(play(season, "workbench fertilizer mulch mulch 1"), 3)
    assert refusal(season, "workbench fertilizer mulch mulch 2") is Reason.RECIPE_USED
    idle(play(season, "workbench fence mulch mulch"), 3)
    season.hands[0][:2] = ["mulch", "mulch"]
    assert refusal(season, "workbench greenhouse mulch mulch 2") is Reason.WORKBENCH_USED_UP
    assert season.view(None).workbench_of(0) == ("fertilizer", "fence")
    assert "greenhouse" in play(season, "craft greenhouse mulch mulch").hands[0]


@pytest.mark.parametrize(
    ("season", "reason"),
    [
        (position(hand="mulch mulch"), Reason.NO_WORKBENCH),
        (at_workbench(hand="mulch mulch", week=7), Reason.WORKBENCH_CLOSED),
        (at_workbench(hand="mulch"), Reason.NOT_IN_HAND),
        (at_workbench(hand="mulch mulch", fenced=True), Reason.ALREADY_FENCED),
    ],
)
def test_refusals(season, reason):
    assert refusal(season, "workbench fence mulch mulch") is reason


def test_a_graft_pays_only_for_an_ordinary_craft():
    season = at_workbench(hand="graft mulch")
    assert refusal(season, "workbench fence graft mulch") is Reason.GRAFT_AT_WORKBENCH
    assert "fence" in play(season, "craft fence graft mulch").hands[0]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("workbench mulch mulch mulch 1", "takes one of fertilizer"),
        ("workbench fertilizer mulch mulch", "takes a plot number"),
        ("workbench fence mulch mulch 1", "takes no target"),
    ],
)
def test_a_malformed_move_says_what_it_lacks(text, complaint):
    with pytest.raises(MalformedError, match=complaint):
        parse_move(text)


def test_the_option_is_0_or_1():
    with pytest.raises(MalformedError, match="workbench is 0 or 1"):
        new_match(workbench=2)


def test_the_printed_game_is_saved_and_recorded_without_a_word_of_it():
    match = new_match()
    assert b"workbench" not in TypeAdapter(Match).dump_json(match)
    keys = ["game", "format", "seed", "commitment", "gardeners", "hands", "turns"]
    assert list(match.record(NAMES)) == keys


def test_a_workbench_record_needs_both_its_format_and_its_key():
    record = new_match(workbench=1).record(NAMES)
    assert (record["format"], record["workbench"]) == (2, True)
    for damage in ({"format": 1}, {"workbench": False}):
        with pytest.raises(ValidationError, match="format"):
            play_back(record | damage)
