"""Deleting what is no longer wanted: a person who asks, a server that left, an old Match."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from bot.features.moderation.model import LOG_DAYS
from bot.features.standings.ratings import PARKED_DAYS_TO_FORFEIT
from bot.features.standings.service import StandingsService
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.settings import Retention
from bot.runtime.tasks import Tasks
from bot.services.ports import Connection, Presenter
from bot.services.tables import TableService
from bot.services.timeline import Timeline
from bot.store.erasure import ErasureStore
from bot.store.errors import UnreadableTableError
from bot.store.shard_jobs import CrossShardStore
from bot.table import ending, forgetting, recovery
from bot.table.refusal import Absence, NoTableError

log = logging.getLogger(__name__)

OWNERS_SECONDS = 30  # how long to wait for other processes to forget someone
POLL_SECONDS = 0.25

# Deletes what another part of the bot has stored for one person, or for one server.
Eraser: TypeAlias = Callable[[int], Awaitable[None]]


@dataclass
class RetentionService:
    """Each job can be cut off at any point and run again."""

    periods: Retention
    store: ErasureStore
    shard_jobs: CrossShardStore
    tables: TableService
    standings: StandingsService
    presenter: Presenter
    connection: Connection
    clock: Clock
    timeline: Timeline
    tasks: Tasks
    member_erasers: Sequence[Eraser]
    person_erasers: Sequence[Eraser]
    server_erasers: Sequence[Eraser]

    async def forget_person(self, user: int) -> None:
        await self.shard_jobs.ask_to_forget(user)
        await self.forget_in_own_servers(user)
        everywhere = await self._wait_for_owners(user)
        # Their standings go only now, when no Season that finishes can write them again.
        await self.store.delete_person(user)
        for erase in self.person_erasers:
            await erase(user)
        await self._purge()
        if not everywhere:
            raise NoTableError(Absence.RESTARTING)
        log.info("Someone's data was deleted at their request.")

    async def forget_in_own_servers(self, user: int) -> None:
        while table_ids := await self.store.tables_of_person(user):
            for table_id in table_ids:
                await self._leave_for_good(table_id, user)
                await self._unseat(table_id, user)
        for erase in self.member_erasers:
            await erase(user)

    async def joined(self, guild: int) -> None:
        if not await self.store.is_member(guild):
            await self.store.set_left([guild], None)

    async def left(self, guild: int) -> None:
        await self.store.set_left([guild], self.clock.now())
        days = self.periods.server_days
        log.info("Server %d has removed the bot. Its data is kept for %d days.", guild, days)

    async def sweep_daily(self) -> None:
        try:
            await self.sweep()
        finally:
            self.tasks.set_alarm("sweep", self.clock.now() + DAY, self.sweep_daily)

    async def sweep(self) -> None:
        periods, timeline = self.periods, self.timeline
        await timeline.save()
        await self._update_memberships()
        if timeline.steady_for() >= DAY:  # Until then, it may be the clock that is wrong.
            await self._rewind()
        left_before = timeline.before_last(periods.server_days * DAY)
        for guild, left_at in await self.store.memberships():
            if left_at is not None and left_at < left_before:
                await self._forget_server(guild)
        if await self.store.delete_log_before(timeline.before_last(LOG_DAYS * DAY)):
            await self._purge()
        await self.store.delete_reminders_before(self.clock.now() - DAY)
        days_to_forfeit = min(periods.match_days, PARKED_DAYS_TO_FORFEIT)
        await self._forfeit_parked(timeline.before_last(days_to_forfeit * DAY))
        idle_since = timeline.before_last(periods.match_days * DAY)
        await self._delete_idle(idle_since)
        if await self.store.delete_tournaments_over_before(idle_since):
            await self._purge()

    async def _wait_for_owners(self, user: int) -> bool:
        """False if a process is away. It forgets them when it is back."""
        for _ in range(int(OWNERS_SECONDS / POLL_SECONDS)):
            if not await self.shard_jobs.is_forgetting(user):
                return True
            await asyncio.sleep(POLL_SECONDS)
        return False

    async def _rewind(self) -> None:
        """What a wrong clock has dated in the future would never grow old."""
        await self.store.rewind(self.clock.now())
        for table_id in await self.store.tables_parked_after(self.clock.now()):
            with suppress(NoTableError, UnreadableTableError):
                async with self.tables.change(table_id) as table:
                    recovery.rewind(table, self.clock.now())

    async def _leave_for_good(self, table_id: str, user: int) -> None:
        if not await self.store.is_open(table_id):
            return
        try:
            async with self.tables.change(table_id) as table:
                await self.store.anonymize_seasons(table_id, user)
                forgetting.leave_for_good(table, user)
        except UnreadableTableError:
            pass
        except NoTableError as error:
            if error.absence is Absence.RESTARTING:
                raise
        else:
            await self.presenter.wait_until_shown(table)

    async def _unseat(self, table_id: str, user: int) -> None:
        async with self.tables.lock(table_id):
            await self.standings.catch_up()  # A waiting outcome holds their name.
            if not await self.store.has_seat(table_id, user):  # or they have just sat down again
                await self.store.unseat(table_id, user)

    async def _update_memberships(self) -> None:
        """Catch up with the servers that came and went while the bot was down."""
        members = {guild for guild, left_at in await self.store.memberships() if left_at is None}
        await self.store.set_left(set(self.connection.guild_ids()) - members, None)
        for guild in members:
            if self.connection.has_left(guild):
                await self.left(guild)

    async def _forget_server(self, guild: int) -> None:
        while self.connection.has_left(guild) and not self.tasks.stopping:
            table_ids = await self.store.tables_of_server(guild)
            for table_id in table_ids:
                async with self.tables.lock(table_id):
                    if self.connection.has_left(guild):
                        await self.store.delete_table(table_id)
            if not table_ids:
                for erase in self.server_erasers:
                    await erase(guild)
                await self.store.delete_server(guild)
                await self._purge()
                log.info("The data of server %d is deleted.", guild)
                return

    async def _forfeit_parked(self, since: float) -> None:
        for table_id in await self.store.staked_tables_idle_since(since):
            with suppress(NoTableError, UnreadableTableError):
                async with self.tables.change(table_id) as table:
                    if table.parked_at is not None and table.parked_at < since:
                        ending.forfeit(table)
        await self.standings.catch_up()  # before the tables, and their outcomes, are deleted

    async def _delete_idle(self, since: float) -> None:
        """Nothing is said in the channel, since a post months later would only be noise."""
        deleted = 0
        while not self.tasks.stopping:
            if not (table_ids := await self.store.tables_idle_since(since)):
                break
            for table_id in table_ids:
                async with self.tables.lock(table_id):
                    await self.store.delete_if_idle(table_id, since)
            deleted += len(table_ids)
        if deleted:
            await self._purge()
            log.info("Old Matches deleted: %d.", deleted)

    async def _purge(self) -> None:
        if not await self.store.purge_deleted():
            self.tasks.set_alarm("purge", self.clock.now() + 10 * MINUTE, self._purge)
