"""The deal, the piles, Craft and Tend."""

from collections import Counter
from itertools import chain

import pytest

from engine.game import MalformedError
from engine.randomness import deal_pick
from engine.root_rivals.garden import Plot
from engine.root_rivals.legality import Reason
from engine.root_rivals.moves import parse_move
from engine.root_rivals.season import Season, turn_pick
from tests.engine.root_rivals.positions import BARE, growth, idle, offered, play, position, refusal

PLANTS = {"bamboo": 6, "rose": 5, "oak": 5}
ITEMS = {"compost": 6, "graft": 5, "mulch": 5}
# Chi-squared at 2 and 5 degrees of freedom, for p = 0.0001.
UNLIKELY = {3: 18.4, 6: 25.7}


def dealt(seed="seed"):
    return Season.deal(deal_pick(str(seed)))


def assert_fair(drawn, weights):
    counts, share = Counter(drawn), len(drawn) / sum(weights.values())
    misfit = sum((counts[card] - n * share) ** 2 / (n * share) for card, n in weights.items())
    assert misfit < UNLIKELY[len(weights)]


@pytest.mark.parametrize("seed", range(5))
def test_the_deal(seed):
    season = dealt(seed)
    assert Counter(chain(season.deck, *season.hands)) == PLANTS | ITEMS
    for pile, plants, items in [(season.deck, 8, 4), *((hand, 2, 3) for hand in season.hands)]:
        assert Counter(card in PLANTS for card in pile) == {True: plants, False: items}
    assert (season.week, season.to_act, season.scores, season.discards) == (1, 0, [0] * 4, [])


def test_every_place_in_the_deal_and_the_first_draw_are_fair():
    seasons = [dealt(seed) for seed in range(2000)]
    for gardener in range(4):
        for place, pile in enumerate([PLANTS] * 2 + [ITEMS] * 3):
            assert_fair([season.dealt[gardener][place] for season in seasons], pile)
    draws = [s.deck[turn_pick(str(seed), 0)(s.deck)] for seed, s in enumerate(seasons)]
    assert_fair(draws, {card: 2 * n for card, n in PLANTS.items()} | ITEMS)


def test_a_season_is_eight_weeks_of_four_turns():
    season, seen = dealt(), []
    while season.to_act is not None:
        seen.append((season.week, season.to_act))
        play(season, "tend")
    assert seen == [(week, gardener) for week in range(1, 9) for gardener in range(4)]
    assert (season.week, season.legal_moves()) == (8, [])
    assert refusal(season, "tend") is Reason.SEASON_OVER


def test_a_played_card_is_discarded_and_replaced():
    season = play(position(hand="rose"), "plant rose 1")
    assert (season.hands[0], season.discards, len(season.deck)) == (["oak"] * 5, ["rose"], 11)


def test_discards_wait_for_the_weeks_end_and_then_mix_with_the_whole_deck():
    season = play(position(hand="bamboo"), "plant bamboo 1")
    for _ in range(2):
        play(season, "plant oak 1")
        assert "bamboo" not in season.deck
    play(season, "plant oak 1")
    assert (season.discards, len(season.deck)) == ([], 12)
    assert play(season, "plant oak 2").turns[-1].draws == ("bamboo",)


def test_an_empty_deck_is_refilled_only_when_a_draw_needs_it():
    season = position(hand="rose")
    season.deck = ["mulch"]
    play(season, "plant rose 1")
    assert (season.deck, season.discards) == ([], ["rose"])
    # Discarding comes first, so the Oak just played can be drawn again.
    play(season, "plant oak 1")
    assert (season.turns[-1].draws, season.deck, season.discards) == (("oak",), ["rose"], [])


def test_a_tend_empties_the_deck_before_it_draws_from_its_own_discards():
    season = position(hand="graft graft graft graft graft")
    season.deck = ["rose", "rose"]
    assert play(season, "tend").turns[-1].draws == ("rose", "rose", "graft", "graft", "graft")


def test_tend_feeds_each_plant_and_replaces_the_hand():
    season = play(position(Plot("oak", 10), BARE, Plot("rose", 7), hand="graft mulch"), "tend")
    assert growth(season) == [11, 0, 8]
    assert season.hands[0] == ["oak"] * 5
    assert sorted(season.discards) == ["graft", "mulch", "oak", "oak", "oak"]
    assert growth(play(idle(season, 3), "tend")) == [12, 0, 10]


