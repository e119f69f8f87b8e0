"""The arena, on Root Rivals and on a race that has other seats and several moves a turn."""

from dataclasses import dataclass, replace

import pytest

from engine.arena import Arena, LineUpError, interval, tally
from engine.game import Result, places
from engine.randomness import Stream
from engine.root_rivals.rules import RULES


@dataclass
class Race:
    """In a shuffled order, each chair takes up to three steps, then stops. Waiting is free."""

    waiting: list
    steps: list

    @classmethod
    def start(cls, secret, rivals, options):
        order = Stream(secret, "order").shuffled(range(len(rivals)))
        steps = [options.get("head-start", 0) * (chair == order[0]) for chair in range(len(order))]
        return cls(order, steps)

    @property
    def to_act(self):
        return self.waiting[0] if self.waiting else None

    def view(self, chair):
        return self.legal_moves(chair)

    def legal_moves(self, chair):
        return ["step", "wait", "stop"] if self.steps[chair] < 3 else ["stop"]

    def play(self, chair, move):
        assert move in self.legal_moves(chair)
        self.steps[chair] += move == "step"
        if move == "stop":
            self.waiting.pop(0)

    def results(self):
        return [Result(*pair, 0, ()) for pair in zip(self.steps, places(self.steps), strict=True)]


RACE = replace(
    RULES,
    key="race",
    match=Race,
    seats=range(2, 5),
    options=("head-start",),
    players={
        "keen": lambda moves, seed: moves[0],
        "idle": lambda moves, seed: "stop",
        "stuck": lambda moves, seed: "wait",
    },
    usage=str.upper,
)


def run(rules, players, games, **settings):
    return tally(len(players), map(Arena(rules, players, **settings).play, range(games)))


def shares(totals):
    return [each.win_share for each in totals]


def test_results_follow_the_player_round_the_seats():
    standings = run(RACE, ["idle", "keen", "idle"], 12)
    assert shares(standings.players) == [0, 1, 0]
    assert [each.mean_score for each in standings.players] == [0, 3, 0]
    assert shares(standings.seats) == pytest.approx([1 / 3] * 3)
    assert standings.players[1].uses == {"STEP": 36, "STOP": 12}


def test_ties_are_split():
    assert shares(run(RACE, ["keen", "keen", "idle", "idle"], 4).players) == [0.5, 0.5, 0, 0]


def test_options_reach_the_game_and_seats_are_in_turn_order():
    standings = run(RACE, ["keen", "keen"], 10, options={"head-start": 9})
    assert shares(standings.seats) == [1, 0]
    assert shares(standings.players) == [0.5, 0.5]


def test_a_game_that_never_ends_is_unfinished():
    standings = run(RACE, ["stuck", "keen"], 3)
    assert (standings.games, standings.unfinished) == (3, 3)
    assert shares(standings.players) == [0, 0]


def test_a_game_may_end_on_the_last_move_allowed():
    assert run(RACE, ["keen", "keen"], 1, move_cap=8).unfinished == 0
    assert run(RACE, ["keen", "keen"], 1, move_cap=7).unfinished == 1


def test_random_tries_every_legal_move():
    assert set(run(RACE, ["random", "idle"], 20).players[0].uses) == {"STEP", "WAIT", "STOP"}


def test_a_game_depends_only_on_the_seed_and_its_number():
    players = ["random", "greedy", "easy", "normal"]
    arena = Arena(RULES, players, seed=1)
    games = [arena.play(number) for number in range(5)]
    assert Arena(RULES, players, seed=1).play(4) == games[4] != games[0]
    assert Arena(RULES, players, seed=2).play(4) != games[4]


def test_a_plain_level_has_no_personality():
    standings = run(RULES, ["easy"] * 3 + ["easy:cultivator"], 8)
    crafts = [any(use.startswith("craft") for use in each.uses) for each in standings.players]
    assert crafts == [False, False, False, True]


@pytest.mark.parametrize(
    ("rules", "players", "message"),
    [
        (RACE, ["keen"], "race takes 2 to 4 players, not 1"),
        (RULES, ["easy"] * 5, "root-rivals takes 4 players, not 5"),
        (RACE, ["keen", "greedy"], "race has no player 'greedy': choose from random, keen, idle"),
    ],
)
def test_a_bad_line_up_is_refused(rules, players, message):
    with pytest.raises(LineUpError, match=message):
        Arena(rules, players)


@pytest.mark.parametrize(
    ("successes", "trials", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(successes, trials, expected):
    assert interval(successes, trials) == pytest.approx(expected, abs=1e-4)
