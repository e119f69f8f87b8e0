"""The AI gardeners: what they may know, what they never do, and how they play."""

import os
import pickle
import subprocess
import sys
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from data.root_rivals import master_tables
from engine.arena import Arena
from engine.game import Level
from engine.root_rivals import cards
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import Action, parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import draws, forecast, make_tables, master, prospects, quick
from engine.root_rivals.rivals.outlook import gain
from engine.root_rivals.rules import RULES
from tests.engine.root_rivals.positions import garden, idle, new_match, play, position

STRATEGIES = [quick.easy, quick.normal, master.master]
FULL = (Plot("bamboo", 9), Plot("rose", 10), Plot("oak", 10))


def play_out(players, secret):
    """The Match before each Turn of a Season, and then at Harvest Day. `players` is by chair."""
    match, rng, stages = new_match([False] * 4, secret), Random(secret), []
    while (chair := match.to_act) is not None:
        stages.append(deepcopy(match))
        if players[chair] == "random":
            move = rng.choice(match.legal_moves(chair))
        else:
            move = RULES.players[players[chair]](match.view(chair), f"{secret} {len(stages)}")
        match.play(chair, move)
    return [*stages, match]


@cache
def stages():
    """Turns of every Week and seat, with crafted cards and Scions about."""
    players = ["random", "normal:raider", "random", "normal:cultivator"]
    return [stage for number in range(3) for stage in play_out(players, str(number))[number:32:3]]


@cache
def cast_seasons():
    """For each personality at `normal`, its Events in each of some Seasons."""
    seasons = {personality: [] for personality in Personality}
    for number in range(30):
        match = new_match([True] * 4, f"cast {number}")
        while (chair := match.to_act) is not None:
            match.play(chair, RULES.players["normal"](match.view(chair), str(match.season.turn)))
        story = match.season.view(None).events
        for gardener, chair in enumerate(match.order):
            seasons[match.gardeners[chair].personality].append(story[gardener::4])
    return seasons


def chosen(strategy, season, personality=None, seed="seed"):
    return str(strategy(season.view(season.to_act), personality, seed))


def with_rivals(season, *scores):
    """Rivals whose gardens will not grow again."""
    season.gardens = (season.gardens[0], *(garden(Plot("oak", score)) for score in scores))
    return season


def last_seat(season):
    """The same position for the gardener who ends the Week."""
    season.gardens = (*season.gardens[1:], season.gardens[0])
    season.hands.reverse()
    season.turns += season.turns[:3]
    return season


def test_the_players_on_offer():
    pairs = {f"{level}:{personality}" for level, personality in product(Level, Personality)}
    assert set(RULES.players) == {"greedy", "easy", "normal", "master", *pairs}


@pytest.mark.parametrize("name", RULES.players)
def test_every_player_moves_legally_and_survives_pickling(name):
    player = pickle.loads(pickle.dumps(RULES.players[name]))
    for match in stages()[:: 7 if name.startswith("master:") else 1]:
        assert player(match.view(match.to_act), "seed") in match.legal_moves(match.to_act)


@pytest.mark.parametrize("name", ["greedy", *Level])
def test_hidden_cards_and_the_secret_change_no_choice(name):
    rng = Random(0)
    for match in stages()[:: 2 if name == "master" else 1]:
        other = deepcopy(match)
        other.secret = "another secret"
        season = other.season
        piles = [season.deck, *(h for g, h in enumerate(season.hands) if g != season.to_act)]
        hidden = [card for pile in piles for card in pile]
        rng.shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        assert season.hands != match.season.hands
        view, other_view = match.view(match.to_act), other.view(match.to_act)
        assert view.commitment != other_view.commitment
        leaked = replace(other_view, seed=other.seed)
        assert RULES.players[name](view, "seed") == RULES.players[name](leaked, "seed")


