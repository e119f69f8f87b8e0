"""Examining and copying a database from outside, without disturbing a bot that is using it."""

import os
import sqlite3
from contextlib import AbstractContextManager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.errors import DatabaseOpenError
from bot.store.schema import FINGERPRINTS, STATUSES, Summary
from bot.store.sqlite import opening
from bot.store.sqlite.faults import explained, require_sound


def summarize(path: Path) -> Summary:
    """Raises DatabaseOpenError unless this program could run on the database."""
    _require_whole(path)
    with explained(path), _read_only(path) as db:
        outdated = bool(opening.migrations_owed(db, path))
        fingerprints = {}
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'registrations'").fetchone():
            fingerprints = dict(db.execute(FINGERPRINTS))
        return Summary(outdated, opening.is_backup(db), dict(db.execute(STATUSES)), fingerprints)


def copy(source: Path, target: Path) -> None:
    """Make a backup. The target either becomes a whole, checked copy or stays as it was.

    Raises DatabaseOpenError if the source is at fault, and otherwise OSError.
    """
    _require_whole(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{target.name}-unfinished-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        try:
            with _read_only(source) as db:
                db.execute("PRAGMA fullfsync = ON")
                # This copies one moment's state, and leaves out the traces of deleted rows. The
                # copy is not in WAL mode, which is how a bot knows that it has been restored.
                db.execute("VACUUM INTO ?", (str(draft),))
        except sqlite3.Error as error:
            raise OSError(error) from None
        _require_whole(draft)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def look_for_damage(path: Path) -> None:
    """Read every page. Raises DamagedDatabaseError, or SQLite's own error."""
    with _read_only(path) as db:
        require_sound(db)


def _require_whole(path: Path) -> None:
    """Any version will do: before going back to an older one, a host backs up the newer."""
    opening.require_capable_sqlite()
    with explained(path), _read_only(path) as db:
        opening.refuse_foreign(db, path)
        if not opening.version(db):
            raise DatabaseOpenError(f"{path} is empty. Name the right file, or restore a backup.")
        require_sound(db)


def _read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))
