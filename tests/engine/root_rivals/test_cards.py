"""What each card does, with the rulebook's numbers written out."""

import pytest

from engine.root_rivals.garden import Plot
from engine.root_rivals.legality import Reason
from tests.engine.root_rivals.positions import (
    BARE,
    garden,
    growth,
    idle,
    offered,
    play,
    plots,
    position,
    refusal,
    week,
)

BAMBOO, ROSE, OAK = Plot("bamboo", 1), Plot("rose", 7), Plot("oak", 10)


# Plants


@pytest.mark.parametrize(
    ("plant", "base", "weekly"), [("bamboo", 1, 2), ("rose", 7, 1), ("oak", 10, 0)]
)
def test_a_plant_starts_at_its_base_and_grows_after_the_fourth_turn(plant, base, weekly):
    season = play(position(hand=plant), f"plant {plant} 2")
    assert growth(season) == growth(idle(season, 2)) == [0, base, 0]
    assert growth(idle(season, 1)) == [0, base + weekly, 0]
    assert growth(idle(season, 4)) == [0, base + 2 * weekly, 0]


@pytest.mark.parametrize(("plant", "final"), [("bamboo", 17), ("rose", 15), ("oak", 10)])
def test_a_plant_from_week_1_grows_eight_times(plant, final):
    season = idle(week(position(), f"plant {plant} 1"), 24)
    assert week(season, "greenhouse 3").scores[0] == final
    assert season.to_act is None


def test_a_plant_needs_an_open_plot():
    season = position(OAK, hand="rose")
    assert offered(season, "plant rose") == {"plant rose 2", "plant rose 3"}
    assert refusal(season, "plant rose 1") is Reason.PLOT_TAKEN
    assert refusal(season, "plant bamboo 2") is Reason.NOT_IN_HAND


@pytest.mark.parametrize(
    ("move", "after"),
    [("tend", 11), ("mulch 1", 14), ("fence", 12), ("scion oak+6 1", 16), ("greenhouse 1", 13)],
)
def test_an_oak_skips_only_its_own_weekly_gain(move, after):
    assert growth(week(position(OAK), move))[0] == after


@pytest.mark.parametrize("move", ["compost 1", "mulch 1", "graft 1 2", "scion rose+1 1"])
def test_a_card_without_a_target_cannot_be_played(move):
    assert refusal(position(hand="compost mulch graft rose+1"), move) is Reason.NO_PLANT


# Compost


@pytest.mark.parametrize(("plant", "start"), [("bamboo", 10), ("rose", 16), ("oak", 19)])
def test_enriched_soil_adds_9_and_is_used_up(plant, start):
    season = week(position(ROSE, hand=f"compost {plant}"), "compost 1")
    assert plots(season)[0] == Plot(enriched=True)
    assert plots(play(season, f"plant {plant} 1"))[0] == Plot(plant, start)


def test_enriched_soil_does_not_stack():
    season = position(OAK)
    for move in ("compost 1", "plant oak 1", "compost 1", "plant oak 1"):
        week(season, move)
    assert growth(season)[0] == 19


def test_compost_loses_the_fertilizer_and_keeps_the_plots_marks():
    rich = Plot("rose", 30, fertilizer=2, greenhouse=True, mulched=True)
    season = week(position(rich), "compost 1")
    assert plots(season)[0] == Plot(greenhouse=True, mulched=True, enriched=True)


# Graft


def test_a_graft_adds_growth_and_leaves_one_plant_with_one_rate():
    season = play(position(Plot("rose", 9), OAK, Plot("rose", 8), hand="graft"), "graft 1 3")
    assert plots(season) == (BARE, OAK, Plot("rose", 17))
    assert growth(idle(season, 3)) == [0, 10, 18]


def test_a_graft_needs_two_of_a_kind():
    season = position(OAK, ROSE, OAK, hand="graft")
    assert offered(season, "graft") == {"graft 1 3", "graft 3 1"}
    assert refusal(season, "graft 1 2") is Reason.GRAFT_NEEDS_TWINS
    assert refusal(season, "graft 1 1") is Reason.GRAFT_NEEDS_TWINS


@pytest.mark.parametrize(
    ("moved", "target", "after"), [(1, 0, 22), (0, 1, 22), (1, 1, 24), (2, 1, 26)]
)
def test_fertilizer_travels_through_a_graft_and_stacks(moved, target, after):
    season = position(Plot("oak", 10, fertilizer=moved), Plot("oak", 10, fertilizer=target))
    assert plots(week(season, "graft 1 2"))[:2] == (BARE, Plot("oak", after, moved + target))


def test_greenhouses_and_mulch_marks_stay_on_their_plots_in_a_graft():
    marks = {"greenhouse": True, "mulched": True}
    out_of = week(position(Plot("oak", 10, **marks), OAK), "graft 1 2")
    assert plots(out_of)[:2] == (Plot(**marks), Plot("oak", 20))
    into = week(position(Plot("oak", 10, **marks), OAK), "graft 2 1")
    assert plots(into)[:2] == (Plot("oak", 21, **marks), BARE)


# Mulch


def test_mulch_adds_4_once_per_plot_even_after_replanting():
    season = week(position(OAK, OAK, hand="mulch mulch"), "mulch 1")
    assert growth(season) == [14, 10, 0]
    assert offered(season, "mulch") == {"mulch 2"}
    week(week(season, "compost 1"), "plant rose 1").hands[0][0] = "mulch"
    assert refusal(season, "mulch 1") is Reason.ALREADY_MULCHED


# Fertilizer


