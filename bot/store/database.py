"""The database as the rest of the store sees it, whatever its make."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from copy import copy
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.settings import Backups
from bot.runtime.shards import ALL, Shards
from bot.store.errors import ConflictError, StoreError
from bot.store.writing import Statement, Write, checked, sql

T = TypeVar("T")

PROBE_SECONDS = 30
PROBE_AGAIN_SECONDS = 1  # after a commit has failed


class LastBackup(NamedTuple):
    at: float | None = None  # when the newest whole one was made
    error: str | None = None  # why the latest try failed
    failures: int = 0  # in a row


class Database(ABC):
    """Each make is a subclass, and both get the same SQL. Every failure is a StoreError."""

    def __init__(self, backups: Backups | None = None) -> None:
        self.backup_days = backups.keep if backups else None  # None if the bot makes no backups
        self.last_backup = LastBackup() if backups else None
        self.on_failure: Callable[[], None] = lambda: None  # of a commit or a backup
        # Set once another process has owned our shards. Only opening anew can help then.
        self.lost = asyncio.Event()
        self._committing = asyncio.Lock()
        self._waiting: list[Write] = []
        self._next_commit: asyncio.Task[list[StoreError | None]] | None = None
        self._last_commit = time.monotonic()
        self._outage: StoreError | None = None  # why the last commit failed
        self._writers: WeakSet[object] = WeakSet()  # the tasks that have committed something

    @staticmethod
    def open(
        where: Path | PostgresUrl,
        *,
        backups: Backups | None = None,
        shards: Shards = ALL,
        on_standby: Callable[[], None] = lambda: None,
        standing_by: bool = False,
    ) -> AbstractAsyncContextManager["Database"]:
        """Create or upgrade the database, and own these shards until the block ends.

        If another process owns one, SQLite refuses. PostgreSQL calls `on_standby`, and waits.
        A process that is `standing_by` already waits for a server that cannot be reached, too.
        """
        if isinstance(where, PostgresUrl):
            from bot.store.postgres.backend import Postgres

            return Postgres.claimed(where, shards, on_standby, standing_by=standing_by)
        from bot.store.sqlite.backend import Sqlite

        return Sqlite.claimed(where, shards, backups)

    async def rows(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        """Each row as `make(*columns)`."""
        try:
            rows = await self._fetch(query, values)
        except StoreError as error:
            error.after_a_write = asyncio.current_task() in self._writers
            raise
        return [make(*row) for row in rows]

    async def row(self, make: Callable[..., T], query: str, *values: object) -> T | None:
        return next(iter(await self.rows(make, query, *values)), None)

    async def exists(self, query: str, *values: object) -> bool:
        return bool(await self.row(bool, f"SELECT EXISTS ({query})", *values))

    async def write(self, *statements: Statement) -> None:
        """The only way to write: all the statements reach the disk, or none does.

        Writes that come during a commit share the next one.
        """
        if not self._waiting:
            self._next_commit = asyncio.create_task(self._commit_waiting())
        assert self._next_commit
        place = len(self._waiting)
        self._waiting.append(statements)
        if error := (await asyncio.shield(self._next_commit))[place]:
            error.after_a_write = asyncio.current_task() in self._writers
            raise error
        self._writers.add(asyncio.current_task())

    async def execute(self, statement: str, *values: object) -> None:
        await self.write(sql(statement, *values))

    async def claim(self, statement: str, *values: object) -> bool:
        """Like `execute`, but returns whether it changed a row."""
        try:
            await self.write(checked(statement, *values))
        except ConflictError:
            return False
        return True

    async def delete(self, table: str, where: str, *values: object) -> bool:
        """Returns whether there were any such rows. If not, it costs no write."""
        if found := await self.exists(f"SELECT 1 FROM {table} WHERE {where}", *values):
            await self.execute(f"DELETE FROM {table} WHERE {where}", *values)
        return found

    @property
    def in_doubt(self) -> bool:
        """Whether a standby may have taken over. Every read and write fails meanwhile."""
        return False

    async def trouble(self) -> StoreError | None:
        """Why the database cannot be relied on, going by its last commit and any damage met.

        Only if nothing has been committed for a while does this try a write of its own.
        """
        pause = PROBE_AGAIN_SECONDS if self._outage else PROBE_SECONDS
        if not self._fault() and time.monotonic() > self._last_commit + pause:
            with suppress(StoreError):
                await self.write()
        return self._fault() or self._outage

    async def purge_deleted(self) -> bool:
        """Remove the traces of deleted rows, if the server does not. False means try later."""
        return True

    async def maintain(self) -> None:  # noqa: B027 (a server has its own tools for that)
        """Beside a running bot: look for damage, and make any daily backups until cancelled."""

    @abstractmethod
    async def size(self) -> int:
        """In bytes."""

    @abstractmethod
    async def _fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        """Sees only what is committed."""

    @abstractmethod
    async def _transact(self, write: Write, *, probe: bool) -> StoreError | None:
        """Commits all or nothing. Returns a bad write's error; a failing database raises.

        With `probe`, it must reach the disk even if it changes nothing.
        """

    @abstractmethod
    def _fault(self) -> StoreError | None:
        """What is known to be wrong, without asking the database."""

    async def _commit_waiting(self) -> list[StoreError | None]:
        async with self._committing:
            writes, self._waiting = self._waiting, []
            return await self._commit(writes)

    async def _commit(self, writes: list[Write]) -> list[StoreError | None]:
        """Each write's error. If one is bad, each half is tried again, so that it fails alone."""
        # A write that is empty or matches no row would succeed, and prove nothing.
        probe = bool(self._outage) or not all(writes)
        self._last_commit = time.monotonic()
        try:
            refusal = await self._transact([*chain(*writes)], probe=probe)
        except StoreError as error:
            self._outage = error
            self.on_failure()
            return [copy(error) for _ in writes]
        if not refusal:
            self._outage = None
            return [None] * len(writes)
        if half := len(writes) // 2:
            return await self._commit(writes[:half]) + await self._commit(writes[half:])
        return [refusal]
