import pytest

from bot.games.catalog import GAMES
from bot.kit.text import Name, spoken, visual
from engine.garden_glory import cards
from engine.garden_glory.legality import Reason
from tests.engine.garden_glory.positions import arrange, arranged, at_random, wait

GAME = GAMES["garden-glory"]
NAMES = [Name("Ann"), Name("Bo"), Name("Cy")]


def hand(match, step="", chair=0):
    """Its text as read aloud, and by label what each button leads to."""
    parts = GAME.hand(match.view(chair), NAMES, step)
    text = spoken("\n".join(part for part in parts if isinstance(part, str)))
    return text, {b.label: b.arg for part in parts if isinstance(part, list) for b in part}


def test_a_whole_harvest_with_a_boost_and_a_bundle_is_one_tap():
    match = arranged(box="basil carrot tomato", tokens="boost")
    text, buttons = hand(match)
    assert "Salsa +8 · **Sell to claim it**" in text
    assert buttons["Sell all +30"] == "sell 1 2 3"
    match.play(0, buttons["With Boost +36"])
    assert match.game.gardeners[0].score == 5 + 36
    view = match.view(None)
    assert visual(GAME.news(view, NAMES)) == "-# **Ann** scored **36** with 🎁 Salsa."
    assert "Carrot and Tomato with a Boost for **36**." in GAME.log(view, NAMES)[0]


def test_part_of_a_harvest_is_picked_plant_by_plant():
    match = arranged(box="basil mint:1 tomato pansy")
    _, buttons = hand(match, hand(match)[1]["Some…"])
    assert list(buttons) == ["Basil 5", "Tomato 10", "Pansy 4", "Back"]
    _, buttons = hand(match, hand(match, buttons["Tomato 10"])[1]["Basil 5"])
    assert buttons["Sell +15"] == "sell 1 3"
    assert hand(match, buttons["Tomato 10"])[1]["Sell +5"] == "sell 1"


def test_the_hand_says_what_is_in_the_way():
    text, buttons = hand(arranged(hand="okra basil", score=2))
    assert "Only with an Out-of-Season token:\n-# **Okra** (veg) · 11 points in 2 Turns" in text
    assert list(buttons) == ["Plant Basil", "Draw", "End Turn"]
    assert "Box** · full" in hand(arranged(hand="basil", box="mint:1 " * 4))[0]
    assert "Too late to ripen" in hand(arranged(round_=10, hand="hellebore"))[0]


def test_a_card_that_would_complete_a_bundle_says_so():
    text, _ = hand(arranged(hand="tomato mint", box="basil:1 carrot:2"))
    assert "Salsa +8 · **Just add Tomato**" in text


def test_a_swap_is_told_in_full_only_to_its_two_players():
    match = arranged(players=3, hand="okra", tokens="swap")
    match.game.gardeners[1].hand, match.game.gardeners[2].hand = ["mint"], ["basil"]
    match.play(0, hand(match, "swap")[1]["Bo · 1 card"])
    assert "You gave Okra, and got Mint." in hand(match)[0]
    assert "Ann took your Mint, and left you Okra." in hand(match, chair=1)[0]
    view = match.view(None)
    public = "\n".join([GAME.news(view, NAMES), *GAME.log(view, NAMES), hand(match, chair=2)[0]])
    assert "swapped a card with Bo" in public
    assert "Okra" not in public
    assert "Mint" not in public


def test_the_news_has_a_line_for_each_turn_of_the_last_round():
    match = arranged(round_=1, hand="basil mint")
    match.play(0, "plant basil")
    match.play(0, "plant mint")
    wait(match, 1)
    news = spoken(GAME.news(match.view(None), NAMES)).splitlines()
    assert news == ["-# **Ann** planted Basil and Mint.", "-# **Bo** waited."]


def test_the_board_says_all_that_the_picture_shows():
    board = spoken(GAME.board(arranged(box="basil carrot:2", tokens="swap swap").view(None), NAMES))
    for fact in (
        "Picnic +10** · flower, fruit ×2",
        "Basil · herb · 5 points, ripe",
        "7 points in 2 Turns",
        "Swap ×2",
    ):
        assert fact in board


def test_every_reason_and_every_card_has_its_words():
    assert all(GAME.refusals[reason] for reason in Reason)
    pages = "\n".join(topic.body for topic in GAME.topics())
    assert all(card.name in pages for card in (*cards.PLANTS.values(), *cards.BUNDLES.values()))


