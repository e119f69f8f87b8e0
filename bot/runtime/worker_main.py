"""What a worker process runs: pickled jobs come on its input, and their replies go to its output.

It has a low priority, ignores Ctrl-C, and exits when the bot does.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

CLOSED = (EOFError, OSError, pickle.UnpicklingError)  # The last is for half a message.


def send(message: bytes, pipe: IO[bytes]) -> None:
    """It is pickled once more, so that one which cannot be read leaves the pipe in order."""
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # Under PYTHONUNBUFFERED, `sys.stdout.buffer` loses the rest of an interrupted write.
    replies, sys.stdout = os.fdopen(sys.stdout.fileno(), "wb", closefd=False), sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_work, args=(jobs, replies), daemon=True).start()
    with suppress(*CLOSED):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    os._exit(0)  # even in the middle of a job


def _work(jobs: SimpleQueue[bytes], replies: IO[bytes]) -> None:
    try:
        while True:
            send(_reply_to(jobs.get()), replies)
    finally:
        os._exit(1)


def _reply_to(job: bytes) -> bytes:
    """The job's value, or else its error and the traceback, which pickling the error drops."""
    try:
        return pickle.dumps((pickle.loads(job)(), None, ""))
    except Exception as error:
        return pickle.dumps((None, error, traceback.format_exc()))


if __name__ == "__main__":
    _serve()
