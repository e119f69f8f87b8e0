"""What one process asks of another, which owns the server concerned."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.base import Store
from bot.store.writing import Statement, sql
from bot.table.model import Table


class CrossShardJob(NamedTuple):
    """It names either a table or a person."""

    id: int
    table: str | None  # to look at again, since another process has changed it
    user: int | None  # to forget


def looking_again(table: Table) -> Statement:
    """Asks the table's owner to look at it again. Include it in the write that saves it."""
    return sql("INSERT INTO errands (guild, table_id) VALUES (?, ?)", table.venue.guild, table.id)


class CrossShardStore(Store):
    async def waiting(self) -> list[CrossShardJob]:
        """Those for this process, the oldest first."""
        query = f'SELECT id, table_id, "user" FROM errands WHERE {self._mine} ORDER BY id'
        return await self._db.rows(CrossShardJob, query)

    async def done(self, job: CrossShardJob) -> None:
        await self._db.execute("DELETE FROM errands WHERE id = ?", job.id)

    async def ask_to_forget(self, user: int, servers: Iterable[int]) -> None:
        """Ask the other processes that own any of these servers."""
        insert = 'INSERT INTO errands (guild, "user") VALUES (?, ?)'
        if asks := [sql(insert, guild, user) for guild in servers if not self._shards.owns(guild)]:
            await self._db.write(*asks)

    async def is_forgetting(self, user: int) -> bool:
        """Whether another process has yet to forget them."""
        query = f'SELECT 1 FROM errands WHERE "user" = ? AND NOT ({self._mine})'
        return await self._db.exists(query, user)
