from dataclasses import replace

import pytest
from discord import ButtonStyle

from bot.features.learning.tutorial import MARK, TutorialStep
from bot.games.catalog import GAMES
from bot.kit.screen import Button, Press, Screen
from engine.bonsai.tutorial import SCRIPT
from tests.club import Shown, open_club
from tests.loopback import limits

TAPS = (
    *("Bamboo", "Oak", "Compost", "Plot 2", "Bamboo", "Plot 2"),
    *("Mulch", "Plot 2", "Craft", "Greenhouse", "Compost + Compost", "Confirm"),
    *("Graft", "2 into 1", "Tend", "Take it back", "Greenhouse", "Plot 1"),
)


def button(shown, start):
    return next(custom_id for label, custom_id in shown.buttons.items() if label.startswith(start))


async def obey(player, shown):
    """Use the marked menu, or else the first green button."""
    for menu in shown.selects:
        if values := [o["value"] for o in menu["options"] if MARK in str(o.get("emoji"))]:
            return await player.pick(shown, Press.parse(menu["custom_id"]).arg, *values)
    parts = limits.walk(shown.components)
    green = next(part for part in parts if part.get("style") == ButtonStyle.success.value)
    return await player.press(shown, green["custom_id"])


async def test_it_is_won_beside_a_match_and_across_a_restart_and_stores_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        before, posts = await club.table(), repr(club.posts())
        shown = await club.ann.slash("tutorial")
        message = shown.id
        for tap in TAPS:
            if tap == "Confirm":
                await club.restart()
            if tap == "Take it back":
                assert "Poacher's Spade" in shown.text
            if tap == "2 into 1":
                assert "2 into 1: Bamboo" in repr(shown)
                assert "**Harvest** drops a little, because" in shown.text
            assert "Ann" in shown.alt_texts[0]
            shown = await club.ann.press(shown, button(shown, tap))
        assert (shown.id, "You won" in shown.text) == (message, True)
        assert (await club.table(), repr(club.posts())) == (before, posts)


async def test_in_words_it_ends_with_a_real_game(tmp_path):
    async with open_club(tmp_path) as club:
        async with club.app.store.preferences.change(club.ann.id) as preferences:
            preferences.text_only = True
        shown = await club.ann.press(await club.ann.slash("rules"), "Learn to play")
        for tap in TAPS:
            shown = await club.ann.press(shown, button(shown, tap))
            assert not shown.alt_texts
            assert "Nettle" in shown.text or "Back" in shown.buttons
        assert "Your Turn" in (await club.ann.press(shown, "Play now")).text
        assert (await club.table()).people == [club.ann.id]


async def test_in_a_dm_a_wrong_move_plays_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        user = club.ann.actor.user

        def latest():
            return Shown(user.dm_channel.history(viewer=user)[-1])

        await user.slash("tutorial")
        for tap, told in [
            ("Tend", "Nothing was played"),
            ("Bamboo", "Oak starts big"),
        ]:
            await user.click(latest().message, custom_id=button(latest(), tap))
            assert told in latest().text


@pytest.mark.parametrize("game", ["bonsai", "garden-glory", "treasure"])
async def test_each_game_is_won_across_a_restart_and_then_played(tmp_path, game):
    async with open_club(tmp_path) as club:
        shown = await obey(club.ann, await club.ann.slash("tutorial", game=game))
        await club.restart()
        for _ in range(20):
            if "Play now" not in shown.buttons:
                shown = await obey(club.ann, shown)
        assert "You won" in shown.text
        assert not club.sql("SELECT * FROM tables")
        await club.ann.press(shown, "Play now")
        assert (await club.table()).game == game


async def test_the_rules_of_a_game_lead_to_its_own_tutorial(tmp_path):
    async with open_club(tmp_path) as club:
        rules = await club.ann.slash("rules", topic="how to play bonsai")
        assert "Red Maple" in (await club.ann.press(rules, "Learn to play")).text


async def test_a_wrong_pick_plays_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        shown = await club.ann.slash("tutorial", game="bonsai")
        shown = await club.ann.pick(shown, "bonsai //move sacrifice", "red-maple:earth:1")
        assert "Nothing was played" in shown.text
        assert "Make the piles equal" in (await obey(club.ann, shown)).text


@pytest.mark.parametrize(
    ("posted", "told"),
    [
        ("tutorial::0:root-rivals", "Bamboo grows fastest"),
        ("lesson::0:root-rivals 00/compost/", "Digging costs"),
        ("lesson::0:root-rivals 20//tend", "Nothing was played"),
        ("lesson::0:root-rivals 00000/craft greenhouse compost compost/", "Confirm"),
        ("lesson::0:root-rivals 9//", "has changed"),
        ("lesson::0:bonsai x//", "has changed"),
        ("lesson::0:chess 0//", "outdated"),
        ("tutorial::0:", "outdated"),
    ],
)
async def test_a_button_that_was_posted_long_ago_is_answered(tmp_path, monkeypatch, posted, told):
    async with open_club(tmp_path) as club:
        with monkeypatch.context() as patch:
            old = Press.parse(posted)
            patch.setattr(
                TutorialStep, "screen", lambda *_: Screen([[Button("Old", old.verb, old.arg)]])
            )
            shown = await club.ann.slash("tutorial")
        assert told in repr(await club.ann.press(shown, posted))


async def test_without_a_tutorial_that_works_the_rules_are_offered(tmp_path, monkeypatch):
    edited = replace(GAMES["bonsai"].lessons, position=replace(SCRIPT, scores=(0, 0)).position)
    async with open_club(tmp_path) as club:
        for lessons, told in [(edited, "its own cards"), (None, "no tutorial")]:
            monkeypatch.setattr(GAMES["bonsai"], "lessons", lessons)
            shown = await club.ann.slash("tutorial", game="bonsai")
            assert told in shown.text
            assert list(shown.buttons) == ["How to play", "Play now"]
