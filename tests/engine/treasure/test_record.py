import hashlib

import pytest

from engine.records import RecordError
from engine.treasure.cards import Options
from engine.treasure.legality import Reason
from engine.treasure.record import play_back
from tests.engine.treasure.positions import NAMES, finished, random_game

UNSEEDED = {
    "game": "treasure",
    "format": 1,
    "players": ["Ann", "Bo"],
    "hands": [["steal", "trap", "protect"], ["treasure", "treasure", "trade"]],
    "moves": [{"move": " DRAW ", "draws": ["Treasure "]}],
}


def error_in(record):
    with pytest.raises(RecordError) as raised:
        play_back(record)
    return raised.value


def test_every_position_of_a_game_plays_back():
    for match in random_game(5, target=6, more_actions=1):
        playback = play_back(match.record(NAMES[:3]))
        assert playback.view.events == match.view(match.to_act).events
        assert playback.position["legal"] == match.legal_moves(match.to_act)


def test_a_record_needs_no_seed_and_may_be_untidy():
    playback = play_back(UNSEEDED)
    legal = ["steal 2", "protect"]
    assert playback.position == {"round": 1, "to_act": 1, "scores": [1, 2], "legal": legal}
    assert playback.commitment is None


def test_the_deal_follows_the_documented_recipe():
    record, deck = finished(6).record(NAMES[:3]), Options().deck(3)
    for count, card in enumerate(card for hand in record["hands"] for card in hand):
        digest = hashlib.sha256(f"{record['seed']}:deal:{count}".encode()).hexdigest()
        assert deck.pop(int(digest, 16) % len(deck)) == card


def test_the_first_card_that_does_not_follow_from_the_seed_is_named():
    record = finished(6).record(NAMES[:3])
    assert error_in(record | {"seed": "other"}).where == "the seed"
    assert error_in(record | {"seed": "other", "commitment": None}).where == "the deal"
    [due] = record["moves"][0]["draws"]
    record["moves"][0]["draws"] = ["trap" if due == "treasure" else "treasure"]
    assert str(error_in(record)).startswith("move 1: card 1 is")
    assert str(error_in(record)).endswith(f"the seed draws {due}")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"first": 3}, "from 1 to 2"),
        ({"hands": [["trap"] * 3]}, "one for each"),
        ({"hands": [["trap"] * 3] * 2}, "no 'trap' is there as card 6"),
        ({"moves": [{"move": "draw"}]}, "too few draws"),
        ({"moves": [{"move": "draw", "draws": ["trap", "trap"]}]}, "too many draws"),
        ({"moves": [{"move": "draw", "draws": ["swap-hands"]}]}, "no 'swap-hands'"),
        ({"moves": [{"move": "protect"}]}, Reason.DRAW_FIRST),
    ],
)
def test_an_impossible_record_is_refused(change, cause):
    assert cause in str(error_in(UNSEEDED | change))
