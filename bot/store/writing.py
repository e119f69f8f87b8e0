"""Many tasks' transactions, made in one visit to the writer's thread and with one sync to disk.

Awaiting each statement would hold the write lock for a turn of the event loop apiece, and a busy
loop would then store only a few moves a second.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

# It runs in the writer's thread.
Work: TypeAlias = Callable[[sqlite3.Connection], object]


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
        work(db)
    except Exception as error:
        if not db.in_transaction:  # SQLite has given up the whole of it.
            raise
        db.execute("ROLLBACK TO work")
        return error
    return None
