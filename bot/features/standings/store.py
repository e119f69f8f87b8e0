"""People's stats and ratings."""

from collections.abc import Collection, Mapping

from bot.features.standings.model import Standing
from bot.store.base import Store
from bot.store.documents import Documents
from bot.store.outcomes import Pending
from bot.store.writing import Write, marks, sql

_STANDINGS = Documents(
    Standing, "standings", "standing", owners='"user", guild, game', retired=("gold", "plants")
)
_RATED = "guild = ? AND game = ? AND points IS NOT NULL"


class StandingStore(Store):
    async def of(self, user: int, guild: int) -> dict[str, Standing]:
        """A person's standings on a server, by game."""
        where = '"user" = ? AND guild = ? ORDER BY game'
        return await _STANDINGS.select(self._db, "game", where, user, guild)

    async def among(self, users: Collection[int], guild: int, game: str) -> dict[int, Standing]:
        """These people's standings in one game, by user."""
        where = f'"user" IN ({marks(users)}) AND guild = ? AND game = ?'
        return await _STANDINGS.select(self._db, '"user"', where, *users, guild, game)

    async def leaders(self, guild: int, game: str, most: int) -> dict[int, int]:
        """The ratings' points by user, the highest first."""
        query = (
            f'SELECT "user", points FROM standings WHERE {_RATED}'
            ' ORDER BY points DESC, "user" LIMIT ?'
        )
        return dict(await self._db.rows(lambda *row: row, query, guild, game, most))

    async def count_rated(self, guild: int, game: str) -> int:
        query = f"SELECT count(*) FROM standings WHERE {_RATED}"
        return await self._db.row(int, query, guild, game) or 0

    async def reset_ratings(
        self, guild: int, game: str, only: int | None, alongside: Write
    ) -> None:
        where = f'{_RATED} AND "user" = ?' if only else _RATED
        key = (guild, game, *([only] if only else []))
        rated = await _STANDINGS.select(self._db, '"user"', where, *key)
        update = f'UPDATE standings SET points = ?, standing = ? WHERE "user" = ? AND {_RATED}'
        resets = []
        for user, standing in rated.items():
            standing.reset_rating()
            resets.append(sql(update, *_columns(standing), user, guild, game))
        if resets:
            await self._db.write(*resets, *alongside)

    async def rank(self, guild: int, game: str, standing: Standing) -> int | None:
        """Play outside a server has no places."""
        if not (standing.rated and guild):
            return None
        query = "SELECT count(*) FROM standings WHERE guild = ? AND game = ? AND points > ?"
        return 1 + (await self._db.row(int, query, guild, game, standing.rating.points) or 0)

    async def finishers(self, table_id: str) -> list[int]:
        """The users who have finished a Season of this Match."""
        return await self._db.rows(int, 'SELECT "user" FROM finishers WHERE table_id = ?', table_id)

    async def save(
        self, pending: Pending, standings: Mapping[int, Standing], finishers: Collection[int]
    ) -> None:
        """Store what an outcome has changed, and consume it."""
        outcome = pending.outcome
        upsert = (
            'INSERT INTO standings VALUES (?, ?, ?, ?, ?) ON CONFLICT ("user", guild, game)'
            " DO UPDATE SET points = excluded.points, standing = excluded.standing"
        )
        finished = "INSERT INTO finishers VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._db.write(
            pending.consumed,
            *(
                sql(upsert, user, outcome.guild, outcome.game, *_columns(standing))
                for user, standing in standings.items()
            ),
            *(sql(finished, outcome.table, user) for user in finishers),
        )


def _columns(standing: Standing) -> tuple[int | None, str]:
    return standing.rating.points if standing.rated else None, standing.model_dump_json()
