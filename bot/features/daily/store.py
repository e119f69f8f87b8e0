"""The daily deal's days and attempts."""

import json

from bot.features.daily import model as daily
from bot.features.daily.model import Attempt, DealOfDay, FinishedDay
from bot.store.base import Store
from bot.store.outcomes import Pending
from bot.store.writing import Statement, Write, checked, sql
from bot.table import solo
from bot.table.model import Person

_JUDGED_TOGETHER = 20
_DEALS = "SELECT day, seed, par, par_moves, closed, restored FROM daily_days"
_ATTEMPTS = 'SELECT "user", day, table_id, score, ranked, streak, costs FROM daily_attempts'
_OPEN = "FROM daily_days WHERE day = ? AND closed = 0"


class DailyStore(Store):
    async def deal(self, day: int) -> DealOfDay | None:
        return await self._db.row(_deal, f"{_DEALS} WHERE day = ?", day)

    async def add_deal(self, day: int, seed: str, *, closed: bool) -> None:
        """If the day has a deal already, that stays."""
        insert = (
            "INSERT INTO daily_days (day, seed, closed) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        )
        await self._db.execute(insert, day, seed, int(closed))

    async def mark_restored(self) -> None:
        """From now on, no result of a day that is still open is ranked."""
        await self._db.execute("UPDATE daily_days SET restored = 1 WHERE closed = 0")

    async def without_par(self) -> DealOfDay | None:
        return await self._db.row(_deal, f"{_DEALS} WHERE par IS NULL ORDER BY day DESC LIMIT 1")

    async def set_par(self, deal: DealOfDay, par: int, moves: list[str]) -> None:
        """If another process was quicker, its par stays."""
        update = "UPDATE daily_days SET par = ?, par_moves = ? WHERE day = ? AND seed = ?"
        update += " AND par IS NULL"
        await self._db.execute(update, par, json.dumps(moves), deal.day, deal.seed)

    async def days(self, user: int) -> dict[int, FinishedDay]:
        query = (
            "SELECT day, score - par, streak FROM daily_attempts JOIN daily_days USING (day)"
            ' WHERE "user" = ? AND score IS NOT NULL'
        )
        return {row.day: row for row in await self._db.rows(FinishedDay, query, user)}

    async def best_streak(self, user: int) -> int:
        return await self._db.row(int, 'SELECT best FROM daily_streaks WHERE "user" = ?', user) or 0

    async def open_days(self) -> list[int]:
        return await self._db.rows(int, "SELECT day FROM daily_days WHERE closed = 0 ORDER BY day")

    async def attempt(self, user: int, day: int) -> Attempt | None:
        return await self._db.row(_attempt, f'{_ATTEMPTS} WHERE "user" = ? AND day = ?', user, day)

    def beginning(self, deal: DealOfDay, user: int, table_id: str) -> Write:
        """For the write that opens the table. It fails for a second attempt, or a closed day."""
        ticket = f"INSERT INTO daily_tickets SELECT day, ? {_OPEN} ON CONFLICT DO NOTHING"
        attempt = 'INSERT INTO daily_attempts ("user", day, table_id) VALUES (?, ?, ?)'
        return [
            checked(ticket, solo.ticket(deal.seed, user), deal.day),
            sql(attempt, user, deal.day, table_id),
        ]

    def entering(self, guild: int, person: Person, day: int) -> Write:
        """Have a person's attempt count in a server, unless its day has closed."""
        entry = (
            'INSERT INTO daily_entries SELECT ?, day, "user", ? FROM daily_attempts'
            f' WHERE "user" = ? AND day = (SELECT day {_OPEN}) ON CONFLICT DO NOTHING'
        )
        return [sql(entry, guild, person.name, person.id, day)] if guild else []

    async def enter(self, guild: int, person: Person, day: int) -> None:
        query = 'SELECT 1 FROM daily_entries WHERE guild = ? AND day = ? AND "user" = ?'
        if guild and not await self._db.exists(query, guild, day, person.id):
            await self._db.write(*self.entering(guild, person, day), _totalling(person.id, day))

    async def finish(self, pending: Pending, user: int, day: int, score: int) -> None:
        """It changes nothing if the table was not the person's attempt, or the day has closed."""
        streak = 1 + daily.streak_before(day, await self.days(user))
        update = (
            f"UPDATE daily_attempts SET score = ?, ranked = (SELECT 1 - restored {_OPEN}),"
            f' streak = ? WHERE "user" = ? AND day = (SELECT day {_OPEN}) AND table_id = ?'
        )
        # The next day's deal may have been finished first.
        extend = (
            'UPDATE daily_attempts SET streak = ? WHERE "user" = ? AND day = ? AND streak > 0'
            ' AND EXISTS (SELECT 1 FROM daily_attempts WHERE "user" = ? AND day = ? AND streak = ?)'
        )
        best = (
            'INSERT INTO daily_streaks SELECT "user", max(streak) FROM daily_attempts'
            ' WHERE "user" = ? GROUP BY "user" ON CONFLICT ("user")'
            " DO UPDATE SET best = excluded.best WHERE excluded.best > daily_streaks.best"
        )
        await self._db.write(
            pending.consumed,
            sql(update, score, day, streak, user, day, pending.outcome.table),
            sql(extend, streak + 1, user, day + 1, user, day, streak),
            sql(best, user),
        )

    async def unjudged(self) -> list[Attempt]:
        """Those at this process's tables. If a table is gone, its attempt counts as in a DM."""
        query = (
            f"{_ATTEMPTS} WHERE score IS NOT NULL AND costs IS NULL AND EXISTS (SELECT 1 FROM"
            " (SELECT coalesce(max(guild), 0) AS guild FROM tables WHERE id = table_id) AS place"
            f" WHERE {self._mine}) LIMIT ?"
        )
        return await self._db.rows(_attempt, query, _JUDGED_TOGETHER)

    async def judge(self, attempt: Attempt, costs: list[float], points: int | None) -> None:
        update = 'UPDATE daily_attempts SET costs = ?, points = ? WHERE "user" = ? AND day = ?'
        key = (attempt.user, attempt.day)
        await self._db.write(sql(update, json.dumps(costs), points, *key), _totalling(*key))

    async def unfinished_tables(self, day: int) -> list[str]:
        query = (
            "SELECT id FROM daily_attempts JOIN tables ON id = table_id"
            " WHERE day = ? AND score IS NULL AND status = 'open'"
        )
        return await self._db.rows(str, query, day)

    async def close(self, day: int) -> None:
        """Make its results final, and owe a morning post to each server in which one counts."""
        mornings = (
            "INSERT INTO daily_mornings (guild, day, streak, owed)"
            " SELECT DISTINCT guild, day, 1, 1 FROM daily_attempts JOIN daily_entries"
            f' USING ("user", day) WHERE day = (SELECT day {_OPEN}) AND score IS NOT NULL'
            " ON CONFLICT (guild) DO UPDATE SET day = excluded.day, owed = 1, tried_at = NULL,"
            " streak = CASE daily_mornings.day WHEN excluded.day - 1"
            "  THEN daily_mornings.streak + 1 ELSE 1 END"
        )
        await self._db.write(
            sql(mornings, day),
            sql("UPDATE daily_days SET closed = 1 WHERE day = ?", day),
            sql("DELETE FROM daily_tickets WHERE day = ?", day),
        )

    async def keep_only(self, first: int, last: int | None) -> None:
        """Delete the days before `first` and after `last`, and the months that are too old."""
        query = "SELECT day FROM daily_days WHERE day < ? OR day > ?"
        days = await self._db.rows(int, query, first, last)
        for day in days:
            await self._db.execute("DELETE FROM daily_days WHERE day = ?", day)
        oldest = daily.month_of(first + daily.KEPT_DAYS) - daily.KEPT_MONTHS
        months = (oldest, None if last is None else daily.month_of(last))
        totals = await self._db.delete("daily_totals", "month < ? OR month > ?", *months)
        if days or totals:
            await self._db.purge_deleted()


def _totalling(user: int, day: int) -> Statement:
    """Work out a person's month again, in each of their servers."""
    month = daily.month_of(day)
    days = daily.days_in(month)
    return sql(
        'INSERT INTO daily_totals SELECT guild, ?, "user", latest, sum(points) FROM ('
        ' SELECT guild, "user", points,'
        "  first_value(name) OVER (PARTITION BY guild ORDER BY day DESC) AS latest,"
        "  row_number() OVER (PARTITION BY guild ORDER BY points DESC) AS best"
        ' FROM daily_attempts JOIN daily_entries USING ("user", day)'
        ' WHERE "user" = ? AND day BETWEEN ? AND ? AND points IS NOT NULL'
        ') AS days WHERE best <= ? GROUP BY guild, "user", latest'
        ' ON CONFLICT (guild, month, "user")'
        " DO UPDATE SET name = excluded.name, points = excluded.points",
        *(month, user, days[0], days[-1], daily.BEST_DAYS),
    )


def _deal(
    day: int, seed: str, par: int | None, moves: str | None, closed: int, back: int
) -> DealOfDay:
    return DealOfDay(day, seed, par, json.loads(moves or "[]"), bool(closed), bool(back))


def _attempt(
    user: int, day: int, table: str, score: int | None, ranked: int, streak: int, costs: str | None
) -> Attempt:
    return Attempt(user, day, table, score, bool(ranked), streak, json.loads(costs or "null"))
