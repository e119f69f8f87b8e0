"""The store's SQL tables as the migrations leave them, and one end of a transfer."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import closing
from typing import NamedTuple, Protocol, TypeAlias

from data.schema import migrations

BATCH = 1000  # rows
ORDERED_BY_ROWID = ("tables", "tournaments")  # Only these have a `rowid` on PostgreSQL.

Row: TypeAlias = tuple[object, ...]


class SqlTable(NamedTuple):
    name: str
    columns: list[str]
    counter: str | None  # the column whose values the database gives out

    @property
    def quoted(self) -> str:
        return ", ".join(f'"{column}"' for column in self.columns)


class TransferEndpoint(Protocol):
    """The source or the destination of a transfer."""

    async def number(self, query: str) -> int:
        """The query's one value, or 0 for NULL."""

    def batches(self, query: str) -> AsyncIterator[Sequence[Row]]: ...

    async def add(self, table: SqlTable, rows: Sequence[Row]) -> None: ...

    async def sequence_value(self, table: SqlTable) -> int:
        """The highest value of its counter so far, though that row may be gone."""

    async def set_sequence_value(self, table: SqlTable, value: int) -> None: ...


def layouts() -> list[SqlTable]:
    """Each comes after those that it refers to."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(migrations().values()))
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return [_layout(db, name) for (name,) in db.execute(f"{query} ORDER BY rowid").fetchall()]


def _layout(db: sqlite3.Connection, name: str) -> SqlTable:
    described = db.execute("SELECT name, type, pk FROM pragma_table_info(?)", (name,)).fetchall()
    columns = [column for column, _, _ in described]
    if name in ORDERED_BY_ROWID:
        return SqlTable(name, ["rowid", *columns], "rowid")
    keys = [(column, kind) for column, kind, in_key in described if in_key]
    return SqlTable(name, columns, "id" if keys == [("id", "INTEGER")] else None)