def test_with_nothing_to_play_tend_is_the_only_move():
    season = position(hand="mulch graft compost spade oak+1", week=8)
    assert offered(season, "") == {"tend"}
    with pytest.raises(MalformedError):
        play(season, "pass")


@pytest.mark.parametrize("product", ["fertilizer", "greenhouse", "fence"])
@pytest.mark.parametrize("pair", ["graft mulch", "compost compost", "fence graft", "spade spade"])
def test_a_recipe_takes_any_two_items_or_crafted_cards(product, pair):
    season = play(position(Plot("oak", 10), hand=pair), f"craft {product} {pair}")
    assert sorted(season.hands[0]) == sorted([product, *["oak"] * 4])
    assert sorted(season.discards) == pair.split()
    assert (len(season.deck), season.scores[0], season.to_act) == (11, 10, 1)


@pytest.mark.parametrize("crafted", ["fertilizer", "greenhouse", "fence", "spade"])
@pytest.mark.parametrize("other", ["rose", "mulch", "fence", "rose+4"])
def test_a_spade_takes_a_crafted_card_and_any_other(crafted, other):
    season = play(position(hand=f"{crafted} {other}"), f"craft spade {other} {crafted}")
    assert sorted(season.hands[0]) == [*["oak"] * 4, "spade"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("craft fence mulch oak", Reason.NEEDS_TWO_ITEMS),
        ("craft fence mulch rose+4", Reason.NEEDS_TWO_ITEMS),
        ("craft spade mulch graft", Reason.NEEDS_CRAFTED_CARD),
        ("craft spade mulch rose+4", Reason.NEEDS_CRAFTED_CARD),
        ("craft fence mulch mulch", Reason.NOT_IN_HAND),
        ("craft spade fence fence", Reason.NOT_IN_HAND),
    ],
)
def test_wrong_ingredients(move, reason):
    assert refusal(position(hand="mulch graft rose+4 fence"), move) is reason


def test_each_pair_is_offered_once_even_for_a_card_that_cannot_be_used():
    season = position(hand="mulch graft mulch", fenced=True)
    moves = [str(move) for move in season.legal_moves() if str(move).startswith("craft fence")]
    assert sorted(moves) == ["craft fence graft mulch", "craft fence mulch mulch"]


def test_week_7_is_the_last_chance_to_craft():
    season = idle(position(week=7), 3)
    season.hands[3][:2] = season.hands[0][:2] = ["fence", "mulch"]
    play(season, "craft greenhouse fence mulch")
    assert not offered(season, "craft")
    assert refusal(season, "craft spade fence mulch") is Reason.TOO_LATE_TO_CRAFT


def test_a_rival_can_draw_a_crafted_card():
    season = play(position(hand="fence"), "fence")
    season.deck = []
    assert "fence" in play(season, "plant oak 1").hands[1]


def test_what_is_public():
    season = play(position(hand="mulch graft"), "craft fence mulch graft")
    view = season.view(None)
    assert (view.hand, view.deck_count, view.discards) == ((), 11, ("graft", "mulch"))
    assert [str(move) for move in view.moves] == ["craft fence graft mulch"]
    assert season.view(0).hand == ("fence", "oak", "oak", "oak", "oak")


def test_a_move_reads_in_any_case_and_spacing():
    assert str(parse_move("  CRAFT\tFence  Mulch graft ")) == "craft fence graft mulch"
    assert str(parse_move("Scion ROSE+4 1\r\n")) == "scion rose+4 1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a move"),
        ("tend 1", "is not a move"),
        ("plant tulip 1", "'tulip' is not a card"),
        ("plant mulch 1", "mulch is not a plant"),
        ("plant rose", "takes a plot number"),
        ("plant rose 0", "no plot '0'"),
        ("mulch 4", "no plot '4'"),
        ("spade 5 1", "no gardener '5'"),
        ("fence 1", "takes no target"),
        ("scion rose+9 1", "is not a card"),
        ("scion rose 1", "rose is not a scion"),
        ("craft rose+4 mulch graft", "craft takes"),
        ("craft fence mulch", "craft takes"),
    ],
)
def test_a_malformed_move_names_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_move(text)
