"""Examining and copying a database from outside, without disturbing a bot that is using it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.errors import DatabaseOpenError, StoreError
from bot.store.schema import APPLICATION_ID, FINGERPRINTS, STATUSES, Summary
from bot.store.sqlite.faults import diagnosed, require_capable_sqlite, require_sound
from data.schema import migrations

MEND = "Set ROOT_RIVALS_DATABASE to the right file, or restore a backup."


def summarize(path: Path) -> Summary:
    """Raises DatabaseOpenError unless this program could run on the database."""
    with _checked(path) as db:
        [(version,)] = db.execute("PRAGMA user_version")
        if version > max(migrations()):
            raise DatabaseOpenError(f"{path} is from a newer Root Rivals. Upgrade the program.")
        tables = dict(db.execute(STATUSES))
        fingerprints = {}
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'registrations'").fetchone():
            fingerprints = dict(db.execute(FINGERPRINTS))
    return Summary(version < max(migrations()), tables, fingerprints)


def copy(source: Path, target: Path) -> None:
    """Make a backup. The target either becomes a whole, checked copy or stays as it was."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{target.name}-unfinished-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with _checked(source) as db:
            try:
                db.execute("PRAGMA fullfsync = ON")
                # This copies one moment's state, and leaves out the traces of deleted rows. The
                # copy is not in WAL mode, which is how a bot knows that it has been restored.
                db.execute("VACUUM INTO ?", (str(draft),))
            except sqlite3.OperationalError as error:
                raise OSError(error) from None
        with _checked(draft), draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def look_for_damage(path: Path) -> None:
    """Read every page. Raises DamagedDatabaseError, or SQLite's own error."""
    with _read_only(path) as db:
        require_sound(db)


def _read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


@contextmanager
def _checked(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection to a sound Root Rivals database, or else DatabaseOpenError."""
    require_capable_sqlite()
    try:
        with _read_only(path) as db:
            if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise DatabaseOpenError(f"{path} is not a Root Rivals database. {MEND}")
            require_sound(db)
            yield db
    except (sqlite3.Error, StoreError) as error:
        raise DatabaseOpenError(f"Cannot read {path}: {diagnosed(error)}") from None
