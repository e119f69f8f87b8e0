"""Doing what other processes ask of this one, as the owner of its servers.

Only a server's owner changes its public tables, tournaments, plant and ratings, so the locks of one
process are enough for them. The others leave word in the database, where it outlasts a restart.
"""

import logging
from collections.abc import Awaitable, Callable

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.runtime.tasks import Tasks
from bot.store.errors import StoreError
from bot.store.shard_jobs import CrossShardJob, CrossShardStore
from bot.table.refusal import NoTableError

log = logging.getLogger(__name__)

POLL_SECONDS = 1
RETRY_SECONDS = 5


class CrossShardJobs:
    def __init__(
        self,
        *,
        store: CrossShardStore,
        shards: Shards,
        look_again: Callable[[str], Awaitable[None]],
        forget: Callable[[int], Awaitable[None]],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._store = store
        self._shards = shards
        self._look_again = look_again
        self._forget = forget
        self._clock = clock
        self._tasks = tasks

    async def run(self) -> None:
        """Do the waiting errands, then poll. With every shard, it stops once none is left."""
        try:
            finished = all([await self._do(job) for job in await self._store.waiting()])
        except StoreError:
            finished = False
        if not (finished and self._shards.alone):
            at = self._clock.now() + (POLL_SECONDS if finished else RETRY_SECONDS)
            self._tasks.set_alarm("errands", at, self.run)

    async def _do(self, job: CrossShardJob) -> bool:
        try:
            if job.table:
                await self._look_again(job.table)
            elif job.user:
                await self._forget(job.user)
            await self._store.done(job)
        except (StoreError, NoTableError):  # The database is away, or the bot is stopping.
            return False
        except Exception:
            log.exception("Errand %d failed.", job.id)
            return False
        return True
