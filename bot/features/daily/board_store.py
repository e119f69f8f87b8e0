"""A server's results in the daily deal, and the morning post that it is owed.

Whoever is barred from a server is left out of its results.
"""

from bot.features.daily.model import BoardRow, Morning
from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.writing import sql

_UNBARRED = '"user" NOT IN (SELECT "user" FROM bars WHERE guild = ?)'
_DAY = (
    'FROM daily_entries JOIN daily_attempts USING ("user", day)'
    f" WHERE guild = ? AND day = ? AND ranked = 1 AND {_UNBARRED}"
)
_MONTH = f"FROM daily_totals WHERE guild = ? AND month = ? AND {_UNBARRED}"


class DailyBoardStore:
    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self._db = database
        self._mine = shards.sql

    async def day(self, guild: int, day: int) -> list[BoardRow]:
        query = f'SELECT "user", name, score {_DAY} ORDER BY score DESC, "user"'
        return await self._db.rows(BoardRow, query, guild, day, guild)

    async def month(self, guild: int, month: int) -> list[BoardRow]:
        query = f'SELECT "user", name, points {_MONTH} ORDER BY points DESC, "user"'
        return await self._db.rows(BoardRow, query, guild, month, guild)

    async def winners(self, guild: int, month: int) -> list[BoardRow]:
        query = f'SELECT "user", name, points {_MONTH} AND points = (SELECT max(points) {_MONTH})'
        return await self._db.rows(BoardRow, f'{query} ORDER BY "user"', *(guild, month, guild) * 2)

    async def place(self, guild: int, day: int, user: int, score: int) -> tuple[int, int] | None:
        """A person's place on a day, and out of how many. None if they have none in the server."""
        query = (
            'SELECT count(*) FILTER (WHERE score > ?), count(*), count(*) FILTER (WHERE "user" = ?)'
            f" {_DAY}"
        )
        [(ahead, players, own)] = await self._db.rows(
            lambda *row: row, query, score, user, guild, day, guild
        )
        return (ahead + 1, players) if own else None

    async def servers_owed(self) -> list[int]:
        query = f"SELECT guild FROM daily_mornings WHERE owed = 1 AND {self._mine}"
        return await self._db.rows(int, query)

    async def owed(self, guild: int) -> Morning | None:
        query = "SELECT guild, day, streak, tried_at FROM daily_mornings"
        return await self._db.row(Morning, f"{query} WHERE guild = ? AND owed = 1", guild)

    async def note_try(self, morning: Morning, now: float) -> None:
        update = "UPDATE daily_mornings SET tried_at = ? WHERE guild = ? AND day = ?"
        await self._db.write(sql(update, now, morning.guild, morning.day))

    async def settle(self, morning: Morning) -> None:
        update = "UPDATE daily_mornings SET owed = 0 WHERE guild = ? AND day = ?"
        await self._db.write(sql(update, morning.guild, morning.day))
