"""Staying under the limits that Discord sets for the whole bot, in however many processes.

discord.py learns of the global rate limit only by being refused. Refusals count toward a ban of the
host's address, and a start with many posts to catch up on would earn thousands of them.
"""

import asyncio
import math
import time
from collections import deque
from contextlib import suppress

import aiohttp

from bot.chat.answers import note_answer
from bot.chat.calls import limit_time
from bot.chat.failover import FailoverGuard, never_held
from bot.runtime.clock import Clock
from bot.store.errors import StoreError
from bot.store.limits import LimitStore

# Out of Discord's usual 50 calls a second.
CALLS_A_SECOND = 45
BUSY_CALLS_A_SECOND = 30
LONGEST_YIELD = 5  # seconds to wait for a quiet moment, since a busy bot may never have one
IDENTIFY_SECONDS = 5.5  # Discord asks for 5
POLL_SECONDS = 0.2


class Pacer:
    """Makes each call with the bot's token wait its turn. An interaction's own calls are exempt."""

    def __init__(self, share: float, failover: FailoverGuard, *, alone: bool) -> None:
        """`share` is this process's part of the usual limit."""
        calls = max(1, int(share * CALLS_A_SECOND))
        self._busy = max(1, int(share * BUSY_CALLS_A_SECOND))
        self._window = max(1, 1 / (share * CALLS_A_SECOND))  # seconds
        self._starts = deque([-math.inf] * calls, maxlen=calls)
        # Beside other processes, calls are spread out: bursts that meet would pass the limit.
        self._gap = 0 if alone else 0.9 * self._window / calls
        self._queue = asyncio.Lock()
        self._last_spare = -math.inf
        self._failover = failover
        self.hook = aiohttp.TraceConfig()  # for the HTTP session
        self.hook.on_request_start.append(self._wait)
        self.hook.on_request_end.append(failover.note_reply)
        self.hook.on_request_exception.append(failover.note_failure)
        limit_time(self.hook)
        self.hook.on_request_end.append(note_answer)

    def is_busy(self) -> bool:
        """Whether a burst of calls would have to queue."""
        return self._starts[-self._busy] > time.monotonic() - self._window

    async def wait_for_spare(self) -> None:
        """Wait for a quiet moment, so that a call which nobody is waiting for delays no table."""
        # Evenly spaced, since a second's worth at once would hold up the event loop.
        now = time.monotonic()
        self._last_spare = earliest = max(now, self._last_spare + self._window / self._busy)
        latest = now + LONGEST_YIELD
        while True:
            spare_at = self._starts[-self._busy] + self._window
            if (wait := min(latest, max(earliest, spare_at)) - time.monotonic()) <= 0:
                return
            await asyncio.sleep(wait)

    async def _wait(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if never_held.get():  # It cannot queue either, since a held call blocks the queue.
            return
        if "Authorization" not in request.headers:
            await self._failover.hold(answer=request.method == "POST")
            return
        # A start is noted only when it happens. Moments handed out in advance would all come due
        # together after a stall.
        async with self._queue:
            earliest = max(self._starts[0] + self._window, self._starts[-1] + self._gap)
            if (wait := earliest - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await self._failover.hold(answer=False)
            self._starts.append(time.monotonic())


async def wait_to_identify(limits: LimitStore, clock: Clock) -> None:
    """Wait until no process has logged a shard in for a while, and claim the moment."""
    while True:
        with suppress(StoreError):
            if await limits.take_identify(clock.now(), IDENTIFY_SECONDS):
                return
        await asyncio.sleep(POLL_SECONDS)
