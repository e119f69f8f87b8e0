"""Properties of whole games, their saves and records, and the AI players."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.garden_glory.cards import Token
from engine.garden_glory.match import Match
from engine.garden_glory.rivals.guess import unseen
from engine.garden_glory.rules import RULES
from engine.records import RecordError
from tests.engine.garden_glory.positions import arranged, at_random


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.randoms(use_true_random=True), st.integers(2, 4), st.booleans(), st.booleans())
def test_nothing_is_made_or_lost_and_the_quick_levels_play_legally(rng, players, quick, single):
    match = Match.start(str(rng.random()), [False] * players, {"quick": quick, "single": single})
    while (chair := match.to_act) is not None:
        game, view, legal = match.game, match.view(chair), match.legal_moves(chair)
        others = [card for c, g in enumerate(game.gardeners) if c != chair for card in g.hand]
        assert Counter(unseen(view.position)) == Counter(game.pile + others)
        assert all(view.position.supply(token) >= 0 for token in Token)
        plants, bundles, boosts, spent = view.earnings(chair)
        assert view.position.mine.score == 5 + plants + bundles + boosts - spent >= 0
        chosen = [RULES.players[level](view, str(game.turn)) for level in ("easy", "normal")]
        assert set(chosen) <= set(legal)
        match.play(chair, rng.choice([*chosen, rng.choice(legal)]))
    assert RULES.replay(match.record("abcd"[:players])).view.story == match.view(None).story


def test_the_history_shows_the_seed_and_the_win_only_at_its_end():
    match = at_random(1, quick=1)
    *during, last = match.public_history()
    assert len(during) == len(match.game.events)
    assert {(view.setting.seed, sum(view.setting.wins)) for view in during} == {(None, 0)}
    assert (last.setting.seed, sum(last.setting.wins) > 0) == (match.seed, True)


def test_a_game_from_another_card_set_is_not_replayed():
    match = at_random(1, quick=1)
    match.game.edition = "00000000"
    assert match.public_history() == [match.view(None)]
    with pytest.raises(RecordError, match="another set"):
        RULES.replay(match.record("abcd"))


@pytest.mark.parametrize(
    "damage",
    [
        {"first": 4},
        {"turn": 49},
        {"actions": 3},
        {"pile": ["triffid"]},
        {"deck": []},
        {"gardeners": []},
    ],
)
def test_a_damaged_save_is_refused(damage):
    match = at_random(1, moves=5)
    with pytest.raises(ValueError, match=r"players|turn|unknown|Bundles"):
        replace(match, game=replace(match.game, **damage))


@pytest.fixture
def record():
    return json.loads(json.dumps(at_random(2, moves=20).record("abcd")))


def test_a_record_names_the_first_draw_that_the_seed_does_not_give(record):
    index, entry = next((i, m) for i, m in enumerate(record["moves"]) if m["draws"])
    due = entry["draws"][0]
    entry["draws"][0] = next(c for c in at_random(2, moves=index).game.pile if c != due)
    with pytest.raises(RecordError, match=f"move {index + 1} .*the seed draws {due}"):
        RULES.replay(record)


@pytest.mark.parametrize(
    ("forge", "told"),
    [
        (lambda r: r.update(seed="0" * 64), "the seed: its hash"),
        (lambda r: r["deal"].update(first=r["deal"]["first"] % 4 + 1), "the deal: .*the seed"),
        (lambda r: r["deal"].update(draw="cress"), "the deal: impossible draw: no 'cress'"),
        (lambda r: r["deal"]["hands"][0].pop(), "the deal: it is 3 Bundles"),
        (lambda r: r["moves"][0].update(move="sell 1"), r"move 1 \(sell 1\): not_ripe"),
        (lambda r: r["moves"][0].update(move="dance"), "move 1: 'dance' is not one of"),
        (lambda r: r["moves"][0].update(move="draw", draws=[]), "move 1 .*too few"),
        (lambda r: r["moves"][0]["draws"].append("mint"), "move 1 .*too many"),
    ],
)
def test_a_forged_record_is_refused(record, forge, told):
    forge(record)
    with pytest.raises(RecordError, match=told):
        RULES.replay(record)


def test_an_unfinished_record_without_a_seed_gives_the_position(record):
    del record["seed"], record["commitment"]
    match, playback = at_random(2, moves=20), RULES.replay(record)
    assert playback.commitment is None
    assert playback.view.position == match.view(match.to_act).position
    assert playback.position["legal"] == match.legal_moves(match.to_act)


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_in_the_last_round_every_level_buys_a_boost_and_sells_everything(level):
    match = arranged(round_=11, box="basil mint tomato")
    while match.to_act == 0:
        match.play(0, RULES.players[level](match.view(0), "seed"))
    assert match.game.gardeners[0].score == 5 + 22 + 6 - 3


@pytest.mark.parametrize("level", ["normal", "master"])
def test_a_plant_that_cannot_ripen_is_passed_over(level):
    match = arranged(round_=10, hand="hellebore cress", score=0)
    match.game.actions = 1
    assert RULES.players[level](match.view(0), "seed") == "plant cress"


def test_the_coach_agrees_with_the_master_and_with_itself():
    match = at_random(3, moves=60)
    view = match.view(match.to_act)
    advice = RULES.advise(view, "seed")
    assert advice == RULES.advise(view, "seed")
    assert advice[0].move == RULES.players["master"](view, "seed")
    assert [each.score for each in advice] == sorted((each.score for each in advice), reverse=True)
    assert all(0 <= each.chance <= advice[0].chance <= 1 for each in advice)
