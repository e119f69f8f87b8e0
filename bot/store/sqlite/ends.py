"""An SQLite file as the source or the destination of a transfer."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from bot.store import schema
from bot.store.errors import DatabaseOpenError
from bot.store.layout import BATCH, Row, SqlTable, TransferEndpoint
from bot.store.sqlite import opening
from bot.store.sqlite.faults import explained, require_sound
from bot.store.sqlite.text import decoded
from bot.store.writing import marks


@dataclass
class _File:
    _db: sqlite3.Connection
    _path: Path

    async def number(self, query: str) -> int:
        with explained(self._path):
            return int(self._db.execute(query).fetchone()[0] or 0)

    async def batches(self, query: str) -> AsyncIterator[Sequence[Row]]:
        with explained(self._path):
            cursor = self._db.execute(query)
            while rows := cursor.fetchmany(BATCH):
                yield [tuple(map(_portable, row)) for row in rows]

    async def add(self, table: SqlTable, rows: Sequence[Row]) -> None:
        insert = f"INSERT INTO {table.name} ({table.quoted}) VALUES ({marks(table.columns)})"
        self._db.executemany(insert, rows)

    async def sequence_value(self, table: SqlTable) -> int:
        return max(
            await self.number(f"SELECT max({table.counter}) FROM {table.name}"),
            await self.number(f"SELECT max(seq) FROM sqlite_sequence WHERE name = '{table.name}'"),
        )

    async def set_sequence_value(self, table: SqlTable, value: int) -> None:
        self._db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table.name,))
        self._db.execute(
            "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_master"
            " WHERE name = ? AND sql LIKE '%AUTOINCREMENT%'",
            (value, table.name),
        )


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[TransferEndpoint]:
    """The database as the next start would make it, in a transaction that is never committed."""
    opening.require_capable_sqlite()
    with explained(path):
        if not _holds_data(path):
            raise DatabaseOpenError(f"There is no database at {path} (ROOT_RIVALS_DATABASE).")
        with opening.lock(path), closing(opening.connect(path)) as db:
            scripts = [*opening.migrations_owed(db, path).values()]
            require_sound(db)
            if opening.is_backup(db):
                scripts.append(schema.AFTER_RESTORE)
            db.executescript("\n".join(["PRAGMA foreign_keys = ON; BEGIN;", *scripts]))
            yield _File(db, path)


@asynccontextmanager
async def filling(path: Path) -> AsyncIterator[TransferEndpoint]:
    """A new database, which is copied to the path only if the block succeeds.

    Until then it is a temporary one of SQLite's, which vanishes however the process ends.
    """
    with explained(path), closing(opening.connect("")) as draft:
        _require_free(path)
        opening.prepare(draft, path)
        draft.execute("BEGIN")
        yield _File(draft, path)
        draft.commit()
        _save(draft, path)


def _save(draft: sqlite3.Connection, path: Path) -> None:
    _require_free(path)
    if path.is_file():  # It is empty, but others may be able to read it.
        path.unlink()
    opening.make_private(path)
    with closing(opening.connect(path)) as db:
        db.executescript(opening.SAFE_WRITING)
        draft.backup(db)  # in one transaction
        db.execute("PRAGMA journal_mode = WAL")  # It is no backup.


def _holds_data(path: Path) -> bool:
    return path.is_file() and bool(path.stat().st_size)


def _require_free(path: Path) -> None:
    for taken in (path, Path(f"{path}-wal")):
        if _holds_data(taken):
            raise DatabaseOpenError(f"{taken} already holds data. Name a new file.")


def _portable(value: object) -> object:
    """Plain text in place of a blob or damaged text, which PostgreSQL's columns cannot hold."""
    if isinstance(value, bytes):
        value = decoded(value)
    return str(value) if isinstance(value, str) else value
