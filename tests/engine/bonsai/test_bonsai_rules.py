"""The rulebook's numbers, and each ruling."""

import pytest

from data.bonsai.cards import CARDS, LIMITS
from engine.bonsai.legality import Reason
from engine.bonsai.match import Match
from engine.game import MalformedError
from tests.engine.bonsai.positions import FILLER, counters, fill, position, put
from tests.engine.refusals import refusal

SUNRISE = "particularly-auspicious-sunrise"


def test_a_sacrifice_gives_one_counter_of_an_element_shown_and_the_pool_is_kept():
    match = position("fine-watering-can fine-watering-can heatwave")
    assert refusal(match, "sacrifice heatwave:water") is Reason.NO_SUCH_SYMBOL
    assert refusal(match, "sacrifice heatwave:fire heatwave:fire") is Reason.ONE_COUNTER_A_CARD
    match.play(0, "sacrifice fine-watering-can:iron fine-watering-can:water:2 heatwave:fire")
    match.play(0, "end")
    match.play(1, "end")
    assert match.board.gardeners[0].pool == counters(fire=1, water=1, iron=1)
    assert len(match.board.gardeners[0].discards) == 4


def test_one_tree_a_turn_and_any_number_of_ornaments():
    match = position("red-maple wired-larch tiny-buddha stone-lantern")
    for card in ("red-maple", "tiny-buddha", "stone-lantern"):
        match.play(0, f"plant {card}")
    assert refusal(match, "plant wired-larch") is Reason.ONE_TREE_A_TURN
    match.play(0, "end")
    match.play(1, "end")
    match.play(0, "plant wired-larch")


@pytest.mark.parametrize(
    ("move", "score"),
    [
        ("add #1 water=1", 4),
        ("balance #1 6", 12),
        ("add #1 fire=1 water=2", 6),
        ("balance #1 7", 0),
    ],
)
def test_a_balanced_tree_leaves_and_scores_its_counters_unless_too_big(move, score):
    match = position()
    put(match, 0, "red-maple")
    fill(match, 0, fire=9, water=9)
    match.play(0, move)
    assert (match.board.scores, match.board.pieces) == ([score, 0], {})


def test_the_pool_feeds_only_my_own_piles_and_only_what_it_holds():
    match = position()
    mine, theirs = put(match, 0, "red-maple"), put(match, 1, "red-maple")
    fill(match, 0, fire=1, iron=1)
    assert refusal(match, f"add {mine} iron=1") is Reason.NEW_ELEMENT
    assert refusal(match, f"add {theirs} fire=1") is Reason.NOT_YOURS
    assert refusal(match, f"balance {mine} 2") is Reason.CANNOT_PAY
    assert refusal(match, f"balance {mine} 1") is Reason.BELOW_A_PILE
    assert refusal(match, f"add {theirs} fire=1", 1) is Reason.NOT_YOUR_TURN


def test_a_balanced_ornament_stays_scores_nothing_and_goes_to_work():
    match = position()
    idle, lit = put(match, 0, "deer-scarer"), put(match, 0, "stone-lantern")
    fill(match, 0, earth=1)
    match.play(0, f"balance {lit} 2")
    match.play(0, "end")
    match.play(1, "end")
    assert [f"#{number}" for number in match.board.pieces] == [idle, lit]
    assert (match.board.scores, match.board.gardeners[0].pool) == ([0, 0], counters(fire=1))


def test_only_an_overgrown_tree_is_uprooted_for_one_counter_of_its_excess():
    match = position()
    fine, big = (
        put(match, 0, "red-maple", fire=6, water=1),
        put(match, 0, "red-maple", fire=7, water=1),
    )
    assert refusal(match, f"uproot {fine}") is Reason.NOT_OVERGROWN
    assert refusal(match, f"uproot {big} water") is Reason.WRONG_PILE
    match.play(0, f"uproot {big} fire")
    assert (len(match.board.pieces), match.board.gardeners[0].pool) == (1, counters(fire=1))


@pytest.mark.parametrize(
    ("held", "trees", "after"),
    [(0, 0, 10), (3, 2, 8), (5, 5, 6), (6, 4, 6), (5, 7, 6), (11, 0, 11)],
)
def test_the_draw_fills_hand_and_trees_to_ten(held, trees, after):
    match = position(" ".join([FILLER] * held))
    put(match, 0, "tiny-buddha")
    for _ in range(trees):
        put(match, 0, "red-maple")
    match.play(0, "end")
    assert len(match.board.gardeners[0].hand) == after


def test_sacrifices_come_back_when_the_deck_is_empty_and_played_cards_do_not():
    match = position("heatwave horseshoe-magnet")
    match.board.gardeners[0].deck = ()
    for move in ("sacrifice heatwave:fire", "play horseshoe-magnet", "end"):
        match.play(0, move)
    assert match.board.gardeners[0].cards == ("heatwave", "ironwood")


