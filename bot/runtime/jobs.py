"""Background work that is scheduled, and tried again when it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.runtime.metrics import Metrics
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 120

# Does whatever is owed, and returns when to run again, if ever.
Job: TypeAlias = Callable[[], Awaitable[float | None]]


class NotNowError(Exception):
    """The work cannot be done yet, and nothing is wrong with the bot."""


@dataclass
class Jobs:
    """A job works out what is owed from stored state, so it is safe to run at any time.

    That is why a failed job can simply be run again, and why every scheduled job is run when the
    clock jumps. A job's name appears in the log, and no two runs under one name overlap.
    """

    clock: Clock
    tasks: Tasks
    passing_errors: tuple[type[Exception], ...]  # Any other error is logged as a bug.
    metrics: Metrics

    def __post_init__(self) -> None:
        self._locks = Locks()
        # All by name.
        self._queued: dict[str, asyncio.Task[Exception | None]] = {}
        self._running: dict[str, asyncio.Task[Exception | None]] = {}
        self._scheduled: dict[str, Job] = {}
        self._failing_since: dict[str, float] = {}
        self.clock.on_jump(self._clock_jumped)

    def start(self, name: str, job: Job) -> asyncio.Task[Exception | None]:
        """Run the job soon. Calls that come during a run share the next one.

        The task's result is the error that the run ended in, if any.
        """
        if name not in self._queued:
            self._queued[name] = self.tasks.start(self._run(name, job))
        return self._queued[name]

    async def run(self, name: str, job: Job) -> None:
        """Like `start`, but wait for the run, and raise its error."""
        if error := await asyncio.shield(self.start(name, job)):
            raise error

    def schedule(self, name: str, at: float | None, job: Job) -> None:
        """Replace the job's next run. If `at` is None, only cancel it."""
        self._failing_since.pop(name, None)
        self._set_alarm(name, at, job)

    async def wait(self, name: str, seconds: float) -> None:
        """Wait at most this long for the runs that have been started."""
        if task := self._queued.get(name) or self._running.get(name):
            await asyncio.wait([task], timeout=seconds)

    def lock(self, name: str) -> asyncio.Lock:
        """While it is held, the job does not run."""
        return self._locks[name]

    def failing_for(self, name: str) -> float | None:
        """Seconds since the job began to fail. None if its last run succeeded."""
        since = self._failing_since.get(name)
        return None if since is None else self.clock.now() - since

    async def _run(self, name: str, job: Job) -> Exception | None:
        async with self.lock(name):
            self._running[name] = self._queued.pop(name)
            try:
                self.schedule(name, await job(), job)
            except Exception as error:
                self._retry_later(name, job, error)
                return error
            finally:
                del self._running[name]
            return None

    def _retry_later(self, name: str, job: Job, error: Exception) -> None:
        if not isinstance(error, self.passing_errors):
            log.error("The %s failed.", name, exc_info=error)
        elif name not in self._failing_since:
            log.warning("The %s is held up, and will be tried again: %r", name, error)
        now = self.clock.now()
        if name not in self._failing_since and not isinstance(error, NotNowError):
            self.metrics.recent_errors.append((now, type(error).__name__))
        # Back off by waiting as long again as the trouble has lasted.
        lasted = now - self._failing_since.setdefault(name, now)
        wait = min(max(lasted, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)
        self._set_alarm(name, now + wait, job)

    def _set_alarm(self, name: str, at: float | None, job: Job) -> None:
        self._scheduled.pop(name, None)
        if at is not None:
            self._scheduled[name] = job
        self.tasks.set_alarm(name, at, partial(self.start, name, job))

    def _clock_jumped(self, before: float, after: float) -> None:
        self._failing_since = dict.fromkeys(self._failing_since, after)
        self.tasks.start(self._run_scheduled())

    async def _run_scheduled(self) -> None:
        """One at a time, so that presses get in between."""
        for name, job in list(self._scheduled.items()):
            if name in self._scheduled and not self.tasks.stopping:
                await self.start(name, job)
