"""The rulebook's numbers, and each ruling."""

from collections import Counter

import pytest

from engine.game import MalformedError
from engine.garden_glory import cards
from engine.garden_glory.cards import PILES, Season, Token
from engine.garden_glory.legality import Reason
from engine.garden_glory.match import Match
from tests.engine.garden_glory.positions import arranged, boxed, wait
from tests.engine.refusals import refusal


def me(match):
    return match.game.gardeners[0]


@pytest.mark.parametrize(
    ("players", "options", "pile"), [(2, {}, 12), (3, {}, 24), (4, {}, 24), (4, {"single": 1}, 12)]
)
def test_setup(players, options, pile):
    game = Match.start("secret", [False] * players, options).game
    for chair, gardener in enumerate(game.gardeners):
        assert (gardener.score, len(gardener.tokens), gardener.box) == (5, 1, [None] * 4)
        assert len(gardener.hand) == 2 + (chair == game.first), "the first player has drawn"
        assert set(gardener.hand) <= set(PILES[Season.SPRING])
    assert len(game.pile) == pile - 2 * players - 1
    assert (len(game.offers), len(game.deck)) == (3, 7)


def test_the_die_can_pick_any_first_player_and_any_token():
    games = [Match.start(str(n), [False] * 4, {}).game for n in range(30)]
    assert {game.first for game in games} == {0, 1, 2, 3}
    assert {game.gardeners[0].tokens[0] for game in games} == set(Token)


@pytest.mark.parametrize(("options", "steps"), [({}, 3), ({"quick": 1}, 1)])
def test_the_year_is_four_seasons_and_everyone_plays_each_round(options, steps):
    match, turns = Match.start("secret", [False] * 3, options), []
    while match.to_act is not None:
        turns.append((match.game.season, match.to_act))
        wait(match, 1)
    assert turns == [(s, c) for s in Season for _ in range(steps) for c in match.turn_order()]
    assert refusal(match, "end") is Reason.GAME_OVER


@pytest.mark.parametrize(("card", "turns"), [("basil", 1), ("mint", 2), ("tomato", 3)])
def test_a_plant_is_ripe_at_the_start_of_its_nth_turn_and_then_keeps(card, turns):
    match = arranged(hand=card)
    match.play(0, f"plant {card}")
    for _ in range(turns):
        assert refusal(match, "sell 1") is Reason.NOT_RIPE
        wait(match, 2)
    assert "sell 1" in match.legal_moves(0)
    wait(match, 4)
    assert me(match).box == boxed(card)


def test_the_rulebooks_example_turn_ends_after_two_actions():
    match = arranged(hand="mint", box="basil", tokens="boost")
    match.play(0, "plant mint")
    match.play(0, "sell 1 boost")
    assert (me(match).score, me(match).tokens) == (5 + 7, [])
    assert refusal(match, "buy out-of-season") is Reason.NOT_YOUR_TURN


def test_the_same_action_may_be_taken_twice():
    match = arranged()
    match.play(0, "draw")
    match.play(0, "draw")
    assert (len(me(match).hand), match.to_act) == (2, 1)


def test_a_seasons_end_changes_the_hands_and_not_the_boxes():
    match = arranged(round_=2, hand="basil mint pansy", box="tomato:3")
    wait(match, 2)
    assert [len(gardener.hand) for gardener in match.game.gardeners] == [3, 2]
    assert {card for g in match.game.gardeners for card in g.hand} <= set(PILES[Season.SUMMER])
    assert me(match).box == boxed("tomato:2")


def test_out_of_season_takes_the_token_and_only_then():
    assert refusal(arranged(hand="okra"), "plant okra out-of-season") is Reason.NO_TOKEN
    match = arranged(hand="okra basil", tokens="out-of-season")
    assert refusal(match, "plant okra") is Reason.OUT_OF_SEASON
    assert refusal(match, "plant basil out-of-season") is Reason.IN_SEASON
    match.play(0, "plant okra out-of-season")
    assert (me(match).box, me(match).tokens, match.game.actions) == (boxed("okra:2"), [], 1)


def test_planting_needs_the_card_and_a_place():
    assert refusal(arranged(hand="basil"), "plant mint") is Reason.NOT_IN_HAND
    assert refusal(arranged(hand="mint", box="basil " * 4), "plant mint") is Reason.BOX_FULL


def test_an_empty_pile_is_refilled_from_its_own_seasons_sales():
    match = arranged(round_=3, box="basil dill", tokens="extra-draw")
    match.game.pile = []
    assert refusal(match, "draw") is refusal(match, "extra-draw") is Reason.NOTHING_TO_DRAW
    match.play(0, "sell 1 2")
    match.play(0, "draw")
    assert me(match).hand == ["dill"]
    assert (match.to_act, len(match.game.gardeners[1].hand)) == (1, 2), "their draw is skipped"


