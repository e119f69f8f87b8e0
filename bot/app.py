"""The whole bot: the core, each feature from one list, and their cogs."""

import pkgutil
from collections.abc import Callable, Sequence
from typing import Any

from bot.chat.registration import register
from bot.core import Core
from bot.features.alerts.feature import Alerts
from bot.features.challenges.feature import Challenges
from bot.features.checkup.feature import Checkup
from bot.features.community.feature import CommunityGarden
from bot.features.daily.feature import DailyDeal
from bot.features.decks.feature import Decks
from bot.features.feats.feature import Feats
from bot.features.journey.feature import Journey
from bot.features.leagues.feature import Leagues
from bot.features.learning.feature import Learning
from bot.features.moderation.feature import Moderation
from bot.features.rivalries.feature import Rivalries
from bot.features.roles.feature import Roles
from bot.features.standings.feature import Standings
from bot.features.status.feature import StatusReports
from bot.features.tournaments.feature import Tournaments
from bot.services.features import Feature
from bot.services.restore import recover_tables
from bot.store.database import Database

FEATURES: Sequence[Callable[[Core], Feature]] = (
    Learning,
    Standings,
    Feats,
    Moderation,
    DailyDeal,
    Journey,
    Tournaments,
    Leagues,
    Challenges,
    Rivalries,
    Alerts,
    Decks,
    CommunityGarden,
    Roles,
    StatusReports,
    Checkup,
)
# Listed, not discovered, so that another program's `cogs` package is never loaded by mistake.
TABLE_COGS = (
    "cogs.actions:ActionsCog",
    "cogs.channels:ChannelsCog",
    "cogs.hub:HubCog",
    "cogs.lobby:LobbyCog",
    "cogs.privacy:PrivacyCog",
    "cogs.records:RecordsCog",
    "cogs.seats:SeatsCog",
    "cogs.settings:SettingsCog",
    "cogs.table:TableCog",
)
FINISH_SECONDS = 8  # within the 10 that Docker waits before it kills


class App(Core):
    """The client calls `start`, `resume`, `reconnected` and `stop`."""

    def __init__(self, database: Database, **options: Any) -> None:
        """The `options` are Core's."""
        super().__init__(database, self, **options)
        for make in FEATURES:
            self.add(make(self))

    async def load_cogs(self) -> None:
        cogs = [pkgutil.resolve_name(name)(self) for name in TABLE_COGS]
        for feature in self.features:
            cogs += [pkgutil.resolve_name(name)(self, feature) for name in feature.cogs]
        for cog in cogs:
            await self.client.add_cog(cog)
            self.router.add_routes(cog)

    async def start(self) -> None:
        await self.load_cogs()
        await self.timeline.load_at_startup()
        restored = await self.store.recovery.is_restore_pending()
        for feature in self.features:
            await feature.start(restored=restored)
        if restored:
            await self.store.recovery.settle_restore()
        await recover_tables(self.store, self.new_secret, self.clock.now())
        await self.posts.load_at_startup()
        await self.tables.load_at_startup()
        if self.shards.leads:
            await register(self.client, self.store.registrations)

    def resume(self) -> None:
        self.timeline.connected()
        self.tasks.start(self._catch_up())

    def reconnected(self, shard: int) -> None:
        self.timeline.reconnected(shard)

    async def stop(self) -> None:
        self.workers.films.close()  # A film is not worth waiting for.
        await self.tasks.finish(FINISH_SECONDS)
        self.workers.close()

    async def _catch_up(self) -> None:
        """Overdue tables come first, since people are waiting at them."""
        await self.tables.resume()
        self.posts.retry()
        self.outcomes.deliver_soon()
        self.jobs.start("work for other processes", self.shard_jobs.run)
        self.jobs.start("daily sweep", self.retention.sweep)
        for feature in self.features:
            feature.resume()


if __name__ == "__main__":  # Bot panels run a file called app.py unless they are told otherwise.
    raise SystemExit("This file does not start the bot. Run deploy/panel.py, or: root-rivals run")
