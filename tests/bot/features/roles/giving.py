"""A server that gives a role for its titles."""

import itertools
from contextlib import asynccontextmanager

import discord

from bot.features.tournaments.model import Title
from bot.features.tournaments.store import awarding
from tests.bot.features.tournaments.hosting import as_the_bot
from tests.club import open_club

CUP, LEAGUE, MONTH = "tournament_role", "league_role", "daily_role"


async def allow_bot(club, **changes):
    await club.env.settle()
    role = club.app.client.get_guild(club.guild.id).me.top_role
    permissions = role.permissions
    permissions.update(**changes)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": permissions.value})
    await club.wait(2)


async def problems(manager):
    return (await manager.slash("status")).text.partition("⚠️")[2]


class TitleRole:
    def __init__(self, club):
        self.club, self.backend, self.guild = club, club.env.backend, club.guild.id
        self.boss = club.join("Boss", manage_guild=True, manage_roles=True)
        self.role = club.guild.create_role("Champion")
        self._titles = itertools.count(1)

    async def choose(self, key=CUP, *, by=None, roles=None):
        by = by or self.boss
        page = await by.press(await by.slash("settings"), "Events and roles")
        answer = await by.pick(page, key, *([self.role] if roles is None else roles))
        await self.club.wait(5)
        return answer

    async def crown(self, player, kind="cup"):
        number = next(self._titles)
        title = Title(str(number), self.guild, player.id, "treasure", kind, "", "?", number)
        async with as_the_bot(self.club):
            await self.club.app.database.write(awarding(title))
            self.club.app.features.look_again(self.guild)
        await self.club.wait(5)

    def edit(self, **changes):
        self.backend.edit_role(self.guild, self.role.id, changes)

    def empower(self):
        self.edit(permissions=discord.Permissions(mention_everyone=True).value)

    @property
    def wearers(self):
        members = self.backend.get_guild(self.guild).members
        return {id_ for id_, member in members.items() if self.role.id in member.role_ids}

    @property
    def calls(self):
        return [r for r in self.club.env.http_requests if "/roles/" in r.path]


@asynccontextmanager
async def open_roles(folder):
    async with open_club(folder) as club:
        roles = TitleRole(club)
        await club.env.settle()
        yield roles
