"""Doing what other processes ask of this one, as the owner of its servers.

Only a server's owner changes its public tables and its other data, so the locks of one process are
enough for them. The others store a request in the database, where it outlasts a restart.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.services.features import Features
from bot.services.retention import RetentionService
from bot.services.tables import TableService
from bot.store.errors import UnreadableTableError
from bot.store.shard_jobs import CrossShardStore
from bot.store.tables import TableStore

POLL_SECONDS = 1


@dataclass
class CrossShardJobs:
    store: CrossShardStore
    tables: TableService
    table_store: TableStore
    features: Features
    retention: RetentionService
    shards: Shards
    clock: Clock

    async def run(self) -> float | None:
        """Do the waiting jobs, then poll. With every shard, no more can come."""
        failure = None
        for job in await self.store.waiting():
            try:
                if job.table:
                    await self._look_again(job.table)
                elif job.user:
                    await self.retention.forget_in_own_servers(job.user)
                await self.store.done(job)
            except Exception as error:  # One that fails must not hold up the rest.
                failure = error
        if failure:
            raise failure
        return None if self.shards.alone else self.clock.now() + POLL_SECONDS

    async def _look_again(self, table_id: str) -> None:
        await self.tables.look_again(table_id)
        with suppress(UnreadableTableError):
            table = await self.table_store.get(table_id)
            if table and table.ended and (organizer := self.features.organizer_of(table)):
                organizer.resume()  # The other process may have taken the outcome already.
