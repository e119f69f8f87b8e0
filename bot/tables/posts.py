"""Keeping each table's one public message in step with the store, whatever Discord does."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.background import now
from bot.refusal import RefusalError
from bot.tables import ending
from bot.tables.courier import Code, Courier
from bot.tables.staging import stage
from bot.tables.table import Post, Table
from bot.visit import NETWORK_ERRORS

if TYPE_CHECKING:
    from bot.client import RootRivals

log = logging.getLogger(__name__)

OUT_OF_SIGHT = 4  # messages below the post
FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 600
PATIENCE_SECONDS = 2


class Posts:
    def __init__(self, bot: "RootRivals") -> None:
        self._bot = bot
        self.courier = Courier(bot)
        # By table id.
        self._newest: dict[str, Table] = {}
        self._posting: dict[str, asyncio.Task[None]] = {}
        self._failures: dict[str, int] = {}
        self._doubted: set[str] = set()
        # By channel, for tables in play: how many messages have come since the post.
        self._buried: dict[int, int] = {}

    def refresh(self, table: Table) -> None:
        """Show this state soon, unless a newer one comes first."""
        self._newest[table.id] = table
        if table.id not in self._posting:
            self._posting[table.id] = self._bot.background.start(self._keep_up(table.id))

    def doubt(self, table: Table) -> None:
        """A post may have been made and never recorded: look for it before making another."""
        self._doubted.add(table.id)

    async def shown(self, table: Table) -> None:
        """Wait for the post, but not for long."""
        if task := self._posting.get(table.id):
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)

    def message_came(self, channel: int) -> None:
        if channel in self._buried:
            self._buried[channel] += 1

    async def messages_went(self, channel: int, messages: set[int]) -> None:
        """Bring the table back if its post was among those deleted."""
        if channel not in self._buried or not self.courier.not_retired(messages):
            return
        with suppress(RefusalError):
            async with self._bot.host.change(channel) as table:
                if (await self._bot.tables.post(table.id)).message in messages:
                    table.post_anew()

    async def channel_went(self, channel: int) -> None:
        with suppress(RefusalError):
            async with self._bot.host.change(channel) as table:
                ending.end(table)

    async def _keep_up(self, table_id: str) -> None:
        try:
            while table := self._newest.pop(table_id, None):
                try:
                    await self._show(table)
                except (*NETWORK_ERRORS, sqlite3.Error) as error:
                    await self._failed(table, error)
                else:
                    self._failures.pop(table_id, None)
                    self._doubted.discard(table_id)
                if table.due is None:
                    self._buried.pop(table.channel, None)
                else:
                    self._buried.setdefault(table.channel, 0)
        finally:
            del self._posting[table_id]

    async def _show(self, table: Table) -> None:
        post = await self._bot.tables.post(table.id)
        # A second round is for a message that turned out to hold an older state.
        for _ in range(2):
            if post.revision < table.revision:
                post = await self._put(table, post)
                await self._bot.tables.save_post(table.id, post)
        if post.retiring:
            for message, season in post.retiring.items():
                await self._retire(table, message, season)
            await self._bot.tables.save_post(table.id, post.model_copy(update={"retiring": {}}))

    async def _put(self, table: Table, post: Post) -> Post:
        """Edit the post, or make a new one. Returns what the channel now shows."""
        settings = await self._bot.settings.get(table.guild)
        staged = await stage(self._bot, table, settings)
        facts: dict[str, Any] = {"call": table.call, "turn": table.turn, "season": table.season}
        moved = post.turn != table.turn
        buried = self._buried.get(table.channel, 0) >= OUT_OF_SIGHT and table.due is not None
        anew = (post.call, post.season) != (table.call, table.season) or buried
        found = await self.courier.find(table, post) if table.id in self._doubted else None
        if post.message and not (anew or found or (moved and settings.repost)):
            try:
                await self.courier.edit(table, post.message, staged)
            except discord.HTTPException as error:
                if error.code not in (Code.MESSAGE_GONE, Code.THREAD_ARCHIVED):
                    raise
                if table.parked_at is not None:  # Not news enough to wake a thread for.
                    return post.model_copy(update={"revision": table.revision})
            else:
                return post.model_copy(update={**facts, "revision": table.revision})

        called = staged.called if post.call != table.call else []
        message, revision = found or await self.courier.send(table, post.serial, staged, called)
        self._doubted.discard(table.id)
        self._buried[table.channel] = 0
        retiring = {**post.retiring, post.message: post.season} if post.message else post.retiring
        if revision != table.revision:
            facts = {"call": post.call, "turn": post.turn, "season": 0}
        return Post(
            message=message, serial=post.serial + 1, revision=revision, retiring=retiring, **facts
        )

    async def _retire(self, table: Table, message: int, season: int) -> None:
        """A finished Season's post stays for good, without its panel. Any other is deleted."""
        over = table.ended or season < table.season
        harvest = await self._bot.tables.season(table.id, season) if over else None
        with suppress(discord.NotFound):
            if harvest:
                settings = await self._bot.settings.get(table.guild)
                staged = await stage(self._bot, harvest, settings, keepsake=True)
                await self.courier.edit(harvest, message, staged)
            else:
                await self.courier.delete(table.channel, message)

    async def _failed(self, table: Table, error: Exception) -> None:
        self.doubt(table)
        refused = isinstance(error, discord.HTTPException) and 400 <= error.status < 500
        if isinstance(error, discord.HTTPException) and refused and error.status != 429:
            # Asking again would get the same answer. The next press or alarm tries once more.
            log.warning("Table %s cannot be shown in %d: %s", table.id, table.channel, error)
            if table.ended:
                self._doubted.discard(table.id)
                await self._bot.tables.save_post(table.id, Post(revision=table.revision))
            elif error.code == Code.CHANNEL_GONE:
                await self.channel_went(table.channel)
            return
        failures = self._failures[table.id] = self._failures.get(table.id, 0) + 1
        wait = min(FIRST_RETRY_SECONDS * 2 ** (failures - 1), LONGEST_RETRY_SECONDS)
        log.warning("Table %s was not shown (%r); trying again in %d s.", table.id, error, wait)
        self._bot.background.set_alarm(f"post {table.id}", now() + wait, lambda: self._retry(table))

    async def _retry(self, table: Table) -> None:
        # An older state than the post's is ignored, so this one need not be the newest.
        if table.id not in self._posting:
            self.refresh(table)
