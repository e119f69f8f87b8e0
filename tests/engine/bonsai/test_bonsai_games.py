"""Whole games: what always holds, their records and saves, and the AI players."""

import copy
import json
import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from data.bonsai.cards import DECKS
from engine.bonsai import piles
from engine.bonsai.board import What
from engine.bonsai.match import Match
from engine.bonsai.moves import parse_move
from engine.bonsai.rules import RULES
from engine.records import RecordError
from tests.engine.bonsai.games import play
from tests.engine.bonsai.positions import fill, position, put


@cache
def finished():
    return play(["normal:raid", "easy:temple"], "a game")[0]


@settings(derandomize=True, max_examples=10, deadline=None, database=None)
@given(st.integers(0, 10**6), st.integers(2, 4), st.integers(1, 3))
def test_random_play_with_arming_and_undo_keeps_the_books(seed, chairs, gardens):
    rng = random.Random(seed)
    match = Match.start(str(seed), [False] * chairs, {"timed": 4, "gardens": gardens})
    while match.to_act is not None:
        chair = match.to_act if rng.random() < 0.8 else rng.randrange(chairs)
        if not (legal := match.legal_moves(chair)):
            continue
        move, public = rng.choice(legal), match.view(None)
        assert str(parse_move(move)) == move
        match.play(chair, move)
        assert (match.view(None) == public) == match.is_secret(chair, move)
        match.board.validate()
        assert not any(p.is_tree and piles.balanced(p.piles) for p in match.board.pieces.values())
    for chair, gardener in enumerate(match.board.gardeners):
        events = [event for event in match.events if event.chair == chair]
        gone = [
            e.card for e in events if e.what in (What.PLANTED, What.PLAYED, What.FIRED) and e.card
        ]
        assert Counter([*gardener.cards, *gone]) == Counter(DECKS[gardener.deck_name].cards)
        scored = (e.amount for e in events if e.what in (What.PRESENTED, What.SCORED))
        assert gardener.score == sum(scored)
    assert RULES.replay(match.record("ABCD"[:chairs])).view.events == tuple(match.events)
    assert match.public_history()[-1] == match.view(None)


def swap_a_draw(record):
    draws = record["moves"][0]["draws"]
    draws[0] = next(card for card in draws if card != draws[0])


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (swap_a_draw, "move 1 .* but the seed draws"),
        (lambda r: r["moves"][0]["draws"].pop(), "move 1 .* too few draws"),
        (lambda r: r["moves"][0]["draws"].append("heatwave"), "too many draws"),
        (lambda r: r["moves"][1].update(move="balance #9 6"), "move 2 .* not_yours"),
        (lambda r: r["moves"][1].update(player=3), "numbered 1 to 2"),
        (lambda r: r.update(first=3 - r["first"]), "the seed has player"),
        (lambda r: r.update(seed="another"), "not the commitment"),
    ],
)
def test_a_record_names_the_first_thing_that_does_not_follow(damage, problem):
    record = finished().record("AB")
    damage(record)
    with pytest.raises(RecordError, match=problem):
        RULES.replay(record)


def test_part_of_a_record_without_its_seed_gives_the_position():
    record = finished().record("AB")
    position = RULES.replay(record | {"moves": record["moves"][:1], "seed": None}).position
    assert (position["to_act"], position["scores"]) == (record["first"], [0, 0])
    assert "end" in position["legal"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved["board"]["gardeners"][0]["hand"].append("oak"),
        lambda saved: saved["board"]["gardeners"][0]["pool"].pop(),
        lambda saved: saved["board"]["gardeners"][0]["armed"].append("end"),
        lambda saved: saved["board"].update(first=2),
        lambda saved: saved["wins"].pop(),
    ],
)
def test_a_damaged_save_is_refused(damage):
    adapter = TypeAdapter(Match)
    saved = json.loads(adapter.dump_json(finished()))
    assert adapter.validate_python(copy.deepcopy(saved)) == finished()
    damage(saved)
    with pytest.raises(ValueError, match="validation error"):
        adapter.validate_python(saved)


def take_turn(match, level):
    while match.to_act == 0:
        move = RULES.players[level](match.view(0), "seed")
        assert move == RULES.players[level](match.view(0), "seed")
        match.play(0, move)


@pytest.mark.parametrize("level", ["normal", "master"])
def test_rivals_find_a_win_that_takes_a_tool(level):
    match = position("red-maple fine-watering-can concave-cutters koi-pond")
    match.board.gardeners[0].score = 48
    fill(match, 0, fire=4)
    take_turn(match, level)
    assert match.wins == [1, 0]


@pytest.mark.parametrize("level", ["normal", "master"])
def test_rivals_uproot_what_is_lost_and_arm_their_traps(level):
    match = position("seed-bomb")
    put(match, 0, "red-maple", fire=9, water=1)
    take_turn(match, level)
    assert (match.board.pieces, match.board.gardeners[0].armed) == ({}, ("play seed-bomb",))


def test_the_coach_leads_with_the_masters_move_and_knows_who_is_ahead():
    match, chances = position("red-maple koi-pond heatwave"), []
    for score in (0, 40):
        match.board.gardeners[1].score = score
        best, *_ = RULES.advise(match.view(0), "seed")
        assert str(parse_move(best.move)) == RULES.players["master"](match.view(0), "seed")
        chances.append(best.chance)
    assert chances[1] < 0.1 < 0.5 < chances[0] < 0.9


def test_the_coachs_longest_sacrifice_fits_in_a_button():
    match = position(" ".join(["noratio-helsons-blind-eye"] * 2 + ["concave-cutters"] * 9))
    sacrifice = next(a.move for a in RULES.advise(match.view(0), "") if "sacrifice" in a.move)
    assert len(sacrifice) <= 70
    assert len(parse_move(sacrifice).sacrifices) == 11
    match.play(0, sacrifice)
