"""The first start on a restored backup."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.store.errors import UnreadableTableError
from bot.store.posts import PostStore
from bot.store.recovery import RecoveryStore
from bot.store.tables import TableStore
from bot.table import recovery
from engine.randomness import Stream

log = logging.getLogger(__name__)

# A leap is random, since the same backup may be restored twice.
LEAPS = range(10_000, 100_000)
BATCH = 100  # tables, which share their commits


@dataclass
class RestoreService:
    store: RecoveryStore
    tables: TableStore
    posts: PostStore
    clock: Clock
    new_secret: Callable[[], str]

    async def recover(self) -> None:
        """At start-up, once the features have started. It can be cut off and run again."""
        if await self.store.is_restore_pending():
            await self.store.settle_restore()
        table_ids = await self.store.restored_tables()
        for start in range(0, len(table_ids), BATCH):
            await asyncio.gather(*map(self._recover, table_ids[start : start + BATCH]))
        if table_ids:
            log.warning(
                "This database is a restored backup. Its open tables (%d) are posted again. Seasons"
                " under way go on unrated, and later ones get fresh seeds.",
                len(table_ids),
            )

    async def _recover(self, table_id: str) -> None:
        with suppress(UnreadableTableError):
            if table := await self.tables.get(table_id):
                seed, now = self.new_secret(), self.clock.now()
                leap = Stream(seed, "leap").choice(LEAPS)
                recovery.after_restore(table, now, seed=seed, leap=leap)
                await self.tables.save(table, now)
                # The serial makes the nonce, and Discord drops a post whose nonce it has just seen.
                post = await self.posts.get(table_id)
                await self.posts.save(
                    table_id, post.model_copy(update={"serial": post.serial + leap})
                )
        await self.store.mark_recovered(table_id)
