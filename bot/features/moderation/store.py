"""Bars, and the moderators' log."""

from bot.features.moderation.model import MOST_LOGGED, Act, Bar
from bot.store.base import Store
from bot.store.writing import Statement, marks, sql

_ACT = ", ".join(Act._fields)


def logged(act: Act) -> list[Statement]:
    """For the write that carries the act out."""
    oldest = "SELECT id FROM moderation_log WHERE guild = ? ORDER BY id DESC LIMIT 1 OFFSET ?"
    trim = f"DELETE FROM moderation_log WHERE guild = ? AND id <= ({oldest})"
    return [
        sql(f"INSERT INTO moderation_log ({_ACT}) VALUES ({marks(act)})", *act),
        sql(trim, act.guild, act.guild, MOST_LOGGED),
    ]


class ModerationStore(Store):
    async def reasons(self) -> list[tuple[int, int, str]]:
        """Every bar's server, user and reason."""
        query = f'SELECT guild, "user", reason FROM bars WHERE {self._mine}'
        return await self._db.rows(lambda *row: row, query)

    async def bars(self, guild: int) -> list[Bar]:
        """The newest first."""
        query = 'SELECT "user", name, reason, at FROM bars WHERE guild = ? ORDER BY at DESC, "user"'
        return await self._db.rows(Bar, query, guild)

    async def bar(self, act: Act) -> None:
        row = (act.guild, act.member, act.member_name, act.reason, act.at)
        barred = sql("INSERT INTO bars VALUES (?, ?, ?, ?, ?)", *row)
        await self._db.write(_lifted(act), barred, *logged(act))

    async def unbar(self, act: Act) -> None:
        await self._db.write(_lifted(act), *logged(act))

    async def barred_sitters(self) -> list[tuple[int, int]]:
        """The server and user of each bar whose person is, or was, at a table that is open."""
        query = (
            'SELECT guild, "user" FROM bars WHERE EXISTS (SELECT 1 FROM sitters JOIN tables'
            " ON id = table_id WHERE sitters.user = bars.user AND +tables.guild = bars.guild"
            f" AND status = 'open') AND {self._mine}"
        )
        return await self._db.rows(lambda *row: row, query)

    async def log(self, guild: int) -> list[Act]:
        """The newest first."""
        query = f"SELECT {_ACT} FROM moderation_log WHERE guild = ? ORDER BY id DESC"
        return await self._db.rows(Act, query, guild)


def _lifted(act: Act) -> Statement:
    return sql('DELETE FROM bars WHERE guild = ? AND "user" = ?', act.guild, act.member)
