"""The Season record: reading, writing, and checking one against the rules and its seed."""

import hashlib
import json
from copy import deepcopy
from itertools import count

import pytest
from pydantic import ValidationError

from engine.records import RecordError
from engine.root_rivals.legality import Reason
from engine.root_rivals.playback import play_back
from tests.engine.root_rivals.positions import NAMES, new_match

EXAMPLE = {
    "game": "root-rivals",
    "format": 1,
    "gardeners": NAMES,
    "hands": [
        ["bamboo", "rose", "compost", "graft", "mulch"],
        ["oak", "oak", "compost", "compost", "mulch"],
        ["bamboo", "bamboo", "graft", "graft", "mulch"],
        ["rose", "oak", "compost", "graft", "mulch"],
    ],
    "turns": [
        {"move": "plant bamboo 1", "draws": ["oak"]},
        {"move": "craft fertilizer compost compost", "draws": ["rose"]},
    ],
}


def with_turn(move, *draws):
    return EXAMPLE | {"turns": [*EXAMPLE["turns"], {"move": move, "draws": list(draws)}]}


def with_hand(*cards):
    return EXAMPLE | {"hands": [*EXAMPLE["hands"][:3], list(cards)]}


def error_in(record):
    with pytest.raises(RecordError) as caught:
        play_back(record)
    return caught.value


@pytest.fixture
def exported():
    """A whole Season in which everybody only Tends."""
    match = new_match()
    while match.to_act is not None:
        match.play(match.to_act, "tend")
    return json.loads(json.dumps(match.record(NAMES)))


def test_the_example():
    playback = play_back(EXAMPLE)
    position = dict(playback.position)
    assert sorted(position.pop("legal")) == [
        *(
            f"craft {product} graft {other}"
            for product in ("fence", "fertilizer", "greenhouse")
            for other in ("graft", "mulch")
        ),
        *(f"plant bamboo {plot}" for plot in "123"),
        "tend",
    ]
    assert position == {
        "week": 1,
        "to_act": 3,
        "scores": [1, 0, 0, 0],
        "growth": [[1, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]],
        "payouts": None,
    }
    assert (playback.names, playback.to_act, playback.commitment) == (NAMES, 2, None)
    assert playback.view.season.hand == tuple(EXAMPLE["hands"][2])


def test_after_harvest_day(exported):
    assert play_back(exported).position == {
        "week": 8,
        "to_act": None,
        "scores": [0] * 4,
        "growth": [[0] * 3] * 4,
        "legal": [],
        "payouts": [5] * 4,
    }


def test_case_spaces_order_and_further_keys_mean_nothing():
    untidy = with_hand("Mulch ", "OAK", " graft", "rose", "compost") | {
        "game": " Root-Rivals",
        "note": "played at the kitchen table",
        "turns": [
            {"move": " Plant  BAMBOO 1", "draws": ["Oak "]},
            {"move": "CRAFT Fertilizer compost Compost", "draws": [" ROSE"], "note": "!"},
        ],
    }
    assert play_back(untidy) == play_back(EXAMPLE)


@pytest.mark.parametrize(
    ("move", "reason"), [("mulch 1", Reason.NO_PLANT), ("plant oak 1", Reason.NOT_IN_HAND)]
)
def test_an_illegal_move_names_the_turn_and_the_rule(move, reason):
    error = error_in(with_turn(move, "rose"))
    assert (error.where, error.problem.reason) == (f"Turn 3 ({move})", reason)


