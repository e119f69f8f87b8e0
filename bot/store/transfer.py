"""Copying everything from one database to another, of either make."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import Row, SqlTable, TransferEndpoint, layouts
from bot.store.sqlite import ends

Advance: TypeAlias = Callable[[int], None]
# Takes how many steps there will be.
Progress: TypeAlias = Callable[[int], AbstractContextManager[Advance]]


async def transfer(
    source: Path | PostgresUrl, destination: Path | PostgresUrl, progress: Progress
) -> dict[str, int]:
    """Returns how many rows each SQL table has. The source never changes.

    If this raises DatabaseOpenError or is cut off, neither does the destination.
    """
    tables = layouts()
    async with _reading(source) as old, _filling(destination, tables) as new:
        counts = {table.name: await old.count(table) for table in tables}
        with progress(2 * sum(counts.values())) as advance:
            digests = [await _copy(table, old, new, advance) for table in tables]
            for table, digest in zip(tables, digests, strict=True):
                if await _read_back(table, new, advance) != digest:
                    raise DatabaseOpenError(f"The copy of {table.name} differs from its source.")
    return counts


def _reading(where: Path | PostgresUrl) -> AbstractAsyncContextManager[TransferEndpoint]:
    if isinstance(where, Path):
        return ends.reading(where)
    from bot.store.postgres.ends import reading

    return reading(where)


def _filling(
    where: Path | PostgresUrl, tables: list[SqlTable]
) -> AbstractAsyncContextManager[TransferEndpoint]:
    if isinstance(where, Path):
        return ends.filling(where)
    from bot.store.postgres.ends import filling

    return filling(where, tables)


async def _copy(
    table: SqlTable, old: TransferEndpoint, new: TransferEndpoint, advance: Advance
) -> int:
    digest = 0
    async for rows in old.read(table):
        await new.add(table, rows)
        digest += _digest(rows)
        advance(len(rows))
        await asyncio.sleep(0)  # Ctrl-C takes effect only at a wait.
    # No id is given out twice, or an old button could reach a newer deck.
    if table.counter and (last := await old.sequence_value(table)):
        await new.set_sequence_value(table, last)
    return digest


async def _read_back(table: SqlTable, new: TransferEndpoint, advance: Advance) -> int:
    digest = 0
    async for rows in new.read(table):
        digest += _digest(rows)
        advance(len(rows))
        await asyncio.sleep(0)
    return digest


def _digest(rows: Sequence[Row]) -> int:
    """A sum, so that the rows' order does not matter."""
    return sum(int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)
