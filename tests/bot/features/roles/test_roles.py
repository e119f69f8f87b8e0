"""Roles that follow titles."""

from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.features.daily import model as daily
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.leagues.hosting import HostedLeague
from tests.bot.features.roles.giving import LEAGUE, MONTH, allow_bot, open_roles, problems
from tests.bot.features.tournaments.hosting import HostedCup, play_unseen
from tests.loopback.reading import controls


def overwrite(roles, **bits):
    added = Overwrite(roles.role.id, OverwriteType.ROLE, **bits)
    roles.backend.set_overwrite(roles.club.channel.id, added)


def demote(roles):
    [role] = roles.backend.get_member(roles.guild, roles.boss.id).role_ids
    left = discord.Permissions(manage_guild=True).value
    roles.backend.edit_role(roles.guild, role, {"permissions": left})


UNSAFE = {
    "it has permissions": lambda roles: roles.empower(),
    "a channel has": lambda roles: overwrite(roles, allow=discord.Permissions.view_channel.flag),
    "a channel has permissions": lambda roles: overwrite(roles, deny=1 << 11),
    "ranks above": lambda roles: roles.club.join("Mod", ban_members=True),
    "Discord decides": lambda roles: roles.edit(managed=True),
}


async def test_a_role_moves_with_the_cup_and_goes_when_it_is_no_longer_chosen(tmp_path):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await roles.crown(club.ann)
        page = await roles.choose()
        assert str(roles.role.id) in str(page.selects)
        lit = [
            c["label"]
            for c in controls(page)
            if c.get("style") == discord.ButtonStyle.primary.value
        ]
        assert lit == ["Events and roles"]
        assert roles.wearers == {club.ann.id}
        await club.restart()
        await roles.crown(club.bo)
        await roles.crown(club.cy, "night")
        assert roles.wearers == {club.bo.id}
        assert not await problems(roles.boss)
        await roles.choose(roles=[])
        assert not roles.wearers
        assert len(roles.calls) == 4


async def test_a_leagues_champion_gets_the_role_as_the_table_ends(tmp_path):
    async with open_roles(tmp_path) as roles:
        club, league = roles.club, HostedLeague(roles.club, roles.boss)
        await roles.choose(LEAGUE)
        await league.create(nights=2, game="treasure")
        for _ in range(2):
            assert not roles.wearers
            await league.play_night([club.ann, club.bo])
        await club.wait(10)
        assert roles.wearers == {(await league.feature.posts.table(await league.stored()))[0].user}


async def test_those_who_share_a_month_get_the_role_as_it_closes(tmp_path):
    async with open_roles(tmp_path) as roles:
        club, month = roles.club, daily.month_of(daily.day_at(roles.club.app.clock.now()))
        insert = 'INSERT INTO daily_totals (guild, month, "user", name, points) VALUES (?,?,?,?,?)'
        for player, back, points in ((club.ann, 1, 9), (club.bo, 0, 7), (club.cy, 0, 7)):
            club.sql(insert, roles.guild, month - back, player.id, "?", points)
        await roles.choose(MONTH)
        await club.restart(down_for=31 * DAY + HOUR)
        await club.wait(MINUTE)
        assert roles.wearers == {club.ann.id}
        await club.wait(HOUR)
        assert roles.wearers == {club.bo.id, club.cy.id}


async def test_a_role_for_two_titles_stays_while_either_is_held(tmp_path):
    async with open_roles(tmp_path) as roles:
        ann, bo = roles.club.ann, roles.club.bo
        await roles.choose()
        await roles.choose(LEAGUE)
        for player, kind in ((ann, "cup"), (ann, "league"), (bo, "cup")):
            await roles.crown(player, kind)
        assert roles.wearers == {ann.id, bo.id}


@pytest.mark.parametrize("why", UNSAFE)
async def test_an_unsafe_role_is_neither_given_nor_accepted(tmp_path, why):
    async with open_roles(tmp_path) as roles:
        await roles.choose()
        UNSAFE[why](roles)
        await roles.club.env.settle()
        await roles.crown(roles.club.ann)
        assert not roles.calls
        assert why in await problems(roles.boss)
        assert why in (await roles.choose(LEAGUE)).text
        assert LEAGUE not in (await roles.club.app.store.settings.get(roles.guild)).options


