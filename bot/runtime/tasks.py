"""Background tasks and alarms, tracked so that the bot can finish them before it stops."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    def __init__(self, clock: Clock) -> None:
        self.stopping = False
        self._clock = clock
        self._running: set[asyncio.Task[Any]] = set()
        self._alarms: dict[str, asyncio.TimerHandle] = {}

    @property
    def running(self) -> int:
        return len(self._running)

    def start(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run a job in the background, and log it if it fails."""
        task = asyncio.create_task(job)
        task.add_done_callback(_log_failure)
        self.track(task)
        return task

    def track(self, task: asyncio.Task[Any]) -> None:
        """Have `idle` and `finish` wait for a task that was started elsewhere."""
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def set_alarm(self, key: str, at: float | None, callback: Callable[[], object]) -> None:
        """Replace the alarm that has this key. If `at` is None, only cancel it."""
        if earlier := self._alarms.pop(key, None):
            earlier.cancel()

        def ring() -> None:
            del self._alarms[key]
            callback()

        if at is not None and not self.stopping:
            self._alarms[key] = self._clock.call_at(at, ring)

    async def idle(self) -> None:
        """Wait until no task is running, including those that the running ones start."""
        while self._running:
            await asyncio.wait(self._running)

    async def finish(self, seconds: float) -> None:
        """Cancel the alarms, give the running tasks this long, and then cancel them too."""
        self.stopping = True
        for alarm in self._alarms.values():
            alarm.cancel()
        try:
            await asyncio.wait_for(self.idle(), seconds)
        except TimeoutError:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("Background work failed.", exc_info=error)
