"""Armed plays: when they fire, when they lapse, and how many there may be."""

import pytest
from pydantic import TypeAdapter

from engine.bonsai.legality import Reason
from engine.bonsai.match import MOST_ARMINGS, MOST_UNDOS, Match
from engine.bonsai.rules import RULES
from tests.engine.bonsai.games import play
from tests.engine.bonsai.positions import fill, position, put
from tests.engine.refusals import refusal


def as_released(match):
    """Saved without the fields that release 0.1 did not have, and loaded again."""
    adapter = TypeAdapter(Match)
    saved = adapter.dump_python(match, mode="json")
    del saved["board"]["rules"], saved["lapsed"], saved["armings"], saved["undos"]
    return adapter.validate_python(saved)


def whisper_and_balance():
    match = position("whispering-campaign")
    tree = put(match, 1, "red-maple")
    fill(match, 1, water=1)
    match.play(0, "arm play whispering-campaign")
    match.play(1, f"arm balance {tree} 2")
    return match


def test_my_armed_card_answers_what_fires_as_my_turn_ends():
    match = whisper_and_balance()
    match.play(0, "end")
    assert (match.board.scores, match.board.gardeners[0].armed) == ([2, 4], ())


def test_a_game_begun_under_the_first_rules_keeps_them_until_it_is_over():
    match = as_released(whisper_and_balance())
    match.board.timed = 1
    match.play(0, "end")
    match.play(1, "end")
    assert match.board.scores == [0, 4]
    assert match.record("AB")["rules"] == 1
    match.next_season()
    assert match.record("AB")["rules"] == 2


def test_a_record_and_a_history_follow_the_rules_that_their_game_began_with():
    match = as_released(play(["normal:raid", "easy:temple"], "a game")[0])
    record = match.record("AB")
    del record["rules"]
    assert RULES.replay(record).view.board.rules == 1
    assert match.public_history()[-1] == match.view(None)


def test_a_play_that_undo_takes_the_target_from_is_reported_to_its_owner_alone():
    match = position("red-maple heatwave", "concave-cutters")
    old = put(match, 0, "wired-larch")
    match.play(0, "sacrifice heatwave:fire")
    match.play(0, "plant red-maple")
    match.play(1, f"arm play concave-cutters {old} 1")
    match.play(1, "arm play concave-cutters #2 1")
    for _ in range(2):
        match.play(0, "undo")
        assert match.view(1).lapsed == ("play concave-cutters #2 1",)
        assert match.board.gardeners[1].armed == (), "the play that it replaced stays replaced"
        assert match.view(0).lapsed == match.view(None).lapsed == ()
    match.play(0, "end")
    assert match.view(1).lapsed
    match.play(1, "end")
    assert not match.view(1).lapsed


def test_a_play_lapses_with_its_target_or_its_card_and_comes_back_with_them():
    match = position("seed-bomb", "concave-cutters")
    tree = put(match, 0, "red-maple")
    fill(match, 0, water=1)
    match.play(0, "arm play seed-bomb")
    match.play(1, f"arm play concave-cutters {tree} 1")
    match.play(0, "sacrifice seed-bomb:earth")
    match.play(0, f"balance {tree} 2")
    assert [match.view(chair).lapsed for chair in (0, 1)] == [
        ("play seed-bomb",),
        (f"play concave-cutters {tree} 1",),
    ]
    match.play(0, "undo")
    match.play(0, "undo")
    assert not match.lapsed
    assert all(gardener.armed for gardener in match.board.gardeners)


def test_a_play_that_its_owner_makes_or_that_fires_has_not_lapsed():
    match = position("red-maple horseshoe-magnet", "seed-bomb")
    match.play(0, "arm play horseshoe-magnet")
    match.play(1, "arm play seed-bomb")
    match.play(0, "play horseshoe-magnet")
    match.play(0, "plant red-maple")
    assert not match.lapsed


@pytest.mark.parametrize("loop", [["arm"], ["disarm"], ["arm", "disarm"]])
def test_arming_has_a_limit_each_round(loop):
    match = position("", "seed-bomb")
    for verb in loop * MOST_ARMINGS:
        match.play(1, f"{verb} play seed-bomb")
    assert refusal(match, f"{loop[0]} play seed-bomb", 1) is Reason.TOO_MANY_ARMINGS
    assert not any(move.startswith("arm") for move in match.legal_moves(1))
    match.play(0, "end")
    assert RULES.players["normal"](match.view(1), "seed") in match.legal_moves(1)
    match.play(1, "end")
    match.play(1, "arm play seed-bomb")


def test_an_armed_play_can_always_be_disarmed():
    match = position("", "seed-bomb")
    for _ in range(MOST_ARMINGS):
        match.play(1, "arm play seed-bomb")
    match.play(1, "disarm play seed-bomb")
    assert match.board.gardeners[1].armed == ()


def test_a_stored_game_with_more_arming_than_the_limit_still_replays():
    match = Match.start("secret", [False] * 2, {})
    chair = match.to_act
    match.play(chair, "deck raid")
    trap = next(move for move in match.legal_moves(chair) if move.startswith("arm"))
    match.moves += [(chair, trap), (chair, f"dis{trap}")] * (MOST_ARMINGS + 1)
    assert match.public_history()[-1] == match.view(None)
    assert RULES.replay(match.record("AB")).to_act == chair


def test_undoing_has_a_limit_each_turn():
    match = position("heatwave", "heatwave")
    for move in ("sacrifice heatwave:fire", "undo") * MOST_UNDOS:
        match.play(0, move)
    match.play(0, "sacrifice heatwave:fire")
    assert refusal(match, "undo") is Reason.TOO_MANY_UNDOS
    match.play(0, "end")
    match.play(1, "sacrifice heatwave:fire")
    match.play(1, "undo")
