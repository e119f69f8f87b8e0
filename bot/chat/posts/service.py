"""Keeping each table's public message in step with the store, through any failure of Discord's."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.delivery import CannotPostError, Delivery
from bot.chat.errors import Code, is_final
from bot.chat.languages import Languages
from bot.chat.posts.content import ContentMaker
from bot.chat.posts.plan import PostState, Situation
from bot.chat.posts.reminders import Reminders
from bot.chat.posts.updater import PostUpdate
from bot.chat.posts.watch import PostWatch
from bot.runtime.jobs import Jobs
from bot.store.choices import SettingsStore
from bot.store.errors import UnreadableTableError
from bot.store.posts import Post, PostStore
from bot.store.tables import TableStore
from bot.table.model import Table, Venue

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
# Each update holds a picture until Discord takes it. This many is about three seconds' calls.
MOST_AT_ONCE = 128


@dataclass
class PostService:
    """The Presenter for Discord. Each table has one job, which shows its newest state."""

    store: PostStore
    tables: TableStore
    settings: SettingsStore
    delivery: Delivery
    content: ContentMaker
    reminders: Reminders
    languages: Languages
    jobs: Jobs

    def __post_init__(self) -> None:
        self.watch = PostWatch()
        self.places = asyncio.Semaphore(MOST_AT_ONCE)
        # Both by table id.
        self._newest: dict[str, Table] = {}  # changed, and not yet taken up by the job
        self._behind: dict[str, Venue] = {}  # The last update failed, or a restart cut it off.

    def present(self, table: Table, *, changed: bool) -> None:
        if not table.venue.private and (changed or table.id in self._behind):
            self._newest[table.id] = table
            self._start(table.id)

    async def wait_until_shown(self, table: Table) -> None:
        await self.jobs.wait(_job(table.id), PATIENCE_SECONDS)

    async def is_shown(self, table: Table) -> bool:
        if table.venue.private:
            return True
        try:
            await self.delivery.check_venue(table.venue)
        except (CannotPostError, discord.HTTPException):
            return False
        return (await self.store.get(table.id)).revision == table.revision

    async def has_new_post(self, table: Table) -> bool:
        """Whether the new post that the table has asked for is there, after a brief wait."""
        await self.wait_until_shown(table)
        return (await self.store.get(table.id)).call >= table.call

    async def load_at_startup(self) -> None:
        """Before any press can come, learn where the last run left each post."""
        for active in await self.store.active():
            if active.behind:
                self._behind[active.table] = active.venue
            if active.in_play:
                self.watch.begin(active.table, active.venue, active.post)

    def retry(self, place: int | None = None) -> None:
        """Update the posts that are behind in this server or thread, or else everywhere."""
        for table_id, venue in self._behind.items():
            if place in (None, venue.guild, venue.channel):
                self._start(table_id)

    def _start(self, table_id: str) -> None:
        self.jobs.start(_job(table_id), partial(self._in_turn, table_id))

    async def _in_turn(self, table_id: str) -> None:
        async with self.places:
            await self._keep_up(table_id)

    async def _keep_up(self, table_id: str) -> None:
        if table := self._newest.pop(table_id, None) or await self._stored(table_id):
            try:
                async with self.languages.of_server(table.venue.guild):
                    await self._update(table)
            except Exception as error:
                self._behind[table_id] = table.venue
                if not (isinstance(error, CannotPostError) or is_final(error)):
                    raise
                await self._give_up_for_now(table, error)
                return
        self._behind.pop(table_id, None)

    async def _stored(self, table_id: str) -> Table | None:
        with suppress(UnreadableTableError):
            return await self.tables.get(table_id)
        return None

    async def _update(self, table: Table) -> None:
        post = await self.store.get(table.id)
        self.watch.follow(table, post)
        if not post.is_behind(table.revision):
            return
        situation = Situation(
            unsure=table.id in self._behind,
            buried=self.watch.is_buried(table),
            archived=await self.delivery.check_venue(table.venue),
            repost=(await self.settings.get(table.venue.guild)).repost,
        )
        await self.reminders.send_if_owed(table)
        update = PostUpdate(
            self.delivery,
            table.venue,
            table.id,
            PostState.of(table),
            content=partial(self.content.make, table),
            record=partial(self._record, table),
            keepsake=partial(self.content.keepsake, table.id),
        )
        await update.run(post, situation)

    async def _record(self, table: Table, post: Post) -> None:
        self.watch.follow(table, post)
        await self.store.save(table.id, post)

    async def _give_up_for_now(self, table: Table, error: Exception) -> None:
        """Asking again would get the same answer, so wait for a press or a change of access."""
        log.warning("Table %s cannot be shown in %d: %s", table.id, table.venue.channel, error)
        if table.ended:
            await self.store.save(table.id, Post(revision=table.revision))
            del self._behind[table.id]
        elif isinstance(error, discord.NotFound) and error.code == Code.CHANNEL_GONE:
            # The gateway's word was missed.
            self.delivery.client.dispatch("venue_gone", table.venue)


def _job(table_id: str) -> str:
    return f"post of table {table_id}"
