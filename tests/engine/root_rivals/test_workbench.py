"""The Workbench variation: its rule, its option, and how it is saved and recorded."""

import pytest
from pydantic import TypeAdapter

from engine.game import MalformedError
from engine.records import RecordError
from engine.root_rivals.garden import Plot
from engine.root_rivals.legality import Reason
from engine.root_rivals.match import Match
from engine.root_rivals.moves import parse_move
from engine.root_rivals.playback import play_back
from engine.root_rivals.rivals import coach
from engine.root_rivals.rivals.coach import Purpose
from engine.root_rivals.rules import RULES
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
        with pytest.raises(RecordError, match="format"):
            play_back(record | damage)
    assert not play_back(record | {"format": 1, "workbench": None}).view.season.workbench


@pytest.mark.parametrize("level", ["greedy", "normal", "master"])
def test_rivals_use_the_workbench(level):
    match = new_match([False] * 4)
    match.season = at_workbench(ROSE, OAK, Plot("bamboo", 3), hand="compost compost", week=4)
    move = RULES.players[level](match.view(match.to_act), "seed")
    assert move.startswith("workbench fertilizer compost compost")


def test_a_season_among_the_cast_keeps_their_limits_and_is_reviewed():
    match = new_match([True] * 4, workbench=1)
    while (chair := match.to_act) is not None:
        level = ["easy", "normal", "master"][match.season.turn % 3]
        match.play(chair, RULES.players[level](match.view(chair), "seed"))
    made = {
        match.gardeners[chair].personality: match.season.view(None).workbench_of(gardener)
        for gardener, chair in enumerate(match.order)
    }
    assert made["purist"] == ()
    assert made["cultivator"]
    assert "spade" not in made["cultivator"] + made["guardian"]
    gardener = list(made).index("cultivator")
    reviewed = [verdict.played.move for verdict in coach.review(match.season, gardener)]
    assert reviewed == [str(turn.move) for turn in match.season.turns[gardener::4]]


def test_the_coach_says_whether_a_scion_takes():
    raid, rival = parse_move("workbench spade fence oak 2 1"), garden(Plot("rose", 12))
    for own, purpose in ((ROSE, Purpose.POACHES_AND_TAKES), (OAK, Purpose.POACHES)):
        view = at_workbench(own, hand="fence", rival=rival).view(0)
        assert coach.reason(view, raid) == (purpose, 5, "rose")
