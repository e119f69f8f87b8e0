"""Choosing a role for a title, and moving it to whoever holds the title."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import discord

from bot.core import Core
from bot.features.roles.checks import can_give, why_bot_cannot_give, why_unsafe
from bot.features.roles.screens import RoleSetting, problem_text
from bot.features.roles.store import Grant, RoleStore
from bot.kit.text import lines
from bot.runtime.clock import DAY, MINUTE
from bot.runtime.expiring import Expiring
from bot.runtime.language import lazy_as
from bot.screens.choices import SettingsPage
from bot.services.features import Feature, Menus, Spot, Titled

log = logging.getLogger(__name__)

FORGETTING_SECONDS = 5 * MINUTE  # until every feature has surely erased a person's titles
PATIENCE_SECONDS = 10  # of /forget, for a role to be taken back


class Roles(Feature):
    name = "roles"
    cogs = ("cogs.roles:RolesCog",)

    def __init__(self, core: Core) -> None:
        self.core, self.store = core, RoleStore(core.database, core.shards)
        self._titled = {f"{f.name}_role": f for f in core.features if isinstance(f, Titled)}
        roles = [RoleSetting(key, feature.title) for key, feature in self._titled.items()]
        page = SettingsPage(lazy_as("settings page", "Events and roles"), roles)
        self.menus = Menus(settings=[page])
        self._forgotten: Expiring[bool] = Expiring(core.clock, FORGETTING_SECONDS)
        self._refused: dict[int, int] = {}  # by server, a role that Discord would not move

    def resume(self) -> None:
        self.core.jobs.start("start of roles", self._look_everywhere)

    def look_again(self, guild: int) -> None:
        self.core.jobs.start(_job(guild), partial(self._run, guild))

    async def servers_naming(self, user: int) -> Iterable[int]:
        return await self.store.servers_naming(user)

    async def forget_member(self, user: int) -> None:
        self._forgotten.keep(user, True, self.core.clock.now())
        for guild in filter(self.core.shards.owns, await self.servers_naming(user)):
            self.look_again(guild)
            await self.core.jobs.wait(_job(guild), PATIENCE_SECONDS)

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        if spot is not Spot.PROBLEMS or not (server := self.core.client.reachable(guild)):
            return None
        chosen = (await self._chosen(guild)).values()
        found = {role: await self._why_not_given(server, role) for role in chosen}
        for role in map(server.get_role, {g.role for g in await self.store.grants(guild)}):
            if role and role.id not in found:  # It is no longer chosen, and must be taken back.
                found[role.id] = why_bot_cannot_give(role)
        if refused := self._refused.get(guild):
            found[refused] = found.get(refused) or "refused"
        return lines(*(problem_text(why, role) for role, why in found.items() if why))

    async def choose(
        self, manager: discord.Member, key: str, role: discord.Role | None
    ) -> str | None:
        """A role that only the bot cannot give yet is saved all the same."""
        guild = manager.guild.id
        if role:
            if problem := why_unsafe(role):
                return problem
            if not can_give(manager, role):
                return "not_yours"
            await self.store.set_chooser(guild, role.id, manager.id)
        async with self.core.store.settings.change(guild) as settings:
            settings.options.pop(key, None)
            settings.options |= {key: role.id} if role else {}
        self.look_again(guild)
        return why_bot_cannot_give(role) if role else None

    async def _look_everywhere(self) -> None:
        for guild in await self.store.guilds():
            await self.core.pacer.wait_for_spare()
            self.look_again(guild)

    async def _chosen(self, guild: int) -> dict[str, int]:
        options = (await self.core.store.settings.get(guild)).options
        return {key: options[key] for key in self._titled if key in options}

    async def _run(self, guild: int) -> float | None:
        core, chosen, given = self.core, await self._chosen(guild), await self.store.grants(guild)
        self._refused.pop(guild, None)
        if not (chosen or given) or core.client.has_left(guild):
            return None
        if not (server := core.client.reachable(guild)):
            return core.clock.now() + MINUTE
        # First, since /forget waits for it, and a title's holders may be slow to find.
        for grant in (grant for grant in given if self._is_excluded(guild, grant.user)):
            await self._settle(server, grant, wanted=False)
        held = [(role, await self._titled[key].holders(guild)) for key, role in chosen.items()]
        wanted = {Grant(role, user) for role, holders in held for user in holders.users}
        for grant in sorted({*wanted, *given}):
            if not self._is_excluded(guild, grant.user):
                await self._settle(server, grant, wanted=grant in wanted)
        return min([core.clock.now() + DAY, *(holders.until for _, holders in held)])

    def _is_excluded(self, guild: int, user: int) -> bool:
        return self.core.bars.is_barred(guild, user) or bool(self._forgotten.get(user))

    async def _settle(self, server: discord.Guild, grant: Grant, *, wanted: bool) -> None:
        """A grant is recorded before it is made, and dropped after it is undone."""
        role = server.get_role(grant.role)
        if role and why_bot_cannot_give(role):
            return
        member = await _member(server, grant.user) if role else None
        has_it = member is not None and role in member.roles
        try:
            if role and member and has_it and not wanted:
                await member.remove_roles(role)
            if not (wanted and has_it):
                await self.store.drop(server.id, grant)
            owed = wanted and not has_it
            if role and member and owed and not await self._why_not_given(server, role.id):
                await self.store.add(server.id, grant)
                await member.add_roles(role)
        except discord.Forbidden as error:
            log.warning("A role in server %d was refused: %r", server.id, error)
            self._refused[server.id] = grant.role
            if not has_it:
                await self.store.drop(server.id, grant)

    async def _why_not_given(self, server: discord.Guild, id_: int) -> str | None:
        chooser = await _member(server, await self.store.chooser(server.id, id_))
        if not (role := server.get_role(id_)):
            return "deleted"
        entitled = chooser is not None and can_give(chooser, role)
        problem = why_unsafe(role) or why_bot_cannot_give(role)
        return problem or (None if entitled else "chooser")


async def _member(server: discord.Guild, user: int | None) -> discord.Member | None:
    """With their roles as they are now, which only a privileged intent would keep in the cache."""
    with suppress(discord.NotFound):
        return await server.fetch_member(user) if user else None
    return None


def _job(guild: int) -> str:
    return f"roles of server {guild}"