async def test_a_manager_may_choose_only_what_they_could_give(tmp_path):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await roles.crown(club.ann)
        assert "Discord decides" in (await roles.choose(roles=[club.guild.default_role])).text
        junior = club.join("Junior", manage_guild=True)
        assert "could give yourself" in (await roles.choose(by=junior)).text
        page = await junior.press(await junior.slash("settings"), "Events and roles")
        [rank] = roles.backend.get_member(roles.guild, junior.id).role_ids
        roles.backend.edit_role(roles.guild, rank, {"permissions": 0})
        assert "**Manage Server**" in (await junior.pick(page, LEAGUE)).text
        # Everyone may now manage roles, but only those under their own.
        everyone = club.app.client.get_guild(roles.guild).default_role.permissions
        everyone.update(manage_roles=True, manage_guild=True)
        roles.backend.edit_role(roles.guild, roles.guild, {"permissions": everyone.value})
        await club.env.settle()
        assert "could give yourself" in (await roles.choose(by=junior)).text
        assert not roles.calls


@pytest.mark.parametrize("how", ["demoted", "gone", "forgotten"])
async def test_the_manager_is_checked_again_at_each_grant(tmp_path, how):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await roles.choose()
        await roles.crown(club.ann)
        if how == "demoted":
            demote(roles)
        elif how == "gone":
            roles.backend.remove_member(roles.guild, roles.boss.id)
        else:
            await forget(roles.boss)
        await roles.crown(club.bo)
        assert not roles.wearers
        assert "whoever chose it" in await problems(club.join("Di", manage_guild=True))


async def test_it_takes_back_only_what_it_gave(tmp_path):
    async with open_roles(tmp_path) as roles:
        ann, bo = roles.club.ann, roles.club.bo
        roles.backend.add_member_role(roles.guild, ann.id, roles.role.id)
        await roles.choose()
        await roles.crown(ann)
        await roles.crown(bo)
        assert roles.wearers == {ann.id, bo.id}


async def forget(player):
    asked = await player.slash("forget")
    await player.press(asked, asked.presses("forget")[0])


@pytest.mark.parametrize("how", ["left", "barred", "forgotten"])
async def test_a_holder_who_is_gone_keeps_neither_the_role_nor_a_record(tmp_path, how):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await roles.choose()
        await roles.crown(club.ann)
        if how == "left":
            roles.backend.remove_member(roles.guild, club.ann.id)
            await club.restart()
        elif how == "barred":
            boss = club.join("Di", manage_messages=True)
            await boss.slash("moderate bar", member=club.ann.actor, reason="?")
        else:
            await forget(club.ann)
        await club.wait(5)
        assert not roles.wearers
        assert not club.sql("SELECT * FROM role_grants")
        assert len(roles.calls) == (1 if how == "left" else 2)
        if how == "barred":
            await boss.slash("moderate unbar", member=club.ann.actor)
            await club.wait(5)
            assert roles.wearers == {club.ann.id}


async def test_without_the_permission_or_the_rank_discord_is_not_called(tmp_path):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await allow_bot(club, manage_roles=False)
        assert not await problems(roles.boss)
        assert "I need **Manage Roles**" in (await roles.choose()).text
        await roles.crown(club.ann)
        assert "I need **Manage Roles**" in await problems(roles.boss)
        assert not roles.calls
        await allow_bot(club, manage_roles=True)
        assert roles.wearers == {club.ann.id}
        roles.edit(position=9)
        await club.env.settle()
        await roles.choose(roles=[])
        assert "must be above it" in await problems(roles.boss)
        assert len(roles.calls) == 1
        roles.edit(position=1)
        await club.wait(5)
        assert not roles.wearers


async def test_a_deleted_role_is_reported(tmp_path):
    async with open_roles(tmp_path) as roles:
        await roles.choose()
        await roles.crown(roles.club.ann)
        roles.backend.delete_role(roles.guild, roles.role.id)
        await roles.club.env.settle()
        await roles.crown(roles.club.bo)
        assert len(roles.calls) == 1
        assert "has been deleted" in await problems(roles.boss)


@pytest.mark.parametrize("status", [403, 503])
async def test_a_refusal_is_reported_and_a_grant_that_was_cut_off_is_finished(tmp_path, status):
    async with open_roles(tmp_path) as roles:
        club = roles.club
        await roles.choose()
        club.env.inject_error("PUT", "/guilds/*/roles/*", status=status, times=1)
        await roles.crown(club.ann)
        if status == 403:
            assert "Discord refused" in await problems(roles.boss)
            assert not club.sql("SELECT * FROM role_grants")
        await club.restart()
        await club.wait(5)
        assert roles.wearers == {club.ann.id}


async def test_a_tournaments_winner_gets_the_role_as_it_ends(tmp_path):
    async with open_roles(tmp_path) as roles:
        club, cup = roles.club, HostedCup(roles.club, 2)
        await roles.choose()
        await cup.start(game="treasure")
        while (tournament := await cup.stored()).open:
            await play_unseen(club, tournament.heats[-1].table, Random(0))
            await club.wait(2 * MINUTE)
        assert roles.wearers == {tournament.entrants[tournament.champion].user}
