"""The feats that people have earned, and when each is offered a game's variation."""

from bot.features.feats.model import SEASONS_BEFORE_OFFER
from bot.store.base import Store
from bot.store.writing import Statement, sql


class FeatStore(Store):
    async def of(self, user: int) -> dict[str, str]:
        """The Season in which each feat was earned, by the feat's key."""
        query = 'SELECT feat, earned_in FROM feats WHERE "user" = ?'
        return dict(await self._db.rows(lambda *row: row, query, user))

    async def is_offered(self, user: int, game: str, season: str) -> bool:
        query = (
            "SELECT 1 FROM variation_offers"
            ' WHERE "user" = ? AND game = ? AND seasons = ? AND last_season = ?'
        )
        return await self._db.exists(query, user, game, SEASONS_BEFORE_OFFER, season)


def earning(user: int, feat: str, season: str = "") -> Statement:
    return sql("INSERT INTO feats VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user, feat, season)


def nearing_offer(user: int, game: str, season: str, *, tried: bool) -> Statement:
    """Someone who has `tried` the variation is counted past its offer."""
    upsert = (
        'INSERT INTO variation_offers VALUES (?, ?, ?, ?) ON CONFLICT ("user", game) DO UPDATE'
        " SET seasons = variation_offers.seasons + excluded.seasons,"
        " last_season = excluded.last_season WHERE variation_offers.seasons < ?"
    )
    step = SEASONS_BEFORE_OFFER + 1 if tried else 1
    return sql(upsert, user, game, step, season, SEASONS_BEFORE_OFFER)
