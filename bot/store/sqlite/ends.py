"""An SQLite file as the source or the destination of a transfer."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import schema
from bot.store.errors import DatabaseOpenError
from bot.store.layout import BATCH, Row, SqlTable, TransferEndpoint
from bot.store.sqlite import opening
from bot.store.sqlite.faults import diagnosed, require_sound


class _File:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self._path = path
        db.text_factory = _text

    async def count(self, table: SqlTable) -> int:
        return self._number(f"SELECT count(*) FROM {table.name}")

    async def read(self, table: SqlTable) -> AsyncIterator[Sequence[Row]]:
        with _blaming(self._path):
            cursor = self._db.execute(f"SELECT {table.quoted} FROM {table.name}")
            while rows := cursor.fetchmany(BATCH):
                yield [tuple(_text(v) if type(v) is bytes else v for v in row) for row in rows]

    async def add(self, table: SqlTable, rows: Sequence[Row]) -> None:
        marks = ", ".join("?" * len(table.columns))
        with _blaming(self._path):
            self._db.executemany(
                f"INSERT INTO {table.name} ({table.quoted}) VALUES ({marks})", rows
            )

    async def sequence_value(self, table: SqlTable) -> int:
        return max(
            self._number(f"SELECT max({table.counter}) FROM {table.name}"),
            self._number("SELECT max(seq) FROM sqlite_sequence WHERE name = ?", table.name),
        )

    async def set_sequence_value(self, table: SqlTable, value: int) -> None:
        with _blaming(self._path):
            self._db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table.name,))
            self._db.execute(
                "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_master"
                " WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'",
                (value, table.name),
            )

    def _number(self, query: str, *values: object) -> int:
        with _blaming(self._path):
            return int(self._db.execute(query, values).fetchone()[0] or 0)


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[TransferEndpoint]:
    with _unchanged(path) as db:
        yield _File(db, path)


@asynccontextmanager
async def filling(path: Path) -> AsyncIterator[TransferEndpoint]:
    with _drafting(path) as db:
        yield _File(db, path)


@contextmanager
def _unchanged(path: Path) -> Iterator[sqlite3.Connection]:
    """The database as the next start would make it, in a transaction that is never committed."""
    with opening.explained(path):
        if not (path.is_file() and path.stat().st_size):
            raise DatabaseOpenError(f"There is no database at {path} (ROOT_RIVALS_DATABASE).")
        with opening.lock(path), closing(opening.connect(path)) as db:
            scripts = [*opening.migrations_owed(db, path).values()]
            require_sound(db)
            if opening.is_backup(db):
                scripts.append(schema.AFTER_RESTORE)
            db.executescript("\n".join(["PRAGMA foreign_keys = ON; BEGIN;", *scripts]))
            yield db


@contextmanager
def _drafting(path: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which gets its name only if the block succeeds."""
    with _blaming(path):
        _require_free(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".transfer-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with closing(opening.connect(draft)) as db:
                opening.prepare(db, draft)
                db.executescript("PRAGMA journal_mode = OFF; BEGIN")  # A failed draft is deleted.
                yield db
                db.executescript("PRAGMA journal_mode = WAL")  # It is no backup.
                require_sound(db)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            _require_free(path)
            draft.replace(path)


def _require_free(path: Path) -> None:
    for taken in (path, Path(f"{path}-wal")):
        if taken.exists() and taken.stat().st_size:
            raise DatabaseOpenError(f"{taken} already holds data. Name a new file.")


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DatabaseOpenError(f"Cannot use {path}: {diagnosed(error)}") from None


def _text(stored: bytes) -> str:
    """Only a damaged row is not UTF-8. Its stray bytes are spelt out, so it can still be mended."""
    return stored.decode(errors="backslashreplace")
