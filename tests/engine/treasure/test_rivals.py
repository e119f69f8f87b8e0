import pytest

from engine.game import Level
from engine.treasure.rules import RULES
from tests.engine.treasure.positions import player, position, random_game

SEEDS = [str(seed) for seed in range(12)]


def chosen(level, match):
    return {RULES.players[level](match.view(0), seed) for seed in SEEDS}


@pytest.mark.parametrize("level", Level)
def test_nobody_misses_a_winning_steal(level):
    rivals = player("trade", 3, protected=True), player("", 1)
    match = position(player("steal double-draw protect trade", 4), *rivals)
    assert chosen(level, match) == {"steal 3"}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.MASTER])
def test_the_leader_is_robbed_and_the_worst_card_is_given(level):
    assert chosen(level, position(player("steal"), player("", 1), player("", 4))) == {"steal 3"}
    match = position(player("trade trade steal"), player("protect"))
    assert chosen(level, match) == {"trade 2 trade"}


def test_normal_has_no_favourite_among_equals_and_easy_has_whims():
    level = position(player("steal"), player("", 2), player("", 2))
    assert chosen(Level.NORMAL, level) == {"steal 2", "steal 3"}
    assert len(chosen(Level.EASY, position(player("steal protect"), player("", 2)))) == 2


def test_the_master_counts_cards():
    picks = {}
    for gone in ("trap", "treasure"):
        match = position(player("double-draw lose-a-turn", 3), player("", 2))
        deck = match.game.deck
        match.game.discards = [card for card in deck if card == gone]
        match.game.deck = [card for card in deck if card != gone]
        picks[gone] = chosen(Level.MASTER, match)
    assert picks == {"trap": {"double-draw"}, "treasure": {"lose-a-turn 2"}}


def test_the_coach_rates_every_legal_move_best_first_and_the_same_each_time():
    for match in random_game(7, more_actions=1):
        if (chair := match.to_act) is not None:
            advice = RULES.advise(match.view(chair), "seed")
            assert sorted(each.move for each in advice) == sorted(match.legal_moves(chair))
            assert 1 >= advice[0].chance >= advice[-1].chance >= 0
            assert advice == RULES.advise(match.view(chair), "seed")
