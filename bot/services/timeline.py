"""Telling how old a stored time really is, though the clock may have been wrong."""

import logging
from collections import deque
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.runtime.clock import DAY, JUMP_SECONDS, Clock, Span
from bot.runtime.shards import ALL, Shards
from bot.runtime.tasks import Tasks
from bot.store.recovery import RecoveryStore

log = logging.getLogger(__name__)

# A longer gap, whether downtime or a jump, does not count as time that has passed: the bot cannot
# tell which it was. The daily sweep saves the timeline, so this must be well over a day.
LONGEST_GAP = 2 * DAY
MOST_SPANS = 1000


@dataclass
class Timeline:
    """All that the clock has read, over every run of the bot."""

    store: RecoveryStore
    clock: Clock
    tasks: Tasks
    shards: Shards = ALL

    def __post_init__(self) -> None:
        self._past: deque[Span] = deque(maxlen=MOST_SPANS)
        self._began = 0.0  # of the present span

    async def load_at_startup(self) -> None:
        """At start-up, before anything is dated."""
        self._past.extend(await self.store.clock_spans())
        now = self.clock.now()
        self._began, last_seen = self._past.pop() if self._past else (now, now)
        self._bridge(last_seen, now)
        self.clock.on_jump(self._jumped)

    async def save(self) -> None:
        if self.shards.leads:  # The others start from its record.
            await self.store.save_clock_spans(self._spans())

    def steady_for(self) -> float:
        """Seconds since the clock last went back, or far forward."""
        present = self._spans()[-1]
        return present.ended - present.began

    def before_last(self, seconds: float) -> float:
        """The earliest that the clock has read in that long, so anything dated before is older."""
        readings: list[float] = []
        for began, ended in reversed(self._spans()):
            if seconds <= ended - began:
                return min([*readings, ended - seconds])
            readings.append(began)
            seconds -= ended - began
        return min([*readings, readings[-1] - seconds])

    def _spans(self) -> list[Span]:
        now = self.clock.now()  # first, since it may notice a jump
        return [*self._past, Span(self._began, now)]

    def _jumped(self, before: float, after: float) -> None:
        self._bridge(before, after)
        self.tasks.start(self.save())

    def _bridge(self, before: float, after: float) -> None:
        if -JUMP_SECONDS <= after - before <= LONGEST_GAP:
            return
        self._past.append(Span(self._began, before))
        self._began = after
        log.warning(
            "The clock reads %s UTC, and last read %s. If it is wrong now, set it. Deadlines"
            " start afresh, and nothing is deleted early.",
            _date(after),
            _date(before),
        )


def _date(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M}"
