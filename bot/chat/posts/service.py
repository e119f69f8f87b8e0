"""Keeping each table's public message in step with the store, through any failure of Discord's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.errors import NETWORK_ERRORS, Code, is_final
from bot.chat.languages import Languages
from bot.chat.posts.sender import CannotPostError, PostSender
from bot.chat.posts.updater import PostUpdater
from bot.chat.posts.watch import PostWatch
from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks
from bot.store.errors import StoreError, UnreadableTableError
from bot.store.posts import Post, PostStore
from bot.store.tables import TableStore
from bot.table.model import Table, Venue

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 120
PATIENCE_SECONDS = 2


class _Behind(NamedTuple):
    """A post whose last update failed, or was cut off by a restart."""

    venue: Venue
    since: float


@dataclass
class PostService:
    """The Presenter for Discord. Each table has one task at most, which shows its newest state."""

    store: PostStore
    tables: TableStore
    updater: PostUpdater
    sender: PostSender
    watch: PostWatch
    languages: Languages
    clock: Clock
    tasks: Tasks
    on_venue_gone: Callable[[Venue], Awaitable[None]]

    def __post_init__(self) -> None:
        # All by table id. None in `_queued` stands for the table as it is stored.
        self._queued: dict[str, Table | None] = {}
        self._updating: dict[str, asyncio.Task[None]] = {}
        self._behind: dict[str, _Behind] = {}

    def present(self, table: Table, *, changed: bool) -> None:
        if not table.venue.private and (changed or table.id in self._behind):
            self._queue(table.id, table)

    async def wait_until_shown(self, table: Table) -> None:
        if task := self._updating.get(table.id):
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)

    async def is_shown(self, table: Table) -> bool:
        if table.venue.private:
            return True
        try:
            await self.sender.check_venue(table.venue)
        except (CannotPostError, discord.HTTPException):
            return False
        return (await self.store.get(table.id)).revision == table.revision

    async def load_at_startup(self) -> None:
        """At start-up, before any press can come: learn where the last run left each post."""
        for active in await self.store.active():
            if active.behind:
                self._behind[active.table] = _Behind(active.venue, self.clock.now())
            if active.in_play:
                self.watch.begin(active.table, active.venue, active.post)

    def retry(self, place: int | None = None) -> None:
        """Update the posts that are behind in this server or thread, or else everywhere."""
        for table_id, behind in self._behind.items():
            if place in (None, behind.venue.guild, behind.venue.channel):
                self._queue(table_id, self._queued.get(table_id))

    def _queue(self, table_id: str, table: Table | None) -> None:
        self._queued[table_id] = table
        if table_id not in self._updating:
            self._updating[table_id] = self.tasks.start(self._keep_up(table_id))

    async def _keep_up(self, table_id: str) -> None:
        try:
            while table_id in self._queued:
                try:
                    if table := self._queued.pop(table_id) or await self._stored(table_id):
                        await self._update(table)
                except StoreError as error:
                    self._try_later(table_id, error)
        finally:
            del self._updating[table_id]

    async def _stored(self, table_id: str) -> Table | None:
        with suppress(UnreadableTableError):
            if table := await self.tables.get(table_id):
                return table
        self._behind.pop(table_id, None)
        return None

    async def _update(self, table: Table) -> None:
        try:
            async with self.languages.of_server(table.venue.guild):
                await self.updater.update(table, unsure=table.id in self._behind)
        except Exception as error:
            self._behind.setdefault(table.id, _Behind(table.venue, self.clock.now()))
            if isinstance(error, CannotPostError) or is_final(error):
                await self._give_up_for_now(table, error)
            else:
                self._try_later(table.id, error)
        else:
            self._behind.pop(table.id, None)

    async def _give_up_for_now(self, table: Table, error: Exception) -> None:
        """Asking again would get the same answer, so wait for a press or a change of access."""
        log.warning("Table %s cannot be shown in %d: %s", table.id, table.venue.channel, error)
        if table.ended:
            await self.store.save(table.id, Post(revision=table.revision))
            del self._behind[table.id]
        elif isinstance(error, discord.NotFound) and error.code == Code.CHANNEL_GONE:
            await self.on_venue_gone(table.venue)

    def _try_later(self, table_id: str, error: Exception) -> None:
        # Back off by waiting as long again as the trouble has lasted.
        now = self.clock.now()
        lasted = now - behind.since if (behind := self._behind.get(table_id)) else 0
        wait = min(max(lasted, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)
        if isinstance(error, (*NETWORK_ERRORS, StoreError)):
            log.warning("Table %s was not shown (%s); next try in %d s.", table_id, error, wait)
        else:
            log.error("Table %s could not be shown.", table_id, exc_info=error)
        self.tasks.set_alarm(f"post {table_id}", now + wait, partial(self._try_again, table_id))

    async def _try_again(self, table_id: str) -> None:
        if table_id in self._behind:
            self._queue(table_id, self._queued.get(table_id))
