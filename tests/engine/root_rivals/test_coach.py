"""Advice, reviews and the reasons for moves."""

from copy import deepcopy
from random import Random

import pytest

from engine.randomness import deal_pick
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import parse_move
from engine.root_rivals.rivals import master
from engine.root_rivals.rivals.coach import Purpose, _verdict, reason, review
from engine.root_rivals.rules import RULES
from engine.root_rivals.season import Season, turn_pick
from tests.engine.root_rivals.positions import garden, new_match, position

BAMBOO, ROSE, OAK = Plot("bamboo", 9), Plot("rose", 10), Plot("oak", 10)


def finished(choose, season=None, seed="coach"):
    """A Season played to its end, and the views that it passed through."""
    season, views = season or Season.deal(deal_pick(seed)), []
    while (gardener := season.to_act) is not None:
        views.append(season.view(gardener))
        season.play(choose(views[-1]), turn_pick(seed, season.turn))
    return season, views


def at_random(seed):
    rng = Random(seed)
    return lambda view: rng.choice(view.legal_moves())


def test_advice_is_legal_and_led_by_the_masters_move():
    match = new_match([False] * 4)
    while (chair := match.to_act) is not None:
        view = match.view(chair)
        advice = RULES.advise(view, "seed")
        assert {each.move for each in advice} <= set(match.legal_moves(chair))
        assert all(0 <= each.chance <= 1 for each in advice)
        move = RULES.players["master"](view, "seed")
        ranked = master.rank(view.season)
        assert ranked[parse_move(move)][1:] == pytest.approx(ranked[parse_move(advice[0].move)][1:])
        match.play(chair, move)
    winner = match.results()[match.order[-1]]
    assert advice[0].score == winner.score
    assert (advice[0].chance > 0) == (winner.place == 1)


def test_advice_names_equivalent_moves_once_and_silly_ones_never():
    view = position(hand="bamboo rose compost graft mulch").view(0)
    moves = [each.move for each in master.advise(view)]
    assert [move for move in moves if "plant" in move] == ["plant bamboo 1", "plant rose 1"]
    assert moves[0] == "plant bamboo 1"
    assert sum(move.startswith("craft fertilizer") for move in moves) <= 1
    assert "tend" not in moves


def test_the_last_weeks_scores_are_exact():
    view = position(BAMBOO, ROSE, OAK, hand="mulch compost", week=8).view(0)
    scores = {each.move: each.score for each in master.advise(view)}
    assert scores == {"mulch 1": 39, "mulch 2": 39, "mulch 3": 39, "tend": 38}


def test_the_best_moves_cost_nothing():
    season, _ = finished(lambda view: master.master(view, None, str(view.turn)))
    verdicts = review(season, 2, "the docs pass a seed")
    assert [(v.turn, v.week, v.cost) for v in verdicts] == [(4 * n + 2, n + 1, 0) for n in range(8)]
    assert all(verdict.best == verdict.played for verdict in verdicts)


@pytest.mark.parametrize("gardener", range(4))
def test_a_review_rebuilds_each_view_and_prices_each_mistake(gardener):
    season, views = finished(at_random(gardener))
    before = deepcopy(season)
    verdicts = review(season, gardener)
    assert season == before
    assert [verdict.view for verdict in verdicts] == views[gardener::4]
    for verdict in verdicts:
        assert verdict.played.move == str(season.turns[verdict.turn].move)
        assert verdict.cost == verdict.best.score - verdict.played.score >= 0
    assert sum(verdict.cost for verdict in verdicts) > 10


def test_a_remembered_verdict_is_exactly_a_fresh_one():
    """Six Seasons of one deal, which part ways one Week after another."""

    def straying_in(week):
        return lambda view: view.legal_moves()[-(view.me == 0 and view.week >= week)]

    seasons = [finished(straying_in(week))[0] for week in range(3, 9)]
    _verdict.cache_clear()
    remembered = [review(season, 0) for season in seasons]
    assert _verdict.cache_info().hits >= 20
    for season, verdicts in zip(seasons, remembered, strict=True):
        _verdict.cache_clear()
        assert review(season, 0, skip=2) == verdicts[2:]


def test_what_came_later_changes_no_verdict():
    season, _ = finished(at_random(0))
    branch = Season.deal(deal_pick("coach"))
    for turn in season.turns[:13]:
        branch.play(turn.move, turn_pick("coach", branch.turn))
    branch, _ = finished(at_random(1), branch, seed="other draws")
    assert branch.scores != season.scores
    early = review(season, 0)[:4]
    _verdict.cache_clear()
    assert review(branch, 0)[:4] == early


@pytest.mark.parametrize(
    ("plots", "hand", "week", "move", "expected"),
    [
        ((), "bamboo", 1, "plant bamboo 1", (Purpose.BIGGEST_GAIN, 17, None)),
        ((), "bamboo rose", 1, "plant rose 1", (Purpose.KEEPS_CARD, 15, "bamboo")),
        ((BAMBOO, ROSE), "oak", 5, "plant oak 3", (Purpose.BIODIVERSITY, 13, "oak")),
        ((BAMBOO, ROSE, OAK), "compost", 7, "compost 3", (Purpose.ENRICHES_SOIL, 9, "oak")),
        ((Plot(enriched=True),), "oak", 8, "plant oak 1", (Purpose.USES_ENRICHED_SOIL, 19, "oak")),
        ((OAK, OAK, ROSE), "graft", 7, "graft 1 2", (Purpose.FREES_PLOT, 10, "oak")),
        ((OAK, OAK, OAK), "graft " * 5, 7, "graft 1 2", (Purpose.AWAITS_PLANT, 10, "oak")),
        ((OAK, OAK, OAK), "mulch", 5, "tend", (Purpose.FRESH_HAND, 3, None)),
        ((OAK, OAK, OAK), "mulch", 8, "tend", (Purpose.SMALLER_GAIN, 3, None)),
        (
            (OAK,),
            "graft graft",
            2,
            "craft fertilizer graft graft",
            (Purpose.CRAFTS, 10, "fertilizer"),
        ),
        ((OAK,), "fence", 5, "craft spade fence oak", (Purpose.CRAFTS, 5, "spade")),
        ((OAK,), "spade", 5, "spade 2 1", (Purpose.POACHES, 5, "rose")),
    ],
)
def test_reasons(plots, hand, week, move, expected):
    season = position(*plots, hand=hand, week=week, rival=garden(Plot("rose", 12)))
    assert reason(season.view(0), parse_move(move)) == expected


def test_every_legal_move_has_a_reason():
    _, views = finished(at_random(0))
    purposes = {reason(view, move).purpose for view in views for move in view.legal_moves()}
    assert len(purposes) > len(Purpose) / 2
