"""One worker process that can be ended in the middle of a job.

`ProcessPoolExecutor` cannot be before Python 3.14, and waits for ever on half a result.
`multiprocessing` would also keep one more Python in memory, as its resource tracker.
"""

import asyncio
import os
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar

from bot.runtime import worker_main

T = TypeVar("T")


class Process:
    """Does its jobs one at a time. Once it has ended, each of them raises BrokenExecutor."""

    def __init__(self) -> None:
        # It finds modules where we do, and nowhere else.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", worker_main.__name__]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, env=environment)
        # One thread waits for a reply while the other sends the next job.
        self._threads = ThreadPoolExecutor(2, "worker")
        self._sending, self._receiving = threading.Lock(), threading.Lock()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if self._process.poll() is not None:
            raise BrokenExecutor
        return asyncio.get_running_loop().run_in_executor(self._threads, self._call, work)

    def shutdown(self, wait: bool = True) -> None:
        self._process.kill()
        threading.Thread(target=self._close, daemon=True).start()
        self._threads.shutdown(wait)

    def _close(self) -> None:
        with suppress(OSError), self._process:  # Closes the pipes, and leaves no zombie.
            self._threads.shutdown()

    def _call(self, work: Callable[[], T]) -> T:
        job, jobs, replies = pickle.dumps(work), self._process.stdin, self._process.stdout
        assert jobs
        assert replies
        try:
            with self._sending:
                worker_main.send(job, jobs)
                self._receiving.acquire()  # Before the next job is sent, to keep replies in order.
            try:
                reply = pickle.load(replies)
            finally:
                self._receiving.release()
        except worker_main.CLOSED:
            raise BrokenExecutor from None
        value: T
        value, error, traceback = pickle.loads(reply)
        if error is not None:
            error.add_note(f"In the worker: {traceback}")
            raise error
        return value
