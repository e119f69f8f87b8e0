"""Who wants to be reminded of the daily deal, and when."""

from bot.store.base import Store
from bot.store.writing import sql

_PLAYED = 'SELECT 1 FROM daily_attempts WHERE "user" = daily_reminders."user" AND day'
# A `done_on` that is further ahead came from a wrong clock, and must not stop the reminders.
_OWED = f"done_on NOT IN (?, ?) AND NOT EXISTS ({_PLAYED} = ?)"


class ReminderStore(Store):
    async def hour_of(self, user: int) -> int | None:
        return await self._db.row(int, 'SELECT hour FROM daily_reminders WHERE "user" = ?', user)

    async def choose(self, user: int, hour: int | None, today: int, *, done_on: int) -> None:
        insert = (
            'INSERT INTO daily_reminders VALUES (?, ?, ?, ?) ON CONFLICT ("user") DO UPDATE'
            " SET hour = excluded.hour, asked_on = excluded.asked_on, done_on = excluded.done_on"
        )
        delete = sql('DELETE FROM daily_reminders WHERE "user" = ?', user)
        await self._db.write(delete if hour is None else sql(insert, user, hour, today, done_on))

    async def owed(self, day: int) -> dict[int, int]:
        """By user, the hour that they have chosen."""
        query = f'SELECT "user", hour FROM daily_reminders WHERE {_OWED}'
        return dict(await self._db.rows(lambda *row: row, query, day, day + 1, day))

    async def claim(self, user: int, day: int) -> bool:
        """True only the first time, and only if they still have not played."""
        update = f'UPDATE daily_reminders SET done_on = ? WHERE "user" = ? AND {_OWED}'
        return await self._db.claim(update, day, user, day, day + 1, day)

    async def skip(self, day: int) -> None:
        await self._db.execute("UPDATE daily_reminders SET done_on = ?", day)

    async def drop_idle_since(self, day: int) -> None:
        delete = f"DELETE FROM daily_reminders WHERE asked_on < ? AND NOT EXISTS ({_PLAYED} >= ?)"
        await self._db.execute(delete, day, day)
