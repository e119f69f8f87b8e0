"""The standings, as the core sees them."""

from collections.abc import Mapping

from bot.core import Core
from bot.features.standings.boards import BoardService
from bot.features.standings.service import NAME, StandingsService
from bot.features.standings.store import StandingStore
from bot.kit.topics import Book, read_topics, table_pages
from bot.services.features import Feature
from bot.store.outcomes import Pending
from bot.table.model import Table
from bot.table.remarks import Record


class Standings(Feature):
    name = NAME
    cogs = ("cogs.standings:StandingsCog",)
    takes_rated_seasons = True

    @staticmethod
    def rules() -> Book:
        return table_pages(read_topics("standings"))

    def __init__(self, core: Core) -> None:
        self.store = StandingStore(core.database)
        self.service = StandingsService(self.store, core.outcomes)
        self.leaderboards = BoardService(self.service, self.store, core.members)

    async def take_outcome(self, pending: Pending) -> None:
        await self.service.count(pending)

    async def records_against_rivals(self, table: Table) -> Mapping[int, Mapping[str, Record]]:
        standings = await self.store.among(table.present, table.venue.guild, table.game)
        return {user: standing.rivals for user, standing in standings.items()}
