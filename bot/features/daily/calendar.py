"""Closing each day of the daily deal, and deleting the old ones."""

from dataclasses import dataclass

from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.mornings import Mornings
from bot.features.daily.store import DailyStore
from bot.runtime.clock import DAY, MINUTE


@dataclass
class DailyCalendar:
    """A day's closing is stored, so setting the clock back reopens no deal that has been shown."""

    core: Core
    store: DailyStore
    mornings: Mornings

    async def close_days(self) -> float:
        """A job that runs as each day closes."""
        due = daily.last_due(self.core.clock.now())
        closed = await self._close_through(due)
        await self.mornings.start_all()
        if self.core.shards.leads:
            await self._sweep()
        return daily.closes_at(due + 1) if closed else self.core.clock.now() + MINUTE

    async def _close_through(self, due: int) -> bool:
        """False if a day must wait: for the leading process, or for a clock that may be wrong."""
        for day in await self.store.open_days():
            if day > due:
                break
            surely_due = self.core.timeline.cutoff(daily.GRACE) >= daily.ends_at(day)
            if not (surely_due and self.core.shards.leads):
                return False
            for table_id in await self.store.unfinished_tables(day):
                await self.core.tables.end(table_id)
            if self.core.tasks.stopping:  # Some tables may have been left open.
                return False
            await self.core.outcomes.deliver(daily.NAME)
            await self.store.close(day)
        return True

    async def _sweep(self) -> None:
        """A day that a wrong clock put in the future goes too, to be dealt afresh in its time."""
        first = daily.day_at(self.core.timeline.cutoff(daily.KEPT_DAYS * DAY)) + 1
        now = self.core.timeline.trusted_now()
        await self.store.keep_only(first, None if now is None else daily.day_at(now))
