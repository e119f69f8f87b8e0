"""Deleting what is no longer wanted: a person who asks, a server that left, an old Match."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.jobs import Jobs
from bot.runtime.settings import Retention
from bot.runtime.tasks import Tasks
from bot.services.features import Features
from bot.services.outcomes import Outcomes
from bot.services.ports import Connection, Presenter
from bot.services.tables import TableService
from bot.services.timeline import Timeline
from bot.store.erasure import PINGS, REMINDERS, DatedRows, ErasureStore
from bot.store.errors import UnreadableTableError
from bot.store.shard_jobs import CrossShardStore
from bot.table import ending, forgetting, recovery
from bot.table.outcome import PARKED_DAYS_TO_FORFEIT
from bot.table.refusal import Absence, NoTableError

log = logging.getLogger(__name__)

OWNERS_SECONDS = 30  # how long to wait for other processes to forget someone
POLL_SECONDS = 0.25


@dataclass
class RetentionService:
    """Each job can be cut off at any point and run again."""

    periods: Retention
    store: ErasureStore
    shard_jobs: CrossShardStore
    tables: TableService
    outcomes: Outcomes
    features: Features
    presenter: Presenter
    connection: Connection
    timeline: Timeline
    clock: Clock
    tasks: Tasks
    jobs: Jobs

    async def forget_person(self, user: int) -> None:
        servers = set(await self.store.servers_of_person(user))
        for feature in self.features:
            servers.update(await feature.servers_naming(user))
        await self.shard_jobs.ask_to_forget(user, servers)
        await self.forget_in_own_servers(user)
        everywhere = await self._wait_for_owners(user)
        # The rest goes only now, when no Season that finishes can write it again.
        await self.store.delete_person(user, self.features.declared_tables)
        await self.purge()
        if not everywhere:
            raise NoTableError(Absence.RESTARTING)
        log.info("Someone's data was deleted at their request.")

    async def forget_in_own_servers(self, user: int) -> None:
        while table_ids := await self.store.tables_of_person(user):
            for table_id in table_ids:
                await self._leave_for_good(table_id, user)
                await self._unseat(table_id, user)
        for feature in self.features:
            await feature.forget_member(user)

    async def joined(self, guild: int) -> None:
        if not await self.store.is_member(guild):
            await self.store.set_left([guild], None)

    async def left(self, guild: int) -> None:
        await self.store.set_left([guild], self.clock.now())
        days = self.periods.server_days
        log.info("Server %d has removed the bot. Its data is kept for %d days.", guild, days)

    async def sweep(self) -> float:
        """A job that runs daily."""
        periods, timeline = self.periods, self.timeline
        await timeline.save()
        await self._update_memberships()
        if (now := timeline.trusted_now()) is not None:
            await self._rewind(now)
        left_before = timeline.cutoff(periods.server_days * DAY)
        for guild, left_at in await self.store.memberships():
            if left_at is not None and left_at < left_before:
                await self._forget_server(guild)
        await self.expire(REMINDERS, DAY)
        await self.expire(PINGS, DAY)
        days_to_forfeit = min(periods.match_days, PARKED_DAYS_TO_FORFEIT)
        await self._forfeit_parked(timeline.cutoff(days_to_forfeit * DAY))
        await self._delete_idle(timeline.cutoff(periods.match_days * DAY))
        for feature in self.features:
            await feature.sweep()
        return self.clock.now() + DAY

    async def expire(self, rows: DatedRows, age: float) -> None:
        """Delete the rows that are at least this old, even if the clock has been wrong."""
        if (now := self.timeline.trusted_now()) is not None:
            await self.store.rewind(rows, now)
        if await self.store.delete_before(rows, self.timeline.cutoff(age)):
            await self.purge()

    async def purge(self) -> None:
        """Remove the traces of deleted rows from the disk, now or as soon as that is possible."""
        await self.jobs.run("purge of deleted rows", self._try_purging)

    async def _wait_for_owners(self, user: int) -> bool:
        """False if a process is away. It forgets them when it is back."""
        for _ in range(int(OWNERS_SECONDS / POLL_SECONDS)):
            if not await self.shard_jobs.is_forgetting(user):
                return True
            await asyncio.sleep(POLL_SECONDS)
        return False

    async def _rewind(self, now: float) -> None:
        """What a wrong clock has dated in the future would never grow old."""
        await self.store.rewind_tables_and_servers(now)
        for table_id in await self.store.tables_parked_after(now):
            with suppress(NoTableError, UnreadableTableError):
                async with self.tables.change(table_id) as table:
                    recovery.rewind(table, now)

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
            await self.outcomes.deliver()  # A waiting outcome holds their name.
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
                for feature in self.features:
                    await feature.forget_server(guild)
                await self.store.delete_server(guild, self.features.declared_tables)
                await self.purge()
                log.info("The data of server %d is deleted.", guild)
                return

    async def _forfeit_parked(self, since: float) -> None:
        for table_id in await self.store.staked_tables_idle_since(since):
            with suppress(NoTableError, UnreadableTableError):
                async with self.tables.change(table_id) as table:
                    if table.parked_at is not None and table.parked_at < since:
                        ending.forfeit(table)
        await self.outcomes.deliver()  # before the tables, and their outcomes, are deleted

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
            await self.purge()
            log.info("Old Matches deleted: %d.", deleted)

    async def _try_purging(self) -> float | None:
        return None if await self.store.purge_deleted() else self.clock.now() + 10 * MINUTE
