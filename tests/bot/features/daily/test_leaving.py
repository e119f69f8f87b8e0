"""Whoever has left a server, or is banned, barred or forgotten, is neither named nor counted."""

import discord
import pytest

from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.daily.test_commands import choose_morning_channel, finish, until
from tests.club import open_club
from tests.leaving import WAYS, go


def set_score(club, player, score):
    club.sql('UPDATE daily_attempts SET score = ? WHERE "user" = ?', score, player.id)
    club.sql('UPDATE daily_totals SET points = ? WHERE "user" = ?', score, player.id)


@pytest.mark.parametrize("way", WAYS)
async def test_leaving_a_board(tmp_path, way):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await club.restart(down_for=30 * DAY + 12 * HOUR)  # to the month's last day
        await choose_morning_channel(club)
        for player in (bo, ann):
            await finish(player)
        set_score(club, bo, 99)
        assert "**2nd** of 2" in (await ann.slash("daily")).text

        await go(club, bo, way)
        assert "**1st** of 1" in (await ann.slash("daily")).text
        day = await ann.slash("leaderboard", game="daily")
        month = await ann.press(day, "By month")
        await until(club, 2 * HOUR + MINUTE)
        [morning] = club.posts()
        assert "1 person finished" in morning.text
        assert "**January 2026** goes to Ann" in morning.text
        past = await ann.press(await ann.slash("leaderboard", game="daily"), "By month")
        assert "January 2026: Ann" in past.text
        for shown in (day, month, morning):
            assert "**1st**" in shown.text
        for shown in (day, month, morning, past):
            assert "Bo" not in shown.text


async def test_the_morning_post_waits_until_it_knows_who_is_there(tmp_path, monkeypatch):
    async def broken(*_, **__):
        raise ConnectionResetError

    async with open_club(tmp_path) as club:
        await choose_morning_channel(club)
        await until(club, 23 * HOUR)
        for player in (club.bo, club.ann):
            await finish(player)
        await go(club, club.bo, "leave")
        with monkeypatch.context() as patch:
            patch.setattr(discord.Guild, "query_members", broken)
            await until(club, 2 * HOUR + 5 * MINUTE)
            assert club.posts() == []
        await club.wait(5 * MINUTE)
        [morning] = club.posts()
        assert ("Ann" in morning.text, "Bo" in morning.text) == (True, False)
