"""A server's results in the daily deal, and the morning post that it is owed."""

from bot.features.daily.model import BoardRow, Morning
from bot.store.base import Store

_TOTALS = 'SELECT "user", name, points, month FROM daily_totals WHERE guild = ?'


class DailyBoardStore(Store):
    async def day(self, guild: int, day: int) -> list[BoardRow]:
        query = (
            'SELECT "user", name, score, day FROM daily_entries JOIN daily_attempts'
            ' USING ("user", day) WHERE guild = ? AND day = ? AND ranked = 1'
            ' ORDER BY score DESC, "user"'
        )
        return await self._db.rows(BoardRow, query, guild, day)

    async def month(self, guild: int, month: int) -> list[BoardRow]:
        query = f'{_TOTALS} AND month = ? ORDER BY points DESC, "user"'
        return await self._db.rows(BoardRow, query, guild, month)

    async def leaders(self, guild: int, months: range, most: int) -> list[BoardRow]:
        """Every month's first place, then every month's second, and so on."""
        query = (
            f"{_TOTALS} AND month BETWEEN ? AND ?"
            ' ORDER BY rank() OVER (PARTITION BY month ORDER BY points DESC), "user" LIMIT ?'
        )
        return await self._db.rows(BoardRow, query, guild, months[0], months[-1], most)

    async def servers_owed(self) -> list[int]:
        query = f"SELECT guild FROM daily_mornings WHERE owed = 1 AND {self._mine}"
        return await self._db.rows(int, query)

    async def owed(self, guild: int) -> Morning | None:
        query = "SELECT guild, day, streak, tried_at FROM daily_mornings"
        return await self._db.row(Morning, f"{query} WHERE guild = ? AND owed = 1", guild)

    async def note_try(self, morning: Morning, now: float) -> None:
        update = "UPDATE daily_mornings SET tried_at = ? WHERE guild = ? AND day = ?"
        await self._db.execute(update, now, morning.guild, morning.day)

    async def settle(self, morning: Morning) -> None:
        update = "UPDATE daily_mornings SET owed = 0 WHERE guild = ? AND day = ?"
        await self._db.execute(update, morning.guild, morning.day)
