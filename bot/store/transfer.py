"""Copying everything from one database to another, of either make."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from hashlib import blake2b
from pathlib import Path

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import SqlTable, TransferEndpoint, layouts
from bot.store.sqlite import ends


async def transfer(
    source: Path | PostgresUrl, destination: Path | PostgresUrl, advance: Callable[[float], None]
) -> dict[str, int]:
    """Returns how many rows each SQL table has. `advance` is told each share of the work done.

    The source never changes. If this raises DatabaseOpenError or is cut off, neither does the
    destination.
    """
    tables = layouts()
    counts: dict[str, int] = {}

    async def digest(
        table: SqlTable, end: TransferEndpoint, copy_to: TransferEndpoint | None = None
    ) -> int:
        """The sum of the rows' hashes, so that their order does not matter."""
        total = 0
        async for rows in end.batches(f"SELECT {table.quoted} FROM {table.name}"):
            if copy_to:
                await copy_to.add(table, rows)
            total += sum(int.from_bytes(blake2b(repr(row).encode()).digest()) for row in rows)
            advance(len(rows) / sum(counts.values()) / 2)  # Each row is read twice.
            await asyncio.sleep(0)  # Ctrl-C takes effect only at a wait.
        return total

    async with _opened(source, filling=False) as old, _opened(destination, filling=True) as new:
        for table in tables:
            counts[table.name] = await old.number(f"SELECT count(*) FROM {table.name}")
        for table in tables:
            if await digest(table, old, copy_to=new) != await digest(table, new):
                raise DatabaseOpenError(f"The copy of {table.name} differs from its source.")
            # No id is given out twice, or an old button could reach a newer deck.
            if table.counter and (last := await old.sequence_value(table)):
                await new.set_sequence_value(table, last)
    return counts


def _opened(
    where: Path | PostgresUrl, *, filling: bool
) -> AbstractAsyncContextManager[TransferEndpoint]:
    if isinstance(where, Path):
        return ends.filling(where) if filling else ends.reading(where)
    from bot.store.postgres import ends as server

    return server.filling(where) if filling else server.reading(where)
