"""Searches and pictures, off the event loop. Under load, search is cut and pictures dropped.

Work that is given to these methods must be picklable.
"""

import asyncio
import logging
import os
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from importlib import import_module
from typing import TypeVar

from bot.runtime import language
from bot.runtime.locks import Locks
from bot.runtime.pool import OverloadedError, Pool
from bot.runtime.process import Process
from bot.runtime.searching import ChosenMove, choose
from engine.game import Level

log = logging.getLogger(__name__)

T = TypeVar("T")

SEARCHERS = min(4, max(1, (os.cpu_count() or 2) - 1))
PAINTERS = min(2, SEARCHERS)
JOB_SECONDS = 10
PICTURE_SECONDS = 2
LOAD_SECONDS, BUSY_PICTURES = 2, 20  # A bot that draws this many in this long is busy.


class OneAtATimeError(OverloadedError):
    """This person's last hint, review or film is not finished."""


class Workers:
    def __init__(self) -> None:
        self.search = Pool(Process, size=SEARCHERS, queue=16 * SEARCHERS, seconds=JOB_SECONDS)
        # A film takes seconds and is rare, so it gets a process of its own for just that long.
        self.films = Pool(Process, queue=3, seconds=JOB_SECONDS, linger=0)
        # A late picture may finish, since a new painter with empty caches would be later still.
        # The queue holds about half a second's drawing, so that a burst loses no picture.
        painting = partial(Pool, depth=12, queue=64, seconds=PICTURE_SECONDS, grace=JOB_SECONDS)
        self._in_thread = painting(partial(ThreadPoolExecutor, 1, "drawing"))
        self._in_processes = painting(Process, size=PAINTERS)
        self.drawing = self._in_thread
        self._pictures_asked = 0
        self._served: set[int] = set()  # the users who have a hint, review or film under way
        self._pictures_of = Locks()  # by user

    async def follow_load(self, preload: str) -> None:
        """Draw in processes while the bot is busy: they cost memory, but a thread holds the GIL.

        No picture waits for the first to start, which it does by importing `preload`.
        """
        while True:
            self._pictures_asked = 0
            await asyncio.sleep(LOAD_SECONDS)
            if self._pictures_asked < BUSY_PICTURES:
                self.drawing = self._in_thread
            elif self.drawing is self._in_thread:
                with suppress(OverloadedError):
                    await self._in_processes.run(partial(_import, preload))
                    self.drawing = self._in_processes

    async def move(self, game: str, level: Level, view: object, seed: str) -> ChosenMove:
        if level is Level.MASTER:
            try:
                return await self.search.run(partial(choose, game, level, view, seed))
            except OverloadedError:
                level = Level.NORMAL
        # A quick move takes about half a millisecond: less than the hop to a thread and back.
        await asyncio.sleep(0)
        return choose(game, level, view, seed)

    async def think(self, work: Callable[[], T], user: int) -> T:
        """A search that one person asked for, such as a hint or a review."""
        return await self._serve(self.search, partial(_speak, language.current().code, work), user)

    async def film(self, work: Callable[[], bytes], user: int) -> bytes:
        self.search.end_idle()  # A small host has room for only one of the two.
        return await self._serve(self.films, _for_drawing(work), user)

    async def draw(self, picture: Callable[[], bytes], user: int | None = None) -> bytes | None:
        """Returns None if the picture could not be drawn in time, or at all.

        Give the `user` for a private picture. Each person has one place in the queue.
        """
        private = user is not None
        self._pictures_asked += 1
        try:
            work = _for_drawing(partial(_draw, pickle.dumps(picture)))
            async with self._pictures_of[user] if private else nullcontext():
                return await self.drawing.run(work, private=private)
        except OverloadedError:
            return None
        except Exception:
            log.exception("A picture could not be drawn.")
            return None

    def drop_jobs(self) -> None:
        for pool in (self.search, self.films, self._in_thread, self._in_processes):
            pool.drop_jobs()

    def close(self) -> None:
        for pool in (self.search, self.films, self._in_thread, self._in_processes):
            pool.close()

    async def _serve(self, pool: Pool, work: Callable[[], T], user: int) -> T:
        if user in self._served:
            raise OneAtATimeError
        self._served.add(user)
        try:
            return await pool.run(work, private=True)
        finally:
            self._served.remove(user)


def _for_drawing(work: Callable[[], T]) -> Callable[[], T]:
    """In the reader's language, unless the font lacks its script."""
    spoken = language.current()
    return partial(_speak, (spoken if spoken.drawable else language.ENGLISH).code, work)


def _speak(code: str, work: Callable[[], T]) -> T:
    with language.speaking(language.load(code)):
        return work()


def _draw(pickled: bytes) -> bytes:
    """Pickled even for a thread, so that what works there also works in a process."""
    picture: bytes = pickle.loads(pickled)()
    return picture


def _import(module: str) -> None:
    import_module(module)