@pytest.mark.parametrize(
    ("record", "where", "cause"),
    [
        (with_turn("dig 1"), "Turn 3", "not a move"),
        (with_turn("plant bamboo 1"), "Turn 3", "too few draws"),
        (with_turn("plant bamboo 1", "rose", "rose"), "Turn 3", "too many draws"),
        (with_turn("plant bamboo 1", "fertilizer"), "Turn 3", "no 'fertilizer'"),
        # Two more Composts lie in the discard pile, out of reach until the Week ends.
        (with_turn("tend", *["compost"] * 5), "Turn 3", "no 'compost'"),
        (with_hand("rose", "oak", "oak", "graft", "mulch"), "hand 4", "2 Plants and 3 Items"),
        (with_hand("rose", "oak", "graft", "mulch"), "hand 4", "2 Plants and 3 Items"),
        (with_hand("rose", "oak", "fence", "graft", "mulch"), "hand 4", "2 Plants and 3 Items"),
        (with_hand("rose", "oak", "graft", "graft", "graft"), "the hands", "6 graft"),
    ],
)
def test_an_impossible_record_says_where_and_why(record, where, cause):
    error = error_in(record)
    assert error.where.startswith(where)
    assert cause in str(error)


def test_no_turn_follows_harvest_day(exported):
    exported["turns"].append({"move": "tend"})
    error = error_in(exported)
    assert (error.where, error.problem.reason) == ("Turn 33 (tend)", Reason.SEASON_OVER)


@pytest.mark.parametrize(
    ("record", "key"),
    [
        (EXAMPLE | {"game": "bonsai"}, "game"),
        (EXAMPLE | {"format": 4}, "format"),
        (EXAMPLE | {"gardeners": NAMES[:3]}, "gardeners"),
        (EXAMPLE | {"hands": EXAMPLE["hands"][:3]}, "hands"),
        (EXAMPLE | {"turns": ["tend"]}, "turns"),
        (EXAMPLE | {"seed": 7}, "seed"),
        (with_hand("tulip"), "hands"),
        (with_turn("tend", "rose+9"), "turns"),
    ],
)
def test_a_malformed_record_names_the_key(record, key):
    with pytest.raises(ValidationError) as caught:
        play_back(record)
    assert [error["loc"][0] for error in caught.value.errors()] == [key]


def test_a_player_can_check_a_season_with_a_few_lines_of_their_own(exported):
    def take(pile, label, counter):
        digest = hashlib.sha256(f"{exported['seed']}:{label}:{next(counter)}".encode()).hexdigest()
        pile.sort()
        return pile.pop(int(digest, 16) % len(pile))

    assert hashlib.sha256(exported["seed"].encode()).hexdigest() == exported["commitment"]
    plants = ["bamboo"] * 6 + ["rose"] * 5 + ["oak"] * 5
    items = ["compost"] * 6 + ["graft"] * 5 + ["mulch"] * 5
    counter, piles = count(), [plants] * 2 + [items] * 3
    hands = [[take(pile, "deal", counter) for pile in piles] for _ in range(4)]
    assert hands == exported["hands"]

    deck, discards = plants + items, []
    for index, turn in enumerate(exported["turns"]):
        hand, counter = hands[index % 4], count()
        discards += hand
        for place in range(5):
            if not deck:
                deck, discards = discards, []
            hand[place] = take(deck, f"turn {index + 1}", counter)
        assert hand == turn["draws"]
        if index % 4 == 3:
            deck, discards = deck + discards, []


def test_a_seed_must_match_its_commitment(exported):
    assert error_in(exported | {"seed": "0" * 64}).where == "the seed"
    assert play_back(exported | {"seed": f" {exported['seed'].upper()} "}).commitment
    assert not play_back(exported | {"seed": None}).commitment


def test_a_seed_names_the_first_hand_that_does_not_follow(exported):
    assert error_in(exported | {"seed": "other", "commitment": None}).where == "hand 1"
    hands = exported["hands"]
    hands[2], hands[3] = hands[3], hands[2]
    error = error_in(exported)
    assert error.where == "hand 3"
    assert ", ".join(hands[3]) in str(error)


def test_a_seed_names_the_first_draw_that_does_not_follow(exported):
    stacked = deepcopy(exported)
    for index in (4, 8):
        stacked["turns"][index]["draws"].sort(reverse=True)
    assert play_back(stacked | {"seed": None}).position == play_back(exported).position
    error = error_in(stacked)
    assert error.where == "Turn 5 (tend)"
    assert "the seed draws" in str(error)
