"""Doing what other processes ask of this one, as the owner of its servers.

Only a server's owner changes its public tables, tournaments, plant and ratings, so the locks of one
process are enough for them. The others leave word in the database, where it outlasts a restart.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.runtime.tasks import Tasks
from bot.store.errors import StoreError
from bot.store.shard_jobs import CrossShardJob, CrossShardStore
from bot.table.refusal import NoTableError

log = logging.getLogger(__name__)

POLL_SECONDS = 1
RETRY_SECONDS = 5


@dataclass
class CrossShardJobs:
    store: CrossShardStore
    shards: Shards
    look_again: Callable[[str], Awaitable[None]]
    forget: Callable[[int], Awaitable[None]]
    clock: Clock
    tasks: Tasks

    async def run(self) -> None:
        """Do the waiting errands, then poll. With every shard, it stops once none is left."""
        try:
            finished = all([await self._do(job) for job in await self.store.waiting()])
        except StoreError:
            finished = False
        if not (finished and self.shards.alone):
            at = self.clock.now() + (POLL_SECONDS if finished else RETRY_SECONDS)
            self.tasks.set_alarm("errands", at, self.run)

    async def _do(self, job: CrossShardJob) -> bool:
        try:
            if job.table:
                await self.look_again(job.table)
            elif job.user:
                await self.forget(job.user)
            await self.store.done(job)
        except (StoreError, NoTableError):  # The database is away, or the bot is stopping.
            return False
        except Exception:
            log.exception("Errand %d failed.", job.id)
            return False
        return True
