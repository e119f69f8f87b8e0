"""Becoming the owner of some shards, and becoming it again after a lost connection."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import Shards
from bot.store.errors import DatabaseOpenError
from bot.store.postgres import locks, migrating
from bot.store.postgres.connecting import ANSWER_SECONDS, FAILURES, RETRY_SECONDS, diagnosed
from bot.store.postgres.session import Session

log = logging.getLogger(__name__)

# After a restart of the database, a standby lets the owner come back first.
HEAD_START_SECONDS = 5.0


class Claim:
    """Locks say who owns a shard now, and the table `shard_owners` who owned it last."""

    def __init__(self, url: PostgresUrl, shards: Shards) -> None:
        self.url = url
        self.process = secrets.token_hex(8)
        self._shards = shards.ids
        self._count = shards.count

    async def take(self, on_standby: Callable[[], None], *, standing_by: bool) -> Session:
        """Wait until the shards are free. Only a standby outlasts a failing database."""
        while True:
            session = None
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    session = await Session.connect(self.url, self.process)
                    await migrating.state(session.db, self.url)
                if standing_by:
                    await asyncio.sleep(HEAD_START_SECONDS)
                while not await self._lock(session):
                    if not standing_by:
                        standing_by = True
                        on_standby()
                    await asyncio.sleep(RETRY_SECONDS)
                await self._move_in(session)
            except BaseException as error:
                if session:
                    session.db.terminate()
                if not (standing_by and isinstance(error, FAILURES)):
                    raise
                if session:
                    log.warning("Still standing by, but %s", diagnosed(error))
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return session

    async def retake(self, session: Session) -> bool:
        """False if another has owned them since. Either way, our earlier session has ended."""
        while True:
            try:
                locked = await self._lock(session)
                async with asyncio.timeout(ANSWER_SECONDS):
                    if not await self._owned_last(session):
                        return False
                    if locked:
                        await session.limit_waits()
                        return True
            except DatabaseOpenError:  # Processes with another count have started, or a transfer.
                return False
            await asyncio.sleep(RETRY_SECONDS)

    async def _lock(self, session: Session) -> bool:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await locks.take(session.db, self._shards, self._count)

    async def _move_in(self, session: Session) -> None:
        db = session.db
        async with db.transaction():
            await migrating.prepare(db, self.url)
            await db.execute("DELETE FROM receipts WHERE at < now() - interval '30 days'")
            await db.execute("DELETE FROM shard_owners WHERE shards != $1", self._count)
            await db.executemany(
                "INSERT INTO shard_owners VALUES ($1, $2, $3)"
                " ON CONFLICT (shard) DO UPDATE SET process = excluded.process",
                [(shard, self._count, self.process) for shard in self._shards],
            )
        await session.limit_waits()

    async def _owned_last(self, session: Session) -> bool:
        if await migrating.is_restored(session.db):
            return False
        query = "SELECT count(*) FROM shard_owners WHERE process = $1"
        return bool(await session.db.fetchval(query, self.process) == len(self._shards))
