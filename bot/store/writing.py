"""Many tasks' transactions, made in one visit to the writer's thread and with one sync to disk.

Awaiting each statement would hold the write lock for a turn of the event loop apiece, and a busy
loop would then store only a few moves a second.
"""

import sqlite3
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeAlias, cast

import aiosqlite

# It runs in the writer's thread, so it may await nothing but its connection.
Work: TypeAlias = Callable[[aiosqlite.Connection], Coroutine[Any, Any, object]]


class _Direct:
    """Those of aiosqlite's methods that work uses, for a caller already in the right thread."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    async def execute(self, statement: str, values: Any = ()) -> sqlite3.Cursor:
        return self._db.execute(statement, values)

    async def executemany(self, statement: str, rows: Any) -> sqlite3.Cursor:
        return self._db.executemany(statement, rows)

    async def execute_fetchall(self, query: str, values: Any = ()) -> list[Any]:
        return self._db.execute(query, values).fetchall()


def commit_together(db: sqlite3.Connection, works: Sequence[Work]) -> list[Exception | None]:
    """What went wrong with each. One's own mistake spoils no other; the disk's spoils them all."""
    try:
        db.execute("BEGIN IMMEDIATE")
        errors = [_attempt(db, work) for work in works]
        db.commit()
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            db.rollback()
        return [error] * len(works)
    return errors


def _attempt(db: sqlite3.Connection, work: Work) -> Exception | None:
    db.execute("SAVEPOINT work")
    try:
        with suppress(StopIteration):
            work(cast(aiosqlite.Connection, _Direct(db))).send(None)
            raise RuntimeError("the work awaited something besides its connection")
    except Exception as error:
        if not db.in_transaction:  # SQLite has given up the whole of it.
            raise
        db.execute("ROLLBACK TO work")
        return error
    return None
