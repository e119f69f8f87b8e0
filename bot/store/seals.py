"""Private Seasons whose deals others are playing, and those whose cards may have got out.

A Season has one row at most, so it can become one of these and never both.
"""

from bot.store.base import Store
from bot.store.writing import Statement, checked
from bot.table.fixture import Fixture
from bot.table.model import Table

_INSERT = (
    "INSERT INTO seals SELECT table_id, number, ? FROM seasons WHERE table_id = ? AND number = ?"
    " ON CONFLICT DO NOTHING"
)
_OF_SEASON = "FROM seals WHERE table_id = ? AND number = ?"


def sealing(season: Table, fixture: Fixture) -> Statement:
    """Make a Season as secret as this fixture's tables. It fails unless the Season is unused."""
    return checked(_INSERT, fixture.model_dump_json(), season.id, season.season)


class SealStore(Store):
    async def note_disclosed(self, season: Table) -> None:
        await self._db.execute(_INSERT, "", season.id, season.season)

    async def is_unused(self, season: Table) -> bool:
        return not await self._db.exists(f"SELECT 1 {_OF_SEASON}", season.id, season.season)

    async def fixture_of(self, season: Table) -> Fixture | None:
        query = f"SELECT fixture {_OF_SEASON} AND fixture != ''"
        return await self._db.row(Fixture.model_validate_json, query, season.id, season.season)
