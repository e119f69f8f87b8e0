"""Reading and writing PostgreSQL, for as long as this process owns its shards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from time import perf_counter
from typing import Any, Self

import psycopg

from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import Shards
from bot.store.database import Database
from bot.store.errors import DatabaseOpenError, StoreError
from bot.store.postgres import locks
from bot.store.postgres.claim import Claim
from bot.store.postgres.connecting import (
    ANSWER_SECONDS,
    FAILURES,
    NO_CONNECTION,
    RETRY_SECONDS,
    diagnosed,
    explained,
    readers,
    rows,
)
from bot.store.postgres.session import Session
from bot.store.writing import Write

log = logging.getLogger(__name__)

BEATS = 5  # within the silence that the server allows
TAKEN_OVER = "another process has taken over this one's shards."


class Postgres(Database):
    """Every write goes through the session that holds the locks, so no ex-owner can write.

    Reads are refused too while that is in doubt, so that no ex-owner posts in Discord.
    """

    def __init__(self, claim: Claim, session: Session) -> None:
        super().__init__()
        self._claim = claim
        self._session = session
        self._readers = readers(claim.url)
        self._in_use = asyncio.Lock()  # the session
        # By the server, at the earliest. The simulator would move time.monotonic.
        self._heard_at = perf_counter()
        self._serial = 0  # of the last commit that was sent
        # For a commit whose answer was lost: whether it went through.
        self._unanswered: asyncio.Future[bool] | None = None

    @classmethod
    @asynccontextmanager
    async def claimed(
        cls, url: PostgresUrl, shards: Shards, on_standby: Callable[[], None], *, standing_by: bool
    ) -> AsyncIterator[Self]:
        claim = Claim(url, shards)
        with explained(url):
            self = cls(claim, await claim.take(on_standby, standing_by=standing_by))
        keeping = asyncio.create_task(self._keep())
        try:
            await self._readers.open()
            yield self
        finally:
            keeping.cancel()
            await self._close()

    @property
    def in_doubt(self) -> bool:
        return self._session.db.closed or perf_counter() > self._heard_at + locks.SILENCE_SECONDS

    async def size(self) -> int:
        return await self.row(int, "SELECT pg_database_size(current_database())") or 0

    async def _fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        try:
            try:
                return await self._ask(query, values)
            except psycopg.OperationalError:  # The server may have ended the idle connections.
                await self._readers.drain()
                return await self._ask(query, values)
        except (*FAILURES, UnicodeEncodeError) as error:
            raise diagnosed(error) from None

    async def _transact(self, write: Write, *, probe: bool) -> StoreError | None:
        """Every commit stores a receipt, and so is a probe."""
        async with self._in_use:
            if fault := self._fault():
                raise fault
            self._serial, sent_at = self._serial + 1, perf_counter()
            try:
                async with asyncio.timeout(ANSWER_SECONDS + 1):  # The server gives up first.
                    refusal = await self._session.commit(self._serial, write)
            except FAILURES as error:
                if isinstance(error, psycopg.Error) and error.diag.severity_nonlocalized == "ERROR":
                    raise diagnosed(error) from None
                await self._session.close()
                # Neither answer would be true until the receipt has been looked for.
                unanswered = self._unanswered = asyncio.Future()
            else:
                self._heard_at = sent_at
                return refusal
        if not await unanswered:
            raise StoreError(NO_CONNECTION)
        return None

    def _fault(self) -> StoreError | None:
        if self.lost.is_set():
            return StoreError(TAKEN_OVER)
        return StoreError(NO_CONNECTION) if self.in_doubt else None

    async def _ask(self, query: str, values: Sequence[object]) -> Sequence[Sequence[Any]]:
        if fault := self._fault():
            raise fault
        async with asyncio.timeout(ANSWER_SECONDS), self._readers.connection() as db:
            return await rows(db, query, *values)

    async def _keep(self) -> None:
        while True:
            await self._beat()
            log.warning("The connection to PostgreSQL is lost. Moves are refused until it is back.")
            if not await self._reconnect():
                self.lost.set()
                return
            await self._readers.drain()
            log.info("PostgreSQL is back.")

    async def _beat(self) -> None:
        """Keep the session from being silent, until it fails."""
        while True:
            async with self._in_use:
                sent_at = perf_counter()
                try:
                    await self._session.ping()
                except FAILURES:
                    await self._session.close()
                    return
                self._heard_at = sent_at
            await self._session.rest(locks.SILENCE_SECONDS / BEATS)

    async def _reconnect(self) -> bool:
        """Returns whether the shards are still ours."""
        while True:
            with suppress(*FAILURES, DatabaseOpenError):
                async with AsyncExitStack() as undo:
                    session = await self._claim.connect()
                    undo.push_async_callback(session.close)
                    ours, sent_at = await self._claim.retake(session.db), perf_counter()
                    if self._unanswered and not self._unanswered.done():
                        async with asyncio.timeout(ANSWER_SECONDS):
                            self._unanswered.set_result(await session.has_committed(self._serial))
                    if ours:
                        self._session, self._heard_at = session, sent_at
                        undo.pop_all()
                    return ours
            await asyncio.sleep(RETRY_SECONDS)

    async def _close(self) -> None:
        try:
            async with self._in_use:  # Let any commit in flight end first.
                if self._unanswered:
                    self._unanswered.cancel()
        finally:
            await self._session.close()
            await self._readers.close()
