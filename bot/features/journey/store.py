"""Each person's stars, which are the same in every server."""

from bot.features.journey.progress import Progress, StageRecord
from bot.store.base import Store
from bot.store.outcomes import Pending
from bot.store.writing import sql


class JourneyStore(Store):
    async def of(self, user: int) -> Progress:
        query = 'SELECT stage, stars, failures FROM journey_stages WHERE "user" = ?'
        rows = await self._db.rows(lambda key, *rest: (key, StageRecord(*rest)), query, user)
        return Progress(dict(rows))

    async def add_try(self, pending: Pending, user: int, stage: str, stars: int) -> None:
        statement = (
            'INSERT INTO journey_stages AS old ("user", stage, stars, failures) VALUES (?, ?, ?, ?)'
            ' ON CONFLICT ("user", stage) DO UPDATE'
            " SET failures = old.failures + excluded.failures,"
            " stars = CASE WHEN excluded.stars > old.stars THEN excluded.stars ELSE old.stars END"
        )
        await self._db.write(pending.consumed, sql(statement, user, stage, stars, int(not stars)))
