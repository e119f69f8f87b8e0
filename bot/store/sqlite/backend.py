"""Reading and writing an SQLite file safely from many tasks."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, Self, TypeVar

import aiosqlite

from bot.runtime.clock import HOUR
from bot.runtime.settings import Backups
from bot.runtime.shards import Shards
from bot.store.database import Database, LastBackup
from bot.store.errors import ConflictError, DamagedDatabaseError, StoreError
from bot.store.sqlite import opening
from bot.store.sqlite.backups import back_up_before_upgrade, back_up_if_due, newest, today
from bot.store.sqlite.faults import diagnosed, explained, is_outage
from bot.store.sqlite.inspection import look_for_damage
from bot.store.sqlite.text import decoded
from bot.store.writing import Write, sql

log = logging.getLogger(__name__)

T = TypeVar("T")

_CHECKPOINT = "PRAGMA wal_checkpoint(TRUNCATE)"


class Sqlite(Database):
    """Reads have a connection of their own, so they see only what is committed."""

    def __init__(
        self,
        path: Path,
        backups: Backups | None,
        reader: aiosqlite.Connection,
        writer: aiosqlite.Connection,
    ) -> None:
        super().__init__(backups)
        self._path, self._backups = path, backups
        self._reader, self._writer = reader, writer
        self._damage: StoreError | None = None
        self._reading_whole = False

    @classmethod
    @asynccontextmanager
    async def claimed(
        cls, path: Path, shards: Shards, backups: Backups | None
    ) -> AsyncIterator[Self]:
        opening.require_alone(shards)
        opening.require_capable_sqlite()
        async with AsyncExitStack() as stack:
            with explained(path):
                opening.make_private(path)
                stack.enter_context(opening.lock(path))
                with closing(opening.connect(path)) as db:
                    if backups and opening.version(db) and opening.migrations_owed(db, path):
                        back_up_before_upgrade(path, backups, opening.version(db))
                    opening.prepare(db, path)
                connect = partial(aiosqlite.connect, path, timeout=opening.BUSY_SECONDS)
                reader = await stack.enter_async_context(connect())
                writer = await stack.enter_async_context(connect())
                reader.text_factory = decoded
                await writer.executescript(opening.SAFE_WRITING)
            self = cls(path, backups, reader, writer)
            try:
                yield self
            finally:
                async with self._committing:  # Let any commit in flight end first.
                    pass

    async def size(self) -> int:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return await self.row(int, query) or 0

    async def purge_deleted(self) -> bool:
        """Empty the write-ahead log, which still holds deleted rows. False if a backup reads it."""
        if self._reading_whole:  # Waiting for that would hold up every write.
            return False
        try:
            async with self._committing:
                [(busy, _, _)] = await self._writer.execute_fetchall(_CHECKPOINT)
        except sqlite3.Error as error:
            raise self._noted(error) from None
        return not busy

    async def maintain(self) -> None:
        path, backups, failures = self._path, self._backups, 0
        try:
            await self._read_whole(partial(look_for_damage, path))
        except (sqlite3.Error, StoreError) as error:
            log.error("The database %s failed its check: %s", path, self._noted(error))
        while backups:
            cause = await self._read_whole(partial(back_up_if_due, path, backups, today()))
            failures = failures + 1 if cause else 0
            self.last_backup = LastBackup(newest(path, backups), cause, failures)
            if cause:
                self.on_failure()
            await asyncio.sleep(HOUR)

    def _fault(self) -> StoreError | None:
        return self._damage

    async def _fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        try:
            return await self._reader.execute_fetchall(query, values)
        except sqlite3.Error as error:
            raise self._noted(error) from None

    async def _transact(self, write: Write, *, probe: bool) -> StoreError | None:
        try:
            await self._writer.execute("BEGIN IMMEDIATE")
            await self._execute([*write, sql(opening.PROBE)] if probe else write)
            await self._writer.commit()
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            if is_outage(error):
                raise self._noted(error) from None
            return diagnosed(error)
        return None

    async def _execute(self, write: Write) -> None:
        """Queue all the statements at once. Raises the error of the first that fails.

        A full disk can end the transaction early. The later statements are still not committed,
        because sqlite3 begins another before each INSERT, UPDATE or DELETE.
        """
        queued = (self._writer.execute(text, values) for text, values, _ in write)
        results = await asyncio.gather(*queued, return_exceptions=True)
        for statement, result in zip(write, results, strict=True):
            if isinstance(result, BaseException):
                raise result
            if statement.must_match and not result.rowcount:
                raise ConflictError

    async def _read_whole(self, work: Callable[[], T]) -> T:
        """On a daemon thread, since SQLite cannot be interrupted and the bot must stop promptly."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()

        def run() -> None:
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)

        self._reading_whole = True
        try:
            Thread(target=run, name="maintenance", daemon=True).start()
            return await asyncio.wrap_future(done)
        finally:
            self._reading_whole = False

    def _noted(self, error: Exception) -> StoreError:
        fault = diagnosed(error)
        if isinstance(fault, DamagedDatabaseError):
            self._damage = fault
        return fault
