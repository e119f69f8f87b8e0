"""**Play in a thread**, while Discord has a cooldown on making threads."""

import re

from bot.runtime.clock import MINUTE
from tests.club import open_club
from tests.threads import cool_down_threads


async def press_for_thread(player):
    return await player.press(await player.slash("seat", game="bonsai"), "Play in a thread")


async def test_a_long_cooldown_is_told_with_its_end_and_costs_nobody_a_thread(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        calls = cool_down_threads(club, 5 * MINUTE)
        for player in (club.bo, club.cy, club.bo, club.bo):
            told = await press_for_thread(player)
            assert int(re.search(r"<t:(\d+)", told.text)[1]) == int(calls[0] + 5 * MINUTE)
        assert len(calls) == 1
        await club.wait(5 * MINUTE)
        assert "waiting in" in (await press_for_thread(club.bo)).text


async def test_a_short_cooldown_is_answered_at_once_and_again_when_the_thread_is_there(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        cool_down_threads(club, 25)
        await press_for_thread(club.bo)
        await club.wait(2)
        assert "waiting for Discord" in club.bo.private()[-1].text
        await club.wait(25)
        assert club.channel.threads[0].mention in club.bo.private()[-1].text
