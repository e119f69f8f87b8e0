"""Limits that all the bot's processes count toward together."""

from bot.runtime.clock import DAY
from bot.store.database import Database
from bot.store.errors import ConflictError
from bot.store.writing import Statement, checked


class LimitStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def take_identify(self, now: float, apart: float) -> bool:
        """False if a shard has logged in within `apart` seconds."""
        statement = (
            "INSERT INTO last_identify VALUES (1, ?) ON CONFLICT (id)"
            " DO UPDATE SET at = excluded.at WHERE abs(excluded.at - last_identify.at) >= ?"
        )
        return await self._took(checked(statement, now, apart))

    async def take_reminder(self, user: int, now: float, most: int) -> bool:
        """False if the person has had `most` within a day."""
        statement = (
            "INSERT INTO reminders SELECT ?, ?"
            ' WHERE (SELECT count(*) FROM reminders WHERE "user" = ? AND at > ? AND at <= ?) < ?'
        )
        return await self._took(checked(statement, user, now, user, now - DAY, now, most))

    async def _took(self, statement: Statement) -> bool:
        try:
            await self._db.write(statement)
        except ConflictError:
            return False
        return True
