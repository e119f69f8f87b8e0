"""Set Seasons, and their records."""

import json
import random
from collections import Counter
from itertools import chain

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.records import RecordError
from engine.root_rivals import cards
from engine.root_rivals.match import Gardener, Match
from engine.root_rivals.playback import play_back
from engine.root_rivals.rivals import coach
from engine.root_rivals.setup import Setup

DRAWS = ("oak", "oak", "oak", "fence", "mulch", "rose+4", "graft")
FIRST = {"plots": ["Rose 9  fertilizer", "enriched greenhouse", "empty"], "hand": "spade oak"}


def setup(first=FIRST, week=6):
    others = [{"plots": ["oak 18", "bamboo 3 mulched", "empty"]}, {"fenced": True}, {}]
    return Setup(week=week, gardeners=[{"draws": DRAWS} | first, *others])


def played(seed):
    match, luck = Match.set_up(str(seed), setup(), [Gardener(3, None)] * 4), random.Random(seed)
    while (chair := match.to_act) is not None:
        match.play(chair, luck.choice(["tend", luck.choice(match.legal_moves(chair))]))
    return match


@pytest.mark.parametrize("seed", range(20))
def test_set_draws_always_come_no_card_is_lost_and_the_season_replays(seed):
    match = played(seed)
    season, history = match.season, match.public_history()
    drawn = tuple(chain(*(turn.draws for turn in season.turns[::4])))
    assert drawn[: len(DRAWS)] == DRAWS[: len(drawn)]
    everywhere = Counter(chain(*season.hands, season.deck, season.discards, season.view(0).coming))
    assert {card: everywhere[card] for card in cards.COPIES} == cards.COPIES

    assert [view.season.week for view in history[:-1:4]] == [6, 7, 8]
    assert history[0].season.scores == [9, 21, 0, 0]
    assert [e.before for e in season.view(None).events] == [v.season.gardens for v in history[:-1]]
    assert not any(view.season.coming or season.view(1).coming for view in history)
    saved = TypeAdapter(Match)
    assert saved.validate_json(saved.dump_json(match)) == match
    record = json.loads(json.dumps(match.record("ABCD")))
    assert (record["format"], play_back(record).position["scores"]) == (3, season.scores)


def test_the_coach_reviews_only_the_weeks_that_were_played():
    assert [verdict.week for verdict in coach.review(played(0).season, 0)] == [6, 7, 8]


def test_a_record_is_checked_against_its_setup():
    record = json.loads(json.dumps(played(0).record("ABCD"))) | {"seed": None}
    with pytest.raises(RecordError, match="format"):
        play_back(record | {"format": 1})
    with pytest.raises(RecordError, match=r"the hands: .*no 'rose'"):
        play_back(record | {"hands": [["rose"] * 5, *record["hands"][1:]]})
    record["turns"] = [{"move": "plant oak 2", "draws": ["rose"]}]
    with pytest.raises(RecordError, match=r"Turn 1 .*no 'rose'"):
        play_back(record)


@pytest.mark.parametrize(
    ("first", "why"),
    [
        ({"plots": ["rose 6", "empty", "empty"]}, "below its base of 7"),
        ({"plots": ["rose", "empty", "empty"]}, "'rose' is not a plot"),
        ({"hand": "oak oak oak"}, "it uses 6 oak, and the deck has 5"),
        ({"hand": "weed"}, "'weed' is not a card"),
        ({"draws": "fence " * 13}, "at most 12 draws"),
    ],
)
def test_an_impossible_setup_is_refused(first, why):
    with pytest.raises(ValidationError, match=why):
        setup(first)
