"""Workers that do one job each at a time, behind a bounded queue and a time limit."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import nullcontext
from typing import TypeAlias, TypeVar, cast

from bot.runtime.process import Process

log = logging.getLogger(__name__)

LINGER_SECONDS = 300

T = TypeVar("T")
Worker: TypeAlias = Process | Executor


class OverloadedError(Exception):
    """The work was not done, because it could not be done in time."""


class Pool:
    """Workers are started when they are needed, and ended after `linger` seconds without a job.

    A table's jobs go first. Private jobs, which one person asked for, have a queue of their own and
    leave one of the `size * depth` places to the tables, unless there is only one. So a table waits
    for `depth` private jobs at most.
    """

    def __init__(
        self,
        start: Callable[[], Worker],
        *,
        size: int = 1,
        depth: int = 1,
        queue: int,
        seconds: float,
        grace: float = 0,
        linger: float = LINGER_SECONDS,
    ) -> None:
        """A job has `seconds`, waiting included, and its worker is ended `grace` seconds later.

        A worker is handed `depth` jobs at once, so that it need not wait for a busy event loop
        between them.
        """
        self._start = start
        self._depth = depth
        self._queue = queue
        self._seconds = seconds
        self._grace = grace
        self._linger = linger
        self._closed = False
        self._idle: list[Worker] = []  # a worker once for each job that it has room for
        self._busy: dict[asyncio.Future[object], Worker] = {}
        self._endings: dict[Worker, asyncio.TimerHandle] = {}  # of those without a job
        self._pending: Counter[bool] = Counter()  # by whether they are private
        self._places = asyncio.Semaphore(size * depth)
        self._private_places = asyncio.Semaphore(max(1, size * depth - 1))

    async def run(self, work: Callable[[], T], *, private: bool = False) -> T:
        if self._pending[private] >= self._queue:
            raise OverloadedError
        self._pending[private] += 1
        lane = self._private_places if private else nullcontext()
        try:
            async with asyncio.timeout(self._seconds), lane:
                return await self._run(work)
        except (TimeoutError, BrokenExecutor):
            raise OverloadedError from None
        finally:
            self._pending[private] -= 1

    def drop_jobs(self) -> None:
        """End the jobs that are running. Whoever waits for one gets OverloadedError."""
        for job in list(self._busy):
            self._drop(job)

    def close(self) -> None:
        self._closed = True
        self.drop_jobs()
        self.end_idle()

    def end_idle(self) -> None:
        """End the workers that have no job. The next job starts another."""
        for worker in set(self._idle) - set(self._busy.values()):
            self._end(worker)

    async def _run(self, work: Callable[[], T]) -> T:
        await self._places.acquire()
        try:
            job = self._submit(work)
        except BaseException:
            self._places.release()
            raise
        job.add_done_callback(self._finished)
        try:
            return cast(T, await asyncio.shield(job))
        except asyncio.CancelledError:
            overdue = job.get_loop().call_later(self._grace, self._drop, job)
            job.add_done_callback(lambda _: overdue.cancel())
            raise

    def _submit(self, work: Callable[[], object]) -> asyncio.Future[object]:
        if self._closed:
            raise OverloadedError
        if not self._idle:
            self._idle += [self._start()] * self._depth
        worker = self._idle.pop()
        self._cancel_ending(worker)
        try:
            job = _hand_over(worker, work)
        except BrokenExecutor:
            log.warning("An idle worker has died; starting another.")
            self._end(worker)
            return self._submit(work)
        self._busy[job] = worker
        return job

    def _finished(self, job: asyncio.Future[object]) -> None:
        self._places.release()
        died = job.cancelled() or isinstance(job.exception(), BrokenExecutor)
        if not (worker := self._busy.pop(job, None)):
            return
        self._idle.append(worker)
        if died:
            log.warning("A worker died during a job; the next job starts another.")
            self._end(worker)
        elif worker not in self._busy.values():
            self._endings[worker] = job.get_loop().call_later(self._linger, self._end, worker)

    def _cancel_ending(self, worker: Worker) -> None:
        if ending := self._endings.pop(worker, None):
            ending.cancel()

    def _drop(self, job: asyncio.Future[object]) -> None:
        if worker := self._busy.get(job):
            self._end(worker)

    def _end(self, worker: Worker) -> None:
        self._cancel_ending(worker)
        self._idle = [other for other in self._idle if other is not worker]
        self._busy = {job: other for job, other in self._busy.items() if other is not worker}
        worker.shutdown(wait=False)


def _hand_over(worker: Worker, work: Callable[[], object]) -> asyncio.Future[object]:
    if isinstance(worker, Process):
        return worker.run(work)
    return asyncio.get_running_loop().run_in_executor(worker, work)
