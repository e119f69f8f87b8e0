"""Limits that all the bot's processes count toward together."""

from bot.runtime.clock import DAY
from bot.store.base import Store
from bot.store.writing import checked


class LimitStore(Store):
    async def take_identify(self, now: float, apart: float) -> bool:
        """False if a shard has logged in within `apart` seconds."""
        statement = (
            "INSERT INTO last_identify VALUES (1, ?) ON CONFLICT (id)"
            " DO UPDATE SET at = excluded.at WHERE abs(excluded.at - last_identify.at) >= ?"
        )
        return await self._db.try_write(checked(statement, now, apart))

    async def take_reminder(self, user: int, now: float, most: int) -> bool:
        """False if the person has had `most` within a day."""
        statement = (
            "INSERT INTO reminders SELECT ?, ?"
            ' WHERE (SELECT count(*) FROM reminders WHERE "user" = ? AND at > ? AND at <= ?) < ?'
        )
        return await self._db.try_write(checked(statement, user, now, user, now - DAY, now, most))
