"""How many games were finished on each day in each server, and by whom."""

from collections import Counter
from collections.abc import Collection

from bot.features.status.model import WEEKS, Activity, Week
from bot.store.base import Store
from bot.store.writing import Write, sql

_WEEK = "(? - day) / 7"  # how many weeks ago
_LATEST = "day BETWEEN ? - 6 AND ?"


class ActivityStore(Store):
    def counting(self, guild: int, day: int, game: str, users: Collection[int]) -> Write:
        finished = (
            "INSERT INTO activity_games VALUES (?, ?, ?, 1) ON CONFLICT (guild, day, game)"
            " DO UPDATE SET finished = activity_games.finished + 1"
        )
        played = "INSERT INTO activity_players VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        return [sql(finished, guild, day, game), *(sql(played, guild, day, u) for u in users)]

    async def activity(self, guild: int | None, today: int) -> Activity:
        """Without a `guild`, that of everywhere."""
        where = "day <= ?" if guild is None else f"day <= ? AND guild = {guild:d}"
        query = (
            f"SELECT {_WEEK} AS week, game, sum(finished) FROM activity_games WHERE {where}"
            " GROUP BY week, game"
        )
        by_week, by_game = Counter[int](), Counter[str]()
        for week, game, count in await self._db.rows(lambda *row: row, query, today, today):
            if week < WEEKS:
                by_week[week] += int(count)
                by_game[game] += int(count)
        query = (
            "SELECT week, count(*), count(*) FILTER (WHERE week < earliest) FROM ("
            ' SELECT week, max(week) OVER (PARTITION BY "user") AS earliest FROM ('
            f'  SELECT DISTINCT {_WEEK} AS week, "user" FROM activity_players WHERE {where}'
            " ) AS visits) AS players GROUP BY week"
        )
        players = dict(await self._db.rows(lambda week, *row: (week, row), query, today, today))
        weeks = [Week(today - 7 * ago, by_week[ago], *players.get(ago, ())) for ago in range(WEEKS)]
        return Activity(weeks[::-1], dict(by_game.most_common()))

    async def servers(self, today: int) -> list[tuple[int, int]]:
        """Those of every process, each with its games in the latest week. The busiest are first."""
        query = (
            "SELECT guild, (SELECT CAST(coalesce(sum(finished), 0) AS BIGINT) FROM activity_games"
            f"  WHERE activity_games.guild = memberships.guild AND {_LATEST}) AS games"
            " FROM memberships WHERE left_at IS NULL ORDER BY games DESC, guild"
        )
        return await self._db.rows(lambda *row: row, query, today, today)

    async def latest_games(self, today: int) -> dict[str, int]:
        """In this process's servers."""
        query = f"SELECT game, sum(finished) FROM activity_games WHERE {_LATEST} AND {self._mine}"
        return dict(await self._db.rows(lambda *row: row, f"{query} GROUP BY game", today, today))

    async def latest_players(self, today: int) -> int:
        """In this process's servers."""
        query = f'SELECT count(DISTINCT "user") FROM activity_players WHERE {_LATEST}'
        return await self._db.row(int, f"{query} AND {self._mine}", today, today) or 0

    async def channels_in_play(self, guild: int) -> list[int]:
        query = (
            "SELECT channel FROM tables WHERE guild = ? AND status = 'open' AND +owner IS NULL"
            " AND (wake_at IS NOT NULL OR shown < revision)"
        )
        return await self._db.rows(int, query, guild)

    async def keep_only(self, first: int, last: int | None) -> None:
        """Days after `last` come from a wrong clock."""
        for table in ("activity_players", "activity_games"):
            if await self._db.delete(table, "day < ? OR day > ?", first, last):
                await self._db.purge_deleted()