def test_fine_watering_can_adds_up_to_four_water_to_any_tree_for_one_iron():
    match = position("fine-watering-can fine-watering-can")
    mine, theirs = put(match, 0, "red-maple", fire=5, water=1), put(match, 1, "wired-larch")
    assert refusal(match, f"play fine-watering-can {mine} 4") is Reason.CANNOT_PAY
    fill(match, 0, iron=2)
    assert refusal(match, f"play fine-watering-can {mine} 5") is Reason.BAD_AMOUNT
    match.play(0, f"play fine-watering-can {mine} 4")
    match.play(0, f"play fine-watering-can {theirs} 3")
    assert (match.board.scores, match.board.gardeners[0].pool) == ([10, 0], counters())
    assert match.board.pieces[2].piles == counters(water=3, iron=2, wood=1)


def buddha_at_dawn():
    match = position("heatwave")
    put(match, 0, "tiny-buddha")
    put(match, 0, "red-maple")
    match.play(0, "end")
    match.play(1, "end")
    return match


def test_tiny_buddha_gives_what_balances_the_tree_or_himself():
    assert CARDS["tiny-buddha"].piles == counters(fire=1, water=2, earth=3)
    match = buddha_at_dawn()
    assert refusal(match, "offer #1 #2 earth=1") is Reason.BALANCES_NOTHING
    match.play(0, "offer #1 #2 fire=1 water=2 earth=3")
    assert match.board.scores == [9, 0]
    match.play(0, "undo")
    match.play(0, "offer #1 #2 water=1 earth=2")
    assert match.board.pieces[1].piles == counters(fire=1, water=1, earth=1)


def test_tiny_buddha_lists_every_offer_and_only_at_the_start_of_the_turn():
    match = buddha_at_dawn()
    listed, accepted = {m for m in match.legal_moves(0) if m.startswith("offer")}, set()
    for fire, water, earth in ((f, w, e) for f in range(2) for w in range(3) for e in range(4)):
        amounts = {"fire": fire, "water": water, "earth": earth}
        left = {1 - fire, 2 - water, 3 - earth} - {0}
        if any(amounts.values()) and 1 in (len(left), len({2 + fire, 1 + water, earth} - {0})):
            accepted.add("offer #1 #2 " + " ".join(f"{e}={n}" for e, n in amounts.items() if n))
    assert listed == accepted
    match.play(0, "sacrifice heatwave:fire")
    assert refusal(match, "offer #1 #2 water=1") is Reason.NOT_AT_DAWN


def test_sunrise_follows_water_and_presents_every_tree_one_fire_off_as_it_is():
    match = position(f"{SUNRISE} koi-pond heatwave")
    put(match, 0, "red-maple", fire=5, water=6)
    put(match, 1, "red-maple", fire=3, water=2)
    put(match, 1, "red-maple", fire=4, water=2)
    assert refusal(match, f"play {SUNRISE}") is Reason.NOT_THE_MOMENT
    match.play(0, "sacrifice koi-pond:water")
    match.play(0, "sacrifice heatwave:fire")
    assert refusal(match, f"play {SUNRISE}") is Reason.NOT_THE_MOMENT
    match.play(0, "undo")
    match.play(0, f"play {SUNRISE}")
    assert (match.board.scores, list(match.board.pieces)) == ([11, 5], [3])


def test_an_armed_card_is_secret_until_its_trigger_and_then_stops_undo():
    match = position("red-maple koi-pond", SUNRISE)
    seen = match.view(None), match.view(0), match.legal_moves(0)
    for _ in range(2):
        match.play(1, f"arm play {SUNRISE}")
    assert (match.view(None), match.view(0), match.legal_moves(0)) == seen
    assert len(match.moves) == 1
    match.play(0, "plant red-maple")
    match.play(0, "sacrifice koi-pond:water")
    assert (match.board.scores, match.board.gardeners[1].hand) == ([3, 0], ())
    assert refusal(match, "undo") is Reason.NOTHING_TO_UNDO


def test_a_disarmed_or_unpaid_card_does_not_fire():
    match = position("red-maple", "seed-bomb tun-szus-ambush")
    for move in ("arm play seed-bomb", "arm play tun-szus-ambush", "disarm play seed-bomb"):
        match.play(1, move)
    match.play(0, "plant red-maple")
    assert match.board.pieces[1].piles == CARDS["red-maple"].piles
    assert match.board.gardeners[1].armed == ("play tun-szus-ambush",)


def test_plays_without_a_trigger_fire_in_turn_order_when_a_rivals_turn_ends():
    match = position("horseshoe-magnet", "", "kenghis-ghans-stampede", chairs=3)
    tree = put(match, 1, "red-maple")
    fill(match, 1, fire=4, water=9)
    match.play(2, "arm play kenghis-ghans-stampede")
    match.play(1, f"arm balance {tree} 6")
    match.play(0, "arm play horseshoe-magnet")
    match.play(0, "end")
    assert (match.board.scores, match.board.gardeners[1].pool) == ([0, 12, 0], counters(water=1))
    assert match.board.gardeners[0].armed == ("play horseshoe-magnet",)


