"""Decks, as the core sees them."""

from bot.core import Core
from bot.features.decks.model import DRAFT_DAYS
from bot.features.decks.service import DeckService
from bot.features.decks.store import DRAFTS, DeckStore
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY, HOUR
from bot.services.features import Feature


class Decks(Feature):
    name = "decks"
    cogs = ("cogs.decks:DecksCog",)
    periods = (("draft_period", DRAFT_DAYS),)

    @staticmethod
    def rules() -> Book:
        return table_pages(read_topics("decks"))

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = DeckStore(core.database)
        self.service = DeckService(self.store, core.clock)

    def resume(self) -> None:
        if self.core.shards.leads:
            self.core.jobs.start("sweep of deck drafts", self._sweep_hourly)

    async def _sweep_hourly(self) -> float:
        await self.core.retention.expire(DRAFTS, DRAFT_DAYS * DAY)
        return self.core.clock.now() + HOUR
