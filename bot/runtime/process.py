"""One worker process that can be ended in the middle of a job.

`ProcessPoolExecutor` cannot be before Python 3.14, and waits for ever on half a result.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeVar, cast

T = TypeVar("T")


class _Reply(NamedTuple):
    value: object = None
    error: Exception | None = None
    traceback: str = ""  # which pickling the error drops


class Process:
    """Does its jobs one at a time. Once it has ended, each of them raises BrokenExecutor."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # Forking a process with threads is unsafe.
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:  # The worker holds the only copy, so that the pipe closes when it ends.
            self._process.start()
        # One thread waits for a reply while the other sends the next job.
        self._threads = ThreadPoolExecutor(2, "worker")
        self._sending, self._receiving = threading.Lock(), threading.Lock()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if not self._process.is_alive():
            raise BrokenExecutor
        return asyncio.get_running_loop().run_in_executor(self._threads, self._call, work)

    def shutdown(self, wait: bool = True) -> None:
        self._process.kill()
        threading.Thread(target=self._process.join, daemon=True).start()  # Leaves no zombie.
        self._threads.shutdown(wait)

    def _call(self, work: Callable[[], T]) -> T:
        job = pickle.dumps(work)
        try:
            with self._sending:
                self._pipe.send_bytes(job)
                self._receiving.acquire()  # Before the next job is sent, to keep replies in order.
            try:
                reply: _Reply = pickle.loads(self._pipe.recv_bytes())
            finally:
                self._receiving.release()
        except (EOFError, OSError):
            raise BrokenExecutor from None
        if reply.error is not None:
            reply.error.add_note(f"In the worker: {reply.traceback}")
            raise reply.error
        return cast(T, reply.value)


def _serve(pipe: Connection) -> None:
    """Runs in the worker, which has a low priority, ignores Ctrl-C, and exits when the bot does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_reply_to(pipe.recv_bytes()))


def _reply_to(job: bytes) -> bytes:
    try:
        return pickle.dumps(_Reply(pickle.loads(job)()))
    except Exception as error:
        return pickle.dumps(_Reply(error=error, traceback=traceback.format_exc()))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
