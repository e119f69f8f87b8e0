"""Reading and writing PostgreSQL, for as long as this process owns its shards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from copy import copy
from time import perf_counter
from typing import Any, Self

import asyncpg

from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.settings import Backups
from bot.runtime.shards import Shards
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
)
from bot.store.postgres.readers import Readers
from bot.store.postgres.session import Session
from bot.store.writing import Write

log = logging.getLogger(__name__)

BEATS = 5  # within the silence that the server allows
TAKEN_OVER = "another process has taken over this one's shards."


class Postgres:
    """Every write goes through the session that holds the locks, so no ex-owner can write.

    Reads are refused too while that is in doubt, so that no ex-owner posts in Discord.
    """

    def __init__(self, claim: Claim, session: Session) -> None:
        self._claim = claim
        self._session = session
        self._readers = Readers(claim.url)
        self._in_use = asyncio.Lock()  # the session
        self._lost = asyncio.Event()
        # By the server, at the earliest. The simulator would move time.monotonic.
        self._heard_at = perf_counter()
        self._serial = 0  # of the last commit that was sent
        # For a commit whose answer was lost: its writes' errors, or None if it did not happen.
        self._unanswered: asyncio.Future[list[StoreError | None] | None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(
        cls, url: PostgresUrl, shards: Shards, on_standby: Callable[[], None], *, standing_by: bool
    ) -> AsyncIterator[Self]:
        claim = Claim(url, shards)
        with explained(url):
            self = cls(claim, await claim.take(on_standby, standing_by=standing_by))
        keeping = asyncio.create_task(self._keep())
        try:
            yield self
        finally:
            keeping.cancel()
            await self._close()

    @property
    def in_doubt(self) -> bool:
        return (
            self._session.db.is_closed() or perf_counter() > self._heard_at + locks.SILENCE_SECONDS
        )

    async def fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        if trouble := self.trouble():
            raise trouble
        return await self._readers.fetch(query, values)

    async def commit(self, writes: Sequence[Write], *, probe: bool) -> list[StoreError | None]:
        """Every commit stores a receipt, and so is a probe."""
        async with self._in_use:
            if trouble := self.trouble():
                raise trouble
            session, serial = self._session, self._serial + 1
            try:
                async with asyncio.timeout(ANSWER_SECONDS + 1):  # The server gives up first.
                    encoded = [await session.encode(write) for write in writes]
                    sound = [write for write in encoded if isinstance(write, bytes)]
                    self._serial, sent_at = serial, perf_counter()
                    errors: list[StoreError | None] | None = await session.commit(serial, sound)
                self._heard_at = sent_at
            except FAILURES as error:
                if isinstance(error, asyncpg.PostgresError) and error.severity_en == "ERROR":
                    raise diagnosed(error) from None
                session.db.terminate()
                if self._serial != serial:
                    raise diagnosed(error) from None
                # Neither answer would be true until the receipt has been looked for.
                self._unanswered, errors = asyncio.Future(), None
        if errors is None:
            assert self._unanswered
            if (errors := await self._unanswered) is None:
                raise StoreError(NO_CONNECTION)
        results = iter(errors)
        return [next(results) if isinstance(write, bytes) else copy(write) for write in encoded]

    def trouble(self) -> StoreError | None:
        if self._lost.is_set():
            return StoreError(TAKEN_OVER)
        return StoreError(NO_CONNECTION) if self.in_doubt else None

    async def purge_deleted(self) -> bool:
        """The server's autovacuum does that in its own time."""
        return True

    async def maintain(self, backups: Backups | None) -> None:
        """The server has its own tools for that."""

    async def lost(self) -> None:
        await self._lost.wait()

    async def _keep(self) -> None:
        while True:
            await self._beat()
            log.warning("The connection to PostgreSQL is lost. Moves are refused until it is back.")
            self._readers.close()
            async with self._in_use:  # Let any commit in flight fail first.
                pass
            if not await self._reconnect():
                self._lost.set()
                return
            log.info("PostgreSQL is back.")

    async def _beat(self) -> None:
        """Keep the session from being silent, until it fails."""
        session, closed = self._session, asyncio.Event()
        session.db.add_termination_listener(lambda _: closed.set())
        with suppress(*FAILURES):
            while True:
                async with self._in_use:
                    sent_at = perf_counter()
                    await session.ping()
                    self._heard_at = sent_at
                with suppress(TimeoutError):
                    await asyncio.wait_for(closed.wait(), locks.SILENCE_SECONDS / BEATS)
        session.db.terminate()

    async def _reconnect(self) -> bool:
        """Returns whether the shards are still ours."""
        while True:
            with suppress(*FAILURES, DatabaseOpenError):
                async with AsyncExitStack() as undo:
                    async with asyncio.timeout(ANSWER_SECONDS):
                        session = await Session.connect(self._claim.url, self._claim.process)
                    undo.callback(session.db.terminate)
                    ours, sent_at = await self._claim.retake(session), perf_counter()
                    if self._unanswered and not self._unanswered.done():
                        async with asyncio.timeout(ANSWER_SECONDS):
                            self._unanswered.set_result(await session.receipt(self._serial))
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
            self._readers.close()
            self._session.db.terminate()