def test_one_action_sells_many_and_a_boost_adds_two_for_each():
    match = arranged(box="basil mint pansy tomato:1", tokens="boost boost")
    assert refusal(match, "sell 1 4") is Reason.NOT_RIPE
    match.play(0, "sell 1 2 3 boost")
    assert (me(match).score, me(match).tokens) == (5 + 5 + 7 + 4 + 6, [Token.BOOST])
    assert match.game.actions == 1


@pytest.mark.parametrize(
    ("box", "offers", "claimed"),
    [
        ("basil mint pansy", "herbal-tea posy picnic", ["herbal-tea"]),
        ("basil mint pansy pansy", "herbal-tea posy picnic", ["herbal-tea", "posy"]),
        ("basil pansy pansy", "posy potpourri picnic", ["potpourri"]),
        ("basil mint pansy pansy", "potpourri posy herbal-tea", ["posy", "herbal-tea"]),
        ("basil mint", "posy potpourri picnic", []),
    ],
)
def test_a_sale_claims_the_best_bundles_and_counts_each_plant_once(box, offers, claimed):
    match = arranged(box=box, offers=offers)
    match.play(0, match.legal_moves(0)[0])
    points = [cards.PLANTS[c].points for c in box.split()] + [
        cards.BUNDLES[b].points for b in claimed
    ]
    assert (me(match).bundles, me(match).score) == (claimed, 5 + sum(points))
    assert (len(match.game.offers), len(match.game.deck)) == (3, 7 - len(claimed))


def test_a_token_costs_three_points_and_an_action_and_never_runs_into_debt():
    match = arranged()
    match.play(0, "buy boost")
    assert (me(match).score, me(match).tokens, match.game.actions) == (2, [Token.BOOST], 1)
    assert refusal(match, "buy boost") is Reason.TOO_POOR
    assert "buy swap" in arranged(score=3).legal_moves(0)


def test_there_are_five_of_a_token_and_a_used_one_returns():
    match = arranged(tokens="extra-draw " * 5)
    assert refusal(match, "buy extra-draw") is Reason.SOLD_OUT
    match.play(0, "extra-draw")
    assert (len(me(match).hand), match.game.actions) == (1, 2)
    assert "buy extra-draw" in match.legal_moves(0)


def test_a_turn_waits_after_its_actions_while_a_token_could_be_used():
    match = arranged(score=9)
    match.play(0, "buy boost")
    match.play(0, "buy extra-draw")
    assert match.legal_moves(0) == ["end", "extra-draw"]
    assert refusal(match, "draw") is Reason.NO_ACTIONS
    match.play(0, "extra-draw")
    assert match.to_act == 1


def test_a_swap_is_free_and_only_its_two_players_see_the_cards():
    match = arranged(players=3, hand="okra", tokens="swap")
    match.game.gardeners[1].hand, match.game.gardeners[2].hand = ["mint"], []
    assert refusal(match, "swap okra 3") is Reason.EMPTY_HANDED
    assert refusal(match, "swap okra 1") is refusal(match, "swap okra 4") is Reason.NO_SUCH_RIVAL
    match.play(0, "swap okra 2")
    assert [g.hand for g in match.game.gardeners[:2]] == [["mint"], ["okra"]]
    assert match.game.actions == 2
    for chair, knows in ((0, True), (1, True), (2, False), (None, False)):
        seen = repr(match.view(chair))
        assert ("okra" in seen, "mint" in seen) == (knows, knows)


def test_a_swap_can_take_any_of_their_cards():
    taken = Counter()
    for number in range(12):
        match = arranged(hand="okra", tokens="swap")
        match.secret, match.game.gardeners[1].hand = str(number), ["mint", "basil"]
        match.play(0, "swap okra 2")
        taken.update(me(match).hand)
    assert set(taken) == {"mint", "basil"}


def test_what_is_unsold_scores_nothing_and_equal_points_share_the_win():
    match = arranged(round_=11, box="tomato", tokens="boost")
    wait(match, 2)
    assert [(result.score, result.place) for result in match.results()] == [(5, 1), (5, 1)]
    assert match.wins == [1, 1]
    match.next_season()
    assert (match.season_number, match.game.turn, match.wins) == (2, 0, [1, 1])


def test_a_move_is_read_in_any_case_and_spacing():
    match = arranged(hand="sweet-pea", box="basil mint")
    match.play(0, " Plant  Sweet Pea ")
    match.play(0, "SELL 2 1")
    assert [event.move for event in match.game.events] == ["plant sweet-pea", "sell 1 2"]


@pytest.mark.parametrize(
    "move",
    ["", "plant", "plant triffid", "sell", "sell boost", "sell 0", "sell 5", "sell 1 1", "sell ²",
     "buy", "buy gold", "swap basil", "swap basil 9", "draw 2", "sell " + "1" * 5000],
    ids=lambda move: move[:20],
)  # fmt: skip
def test_text_that_is_no_move(move):
    with pytest.raises(MalformedError):
        arranged(hand="basil").play(0, move)


@pytest.mark.parametrize(("players", "options"), [(1, {}), (5, {}), (2, {"quick": 2})])
def test_a_table_that_cannot_be(players, options):
    with pytest.raises(MalformedError):
        Match.start("secret", [False] * players, options)
