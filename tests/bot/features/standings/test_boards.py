"""The leaderboard's pages, the people who have left, and Share."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.chat import members
from bot.features.standings.model import Standing
from bot.games.catalog import DEFAULT_GAME
from bot.runtime.clock import MINUTE
from tests.club import open_club
from tests.leaving import WAYS, go


def rate(club, *players, game=DEFAULT_GAME):
    """Put these people on a board, the best first."""
    for place, player in enumerate(players):
        rated = Standing(name=player.actor.name, rating=(60 - place / 4, 5), rated=5, seasons=5)
        row = (player.id, club.guild.id, game, rated.rating.points, rated.model_dump_json())
        club.sql("INSERT INTO standings VALUES (?, ?, ?, ?, ?)", *row)


def rows(board):
    ranked = (line for line in board.text.splitlines() if line.startswith("**"))
    return [line.replace("**", "").partition(" ·")[0] for line in ranked]


async def test_the_board_has_pages_and_always_my_own_place(tmp_path):
    async with open_club(tmp_path) as club:
        ann, others = club.ann, [club.join(f"P{n}") for n in range(1, 25)]
        rate(club, *others[:12], ann, *others[12:])
        board = await ann.slash("leaderboard")
        assert rows(board)[-2:] == ["10th P10", "13th Ann"]
        await club.restart()
        board = await ann.press(board, "My place")
        assert rows(board)[:3] == ["11th P11", "12th P12", "13th Ann"]
        assert "My place" not in board.buttons
        board = await ann.press(board, "Next")
        assert rows(board)[:2] == ["13th Ann", "21st P20"]
        assert "Page 3 of 3" in board.text
        assert "Next" not in board.buttons


async def test_those_who_leave_drop_off_and_come_back_and_nicknames_follow(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy, di = club.ann, club.bo, club.cy, club.join("Di")
        rate(club, bo, di, cy, ann)
        for player in (ann, bo, cy):
            await player.slash("community care")
        assert len(rows(await ann.slash("leaderboard"))) == 4
        club.guild.remove_member(bo.actor)
        club.env.backend.apply_ban(club.guild.id, di.id, None)
        club.env.backend.edit_member(club.guild.id, cy.id, {"nick": "Cyril"})
        await club.wait(2 * MINUTE)
        for _ in range(2):
            assert rows(await ann.slash("leaderboard")) == ["1st Cyril", "2nd Ann"]
            assert "2nd here" in (await ann.slash("stats")).text
            carers = (await ann.slash("community history")).text
            assert ("Cyril" in carers, "Bo" in carers) == (True, False)
            await club.restart()

        await ann.slash("leaderboard")
        club.guild.add_member(bo.actor.user)
        assert rows(await bo.slash("leaderboard"))[0] == "1st Bo"
        assert not club.app.client.intents.members


@pytest.mark.parametrize("way", WAYS)
async def test_leaving_a_board(tmp_path, way):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        rate(club, bo, ann)
        board, theirs = await ann.slash("leaderboard"), await ann.slash("stats", member=bo.actor)
        await go(club, bo, way)
        assert rows(await ann.slash("leaderboard")) == ["1st Ann"]
        assert "1st here" in (await ann.slash("stats")).text
        await ann.press(theirs, "Share")
        await ann.press(board, "Share")
        [shared] = club.posts()
        assert rows(shared) == ["1st Ann"]


async def test_look_ups_are_batched_cached_and_bounded(tmp_path, monkeypatch):
    asked = []

    async def query(guild, *, user_ids, **_):
        asked.append(len(user_ids))
        return []

    monkeypatch.setattr(discord.Guild, "query_members", query)
    async with open_club(tmp_path) as club:
        names = club.app.members.names
        for _ in range(2):
            assert await names(club.guild.id, range(250)) == dict.fromkeys(range(250))
        assert asked == [100, 100, 50]
        await names(club.guild.id, range(10_000))
        assert len(asked) == members.REQUESTS_A_MINUTE


async def test_a_broken_gateway_leaves_the_board_as_it_was_last_known(tmp_path, monkeypatch):
    async def broken(*_, **__):
        raise ConnectionResetError

    async with open_club(tmp_path) as club:
        rate(club, club.bo, club.cy, club.ann)
        club.guild.remove_member(club.bo.actor)
        await club.ann.slash("leaderboard")
        await club.wait(2 * MINUTE)
        monkeypatch.setattr(discord.Guild, "query_members", broken)
        assert rows(await club.ann.slash("leaderboard")) == ["1st Cy", "2nd Ann"]
        await club.restart()
        assert rows(await club.ann.slash("leaderboard")) == ["1st Bo", "2nd Cy", "3rd Ann"]


async def test_share_is_public_silent_and_bounded(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        assert "Share" not in (await ann.slash("leaderboard")).buttons
        rate(club, ann, bo)
        stats = await ann.slash("stats", member=bo.actor)
        await club.restart()
        await ann.press(stats, "Share")
        assert club.post.text.startswith("## Bo")
        for _ in range(2):
            await ann.press(await ann.slash("leaderboard"), "Share")
        assert rows(club.post) == ["1st Ann", "2nd Bo"]
        assert club.post.text.endswith("Shared by Ann")
        assert "share again" in (await ann.press(await ann.slash("stats"), "Share")).text
        assert club.pings() == [[], [], []]
        assert "**Bo**" in (await bo.press(club.post, "My place")).text
        assert "**Bo**" not in club.post.text


async def test_share_needs_both_the_bot_and_the_person_to_be_able_to_post(tmp_path):
    async with open_club(tmp_path) as club:
        rate(club, club.ann)
        board = await club.ann.slash("leaderboard")
        await club.let_bot_post(False)
        assert "Send Messages" in (await club.ann.press(board, "Share")).text
        await club.let_bot_post(True)
        denied = discord.Permissions(send_messages=True).value
        overwrite = Overwrite(club.ann.id, OverwriteType.MEMBER, deny=denied)
        club.env.backend.set_overwrite(club.channel.id, overwrite)
        assert "You can't post" in (await club.ann.press(board, "Share")).text
        assert club.posts() == []
