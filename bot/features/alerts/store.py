"""Who wants to hear of which game's tables, and which lobbies they have been told of."""

from collections.abc import Iterable

from bot.store.base import Store
from bot.store.writing import sql
from bot.table.directory import Vacancy


class AlertStore(Store):
    async def games_of(self, guild: int, user: int) -> list[str]:
        query = 'SELECT game FROM alerts WHERE "user" = ? AND guild = ?'
        return await self._db.rows(str, query, user, guild)

    async def choose(self, guild: int, user: int, games: Iterable[str]) -> None:
        insert = "INSERT INTO alerts VALUES (?, ?, ?)"
        await self._db.write(
            sql('DELETE FROM alerts WHERE "user" = ? AND guild = ?', user, guild),
            *(sql(insert, guild, game, user) for game in games),
        )

    async def looking_for(self, guild: int, game: str, most: int) -> list[int]:
        """In a random order, so that it is not always the same few who are told."""
        query = 'SELECT "user" FROM alerts WHERE guild = ? AND game = ? ORDER BY random() LIMIT ?'
        return await self._db.rows(int, query, guild, game, most)

    async def claim(self, table_id: str) -> bool:
        """True only the first time."""
        insert = "INSERT INTO alerted_tables VALUES (?) ON CONFLICT DO NOTHING"
        return await self._db.claim(insert, table_id)

    async def lobbies_since(self, moment: float) -> list[str]:
        query = f"SELECT id FROM tables WHERE vacancy = ? AND updated_at > ? AND {self._mine}"
        return await self._db.rows(str, query, int(Vacancy.LOBBY), moment)
