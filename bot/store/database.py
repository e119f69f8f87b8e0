"""Opening the database, and reading and writing it safely from many tasks."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite
import filelock

from bot.store.writing import Work, commit_together
from data.schema import migrations

APPLICATION_ID = int.from_bytes(b"RoRi")
BUSY_SECONDS = 2.0


class DatabaseOpenError(Exception):
    """Why the database cannot be used, in words for the host."""


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        # Its own connection, so that nothing uncommitted is ever read, let alone shown.
        self._reader = reader
        self._writing = asyncio.Lock()
        self._waiting: list[Work] = []
        self._next_commit: asyncio.Task[list[Exception | None]] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        """Create or upgrade the database, and keep other bots out of it until the block ends."""
        async with AsyncExitStack() as stack:
            try:
                stack.enter_context(_claim(path))
                writer = await stack.enter_async_context(_connect(path))
                await _prepare(writer, path)
                reader = await stack.enter_async_context(_connect(path))
            except filelock.Timeout:
                problem = f"Another Root Rivals is already running on {path}. Stop that one first."
                raise DatabaseOpenError(problem) from None
            except (OSError, sqlite3.Error) as error:
                problem = f"Cannot open the database {path} (ROOT_RIVALS_DATABASE): {error}"
                raise DatabaseOpenError(problem) from None
            yield cls(writer, reader)

    async def rows(self, query: str, *values: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(query, values))

    async def row(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(await self.rows(query, *values)), None)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All of the block's writes are on disk when it ends, or none is."""
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def atomically(self, work: Work) -> None:
        """Like `transaction`, but far cheaper under load, for work that is only SQL."""
        if not self._waiting:
            self._next_commit = asyncio.create_task(self._commit_waiting())
        assert self._next_commit
        place = len(self._waiting)
        self._waiting.append(work)
        if error := (await asyncio.shield(self._next_commit))[place]:
            raise error

    async def write(self, statement: str, *values: object) -> None:
        await self.atomically(lambda db: db.execute(statement, values))

    async def _commit_waiting(self) -> list[Exception | None]:
        async with self._writing:
            works, self._waiting = self._waiting, []
            # aiosqlite has no public way to run a function in a connection's thread.
            run: Callable[..., Awaitable[list[Exception | None]]] = self._writer._execute
            return await run(commit_together, self._writer._conn, works)


def _claim(path: Path) -> filelock.BaseFileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds every hand and seed, so it is for its owner's eyes only.
    if not path.exists():
        path.touch(mode=0o600)
    return filelock.FileLock(f"{path.resolve()}.lock", timeout=0)


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)


async def _prepare(db: aiosqlite.Connection, path: Path) -> None:
    [(owner, version, entries)] = await db.execute_fetchall(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    scripts = migrations()
    if entries and owner != APPLICATION_ID:
        raise DatabaseOpenError(f"{path} is another program's database. Set ROOT_RIVALS_DATABASE.")
    if version > max(scripts):
        raise DatabaseOpenError(
            f"{path} was written by a newer Root Rivals (database version {version}; this one"
            f" knows up to {max(scripts)}). Upgrade the program."
        )
    await db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    for number, script in scripts.items():
        if number > version:
            await db.executescript(
                f"BEGIN IMMEDIATE; {script}\n"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
            )
