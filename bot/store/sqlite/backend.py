"""Reading and writing an SQLite file safely from many tasks."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from typing import Any, Self, TypeVar, TypeVarTuple

import aiosqlite

from bot.runtime.clock import HOUR
from bot.runtime.settings import Backups
from bot.store.errors import ConflictError, DamagedDatabaseError, StoreError
from bot.store.sqlite.backups import back_up_if_due
from bot.store.sqlite.faults import diagnosed, is_outage
from bot.store.sqlite.inspection import look_for_damage
from bot.store.sqlite.opening import BUSY_SECONDS, PROBE, claim, connect, explained, prepare
from bot.store.sqlite.text import decoded
from bot.store.writing import Write, sql

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Sqlite:
    """Reads go through aiosqlite, on a connection of their own, so they see only what is committed.

    Writes use a plain connection on one thread, since aiosqlite cannot run a whole transaction in
    one call.
    """

    in_doubt = False  # The file's lock lasts as long as the process.

    def __init__(
        self, path: Path, reader: aiosqlite.Connection, writer: sqlite3.Connection, thread: Executor
    ) -> None:
        self._path = path
        self._reader = reader
        self._writer = writer
        self._thread = thread
        self._damage: StoreError | None = None
        self._reading_whole = False

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:
            with explained(path):
                stack.enter_context(claim(path))
                writer = stack.enter_context(closing(connect(path)))
                prepare(writer, path)
                thread = stack.enter_context(ThreadPoolExecutor(1, "database"))
                reader = await stack.enter_async_context(
                    aiosqlite.connect(path, timeout=BUSY_SECONDS)
                )
            reader.text_factory = decoded
            yield cls(path, reader, writer, thread)

    async def fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        try:
            return await self._reader.execute_fetchall(query, values)
        except sqlite3.Error as error:
            raise self._noted(error) from None

    async def commit(self, writes: Sequence[Write], *, probe: bool) -> list[StoreError | None]:
        if probe:
            writes = [*writes, [sql(PROBE)]]
        return await self._on_thread(lambda: _commit_together(self._writer, writes))

    def trouble(self) -> StoreError | None:
        return self._damage

    async def purge_deleted(self) -> bool:
        """Empty the write-ahead log, which still holds deleted rows. False if a backup reads it."""
        if self._reading_whole:  # Waiting for that would hold up every write.
            return False
        [(busy, _, _)] = await self._on_thread(
            lambda: self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        )
        return not busy

    async def lost(self) -> None:
        await asyncio.Event().wait()

    async def maintain(self, backups: Backups | None) -> None:
        try:
            await self._read_whole(look_for_damage, self._path)
        except (sqlite3.Error, StoreError) as error:
            log.error("The database %s failed its check: %s", self._path, self._noted(error))
        while backups:
            await self._read_whole(back_up_if_due, self._path, backups, datetime.now(UTC).date())
            await asyncio.sleep(HOUR)

    async def _read_whole(self, work: Callable[[*Ts], object], *arguments: *Ts) -> None:
        """On a daemon thread, since SQLite cannot be interrupted and the bot must stop promptly."""
        done: Future[object] = Future()
        done.set_running_or_notify_cancel()

        def run() -> None:
            try:
                done.set_result(work(*arguments))
            except Exception as error:
                done.set_exception(error)

        self._reading_whole = True
        try:
            Thread(target=run, name="maintenance", daemon=True).start()
            await asyncio.wrap_future(done)
        finally:
            self._reading_whole = False

    def _noted(self, error: Exception) -> StoreError:
        fault = diagnosed(error)
        if isinstance(fault, DamagedDatabaseError):
            self._damage = fault
        return fault

    async def _on_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise self._noted(error) from None


def _commit_together(db: sqlite3.Connection, writes: Sequence[Write]) -> list[StoreError | None]:
    try:
        db.execute("BEGIN IMMEDIATE")
        errors = [_attempt(db, write) for write in writes]
        db.commit()
    except sqlite3.Error:
        with suppress(sqlite3.Error):
            db.rollback()
        raise
    return errors


def _attempt(db: sqlite3.Connection, write: Write) -> StoreError | None:
    db.execute("SAVEPOINT write")
    try:
        for text, values, must_match in write:
            if not db.execute(text, values).rowcount and must_match:
                raise ConflictError
    except Exception as error:
        if not db.in_transaction or is_outage(error):
            raise
        db.execute("ROLLBACK TO write")
        return diagnosed(error)
    return None
