"""Holding back calls to Discord while another process may have taken this one's shards.

A process that was frozen, or cannot reach the database, does not know whether a standby has.
Discord would send every press to both.
"""

import asyncio
from collections import deque
from contextlib import suppress
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp

from bot.chat.errors import Code
from bot.store.database import Database

HEAD_START = 1.2  # seconds, within which a new owner has answered a press or deferred it
POLL_SECONDS = 0.2

# Set in a task whose calls do no harm whoever owns the shards, and must go out during an outage.
never_held = ContextVar("never_held", default=False)


class FailoverGuard:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.replaced = asyncio.Event()  # set once another process is known to have them
        self._failed: deque[object] = deque(maxlen=1000)  # URLs of calls that may have worked

    async def hold(self, *, answer: bool) -> None:
        """Hold a call back until it is known who owns the shards.

        An `answer` to a press waits only long enough for a new owner to answer first. There may be
        no new owner, if the database is down for everyone, and the player must then be told.
        """
        while self._database.in_doubt:
            await self._pause(HEAD_START if answer else POLL_SECONDS)
            if answer:
                return

    async def note_reply(self, _: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        """Notice when a press turns out to have been answered, and not by an earlier try here."""
        if call.response.ok or call.url.name != "callback":
            return
        if call.response.status != HTTPStatus.BAD_REQUEST:
            self._failed.append(call.url)
        elif self._database.in_doubt and call.url not in self._failed:
            refusal = await call.response.json()
            if refusal.get("code") == Code.ALREADY_ACKNOWLEDGED:
                self.replaced.set()

    async def note_failure(
        self, _: object, __: object, call: aiohttp.TraceRequestExceptionParams
    ) -> None:
        self._failed.append(call.url)

    async def _pause(self, seconds: float) -> None:
        """Ends the caller's task if the process is replaced, since its call must never be made."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.replaced.wait()
        if self.replaced.is_set():
            raise asyncio.CancelledError