def test_the_hand_alone_is_enough_to_choose():
    match = arranged(players=3, round_=3, hand="dill", box="mint:2 basil", score=20)
    match.play(0, "end")
    arrange(match, box="tomato", score=30).play(1, "sell 1")
    wait(match, 2)
    match.game.gardeners[0].tokens = [cards.Token.EXTRA_DRAW]
    text, _ = hand(match)
    for fact in (
        "**Bo** scored **10**.",
        "**Cy** waited.",
        "Round 5 of 12 · **20 points · 2nd**",
        "Bo 40 · Cy 5",
        "Picnic +10 · flower, fruit ×2",
        "**5 points, ripe**: Basil (herb)",
        "**7 points in 1 Turn**: Mint (herb)",
        "room for 2",
        "**Dill** (herb) · 4 points in 1 Turn",
        "Extra Draw: a card, for no action",
    ):
        assert fact in text


def test_a_drawn_card_is_named_only_to_its_player():
    match = arranged()
    match.play(0, "draw")
    [card] = match.game.gardeners[0].hand
    assert f"You drew {cards.PLANTS[card].name}." in hand(match)[0]
    assert [match.view(chair).story[-1].plants for chair in (1, None)] == [(), ()]


def last_action(**holdings):
    match = arranged(**holdings)
    match.game.actions = 1
    return match


@pytest.mark.parametrize(
    ("match", "step", "label", "warning"),
    [
        (arranged(round_=11, box="basil carrot tomato"), "", "End Turn", "lose 30 points"),
        (last_action(round_=11, box="basil"), "", "Draw", "leave Basil unsold"),
        (last_action(round_=11, box="basil mint"), "sell 1", "Sell +5", "leave Mint unsold"),
        (arranged(round_=11, box="basil", tokens="boost"), "", "Sell +5", "unused Boost"),
        (arranged(round_=11, box="basil"), "buy", "Plant Swap", "too late to win them back"),
        (arranged(round_=10, hand="hellebore"), "plant", "Plant Hellebore", "cannot ripen"),
        (arranged(round_=2, hand="basil"), "", "End Turn", "could still plant Basil"),
        (last_action(round_=2), "", "Draw", "discarded before you can plant it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tap_that_throws_something_away_asks_first(match, step, label, warning):
    question = hand(match, step)[1][label]
    assert question not in match.legal_moves(0)
    text, buttons = hand(match, question)
    assert warning in text
    back, move = buttons.values()
    assert back == ""
    assert warning in GAME.advice(match.view(0), NAMES, move)[1]
    assert move in match.legal_moves(0)


@pytest.mark.parametrize(
    ("match", "step", "label"),
    [
        (arranged(round_=10, box="basil"), "", "End Turn"),
        (arranged(round_=2, hand="okra"), "", "End Turn"),
        (arranged(round_=2), "", "Draw"),
        (arranged(round_=11, box="basil mint"), "buy", "Harvest Boost"),
        (last_action(round_=11, box="basil mint"), "", "Sell all +12"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tap_that_loses_nothing_is_played_at_once(match, step, label):
    assert hand(match, step)[1][label] in match.legal_moves(0)


@pytest.mark.parametrize("step", ["confirm end", "confirm sell 9", "confirm", "plant", "sell 1"])
def test_a_step_that_leads_nowhere_shows_the_top(step):
    match = arranged(hand="basil")
    assert hand(match, step) == hand(match)


def test_every_legal_move_can_be_reached():
    for moves in range(0, 100, 3):
        match = at_random(moves, players=3, moves=moves, quick=moves % 2)
        if (chair := match.to_act) is None:
            continue
        steps, found = [""], set()
        for step in steps:
            parts = GAME.hand(match.view(chair), NAMES, step)
            for button in (b for part in parts if isinstance(part, list) for b in part):
                if button.verb == "move":
                    found.add(button.arg)
                elif button.arg not in steps:
                    steps.append(button.arg)
        assert found == set(match.legal_moves(chair))


@pytest.mark.parametrize(
    ("match", "live", "slow"),
    [
        (arranged(), None, None),
        (arranged(round_=11, box="basil"), None, None),
        (arranged(round_=11, hand="cress", tokens="swap"), None, "end"),
    ],
)
def test_only_a_turn_without_a_decision_ends_by_itself(match, live, slow):
    assert GAME.automatic_move(match.view(0), slow=False) == live
    assert GAME.automatic_move(match.view(0), slow=True) == slow
