"""Copying everything from one database to another, of either make."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import SqlTable, TransferEndpoint, layouts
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
    async with _opened(source, filling=False) as old, _opened(destination, filling=True) as new:
        counts = {
            each.name: await old.number(f"SELECT count(*) FROM {each.name}") for each in tables
        }
        with progress(2 * sum(counts.values())) as advance:
            for table in tables:
                copied = await _read(table, old, advance, copy_to=new)
                if await _read(table, new, advance) != copied:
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


async def _read(
    table: SqlTable,
    end: TransferEndpoint,
    advance: Advance,
    copy_to: TransferEndpoint | None = None,
) -> int:
    """Returns the sum of the rows' hashes, so that their order does not matter."""
    digest = 0
    async for rows in end.batches(f"SELECT {table.quoted} FROM {table.name}"):
        if copy_to:
            await copy_to.add(table, rows)
        for row in rows:
            digest += int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest())
        advance(len(rows))
        await asyncio.sleep(0)  # Ctrl-C takes effect only at a wait.
    return digest
