"""The rulebook's numbers, and each ruling as an example."""

from collections import Counter

import pytest

from engine.game import MalformedError
from engine.treasure.cards import Options
from engine.treasure.events import What
from engine.treasure.game import Game
from engine.treasure.legality import Reason
from tests.engine.refusals import refusal
from tests.engine.treasure.positions import play, player, position

BASIC = {"treasure": 10, "trap": 5} | dict.fromkeys(
    ["steal", "protect", "double-draw", "lose-a-turn", "trade"], 3
)


def test_the_deck_under_each_option():
    assert Counter(Options().deck(4)) == BASIC
    more = BASIC | {"swap-hands": 2, "discard-a-card": 2}
    assert Counter(Options(more_actions=True).deck(2)) == more
    assert Counter(Options(target=7).deck(3)) == BASIC | {"treasure": 16}


def test_dealt_treasures_go_face_up_and_dealt_traps_do_nothing():
    cards = iter(["treasure", "trap", "steal", "trade", "protect", "trade"])
    game = Game.deal(Options(), 2, 1, lambda pile: pile.index(next(cards)))
    assert game.players == [player("steal", 1), player("protect trade trade")]
    assert (game.discards, len(game.deck), game.to_act) == (["trap"], 24, 1)


def test_after_the_draw_a_card_must_be_played_if_one_can_be():
    match = position(player(), player(treasures=1), drawn=False)
    assert match.legal_moves(0) == ["draw"]
    play(match, "draw", "steal")
    assert match.legal_moves(0) == ["steal 2"]
    game = play(match, "steal 2")
    assert (game.scores, game.discards, game.to_act) == ([1, 0], ["steal"], 1)


def test_with_nothing_playable_the_draw_ends_the_turn():
    game = play(position(player("trade"), player(), drawn=False), "draw", "steal")
    assert (game.to_act, game.players[0].hand) == (1, ["steal", "trade"])


@pytest.mark.parametrize(
    ("before", "after", "discards"),
    [
        (player("", 2), player("", 1), ["trap", "treasure"]),
        (player(), player(), ["trap"]),
        (player("", 2, protected=True), player("", 2), ["trap", "protect"]),
        (player(protected=True), player(protected=True), ["trap"]),
    ],
)
def test_a_trap(before, after, discards):
    game = play(position(before, player(), drawn=False), "draw", "trap")
    assert (game.players[0], game.discards) == (after, discards)


def test_a_protect_lies_face_up_until_it_stops_a_steal():
    match = position(player("protect", 1), player("steal"))
    assert play(match, "protect").discards == []
    play(match, "draw", "treasure")
    game = play(match, "steal 1")
    assert (game.players[0], game.discards) == (player("", 1), ["protect", "steal"])


def test_lose_a_turn_skips_one_turn_and_a_protect_does_not_stop_it():
    match = position(player("lose-a-turn"), player(protected=True), player())
    game = play(match, "lose-a-turn 2")
    assert (game.to_act, game.discards) == (2, ["lose-a-turn"])
    for _ in range(2):
        play(match, "draw", "treasure")
    assert (game.to_act, game.round, game.players[1].protected) == (1, 2, True)


def test_a_trade_takes_before_it_gives_and_only_its_parties_see_the_cards():
    match = position(player("trade trade"), player("steal"), player())
    game = play(match, "trade 2 trade", "steal")
    assert [each.hand for each in game.players] == [["steal"], ["trade"], []]
    seen = [match.view(chair).events[-1][-2:] for chair in (0, 1, 2, None)]
    assert seen == [("steal", "trade")] * 2 + [(None, None)] * 2


def test_only_the_drawer_sees_an_action_card():
    match = position(player(), player(), drawn=False)
    play(match, "draw", "steal")
    assert [match.view(chair).events[-1].card for chair in (0, 1, None)] == ["steal", None, None]


def test_double_draw_resolves_in_order_and_gives_no_second_play():
    for draws, held in (("treasure trap", 0), ("trap treasure", 1), ("protect treasure", 1)):
        game = play(position(player("double-draw"), player()), "double-draw", draws)
        assert (game.scores[0], game.to_act) == (held, 1)


def test_a_win_is_at_once_even_halfway_through_a_double_draw():
    assert (
        play(position(player("double-draw", 4), player()), "double-draw", "treasure").to_act is None
    )
    assert play(position(player("steal", 4), player("", 1)), "steal 2").to_act is None
    assert play(position(player("steal", 4), player("", 1), target=6), "steal 2").to_act == 1


def test_an_empty_deck_takes_the_discards_but_not_the_card_in_play():
    match = position(player("double-draw"), player())
    match.game.deck, match.game.discards = [], match.game.deck
    game = play(match, "double-draw", "treasure treasure")
    assert game.discards == ["double-draw"]
    assert What.RESHUFFLED in [event.what for event in game.events]


def test_the_two_extra_actions():
    game = play(position(player("swap-hands trade"), player("steal steal")), "swap-hands 2")
    assert [each.hand for each in game.players] == [["steal", "steal"], ["trade"]]
    match = position(player("discard-a-card"), player("steal trade"))
    game = play(match, "discard-a-card 2", "steal")
    assert (game.players[1].hand, game.discards) == (["trade"], ["steal", "discard-a-card"])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw", Reason.ALREADY_DRAWN),
        ("double-draw", Reason.NOT_IN_HAND),
        ("protect", Reason.ALREADY_PROTECTED),
        ("steal 1", Reason.NOT_A_RIVAL),
        ("steal 4", Reason.NOT_A_RIVAL),
        ("steal 2", Reason.NO_TREASURE),
        ("lose-a-turn 2", Reason.ALREADY_SKIPPING),
        ("trade 3 trade", Reason.NOTHING_TO_GIVE),
        ("trade 2 steal", Reason.EMPTY_HAND),
        ("swap-hands 2", Reason.EMPTY_HAND),
    ],
)
def test_an_illegal_move_has_a_reason_and_changes_nothing(move, reason):
    me = player("protect steal lose-a-turn trade swap-hands", 1, protected=True)
    match = position(me, player(skipping=True), player("steal"))
    assert refusal(match, move) == reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "not a move"), ("trap", "not a move"), ("steal", "steal 1"), ("trade 2", "trade 1 ")],
)
def test_a_malformed_move_says_how_to_write_it(text, cause):
    with pytest.raises(MalformedError, match=cause):
        position(player("protect"), player()).play(0, text)
