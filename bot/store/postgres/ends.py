"""A PostgreSQL database as the source or the destination of a transfer."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from asyncpg import Connection

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import BATCH, Row, SqlTable, TransferEndpoint
from bot.store.postgres import locks, migrating
from bot.store.postgres.connecting import connected, explained


class _Server:
    def __init__(self, db: Connection, url: PostgresUrl) -> None:
        self._db = db
        self._url = url

    async def count(self, table: SqlTable) -> int:
        return await self._number(f"SELECT count(*) FROM {table.name}")

    async def read(self, table: SqlTable) -> AsyncIterator[Sequence[Row]]:
        with explained(self._url):
            cursor = await self._db.cursor(f"SELECT {table.quoted} FROM {table.name}")
            while rows := await cursor.fetch(BATCH):
                yield [*map(tuple, rows)]

    async def add(self, table: SqlTable, rows: Sequence[Row]) -> None:
        with explained(self._url):
            try:
                await self._db.copy_records_to_table(
                    table.name, records=rows, columns=table.columns
                )
            except (TypeError, AttributeError):  # SQLite lets any column hold any type.
                raise DatabaseOpenError(f"A value in {table.name} has the wrong type.") from None

    async def sequence_value(self, table: SqlTable) -> int:
        return await self._number(f"SELECT pg_sequence_last_value({_sequence(table)})")

    async def set_sequence_value(self, table: SqlTable, value: int) -> None:
        await self._number(f"SELECT setval({_sequence(table)}, $1)", value)

    async def _number(self, query: str, *values: object) -> int:
        with explained(self._url):
            return int(await self._db.fetchval(query, *values) or 0)


@asynccontextmanager
async def reading(url: PostgresUrl) -> AsyncIterator[TransferEndpoint]:
    """The database as the next start would make it, in a transaction that is never committed."""
    async with _alone(url) as db:
        if not (await migrating.state(db, url)).version:
            raise DatabaseOpenError(f"{url} is empty (ROOT_RIVALS_DATABASE).")
        await migrating.prepare(db, url)
        yield _Server(db, url)


@asynccontextmanager
async def filling(url: PostgresUrl, tables: Sequence[SqlTable]) -> AsyncIterator[TransferEndpoint]:
    """All in one transaction, the making of the tables too."""
    async with _alone(url) as db:
        await migrating.prepare(db, url)
        for table in tables:
            if await db.fetchval(f"SELECT EXISTS (SELECT FROM {table.name})"):
                raise DatabaseOpenError(f"{url} already holds data. Make a new one with createdb.")
        yield _Server(db, url)
        await db.execute(f"ANALYZE {', '.join(table.name for table in tables)}; COMMIT")


@asynccontextmanager
async def _alone(url: PostgresUrl) -> AsyncIterator[Connection]:
    with explained(url):
        async with connected(url, "transfer") as db:
            try:
                await locks.take(db, (), locks.TRANSFER)
            except DatabaseOpenError as error:
                raise DatabaseOpenError(f"Cannot use {url}: {error}") from None
            await db.execute("BEGIN")
            yield db


def _sequence(table: SqlTable) -> str:
    return f"CAST(pg_get_serial_sequence('{table.name}', '{table.counter}') AS regclass)"
