"""What one process asks of another, which owns the server concerned."""

from typing import NamedTuple

from bot.runtime.shards import Shards
from bot.store.database import Database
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


class CrossShardStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._db = database
        self._mine = shards.sql

    async def waiting(self) -> list[CrossShardJob]:
        """Those for this process, the oldest first."""
        query = f'SELECT id, table_id, "user" FROM errands WHERE {self._mine} ORDER BY id'
        return await self._db.rows(CrossShardJob, query)

    async def done(self, job: CrossShardJob) -> None:
        await self._db.write(sql("DELETE FROM errands WHERE id = ?", job.id))

    async def ask_to_forget(self, user: int) -> None:
        """Ask each other process that has a table, a tournament or a plant which names them."""
        statement = (
            'INSERT INTO errands (guild, "user") SELECT guild, "user" FROM ('
            ' SELECT guild, "user" FROM sitters JOIN tables ON id = table_id WHERE "user" = ?'
            ' UNION SELECT guild, "user" FROM entrants JOIN tournaments ON id = entrants.tournament'
            '  WHERE "user" = ?'
            ' UNION SELECT guild, "user" FROM community_deeds WHERE "user" = ?'
            f") AS places WHERE NOT ({self._mine})"
        )
        await self._db.write(sql(statement, user, user, user))

    async def is_forgetting(self, user: int) -> bool:
        """Whether another process has yet to forget them."""
        query = f'SELECT 1 FROM errands WHERE "user" = ? AND NOT ({self._mine})'
        return await self._db.exists(query, user)
