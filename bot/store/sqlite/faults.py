"""What SQLite's failures mean for the host, and what to do about each."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.store.errors import DamagedDatabaseError, DatabaseOpenError, StoreError

RESTORE = "Stop the bot and restore a backup: see Backups in docs/hosting.md."
_WRITABLE = "Let the bot's user write to the file, its -wal and -shm files and their folder."
_REMEDIES = {
    sqlite3.SQLITE_READONLY: f"it is read-only. {_WRITABLE}",
    sqlite3.SQLITE_CANTOPEN: f"a file cannot be opened. {_WRITABLE}",
    sqlite3.SQLITE_FULL: "the disk is full. Make room on it.",
    sqlite3.SQLITE_IOERR: "the disk failed. Check that it has room and is not mounted read-only.",
    sqlite3.SQLITE_BUSY: "another program has locked it. Close that program.",
}
# Making the file and its lock fails before SQLite is involved.
_SYSTEM_ERRORS: dict[int | None, int] = {
    errno.EACCES: sqlite3.SQLITE_READONLY,
    errno.EPERM: sqlite3.SQLITE_READONLY,
    errno.EROFS: sqlite3.SQLITE_IOERR,
    errno.ENOSPC: sqlite3.SQLITE_FULL,
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever stops the file from being used into DatabaseOpenError."""
    try:
        yield
    except filelock.Timeout:
        raise DatabaseOpenError(
            f"Another Root Rivals is already running on {path}. Stop that one first:"
            " only one at a time can use an SQLite file."
        ) from None
    except (OSError, sqlite3.Error, StoreError) as error:
        raise DatabaseOpenError(f"Cannot use the database {path}: {diagnosed(error)}") from None


def is_outage(error: Exception) -> bool:
    """Whether the file or its disk is at fault, and not one statement."""
    return _code(error) in (*_REMEDIES, *_DAMAGE)


def diagnosed(error: Exception) -> StoreError:
    """The store's own error for any that came up while reading or writing."""
    if isinstance(error, StoreError):
        return error
    code = _code(error)
    if code == sqlite3.SQLITE_NOTADB:
        return DamagedDatabaseError(f"it is damaged, unless it is the wrong file. {RESTORE}")
    if code == sqlite3.SQLITE_CORRUPT:
        return DamagedDatabaseError(f"it is damaged. {RESTORE}")
    return StoreError(_REMEDIES.get(code, error))


def require_sound(db: sqlite3.Connection) -> None:
    """Read every page. Raises DamagedDatabaseError, or SQLite's own error."""
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedDatabaseError(f"it is damaged. {RESTORE}")


def _code(error: Exception) -> int:
    if isinstance(error, OSError):
        return _SYSTEM_ERRORS.get(error.errno, 0)
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only add detail.
