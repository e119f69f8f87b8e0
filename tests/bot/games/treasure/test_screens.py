import pytest

from bot.games.treasure.game import GAME
from bot.kit.text import Name, spoken, unmarked
from engine.treasure.events import What
from engine.treasure.legality import Reason
from tests.engine.treasure import positions
from tests.engine.treasure.positions import play, player, position, random_game

NAMES = [Name(name) for name in positions.NAMES[:3]]


def shown(match, chair, step="", **table):
    """A hand's plain text, and its buttons."""
    parts = GAME.hand(match.view(chair), NAMES, step, **table)
    text = "\n".join(part for part in parts if isinstance(part, str))
    return unmarked(spoken(text)), [b for part in parts if isinstance(part, list) for b in part]


def test_exactly_the_legal_moves_are_two_taps_away_and_all_that_happens_is_told():
    told = set()
    for seed in range(4):
        for match in random_game(seed, more_actions=1):
            for chair in range(3):
                _, buttons = shown(match, chair)
                for step in [button.arg for button in buttons if button.verb == "step"]:
                    *further, back = shown(match, chair, step)[1]
                    assert back.label == "Back"
                    buttons += further
                moves = [button.arg for button in buttons if button.verb == "move"]
                assert sorted(moves) == sorted(match.legal_moves(chair))
        view = match.view(None)
        assert "\n".join(GAME.log(view, NAMES)).count("found a Treasure") == sum(
            event.what is What.FOUND for event in view.events
        )
        told |= {event.what for event in view.events}
    assert told == set(What)


def test_a_hand_says_what_a_card_will_do_and_why_another_is_idle():
    me = player("steal protect trade", 4, protected=True)
    match = position(me, player("", 2, protected=True), player("", 1))
    text, _ = shown(match, 0)
    assert "Protect: one is up already" in text
    assert "Trade: no rival has a card" in text
    labels = [button.label for button in shown(match, 0, "steal")[1]]
    assert labels == ["Bo: only breaks their Protect", "Cy: wins the game!", "Back"]


def test_a_trade_is_told_in_full_to_its_parties_alone():
    match = position(player("trade protect"), player(), player("steal"))
    play(match, "trade 3 protect", "steal")
    assert "You took Cy's Steal, and gave Protect." in shown(match, 0)[0]
    assert "Ann took your Steal, and gave you Protect." in shown(match, 2)[0]
    assert "Steal" not in GAME.news(match.view(None), NAMES) + shown(match, 1)[0]


def test_swapped_hands_are_told_in_full_to_their_parties_alone():
    match = position(player("swap-hands protect"), player(), player("steal steal trade"))
    play(match, "swap-hands 3")
    assert "You got Steal ×2 and Trade. You gave Protect." in shown(match, 0)[0]
    assert "with you. You lost Steal ×2 and Trade. You got Protect." in shown(match, 2)[0]
    assert {event.card for chair in (1, None) for event in match.view(chair).events} == {None}
    assert unmarked(spoken(GAME.news(match.view(None), NAMES))) == "Ann swapped hands with Cy."


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("trade 2 protect", "Ann took your Steal"),
        ("swap-hands 2", "You lost Steal"),
        ("discard-a-card 2", "Ann made you discard Steal"),
    ],
)
def test_a_lost_card_is_still_told_after_the_draw(move, told):
    match = position(player(f"{move.split()[0]} protect"), player("steal", 1), player("", 1))
    play(match, move, "" if move == "swap-hands 2" else "steal")
    assert told in shown(match, 1)[0]
    play(match, "draw", "lose-a-turn")
    assert told in shown(match, 1)[0]
    assert "You drew Lose a Turn." in shown(match, 1)[0]


def test_a_raid_is_told_however_many_turns_passed_without_a_choice():
    match = position(player("discard-a-card"), player("trade"), target=10)
    play(match, "discard-a-card 2", "trade")
    for card in ["treasure"] * 14:
        play(match, "draw", card)
    play(match, "draw", "steal")
    assert "discard" not in shown(match, 1)[0], "at a live table, it was read rounds ago"
    text, _ = shown(match, 1, slow=True)
    assert text.startswith("Ann made you discard Trade.")
    assert "You drew Steal." in text


def test_the_hand_says_how_everyone_stands():
    match = position(player("", 1), player("", 3, protected=True), player(), drawn=False)
    assert shown(match, 0)[0].splitlines()[:2] == [
        "Round 1 · first to 5 Treasures",
        "Bo: 3 Treasures, protected · You: 1 Treasure · Cy: 0 Treasures",
    ]


def test_only_its_player_learns_that_a_play_was_forced():
    match = position(player(), player(), drawn=False)
    play(match, "draw", "protect")
    assert [match.view(chair).forced for chair in (0, 1, None)] == [(0,), (), ()]


def test_details_has_the_hash_and_after_the_game_the_seed():
    *_, during, after = (match := positions.finished(0)).public_history()
    assert during.setting.commitment in GAME.details(during, NAMES)
    assert match.seed not in GAME.details(during, NAMES)
    assert match.seed in GAME.details(after, NAMES)
    assert during.setting.commitment not in GAME.news(match.public_history()[0], NAMES)


def test_a_draw_that_ends_the_turn_is_still_told():
    match = position(player("", 1), player(), player(), drawn=False)
    play(match, "draw", "trap")
    assert "You lost a Treasure to a Trap" in shown(match, 0)[0]


def test_the_last_post_tells_a_draw_that_a_rivals_win_followed():
    match = position(player("", 1), player("", 4), player(), drawn=False)
    play(match, "draw", "trap")
    play(match, "draw", "treasure")
    assert "**Ann** lost a Treasure to a Trap." in GAME.news(match.view(None), NAMES)


def test_every_refusal_has_its_own_words():
    assert len({GAME.refusals[reason] for reason in Reason}) == len(Reason)


def test_an_only_card_is_aimed_in_one_tap():
    match = position(player("steal"), player("", 2), player("", 1))
    buttons = {button.label: button.arg for button in shown(match, 0)[1]}
    assert buttons == {"Steal from Bo": "steal 2", "Steal from Cy": "steal 3"}
