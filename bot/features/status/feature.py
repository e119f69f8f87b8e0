"""/status, as the core sees it."""

from bot.core import Core
from bot.features.status.alerts import OwnerAlerts
from bot.features.status.model import KEPT_DAYS
from bot.features.status.store import ActivityStore
from bot.games.catalog import GAMES
from bot.runtime.clock import DAY
from bot.services.features import Feature
from bot.store.writing import Write
from bot.table.model import Table
from bot.table.outcome import Outcome


class StatusReports(Feature):
    name = "status"
    cogs = ("cogs.status:StatusCog",)
    takes_finished_seasons = True
    periods = (("period", KEPT_DAYS),)

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = ActivityStore(core.database, core.shards)
        self.alerts = OwnerAlerts(core)

    @property
    def today(self) -> int:
        return int(self.core.clock.now() // DAY)

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        users = {entry.user for entry in outcome.entries.values() if entry.played}
        return self.store.counting(outcome.guild, self.today, outcome.game, users) if users else ()

    async def sweep(self) -> None:
        timeline = self.core.timeline
        last = None if timeline.trusted_now() is None else self.today
        await self.store.keep_only(int(timeline.cutoff(KEPT_DAYS * DAY) // DAY) + 1, last)

    async def measure(self) -> None:
        """Set the gauges of /metrics."""
        metrics, games = self.core.metrics, await self.store.latest_games(self.today)
        metrics.active_players.set(await self.store.latest_players(self.today))
        for game in GAMES:
            metrics.finished_games.labels(game).set(games.get(game, 0))
