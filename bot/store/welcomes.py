"""The servers in which the hub has been posted as a welcome."""

from bot.store.base import Store


class WelcomeStore(Store):
    async def claim(self, guild: int) -> bool:
        """True only the first time."""
        insert = "INSERT INTO welcomes VALUES (?) ON CONFLICT DO NOTHING"
        return await self._db.claim(insert, guild)