def test_fertilizer_first_pays_at_the_end_of_the_next_week():
    season = week(position(OAK), "fertilizer 1")
    assert [growth(season)[0], *(growth(idle(season, 4))[0] for _ in range(2))] == [10, 12, 14]


@pytest.mark.parametrize("empty_weeks", [0, 3])
def test_fertilizer_waits_in_bare_soil_with_no_second_delay(empty_weeks):
    season = idle(week(position(), "fertilizer 1"), 4 * empty_weeks)
    assert season.scores[0] == 0
    assert growth(week(season, "plant oak 1"))[0] == 12


def test_fertilizing_keeps_enriched_soil():
    season = week(position(Plot(enriched=True)), "fertilizer 1")
    assert growth(week(season, "plant oak 1"))[0] == 21


def test_a_plot_takes_one_fertilizer():
    season = position(Plot("oak", 10, fertilizer=1), Plot(fertilizer=1), hand="fertilizer")
    assert offered(season, "fertilizer") == {"fertilizer 3"}
    assert refusal(season, "fertilizer 2") is Reason.ALREADY_FERTILIZED


def test_fertilizer_is_legal_and_worthless_in_week_8():
    assert week(position(ROSE, week=8), "fertilizer 1").scores[0] == 8


# Greenhouse


def test_a_greenhouse_adds_2_at_once_and_1_from_this_week():
    season = play(position(ROSE, hand="greenhouse"), "greenhouse 1")
    assert growth(season)[0] == 9
    assert growth(idle(season, 3))[0] == 11


def test_an_empty_greenhouse_banks_nothing():
    season = idle(week(position(), "greenhouse 1"), 8)
    assert season.scores[0] == 0
    assert growth(week(season, "plant oak 1"))[0] == 11


def test_each_plot_takes_one_greenhouse():
    season = position(Plot(greenhouse=True), hand="greenhouse")
    assert offered(season, "greenhouse") == {"greenhouse 2", "greenhouse 3"}
    assert refusal(season, "greenhouse 1") is Reason.ALREADY_GREENHOUSE


# Fence


def test_a_fence_adds_2_once_to_the_plants_there_now():
    season = week(position(OAK, BARE, OAK), "fence")
    assert growth(week(season, "plant oak 2")) == [12, 10, 12]
    assert season.gardens[0].fenced


def test_an_empty_garden_may_be_fenced_but_only_once():
    season = week(position(hand="fence fence"), "fence")
    season.hands[0][0] = "fence"
    assert refusal(season, "fence") is Reason.ALREADY_FENCED


# Spade and Scion


@pytest.mark.parametrize(
    ("plant", "before", "taken"),
    [("bamboo", 2, 1), ("rose", 11, 4), ("rose", 15, 8), ("oak", 19, 8), ("bamboo", 30, 8)],
)
def test_a_spade_takes_up_to_8_above_the_printed_base(plant, before, taken):
    season = position(hand="spade", rival=garden(BARE, Plot(plant, before, fertilizer=1)))
    play(season, "spade 2 2")
    assert plots(season, 1)[1] == Plot(plant, before - taken, fertilizer=1)
    assert sorted(season.hands[0]) == sorted([f"{plant}+{taken}", *["oak"] * 4])
    assert (season.turns[-1].draws, len(season.deck), season.discards) == ((), 12, ["spade"])


TALL = Plot("rose", 12)


@pytest.mark.parametrize(
    ("rival", "reason"),
    [
        (garden(TALL, fenced=True), Reason.FENCED),
        (garden(TALL, TALL, TALL), Reason.MONOCULTURE),
        (garden(Plot("rose", 12, greenhouse=True)), Reason.IN_GREENHOUSE),
        (garden(ROSE), Reason.NOTHING_TO_TAKE),
        (garden(), Reason.NO_PLANT),
    ],
)
def test_what_a_spade_cannot_reach(rival, reason):
    assert refusal(position(hand="spade", rival=rival), "spade 2 1") is reason


def test_a_spade_is_for_rivals_unsheltered_plots_even_from_behind_a_fence():
    rival = garden(Plot("oak", 20, greenhouse=True), TALL, TALL)
    season = position(TALL, hand="spade", rival=rival, fenced=True)
    assert offered(season, "spade") == {"spade 2 2", "spade 2 3"}
    assert refusal(season, "spade 1 1") is Reason.OWN_GARDEN


def test_a_graft_breaks_monoculture_and_its_growth_can_be_taken():
    season = play(position(OAK, OAK, OAK, hand="graft"), "graft 1 2")
    season.hands[1][0] = "spade"
    assert growth(play(season, "spade 1 2")) == [0, 12, 10]


def test_a_scion_feeds_a_matching_plant_and_reshuffles_as_it_is():
    season = position(OAK, ROSE, hand="rose+4")
    assert season.scores[0] == 17
    assert refusal(season, "scion rose+4 1") is Reason.SCION_NEEDS_MATCH
    assert growth(play(season, "scion rose+4 2")) == [10, 11, 0]
    assert season.discards == ["rose+4"]


def test_an_unplayed_scion_scores_nothing():
    assert week(position(OAK, hand="mulch oak+8", week=8), "mulch 1").scores[0] == 14


# Scores


def test_biodiversity_adds_3_while_it_holds():
    season = play(position(BAMBOO, ROSE), "plant oak 3")
    assert season.scores[0] == 1 + 7 + 10 + 3
    assert week(idle(season, 3), "compost 3").scores[0] == 5 + 9


def test_monoculture_scores_nothing():
    assert position(OAK, OAK, OAK).scores[0] == 30
    assert not garden().monoculture
