"""Moderation, as the core sees it."""

from bot.core import Core
from bot.features.moderation.model import LOG_DAYS
from bot.features.moderation.service import ModerationService
from bot.features.moderation.store import ModerationStore
from bot.features.standings.feature import Standings
from bot.runtime.clock import DAY
from bot.services.features import Feature


class Moderation(Feature):
    """It fills the core's `bars`. It resets ratings, so it comes after Standings."""

    name = "moderation"
    cogs = ("cogs.moderation:ModerationCog",)
    periods = (("period", LOG_DAYS),)

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = ModerationStore(core.database, core.shards)
        self.service = ModerationService(
            store=self.store,
            bars=core.bars,
            tables=core.tables,
            table_store=core.store.tables,
            standings=core.features.get(Standings).service,
            features=core.features,
            clock=core.clock,
            jobs=core.jobs,
        )

    async def start(self, *, restored: bool) -> None:
        await self.service.load_at_startup()

    def resume(self) -> None:
        self.core.jobs.start("removal of barred players", self.service.finish_bars)

    async def sweep(self) -> None:
        await self.core.retention.expire(self.store.log_rows, LOG_DAYS * DAY)

    async def forget_server(self, guild: int) -> None:
        self.core.bars.reasons.pop(guild, None)