def test_undo_goes_back_move_by_move_and_keeps_what_others_armed():
    match = position("red-maple heatwave guerrillas-almanac", "concave-cutters seed-bomb")
    start = match.view(0)
    match.play(0, "plant red-maple")
    match.play(1, "arm play seed-bomb")
    match.play(1, "arm play concave-cutters #1 1")
    match.play(0, "sacrifice heatwave:fire")
    assert refusal(match, "undo", 1) is Reason.NOT_YOUR_TURN
    match.play(0, "undo")
    match.play(0, "undo")
    assert match.view(0) == start
    assert match.board.gardeners[1].armed == ("play seed-bomb",)
    match.play(0, "sacrifice heatwave:fire")
    match.play(0, "play guerrillas-almanac")
    assert refusal(match, "undo") is Reason.NOTHING_TO_UNDO


@pytest.mark.parametrize(("theirs", "wins"), [(57, [1, 1]), (58, [0, 1]), (50, [1, 0])])
def test_of_several_who_reach_sixty_at_once_the_highest_wins(theirs, wins):
    match = position(f"{SUNRISE} koi-pond")
    for chair, score in enumerate((57, theirs)):
        match.board.gardeners[chair].score = score
        put(match, chair, "red-maple")
    match.play(0, "sacrifice koi-pond:water")
    match.play(0, f"play {SUNRISE}")
    assert (match.to_act, match.wins) == (None, wins)


@pytest.mark.parametrize(("timed", "rounds"), [(0, LIMITS.rounds), (3, 3)])
def test_the_last_round_is_played_out(timed, rounds):
    match = position(timed=timed)
    match.board.gardeners[1].score = 99 if timed else 1
    for turn in range(2 * rounds):
        match.play(turn % 2, "end")
    assert (match.to_act, match.wins) == (None, [0, 1])


def test_it_ends_when_no_tree_is_left_to_anyone():
    match = position()
    match.board.gardeners[0].discards = ()
    match.play(0, "end")
    match.board.gardeners[1].discards = ()
    match.play(1, "end")
    assert match.to_act is None


def test_your_garden_is_the_one_played_on():
    match = position("borrowed-hosepipe", gardens=2)
    put(match, 0, "swamp-cypress")
    put(match, 0, "swamp-cypress", garden=1)
    assert refusal(match, "play borrowed-hosepipe g3") is Reason.NO_SUCH_GARDEN
    match.play(0, "play borrowed-hosepipe g2")
    assert [piece.piles[1] for piece in match.board.pieces.values()] == [2, 4]


def test_moving_cuts_the_largest_pile_and_kills_a_tree_that_this_balances():
    match = position(gardens=2)
    weak, strong = (
        put(match, 0, "red-maple"),
        put(match, 0, "trident-maple", fire=3, water=3, iron=2),
    )
    assert refusal(match, f"move {strong} g2 iron") is Reason.WRONG_PILE
    match.play(0, f"move {strong} g2 water")
    match.play(0, f"move {weak} g2 fire")
    [tree] = match.board.pieces.values()
    assert (tree.piles, tree.garden) == (counters(fire=3, water=1, iron=2), 1)
    assert match.board.scores == [0, 0]


def test_a_deck_is_each_players_first_move_and_is_offered_again():
    match = Match.start("secret", [False] * 4, {"timed": 1})
    for chair, size in zip(match.turn_order(), LIMITS.opening_hands[4], strict=True):
        assert refusal(match, "end", chair) is Reason.CHOOSE_A_DECK
        assert refusal(match, "deck last", chair) is Reason.NO_LAST_DECK
        match.play(chair, "deck raid")
        assert len(match.board.gardeners[chair].hand) == size
        assert refusal(match, "deck grove", chair) is Reason.DECK_CHOSEN
        match.play(chair, "end")
    match.next_season()
    match.play(match.to_act, "deck last")
    assert match.moves == [(match.to_act, "deck raid")]


@pytest.mark.parametrize(
    "move",
    [
        "plant",
        "plant oak",
        "balance #1",
        "add #1 #2 fire=1",
        "arm end",
        "end 3",
        "deck heatwave*40",
    ],
)
def test_malformed_moves_are_refused(move):
    with pytest.raises(MalformedError):
        position().play(0, move)


@pytest.mark.parametrize("options", [{"timed": -1}, {"timed": 31}, {"gardens": 0}, {"gardens": 4}])
def test_bad_options_are_refused(options):
    with pytest.raises(MalformedError, match=next(iter(options))):
        Match.start("secret", [False] * 2, options)
