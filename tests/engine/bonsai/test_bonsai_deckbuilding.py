"""Weighing, finishing and testing a deck."""

from collections import Counter
from math import dist

import pytest

from data.bonsai.cards import CARDS, DECKS, LIMITS, TREES
from engine.bonsai.deckbuilding import finish, gives, needs, play_ready_deck
from engine.randomness import Stream


def test_a_card_with_two_symbols_gives_half_of_each_and_a_tree_needs_what_it_lacks():
    cards = ["red-maple", "fine-watering-can"]
    assert gives(cards) == [0, 0.25, 0.5, 0.25, 0]
    assert needs(cards) == [3 / 8, 4 / 8, 0, 1 / 8, 0]
    assert gives([]) == needs([]) == [0] * 5


@pytest.mark.parametrize("picked", [0, 1, 10, 20, 39, 40])
def test_a_finished_deck_is_legal_and_keeps_what_was_picked(picked):
    begun = Stream(str(picked), "picks").shuffled(list(CARDS) * LIMITS.copies)[:picked]
    deck = finish(begun, "seed")
    assert LIMITS.broken_by(Counter(deck), CARDS) is None
    assert deck[:picked] == begun


def test_finishing_adds_trees_and_the_elements_that_are_short():
    begun = ["red-maple", "hot-spring-plum", "swamp-cypress", "silver-birch"] * 3
    deck = finish(begun, "seed")
    assert dist(gives(deck), needs(deck)) < dist(gives(begun), needs(begun)) / 4
    assert 14 <= sum(key in TREES for key in finish([], "seed")) <= 20
    assert finish([], "seed") != finish([], "another")


def test_a_test_plays_the_deck_that_it_is_given():
    treeless = sorted(key for key in CARDS if key not in TREES)[:20] * 2
    assert play_ready_deck(treeless, "raid", range(2)) == 0
    assert play_ready_deck(DECKS["grove"].cards, "raid", range(4)) > 0
