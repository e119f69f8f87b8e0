"""Claiming an SQLite file, and bringing it up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

import filelock

from bot.runtime.shards import Shards
from bot.store import schema
from bot.store.errors import DatabaseOpenError
from bot.store.schema import APPLICATION_ID
from bot.store.sqlite.faults import require_sound
from bot.store.sqlite.text import decoded

BUSY_SECONDS = 2.0
# Changes nothing, but has to reach the disk like any other write.
PROBE = f"PRAGMA application_id = {APPLICATION_ID}"
# Without fullfsync, macOS reports a sync before the disk has written anything.
SAFE_WRITING = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
)


def require_alone(shards: Shards) -> None:
    if not shards.alone:
        raise DatabaseOpenError(
            "ROOT_RIVALS_SHARDS leaves some shards to other processes, and they cannot share"
            " an SQLite file. Unset it, or move to PostgreSQL with root-rivals transfer."
        )


def require_capable_sqlite() -> None:
    has = sqlite3.sqlite_version
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute("SELECT json_patch('{}', '{}')")
        if sqlite3.sqlite_version_info >= (3, 30):  # for count(*) FILTER (WHERE …)
            return
    except sqlite3.OperationalError:
        has += " without it"
    raise DatabaseOpenError(
        f"Root Rivals needs SQLite 3.30 or later with JSON, and this Python has {has}."
        " Use a newer Python, or the Docker image."
    )


def make_private(path: Path) -> None:
    """A new file will hold every hand and seed, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


def lock(path: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(f"{path.resolve()}.lock", timeout=0)


def connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.text_factory = decoded
    return db


def prepare(db: sqlite3.Connection, path: Path) -> None:
    scripts, restored = migrations_owed(db, path), is_backup(db)
    if scripts or restored:  # Otherwise it is checked once the bot runs, since that takes long.
        require_sound(db)
    db.executescript(SAFE_WRITING)
    db.execute(PROBE)
    for number, script in scripts.items():
        db.executescript(f"BEGIN IMMEDIATE; {script}\nPRAGMA user_version = {number}; COMMIT;")
    if restored:  # The switch comes last, so that a start that is cut off does not forget it.
        db.executescript(f"{schema.AFTER_RESTORE} PRAGMA journal_mode = WAL;")


def migrations_owed(db: sqlite3.Connection, path: Path) -> dict[int, str]:
    """Raises DatabaseOpenError if it is too new, or another program's."""
    refuse_foreign(db, path)
    return schema.migrations_after(version(db), path, "sqlite")


def refuse_foreign(db: sqlite3.Connection, path: Path) -> None:
    ours = db.execute("PRAGMA application_id").fetchall() == [(APPLICATION_ID,)]
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise schema.foreign(path)


def version(db: sqlite3.Connection) -> int:
    """0 if it is new."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_backup(db: sqlite3.Connection) -> bool:
    """A database that a bot has run on is in WAL mode, and a backup by any version is not."""
    return db.execute("PRAGMA journal_mode").fetchall() != [("wal",)]
