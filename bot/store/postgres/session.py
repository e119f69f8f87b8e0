"""One connection through which a process writes: the same one that holds its shards' locks."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import psycopg
from psycopg import errors
from psycopg.pq import TransactionStatus

from bot.store.errors import ConflictError, StoreError
from bot.store.postgres import locks
from bot.store.postgres.connecting import (
    ANSWER_SECONDS,
    Connection,
    diagnosed,
    rows,
    with_placeholders,
)
from bot.store.writing import Write, sql

# The server itself must refuse the commit if this changes no row, so it divides by their count.
_CHECKED = "WITH changed AS ({} RETURNING 1) SELECT 1 / count(*) FROM changed"
_RECEIPT = (
    "INSERT INTO receipts VALUES (?, ?, '{}', now())"
    " ON CONFLICT (process) DO UPDATE SET serial = excluded.serial, at = excluded.at"
)
# What one write can be at fault for, while the database is well.
_BAD_WRITE = (
    psycopg.DataError,
    psycopg.IntegrityError,
    psycopg.ProgrammingError,
    errors.DeadlockDetected,
    errors.ProgramLimitExceeded,
    UnicodeEncodeError,
)
_UNFINISHED = (TransactionStatus.INTRANS, TransactionStatus.INERROR)


@dataclass
class Session:
    """Its methods raise psycopg's own errors. Use it from one task at a time."""

    db: Connection
    process: str
    _stirred: asyncio.Event = field(default_factory=asyncio.Event)

    async def commit(self, serial: int, write: Write) -> StoreError | None:
        """It takes one round trip, so no row stays locked while the server waits for an answer."""
        statements = [sql("BEGIN"), *write, sql(_RECEIPT, self.process, serial), sql("COMMIT")]
        with self._talking():
            try:
                async with self.db.pipeline():
                    for text, values, must_match in statements:
                        query = _CHECKED.format(text) if must_match else text
                        await self.db.execute(with_placeholders(query), values)
            except errors.DivisionByZero:
                return ConflictError()
            except errors.InsufficientPrivilege:
                raise
            except _BAD_WRITE as error:
                return diagnosed(error)
            finally:
                if self.db.info.transaction_status in _UNFINISHED:
                    await self.db.rollback()
        return None

    async def has_committed(self, serial: int) -> bool:
        """Whether an earlier session's commit went through."""
        query = "SELECT 1 FROM receipts WHERE process = ? AND serial = ?"
        return bool(await rows(self.db, query, self.process, serial))

    async def ping(self) -> None:
        """It also frees any rows of a process that froze while it was sending a commit."""
        with self._talking():
            async with asyncio.timeout(ANSWER_SECONDS):
                await locks.end_silent(self.db)

    async def rest(self, seconds: float) -> None:
        """Returns early if the server speaks unasked, as it does when it ends the session."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stirred.wait(), seconds)
        self._stirred.clear()

    async def close(self) -> None:
        with self._talking():
            await self.db.close()
        self._stirred.set()

    @contextmanager
    def _talking(self) -> Iterator[None]:
        """psycopg watches its socket only during a query. In between, we do."""
        loop = asyncio.get_running_loop()
        if not self.db.closed:
            loop.remove_reader(self.db.fileno())
        try:
            yield
        finally:
            if not self.db.closed:
                loop.add_reader(self.db.fileno(), self._stirred.set)
