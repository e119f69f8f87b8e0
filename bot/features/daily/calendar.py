"""Closing each day of the daily deal, and deleting the old ones."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.features.daily import model as daily
from bot.features.daily.judge import DailyJudge
from bot.features.daily.store import DailyStore
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.shards import Shards
from bot.runtime.tasks import Tasks
from bot.services.tables import TableService
from bot.services.timeline import Timeline
from bot.store.errors import StoreError, UnreadableTableError
from bot.table import ending
from bot.table.refusal import NoTableError

log = logging.getLogger(__name__)

RETRY_SECONDS = MINUTE


@dataclass
class DailyCalendar:
    """A day's closing is stored, so setting the clock back reopens no deal that has been shown."""

    store: DailyStore
    judge: DailyJudge
    tables: TableService
    timeline: Timeline
    shards: Shards
    clock: Clock
    tasks: Tasks
    on_closed: Callable[[], None]

    def resume(self) -> None:
        self.clock.on_jump(self._jumped)
        self.tasks.start(self._turn())

    def _jumped(self, before: float, after: float) -> None:
        self.tasks.start(self._turn())

    async def _turn(self) -> None:
        due = daily.last_due(self.clock.now())
        again = self.clock.now() + RETRY_SECONDS
        try:
            if await self._close_through(due):
                again = daily.closes_at(due + 1)
            if self.shards.leads:
                await self._sweep()
        except StoreError as error:
            log.warning("The daily deal's day could not be closed: %s", error)
            again = self.clock.now() + RETRY_SECONDS
        finally:
            self.tasks.set_alarm("daily calendar", again, self._turn)
        self.on_closed()

    async def _close_through(self, due: int) -> bool:
        """False if a day must wait: for the leading process, or for a clock that may be wrong."""
        for day in await self.store.open_days():
            if day > due:
                break
            if not self.shards.leads or self.timeline.before_last(daily.GRACE) < daily.ends_at(day):
                return False
            for table_id in await self.store.unfinished_tables(day):
                with suppress(NoTableError, UnreadableTableError):
                    async with self.tables.change(table_id) as table:
                        ending.end(table)
            if self.tasks.stopping:  # Some tables may have been left open.
                return False
            await self.judge.record_scores()
            await self.store.close(day)
        return True

    async def _sweep(self) -> None:
        """A day that a wrong clock put in the future goes too, to be dealt afresh in its time."""
        first = daily.day_at(self.timeline.before_last(daily.KEPT_DAYS * DAY)) + 1
        steady = self.timeline.steady_for() >= DAY
        await self.store.keep_only(first, daily.day_at(self.clock.now()) if steady else None)
