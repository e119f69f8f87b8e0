"""The standings, as the core sees them."""

from collections.abc import Mapping

from bot.core import Core
from bot.features.standings.service import NAME, StandingsService
from bot.features.standings.store import StandingStore
from bot.services.features import Feature
from bot.table.model import Table
from bot.table.remarks import Record


class Standings(Feature):
    name = NAME
    cogs = ("cogs.standings:StandingsCog",)

    def __init__(self, core: Core) -> None:
        self.store = StandingStore(core.database)
        self.service = StandingsService(self.store, core.outcomes, core.members)
        core.outcomes.add_rater(NAME, self.service.count)
        core.remarks.records = self._records

    async def _records(self, table: Table) -> Mapping[int, Mapping[str, Record]]:
        standings = await self.store.among(table.present, table.venue.guild, table.game)
        return {user: standing.rivals for user, standing in standings.items()}
