import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.tournaments import entries, pairing, progress, scoring
from bot.features.tournaments.model import (
    MOST_PLAYERS,
    TIMES,
    Format,
    Stage,
    TournamentRefusalError,
    Turnout,
)
from bot.table.model import Pace, Person
from tests.bot.features.tournaments.events import play_round, signed_up

SHAPES = [(format_, size) for format_ in Format for size in (2, 4)]


def run(tournament, random, mischief=lambda: None):
    progress.start(tournament, 0)
    field = list(range(len(tournament.entrants)))
    while tournament.open:
        assert len(tournament.rounds) <= 7
        assert sorted(p for heat in tournament.heats for p in heat.players) == sorted(field)
        sizes = [len(heat.players) for heat in tournament.heats if not heat.bye]
        assert 2 <= min(sizes) <= max(sizes) <= min(tournament.size, min(sizes) + 1)
        play_round(tournament, random)
        mischief()
        field = pairing.still_in(tournament)
        progress.advance(tournament, tournament.due)


@pytest.mark.parametrize(("format_", "size"), SHAPES)
def test_at_every_size_all_are_seated_once_a_round_and_one_is_champion(format_, size):
    for count in range(2, MOST_PLAYERS + 1):
        tournament = signed_up(count, format_, size)
        if format_ is Format.SWISS and count > 32 and count % 16:
            tournament.length = 3  # for speed
        run(tournament, Random(count))
        heats = [heat for heats in tournament.rounds for heat in heats]
        byes = Counter(heat.players[0] for heat in heats if heat.bye)
        assert max(byes.values(), default=0) <= (size == 2)
        if format_ is Format.KNOCKOUT:
            [final] = tournament.heats
            assert tournament.champion == final.finishes[0].player
            assert size == 4 or len(tournament.rounds) == math.ceil(math.log2(count))
            continue
        points = scoring.points(tournament)
        assert points[tournament.champion] == max(points.values())
        assert len(tournament.rounds) == tournament.length
        met = Counter(pair for heat in heats for pair in combinations(sorted(heat.players), 2))
        if count >= 8 * size:
            assert met.total() - len(met) <= met.total() / 50


@pytest.mark.parametrize(("format_", "size"), SHAPES)
def test_it_ends_however_many_leave_and_none_of_them_wins(format_, size):
    for count in range(2, 40):
        tournament, random = signed_up(count, format_, size), Random(count)

        def leave(tournament=tournament, random=random):
            for entrant in tournament.entrants if tournament.open else ():
                if entrant.user and random.random() < 0.3:
                    entries.forget(tournament, entrant.user)

        run(tournament, random, leave)
        assert tournament.stage is Stage.FINISHED
        if tournament.champion is None:
            assert not pairing.still_in(tournament) or len(tournament.rounds) == 1
        else:
            assert tournament.entrants[tournament.champion].user


def test_swiss_brings_like_scores_together_and_shares_out_first_moves():
    tournament = signed_up(64, Format.SWISS, 4)
    progress.start(tournament, 0)
    play_round(tournament, Random(0), highest=1000)
    points = scoring.points(tournament)
    progress.advance(tournament, tournament.due)
    assert all(len({points[p] for p in heat.players}) == 1 for heat in tournament.heats)
    while tournament.open:
        play_round(tournament, Random(1))
        progress.advance(tournament, tournament.due)
    firsts = Counter(heat.players[0] for heats in tournament.rounds for heat in heats)
    assert len(firsts) >= 60
    assert max(firsts.values()) <= 3


def test_a_tie_favours_no_chair_and_no_early_sign_up():
    chairs, players = Counter(), Counter()
    for seed in range(1000):
        tournament = signed_up(4, secret=str(seed))
        progress.start(tournament, 0)
        play_round(tournament, Random(0), highest=0)
        chairs[tournament.heats[0].players.index(tournament.champion)] += 1
        players[tournament.champion] += 1
    assert min(*(chairs[n] for n in range(4)), *(players[n] for n in range(4))) > 200


def test_a_tied_final_goes_to_the_better_earlier_place():
    for seed in range(20):
        tournament = signed_up(8, secret=str(seed))
        progress.start(tournament, 0)
        play_round(tournament, Random(seed), highest=10**6)
        winners = [heat.finishes[0].player for heat in tournament.heats]
        progress.advance(tournament, tournament.due)
        play_round(tournament, Random(0), highest=0)
        assert tournament.champion in winners


def test_no_score_of_a_stand_in_beats_someone_who_played():
    tournament = signed_up(4)
    progress.start(tournament, 0)
    turnout = dict(enumerate([Turnout.ABSENT, Turnout.PARTLY, Turnout.PLAYED, Turnout.PLAYED]))
    scoring.settle(tournament, tournament.heats[0], turnout, {0: 99, 1: 50, 2: 1, 3: 1})
    points = {finish.player: finish.points for finish in tournament.heats[0].finishes}
    assert points == {0: 0, 1: 4, 2: 10, 3: 10}


def test_the_sign_up_is_bounded():
    with pytest.raises(TournamentRefusalError) as refused:
        entries.join(signed_up(MOST_PLAYERS), Person(999, "Late"))
    assert refused.value.reason == "full"


@pytest.mark.parametrize("jump", [-(10**8), 10**8])
def test_a_wrong_clock_neither_ends_a_round_nor_holds_it(jump):
    tournament, now = signed_up(4), 10**9 + jump
    progress.start(tournament, 10**9)
    progress.postpone(tournament, jump, now)
    assert TIMES[Pace.LIVE].round / 2 <= tournament.due - now <= TIMES[Pace.LIVE].round


def test_swiss_drops_a_player_at_their_second_absence():
    tournament, seated = signed_up(16, Format.SWISS), []
    progress.start(tournament, 0)
    while tournament.open:
        seated.append(tournament.heat_of(0) is not None)
        for heat in tournament.heats:
            turnout = {p: Turnout.PLAYED if p else Turnout.ABSENT for p in heat.players}
            scoring.settle(tournament, heat, turnout, {})
        progress.advance(tournament, 0)
        progress.advance(tournament, tournament.due)
    assert seated == [True, True, False, False]
