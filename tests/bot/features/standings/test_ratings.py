from itertools import combinations, cycle, islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.standings.ratings import Contest, Rating, RatingVerdict, master_rival
from bot.table.outcome import Entry, Outcome, Stake
from engine.catalog import RULES
from engine.game import Level, Result, places

ANN = Entry(0, 1, "Ann", False, 8, 0, Stake.HELD)
BO = Entry(1, 2, "Bo", False, 8, 0, Stake.HELD)
NEW, CHAMPION = Rating(), Rating(45, 2)


def season(ranks, entries, level=Level.NORMAL, coached=False, weakened=0, game="root-rivals"):
    return Outcome(
        table="t",
        guild=1,
        game=game,
        season=1,
        size=len(ranks),
        level=level,
        weakened=weakened,
        coached=coached,
        present=[entry.user for entry in entries],
        entries={entry.chair: entry for entry in entries},
        results=[Result(0, place, 0, ()) for place in ranks],
    )


def outcome(place, ann=ANN, bo=None, *, rating=NEW, **facts):
    """Ann's, at a table of four. Bo, if he plays, is a champion."""
    ranks = [place, *(other for other in (1, 2, 3, 4) if other != place)]
    entries = [entry for entry in (ann, bo) if entry]
    return Contest(season(ranks, entries, **facts), {1: rating, 2: CHAMPION}).judge(ann)


def earned(scores, ratings):
    """Each person's points after a Season. Rivals have the chairs that `ratings` does not reach."""
    entries = [ANN._replace(chair=chair, user=chair + 1) for chair in range(len(ratings))]
    contest = Contest(season(places(scores), entries), dict(enumerate(ratings, 1)))
    return [contest.judge(entry)[1].points for entry in entries]


def career(results, seasons, level=Level.NORMAL):
    ratings = [NEW]
    for place in islice(cycle(results), seasons):
        ratings.append(outcome(place, rating=ratings[-1], level=level)[1])
    return [rating.points for rating in ratings]


def test_a_better_place_and_stronger_opponents_are_worth_more():
    first, second, third, last = (outcome(place)[1].points for place in (1, 2, 3, 4))
    assert first > second > third > last
    assert first > NEW.points == 1000 > last
    assert outcome(1, level=Level.MASTER)[1].points > first
    assert outcome(1, bo=BO)[1].points > first


def test_playing_rivals_for_ever_levels_off_below_a_better_players_rating():
    grinder = career([1, 4, 2, 3], 1000)
    assert abs(grinder[1000] - grinder[500]) < 10
    assert career([1, 2, 1, 3], 20)[-1] > grinder[1000]


def test_easy_rivals_are_no_opponents_but_a_friend_among_them_is():
    assert outcome(1, level=Level.EASY) == (RatingVerdict.NO_OPPONENT, NEW)
    assert outcome(1, bo=BO, level=Level.EASY)[1].points > 1000


def test_late_help_or_a_stand_in_can_lose_points_and_win_none():
    absent = ANN._replace(own_moves=3, stand_in_moves=5)
    assert outcome(1, coached=True) == (RatingVerdict.LATE_HELP, NEW)
    assert outcome(1, absent) == (RatingVerdict.STAND_IN, NEW)
    assert outcome(4, coached=True)[1].mu == outcome(4, absent)[1].mu == outcome(4)[1].mu


def test_one_missed_turn_changes_nothing_and_a_champions_stand_in_is_a_normal_rival():
    assert outcome(1, ANN._replace(own_moves=7, stand_in_moves=1)) == outcome(1)
    assert outcome(1, bo=BO._replace(own_moves=1, stand_in_moves=7)) == outcome(1)


def test_a_table_that_allows_hints_is_unrated():
    assert outcome(1, ANN._replace(stake=Stake.NONE), coached=True) == (RatingVerdict.HINTS, NEW)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_among_equals_a_better_place_earns_more_and_a_tie_the_same(size):
    for scores in product(range(size), repeat=size):
        assert places(earned(scores, [NEW] * size)) == places(scores)


def test_against_rivals_a_better_place_never_earns_less_unless_all_four_tie():
    results = [scores for scores in product(range(4), repeat=4) if len(set(scores)) > 1]
    earnings = sorted({(places(scores)[0], *earned(scores, [NEW])) for scores in results})
    assert all(a[1] >= b[1] for a, b in combinations(earnings, 2) if a[0] < b[0])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.builds(Rating, st.floats(10, 45), st.floats(0.5, 5)), min_size=4, max_size=4),
    st.lists(st.integers(0, 4), min_size=4, max_size=4),
)
def test_in_any_company_a_higher_score_never_earns_less(ratings, scores):
    assert earned([scores[0] + 1, *scores[1:]], ratings)[0] >= earned(scores, ratings)[0]


def test_masters_who_had_to_play_at_normal_count_as_normal():
    full, half, none = (outcome(1, level=Level.MASTER, weakened=w)[1] for w in (0, 0.5, 1))
    assert full.points > half.points > none.points == outcome(1)[1].points


@pytest.mark.parametrize("game", RULES)
def test_whoever_plays_as_well_as_a_games_master_keeps_its_rating(game):
    master, ahead = master_rival(game), RULES[game].master_ahead

    def change(ranks, level):
        contest = Contest(season(ranks, [ANN], level, game=game), {1: master})
        return contest.judge(ANN)[1].mu - master.mu

    for level, share in ((Level.NORMAL, ahead), (Level.MASTER, 0.5)):
        drift = share * change([1, 2], level) + (1 - share) * change([2, 1], level)
        assert drift == pytest.approx(0, abs=1e-4)
