"""Limits that all the bot's processes count toward together."""

from bot.runtime.clock import DAY
from bot.store.base import Store
from bot.table.choices import MOST_PINGS_BETWEEN_TWO, MOST_PINGS_RECEIVED, MOST_PINGS_SENT


class LimitStore(Store):
    async def take_identify(self, now: float, apart: float) -> bool:
        """False if a shard has logged in within `apart` seconds."""
        statement = (
            "INSERT INTO last_identify VALUES (1, ?) ON CONFLICT (id)"
            " DO UPDATE SET at = excluded.at WHERE abs(excluded.at - last_identify.at) >= ?"
        )
        return await self._db.claim(statement, now, apart)

    async def take_welcome(self, guild: int) -> bool:
        """False if the hub has been posted as a welcome in this server."""
        return await self._db.claim("INSERT INTO welcomes VALUES (?) ON CONFLICT DO NOTHING", guild)

    async def take_reminder(self, user: int, now: float, most: int) -> bool:
        """False if the person has had `most` within a day."""
        statement = (
            "INSERT INTO reminders SELECT ?, ?"
            ' WHERE (SELECT count(*) FROM reminders WHERE "user" = ? AND at > ? AND at <= ?) < ?'
        )
        return await self._db.claim(statement, user, now, user, now - DAY, now, most)

    async def take_ping(self, sender: int, receiver: int, now: float) -> bool:
        """False if either person, or the pair, has reached a limit within a day."""
        today = "(SELECT count(*) FROM pings WHERE at > ? AND at <= ? AND {}) < ?"
        limits = {
            "sender = ?": (sender, MOST_PINGS_SENT),
            "receiver = ?": (receiver, MOST_PINGS_RECEIVED),
            "sender = ? AND receiver = ?": (sender, receiver, MOST_PINGS_BETWEEN_TWO),
        }
        values = [value for own in limits.values() for value in (now - DAY, now, *own)]
        insert = f"INSERT INTO pings SELECT ?, ?, ? WHERE {' AND '.join(map(today.format, limits))}"
        return await self._db.claim(insert, sender, receiver, now, *values)
