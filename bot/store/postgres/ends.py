"""A PostgreSQL database as the source or the destination of a transfer."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import psycopg

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import BATCH, Row, SqlTable, TransferEndpoint, layouts
from bot.store.postgres import locks, migrating
from bot.store.postgres.connecting import Connection, connected, explained, rows


@dataclass
class _Server:
    _db: Connection
    _url: PostgresUrl

    async def number(self, query: str) -> int:
        with explained(self._url):
            [(number,)] = await rows(self._db, query)
        return int(number or 0)

    async def batches(self, query: str) -> AsyncIterator[Sequence[Row]]:
        with explained(self._url):
            async with self._db.cursor("batches") as cursor:
                await cursor.execute(query)
                while batch := await cursor.fetchmany(BATCH):
                    yield batch

    async def add(self, table: SqlTable, rows: Sequence[Row]) -> None:
        statement = f"COPY {table.name} ({table.quoted}) FROM STDIN"
        try:
            async with self._db.cursor().copy(statement) as copy:
                for row in rows:
                    await copy.write_row(row)
        except psycopg.DataError:  # SQLite lets any column hold any type.
            raise DatabaseOpenError(f"A value in {table.name} has the wrong type.") from None

    async def sequence_value(self, table: SqlTable) -> int:
        return await self.number(f"SELECT pg_sequence_last_value({_sequence(table)})")

    async def set_sequence_value(self, table: SqlTable, value: int) -> None:
        await self.number(f"SELECT setval({_sequence(table)}, {value})")


@asynccontextmanager
async def reading(url: PostgresUrl) -> AsyncIterator[TransferEndpoint]:
    """The database as the next start would make it, in a transaction that is never committed."""
    async with _alone(url) as db:
        if not (await migrating.state(db, url)).version:
            raise DatabaseOpenError(f"{url} is empty (ROOT_RIVALS_DATABASE).")
        await migrating.prepare(db, url)
        yield _Server(db, url)


@asynccontextmanager
async def filling(url: PostgresUrl) -> AsyncIterator[TransferEndpoint]:
    """All in one transaction, the making of the tables too."""
    async with _alone(url) as db:
        await migrating.prepare(db, url)
        await migrating.keep_private(db)
        for table in (tables := layouts()):
            if await rows(db, f"SELECT 1 FROM {table.name} LIMIT 1"):
                raise DatabaseOpenError(f"{url} already holds data. Make a new one with createdb.")
        yield _Server(db, url)
        await db.execute(f"ANALYZE {', '.join(table.name for table in tables)}; COMMIT")


@asynccontextmanager
async def _alone(url: PostgresUrl) -> AsyncIterator[Connection]:
    async with connected(url, "transfer") as db:
        await locks.take(db, (), locks.TRANSFER)
        await db.execute("BEGIN")
        yield db


def _sequence(table: SqlTable) -> str:
    return f"CAST(pg_get_serial_sequence('{table.name}', '{table.counter}') AS regclass)"
