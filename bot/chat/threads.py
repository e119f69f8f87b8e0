"""Tables in threads: one of a person's own, or the next one when a table is full."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.chat.errors import NETWORK_ERRORS
from bot.chat.permissions import FOR_THREADS
from bot.chat.request import Request
from bot.games.catalog import GAMES
from bot.kit.phrases import Sentences
from bot.kit.refusal import RefusalError
from bot.kit.text import clipped, when
from bot.runtime.clock import HOUR, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.locks import Locks
from bot.runtime.quota import Quota
from bot.services.opening import OpeningService
from bot.store.choices import SettingsStore
from bot.table import seating
from bot.table.model import Table, Venue
from bot.table.names import seat_name
from bot.table.opening import RequestedOptions
from bot.table.refusal import NoTableError, TableRefusalError

NAME_LIMIT = 100
PATIENCE_SECONDS = 1.5  # before someone is told why they are waiting
_WORDS = Sentences("table", "threads", ["when"])


@dataclass
class Threads:
    opening: OpeningService
    settings: SettingsStore
    clock: Clock

    def __post_init__(self) -> None:
        self._quota = Quota(self.clock, 3, HOUR)
        self._locks = Locks()
        self._cooldowns: Expiring[float] = Expiring(self.clock, HOUR)  # when each ends, by channel

    async def own_table(self, request: Request, game: str) -> Table:
        """A table in a new thread, or the one that an earlier press made."""
        parent = await self._parent(request)
        if not request.interaction.permissions.create_public_threads:
            raise RefusalError(_WORDS.say("may_not_start"))
        return await _saying_if_slow(request, self._own_table(request, parent, game))

    async def overflow(self, request: Request, full: Table) -> Table:
        """Seat the person at the fullest waiting table, or else at a new one like `full`."""
        parent = await self._parent(request)
        return await _saying_if_slow(request, self._overflow(request, parent, full))

    async def _own_table(self, request: Request, parent: discord.TextChannel, game: str) -> Table:
        async with self._locks[parent.id, request.user]:
            for lobby in await self._lobbies(parent, game):
                if lobby.beside and lobby.people == [request.user]:
                    return lobby
            return await self._create(request, parent, RequestedOptions(game))

    async def _overflow(self, request: Request, parent: discord.TextChannel, full: Table) -> Table:
        # By channel, so that people who press together fill one table instead of opening one each.
        async with self._locks[parent.id]:
            lobbies = await self._lobbies(parent, full.game)
            if own := next((lobby for lobby in lobbies if request.user in lobby.people), None):
                return own
            for lobby in sorted(lobbies, key=lambda lobby: -len(lobby.seats)):
                if seating.has_room(lobby) and lobby.parked_at is None:
                    # Someone may fill or start it first, from its own post.
                    with suppress(TableRefusalError, NoTableError):
                        return await self.opening.join_lobby(lobby, request.person)
            like_it = replace(RequestedOptions.same_as(full), closed=False)
            return await self._create(request, parent, like_it)

    async def _lobbies(self, parent: discord.TextChannel, game: str) -> list[Table]:
        venue = Venue(guild=parent.guild.id, channel=parent.id)
        lobbies = await self.opening.lobbies_around(venue)
        return [lobby for lobby in lobbies if lobby.game == game and not _locked(parent, lobby)]

    async def _create(
        self, request: Request, parent: discord.TextChannel, requested: RequestedOptions
    ) -> Table:
        if (until := self._cooldowns.get(parent.id) or 0) > self.clock.now():
            raise RefusalError(_WORDS.say("cooling_down", when=when(until)))
        if again := self._quota.take(request.user):
            raise RefusalError(_WORDS.say("too_often", when=when(again)))
        assert requested.game
        name = f"{GAMES[requested.game].title}: {seat_name(request.person.name)}"
        try:
            thread = await open_thread(parent, clipped(name, NAME_LIMIT))
        except discord.RateLimited as limit:
            until = self.clock.now() + limit.retry_after
            self._cooldowns.keep(parent.id, until, self.clock.now())
            self._quota.give_back(request.user)
            raise RefusalError(_WORDS.say("cooling_down", when=when(until))) from None
        venue = Venue(guild=request.guild, channel=thread.id)
        return await self.opening.open_beside(parent.id, venue, request.person, requested)

    async def _parent(self, request: Request) -> discord.TextChannel:
        """The channel for the thread. Refuses if the bot or the person may not use threads."""
        channel = request.interaction.channel
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(parent, discord.TextChannel):
            raise RefusalError(_WORDS.say("not_here"))
        if not request.interaction.app_permissions.is_superset(FOR_THREADS):
            raise RefusalError(_WORDS.say("bot_may_not"))
        if not request.interaction.permissions.send_messages_in_threads:
            raise RefusalError(_WORDS.say("may_not_post"))
        request.require_play_allowed(await self.settings.get(request.guild))
        return parent


async def open_thread(parent: discord.TextChannel, name: str) -> discord.Thread:
    kinds = discord.ChannelType
    kind = kinds.news_thread if parent.is_news() else kinds.public_thread
    return await parent.create_thread(name=name, type=kind)


async def _saying_if_slow(request: Request, opening: Awaitable[Table]) -> Table:
    """discord.py sleeps through a cooldown of up to half a minute."""
    task = asyncio.ensure_future(opening)
    await asyncio.wait([task], timeout=PATIENCE_SECONDS)
    if not task.done():
        with suppress(*NETWORK_ERRORS):
            await request.show(_WORDS.say("slow"))
    return await task


def _locked(parent: discord.TextChannel, table: Table) -> bool:
    thread = parent.get_thread(table.venue.channel)
    return bool(thread and thread.locked)
