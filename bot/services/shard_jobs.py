"""Doing what other processes ask of this one, as the owner of its servers.

Only a server's owner changes its public tables and its other data, so the locks of one process are
enough for them. The others store a request in the database, where it outlasts a restart.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.services.features import Features
from bot.services.retention import RetentionService
from bot.services.tables import TableService
from bot.store.errors import StoreError, UnreadableTableError
from bot.store.shard_jobs import CrossShardJob
from bot.store.stores import Stores
from bot.table.refusal import NoTableError

log = logging.getLogger(__name__)

POLL_SECONDS = 1
RETRY_SECONDS = 5


@dataclass
class CrossShardJobs:
    store: Stores
    tables: TableService
    features: Features
    retention: RetentionService
    shards: Shards
    clock: Clock

    async def run(self) -> float | None:
        """Do the waiting jobs, then poll. With every shard, no more can come."""
        try:
            done = [await self._do(job) for job in await self.store.shard_jobs.waiting()]
        except StoreError:
            done = [False]
        # It keeps its own pace, since backing off for one stuck job would delay all the others.
        if not all(done):
            return self.clock.now() + RETRY_SECONDS
        return None if self.shards.alone else self.clock.now() + POLL_SECONDS

    async def _do(self, job: CrossShardJob) -> bool:
        try:
            if job.table:
                await self._look_again(job.table)
            elif job.user:
                await self.retention.forget_in_own_servers(job.user)
            await self.store.shard_jobs.done(job)
        except (StoreError, NoTableError):  # The database is away, or the bot is stopping.
            return False
        except Exception:
            log.exception("Job %d for another process failed.", job.id)
            return False
        return True

    async def _look_again(self, table_id: str) -> None:
        await self.tables.look_again(table_id)
        with suppress(UnreadableTableError):
            table = await self.store.tables.get(table_id)
            if table and table.ended and (organizer := self.features.organizer_of(table)):
                organizer.resume()  # The other process may have taken the outcome already.