def test_the_same_seed_gives_the_same_season_in_another_process():
    players = ["master", "normal:raider", "easy:guardian", "greedy"]
    code = (
        "from engine.arena import Arena; from engine.root_rivals.rules import RULES;"
        f"print(Arena(RULES, {players}).play(0))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == str(Arena(RULES, players).play(0))


@pytest.mark.parametrize("strategy", [quick.greedy, *STRATEGIES])
def test_the_seed_breaks_ties(strategy):
    season = position(hand="bamboo bamboo bamboo bamboo bamboo", week=8)
    moves = {chosen(strategy, season, seed=str(seed)) for seed in range(20)}
    assert moves == {"plant bamboo 1", "plant bamboo 2", "plant bamboo 3"}


@pytest.mark.parametrize("chair", [None, "waiting"])
def test_a_view_out_of_turn_is_refused(chair):
    match = new_match()
    view = match.view(chair and match.order[1])
    with pytest.raises(ValueError, match="gardener to act"):
        RULES.players["master"](view, "seed")


@pytest.mark.parametrize("level", Level)
def test_a_level_takes_its_personality_from_its_chair(level):
    match = new_match()
    match.season = position(*FULL, hand="graft graft oak oak oak", week=4)
    view = match.view(match.to_act)
    for personality in Personality:
        seated = replace(view, gardeners=(replace(view.gardeners[0], personality=personality),) * 4)
        for seed in "abc":
            named = RULES.players[f"{level}:{personality}"](view, seed)
            assert RULES.players[level](seated, seed) == named


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_hard_limits_hold(strategy):
    for match, personality in product(stages()[::2], set(Personality) - {Personality.RAIDER}):
        move = chosen(strategy, match.season, personality)
        assert not move.startswith("craft" if personality == "purist" else "craft spade")


def test_a_master_purist_passes_up_the_best_move_rather_than_craft():
    season = position(Plot("bamboo", 3), hand="graft graft graft oak oak", week=2)
    assert chosen(master.master, season).startswith("craft fertilizer")
    assert not chosen(master.master, season, Personality.PURIST).startswith("craft")


@pytest.mark.parametrize("personality", Personality)
def test_a_held_spade_goes_for_the_leader(personality):
    season = with_rivals(position(*FULL, hand="spade", week=6), 30, 40, 35)
    assert chosen(quick.normal, season, personality) == "spade 3 1"


@pytest.mark.parametrize("strategy", [quick.easy, quick.normal])
def test_only_a_raider_turns_on_another_when_the_leader_is_fenced(strategy):
    season = with_rivals(position(Plot("oak", 40), hand="spade graft graft graft graft", week=7))
    season.gardens += (garden(Plot("oak", 41), fenced=True), garden(Plot("oak", 40)), garden())
    assert chosen(strategy, season, Personality.RAIDER) == "spade 3 1"
    assert not chosen(strategy, season, Personality.GUARDIAN).startswith("spade")


def played(*wanted):
    return lambda event: event.move.action is Action.GARDEN and event.move.card in wanted


@pytest.mark.parametrize(
    ("personality", "trait", "share"),
    [
        ("cultivator", played("fence", "greenhouse"), 0.6),
        ("guardian", lambda e: e.after[e.gardener].monoculture or played("greenhouse")(e), 0.6),
        ("raider", played("spade"), 0.4),
        ("purist", played("compost", "graft"), 0.5),
    ],
)
def test_normal_rivals_are_in_character(personality, trait, share):
    seasons = cast_seasons()[personality]
    assert sum(any(map(trait, season)) for season in seasons) >= share * len(seasons)


def test_a_guardian_goes_for_monoculture_where_others_go_for_biodiversity():
    season = position(Plot("rose", 10), Plot("rose", 9), hand="rose bamboo mulch graft", week=3)
    assert chosen(quick.normal, season, Personality.GUARDIAN) == "plant rose 3"


@pytest.mark.parametrize("personality", [None, *Personality])
def test_everyone_completes_biodiversity(personality):
    season = position(*FULL[:2], hand="oak rose rose rose rose", week=5)
    assert chosen(quick.normal, season, personality) == "plant oak 3"


@pytest.mark.parametrize("strategy", [quick.normal, master.master])
def test_compost_then_plant_is_seen(strategy):
    season = position(*FULL, hand="compost oak", week=7)
    assert chosen(strategy, season) == "compost 3"
    assert chosen(quick.greedy, season) == "tend"


def test_easy_never_harms_its_own_garden():
    for match, seed in product(stages(), "abc"):
        view = match.season.view(match.season.to_act)
        assert gain(view, quick.easy(view, None, seed)) >= 0


def test_master_gambles_only_when_it_must():
    # Two Mulches make sure of 8 points. A Graft makes 10 or more with a plant to draw, or else 4.
    def move(to_beat):
        season = position(*[Plot("oak", 10)] * 3, hand="mulch mulch graft compost compost", week=7)
        # This rival can do little on its last Turn but Tend, for 3 more.
        rival = garden(*(Plot("oak", growth, mulched=True) for growth in (10, 10, to_beat - 23)))
        season.gardens = (season.gardens[0], rival, garden(), garden())
        return chosen(master.master, last_seat(season))

    assert move(35).startswith("mulch")
    assert move(39).startswith("graft")


def test_master_sees_that_an_opening_fertilizer_beats_an_oak():
    season = position(hand="compost mulch mulch oak oak")
    assert chosen(master.master, season) == "craft fertilizer mulch mulch"


def test_master_poaches_to_win_rather_than_score():
    season = last_seat(with_rivals(position(*FULL, hand="spade mulch", week=8), 20, 41, 20))
    assert chosen(master.master, season) == "spade 2 1"


@pytest.mark.parametrize(
    ("personality", "recipes"),
    [("cultivator", {"fence", "greenhouse"}), ("guardian", {"greenhouse"}), ("raider", {"spade"})],
)
def test_a_master_that_cannot_lose_crafts_in_character(personality, recipes):
    season = position(Plot("oak", 70), hand="fertilizer graft mulch", week=7)
    view = with_rivals(season, 20, 20, 20).view(0)
    assert master.master(view, None, "seed").action is not Action.CRAFT
    craft = master.master(view, Personality(personality), "seed")
    assert craft.action is Action.CRAFT
    assert craft.card in recipes


def test_a_played_crafted_card_is_expected_back():
    season = position(hand="graft graft")
    idle(play(season, "craft fence graft graft"), 3)
    assert draws.in_play(season.view(0)) == cards.COPIES
    assert draws.in_play(play(season, "fence").view(0)) == cards.COPIES | {"fence": 1}


def test_a_tie_is_a_share_of_first_place():
    gardens = (*(garden(Plot("oak", score)) for score in (50, 50, 40)), garden())
    shares = forecast.chances(gardens, 3, cards.WEEKS, master_tables.load().gains)
    assert shares[49:52] == pytest.approx([0, 1 / 3, 1])


def test_discards_are_drawn_only_once_the_deck_runs_dry():
    view = replace(position().view(0), discards=("mulch",) * 5)
    pile = draws.Pile(cards.COPIES, master_tables.load().in_deck[1])
    assert not any("mulch" in hand for hand in pile.next_hands(view, ()))
    dry = pile.next_hands(replace(view, deck_count=0), ("oak",) * 4)
    assert dry == pytest.approx({("mulch", *["oak"] * 4): 5 / 6, ("oak",) * 5: 1 / 6})


def test_the_shipped_prospects_follow_from_the_rules():
    table, piles = master_tables.load().prospects, make_tables.drawing(master_tables.load().in_deck)
    for week, gardens in make_tables.reachable(last_week=5).items():
        for sample in gardens[::40] if week > 2 else ():
            gains = make_tables.gains_by_hand(sample, week, table, piles)
            solved = make_tables.row(prospects.sketch(sample, week)[1], gains)
            shipped = prospects.look_up(table, sample, week)
            for hand in prospects.HANDS:
                expected = pytest.approx(prospects.points(solved, hand), abs=0.11)
                assert prospects.points(shipped, hand) == expected


@pytest.mark.parametrize(
    ("move", "usage"),
    [
        ("plant rose 2", "rose"),
        ("graft 1 3", "graft"),
        ("tend", "tend"),
        ("scion oak+4 1", "scion"),
        ("craft fence graft mulch", "craft fence"),
    ],
)
def test_usage(move, usage):
    assert RULES.usage(str(parse_move(move))) == usage
