"""Reading and writing an SQLite file safely from many tasks."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar, Self, TypeVar, TypeVarTuple

import aiosqlite

from bot.runtime.clock import HOUR
from bot.runtime.settings import Backups
from bot.store.backend import LastBackup
from bot.store.errors import ConflictError, DamagedDatabaseError, StoreError
from bot.store.sqlite import opening
from bot.store.sqlite.backups import back_up_if_due, newest, today
from bot.store.sqlite.faults import diagnosed, is_outage
from bot.store.sqlite.inspection import look_for_damage
from bot.store.sqlite.text import decoded
from bot.store.writing import Write, sql

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@dataclass
class Sqlite:
    """Reads have a connection of their own, so they see only what is committed."""

    _path: Path
    backups: Backups | None
    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection
    _writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    _damage: StoreError | None = None
    _reading_whole: bool = False

    in_doubt = False  # The file's lock lasts as long as the process.
    size_query: ClassVar = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, backups: Backups | None) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:
            with opening.explained(path):
                opening.make_private(path)
                stack.enter_context(opening.lock(path))
                with closing(opening.connect(path)) as db:
                    opening.prepare(db, path, backups)
                connect = partial(aiosqlite.connect, path, timeout=opening.BUSY_SECONDS)
                reader = await stack.enter_async_context(connect())
                writer = await stack.enter_async_context(connect())
                reader.text_factory = decoded
                await writer.executescript(opening.SAFE_WRITING)
            self = cls(path, backups, reader, writer)
            try:
                yield self
            finally:
                async with self._writing:  # Let any commit in flight end first.
                    pass

    async def fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        try:
            return await self._reader.execute_fetchall(query, values)
        except sqlite3.Error as error:
            raise self._noted(error) from None

    async def commit(self, write: Write, *, probe: bool) -> StoreError | None:
        async with self._writing:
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

    def trouble(self) -> StoreError | None:
        return self._damage

    async def purge_deleted(self) -> bool:
        """Empty the write-ahead log, which still holds deleted rows. False if a backup reads it."""
        if self._reading_whole:  # Waiting for that would hold up every write.
            return False
        try:
            async with self._writing:
                [(busy, _, _)] = await self._writer.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
        except sqlite3.Error as error:
            raise self._noted(error) from None
        return not busy

    async def lost(self) -> None:
        await asyncio.Event().wait()

    async def maintain(self, report: Callable[[LastBackup], None]) -> None:
        try:
            await self._read_whole(look_for_damage, self._path)
        except (sqlite3.Error, StoreError) as error:
            log.error("The database %s failed its check: %s", self._path, self._noted(error))
        failures = 0
        while self.backups:
            cause = await self._read_whole(back_up_if_due, self._path, self.backups, today())
            failures = failures + 1 if cause else 0
            report(LastBackup(newest(self._path, self.backups), cause, failures))
            await asyncio.sleep(HOUR)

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

    async def _read_whole(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """On a daemon thread, since SQLite cannot be interrupted and the bot must stop promptly."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()

        def run() -> None:
            try:
                done.set_result(work(*arguments))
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
