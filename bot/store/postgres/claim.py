"""Becoming the owner of some shards, and becoming it again after a lost connection."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import Shards
from bot.store.errors import DatabaseOpenError
from bot.store.postgres import locks, migrating
from bot.store.postgres.connecting import (
    ANSWER_SECONDS,
    FAILURES,
    RETRY_SECONDS,
    Connection,
    connect,
    diagnosed,
    rows,
)
from bot.store.postgres.session import Session

log = logging.getLogger(__name__)

# After a restart of the database, a standby lets the owner come back first.
HEAD_START_SECONDS = 5.0
LOCKED_SECONDS = 2


class Claim:
    """Locks say who owns a shard now, and the table `shard_owners` who owned it last."""

    def __init__(self, url: PostgresUrl, shards: Shards) -> None:
        self.url = url
        self._process = secrets.token_hex(8)
        self._shards = shards.ids
        self._count = shards.count

    async def connect(self) -> Session:
        async with asyncio.timeout(ANSWER_SECONDS):
            return Session(await connect(self.url, "owner"), self._process)

    async def take(self, on_standby: Callable[[], None], *, standing_by: bool) -> Session:
        """Wait until the shards are free. Only a standby outlasts a failing database."""
        while True:
            session = None
            try:
                session = await self.connect()
                async with asyncio.timeout(ANSWER_SECONDS):
                    await migrating.state(session.db, self.url)
                if standing_by:
                    await asyncio.sleep(HEAD_START_SECONDS)
                while not await self._lock(session.db):
                    if not standing_by:
                        standing_by = True
                        on_standby()
                    await asyncio.sleep(RETRY_SECONDS)
                await self._move_in(session.db)
            except BaseException as error:
                if session:
                    await session.close()
                if not (standing_by and isinstance(error, FAILURES)):
                    raise
                if session:
                    log.warning("Still standing by, but %s", diagnosed(error))
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return session

    async def retake(self, db: Connection) -> bool:
        """False if another has owned them since. Either way, our earlier session has ended."""
        while True:
            try:
                locked = await self._lock(db)
                async with asyncio.timeout(ANSWER_SECONDS):
                    if not await self._owned_last(db):
                        return False
                    if locked:
                        await _limit_waits(db)
                        return True
            except DatabaseOpenError:  # Processes with another count have started, or a transfer.
                return False
            await asyncio.sleep(RETRY_SECONDS)

    async def _lock(self, db: Connection) -> bool:
        async with asyncio.timeout(ANSWER_SECONDS):
            await locks.limit_silence(db)
            return await locks.take(db, self._shards, self._count)

    async def _move_in(self, db: Connection) -> None:
        async with db.transaction():
            await migrating.prepare(db, self.url)
            await migrating.keep_private(db)
            await db.execute("DELETE FROM receipts WHERE at < now() - interval '30 days'")
            await db.execute("DELETE FROM shard_owners WHERE shards != %s", [self._count])
            await db.cursor().executemany(
                "INSERT INTO shard_owners VALUES (%s, %s, %s)"
                " ON CONFLICT (shard) DO UPDATE SET process = excluded.process",
                [(shard, self._count, self._process) for shard in self._shards],
            )
        await _limit_waits(db)

    async def _owned_last(self, db: Connection) -> bool:
        if await migrating.is_restored(db):
            return False
        query = "SELECT shard FROM shard_owners WHERE process = ?"
        return len(await rows(db, query, self._process)) == len(self._shards)


async def _limit_waits(db: Connection) -> None:
    """For play, once any migration is over."""
    await db.execute(
        f"SET lock_timeout = '{LOCKED_SECONDS}s'; SET statement_timeout = '{ANSWER_SECONDS}s'"
    )
