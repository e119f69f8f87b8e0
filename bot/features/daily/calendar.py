"""Closing each day of the daily deal, and deleting the old ones."""

import logging
from collections.abc import Callable
from contextlib import suppress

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


class DailyCalendar:
    """A day's closing is stored, so setting the clock back reopens no deal that has been shown."""

    def __init__(
        self,
        *,
        store: DailyStore,
        judge: DailyJudge,
        tables: TableService,
        timeline: Timeline,
        shards: Shards,
        clock: Clock,
        tasks: Tasks,
        on_closed: Callable[[], None],
    ) -> None:
        self._store = store
        self._judge = judge
        self._tables = tables
        self._timeline = timeline
        self._shards = shards
        self._clock = clock
        self._tasks = tasks
        self._on_closed = on_closed

    def resume(self) -> None:
        self._clock.on_jump(self._jumped)
        self._tasks.start(self._turn())

    def _jumped(self, before: float, after: float) -> None:
        self._tasks.start(self._turn())

    async def _turn(self) -> None:
        due = daily.last_due(self._clock.now())
        again = self._clock.now() + RETRY_SECONDS
        try:
            if await self._close_through(due):
                again = daily.closes_at(due + 1)
            if self._shards.leads:
                await self._sweep()
        except StoreError as error:
            log.warning("The daily deal's day could not be closed: %s", error)
            again = self._clock.now() + RETRY_SECONDS
        finally:
            self._tasks.set_alarm("daily calendar", again, self._turn)
        self._on_closed()

    async def _close_through(self, due: int) -> bool:
        """False if a day must wait: for the leading process, or for a clock that may be wrong."""
        for day in await self._store.open_days():
            if day > due:
                break
            if not self._shards.leads or self._timeline.before_last(daily.GRACE) < daily.ends_at(
                day
            ):
                return False
            for table_id in await self._store.unfinished_tables(day):
                with suppress(NoTableError, UnreadableTableError):
                    async with self._tables.change(table_id) as table:
                        ending.end(table)
            if self._tasks.stopping:  # Some tables may have been left open.
                return False
            await self._judge.record_scores()
            await self._store.close(day)
        return True

    async def _sweep(self) -> None:
        """A day that a wrong clock put in the future goes too, to be dealt afresh in its time."""
        first = daily.day_at(self._timeline.before_last(daily.KEPT_DAYS * DAY)) + 1
        steady = self._timeline.steady_for() >= DAY
        await self._store.keep_only(first, daily.day_at(self._clock.now()) if steady else None)
