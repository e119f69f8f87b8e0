"""The one place that allows for downtime, and for a clock that may be wrong."""

import logging
import math
from collections import deque
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from bot.runtime.clock import DAY, JUMP_SECONDS, Clock, Span
from bot.runtime.jobs import Jobs, NotNowError
from bot.runtime.shards import Shards
from bot.services.ports import Connection
from bot.store.recovery import RecoveryStore

log = logging.getLogger(__name__)

# A longer gap, whether downtime or a jump, does not count as time that has passed: the bot cannot
# tell which it was. The daily sweep saves the timeline, so this must be well over a day.
LONGEST_GAP = 2 * DAY
MOST_SPANS = 1000
# A deadline that is noticed this late passed while the bot was frozen.
LATE_SECONDS = 20
# A deadline that comes this soon after the bot is back gave nobody time to notice that it was.
NOTICE_SECONDS = 60


class UptimeCheckpoint(NamedTuple):
    """A moment at which a server's presses were reaching the bot. Store it beside a deadline."""

    at: float
    heard_since: float  # It changes with each restart, reconnection and jump of the clock.


@dataclass
class Timeline:
    """It remembers what the clock has read, over every run of the bot."""

    store: RecoveryStore
    connection: Connection
    clock: Clock
    jobs: Jobs
    shards: Shards

    def __post_init__(self) -> None:
        self._past: deque[Span] = deque(maxlen=MOST_SPANS)
        self._began = 0.0  # of the present span
        self._connected_since = math.inf  # or since the clock last jumped, if that is later
        self._reconnected: dict[int, float] = {}  # by shard, if that is later still

    async def load_at_startup(self) -> None:
        """Call it before anything is dated."""
        self._past.extend(await self.store.clock_spans())
        now = self.clock.now()
        self._began, last_seen = self._past.pop() if self._past else (now, now)
        self._note_gap(last_seen, now)
        self.clock.on_jump(self._jumped)

    def connected(self) -> None:
        self._connected_since, self._reconnected = self.clock.now(), {}

    def reconnected(self, shard: int) -> None:
        if self._connected_since != math.inf:
            self._reconnected[shard] = self.clock.now()

    async def save(self) -> None:
        if self.shards.leads:  # The others start from its record.
            await self.store.save_clock_spans(self._spans())

    def heard_since(self, guild: int) -> float:
        """Since when presses in this server have reached the bot. Infinite while they do not."""
        if not self.connection.hears(guild):
            return math.inf
        return self._reconnected.get(self.connection.shard_of(guild), self._connected_since)

    def checkpoint(self, guild: int) -> UptimeCheckpoint:
        now = self.clock.now()
        return UptimeCheckpoint(now, min(now, self.heard_since(guild)))

    def downtime_since(self, last: UptimeCheckpoint, guild: int, *, every: float) -> float:
        """How far to move a deadline, so that it has the time left that it had at the checkpoint.

        It is 0 if the bot has been running since, and may be negative if the clock was set back.
        A killed bot cannot note when it stopped, so all the time since the checkpoint counts as
        down. Renew the checkpoint at least `every` so many seconds: a longer silence means that
        the bot was frozen, or had no database.
        """
        now = self.clock.now()  # first, since it may notice a jump
        if (heard_since := self.heard_since(guild)) == math.inf:
            raise NotNowError("the gateway is down, so nobody can move")
        unbroken = heard_since == last.heard_since and now <= last.at + every + LATE_SECONDS
        return 0 if unbroken else now - last.at

    def was_missed(self, deadline: float, guild: int) -> bool:
        """Whether a deadline passed while nobody in the server could have met it."""
        late = self.clock.now() > deadline + LATE_SECONDS
        return late or deadline < self.heard_since(guild) + NOTICE_SECONDS

    def trusted_now(self) -> float | None:
        """The time, unless the clock has jumped within a day and may be wrong.

        Anything that is dated after it was dated by a wrong clock.
        """
        began, now = self._spans()[-1]
        return now if now - began >= DAY else None

    def cutoff(self, age: float) -> float:
        """The cutoff for things at least this old, allowing for jumps of the clock."""
        readings: list[float] = []
        for began, ended in reversed(self._spans()):
            if age <= ended - began:
                return min([*readings, ended - age])
            readings.append(began)
            age -= ended - began
        return min([*readings, readings[-1] - age])

    def _spans(self) -> list[Span]:
        now = self.clock.now()  # first, since it may notice a jump
        return [*self._past, Span(self._began, now)]

    def _jumped(self, before: float, after: float) -> None:
        if self._connected_since != math.inf:
            self._connected_since, self._reconnected = after, {}
        self._note_gap(before, after)
        self.jobs.start("record of the clock", self.save)

    def _note_gap(self, before: float, after: float) -> None:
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
