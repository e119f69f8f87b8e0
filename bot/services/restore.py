"""The first start on a restored backup."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.services.tables import allow_for_sleep
from bot.store.errors import UnreadableTableError
from bot.store.stores import Stores
from bot.table import recovery, sleep
from engine.randomness import Stream

log = logging.getLogger(__name__)

# A leap is random, since the same backup may be restored twice.
LEAPS = range(10_000, 100_000)
BATCH = 100  # tables, which share their commits


async def recover_tables(store: Stores, new_secret: Callable[[], str], now: float) -> None:
    """At start-up, before anything reads a table. It can be cut off and run again."""
    table_ids = await store.recovery.restored_tables()
    for start in range(0, len(table_ids), BATCH):
        batch = table_ids[start : start + BATCH]
        await asyncio.gather(*(_recover(store, table_id, new_secret(), now) for table_id in batch))
    if table_ids:
        log.warning(
            "This database is a restored backup. Its open tables (%d) are posted again. Seasons"
            " under way go on unrated, and later ones get fresh seeds.",
            len(table_ids),
        )


async def _recover(store: Stores, table_id: str, seed: str, now: float) -> None:
    with suppress(UnreadableTableError):
        if table := await store.tables.get(table_id):
            leap, clocks = Stream(seed, "leap").choice(LEAPS), sleep.Clocks.of(table)
            recovery.after_restore(table, now, seed=seed, leap=leap)
            await allow_for_sleep(table, clocks, store.preferences, now)
            await store.tables.save(table, now)
            # The serial makes the nonce, and Discord drops a post whose nonce it has just seen.
            post = await store.posts.get(table_id)
            await store.posts.save(table_id, post.model_copy(update={"serial": post.serial + leap}))
    await store.recovery.mark_recovered(table_id)
