"""Looking at a database from outside, without disturbing a bot that is using it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import APPLICATION_ID, DatabaseOpenError

MEND = "Set ROOT_RIVALS_DATABASE to the right file, or restore a backup."


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Read-only. Raises DatabaseOpenError unless the file is a Root Rivals database."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise DatabaseOpenError(f"{path} is not a Root Rivals database. {MEND}")
            yield db
    except sqlite3.Error as error:
        raise DatabaseOpenError(f"Cannot read {path}: {error}. {MEND}") from None


def require_sound(db: sqlite3.Connection) -> None:
    [(finding,)] = db.execute("PRAGMA quick_check(1)")
    if finding != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({' '.join(finding.split())})")
