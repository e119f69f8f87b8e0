"""What every call to Discord gets: a time limit, and a second try if its connection fails."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from http import HTTPStatus
from types import SimpleNamespace
from typing import TypeVar

import aiohttp

T = TypeVar("T")

SILENCE_SECONDS = 8  # for which a call may make no progress
# A longer rate limit raises RateLimited instead of being slept through. discord.py allows no less.
LONGEST_RATE_LIMIT = 30


async def twice_if_broken(call: Callable[[], Awaitable[T]]) -> T:
    """For a call that is harmless to repeat. discord.py itself repeats only a 429 or a 5xx."""
    try:
        return await call()
    except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, TimeoutError):
        return await call()


def limit_time(hooks: aiohttp.TraceConfig) -> None:
    """Make each request of the session raise TimeoutError if it stalls.

    discord.py offers no timeout. The hooks that were added earlier do not count toward this one.
    """
    hooks.on_request_start.append(_start)
    hooks.on_request_chunk_sent.append(_progress)
    hooks.on_request_end.append(_end)
    hooks.on_request_exception.append(_fail)


async def _start(_: object, call: SimpleNamespace, __: object) -> None:
    call.stack = AsyncExitStack()
    call.limit = await call.stack.enter_async_context(asyncio.timeout(SILENCE_SECONDS))


async def _progress(_: object, call: SimpleNamespace, __: object) -> None:
    if call.limit and not call.limit.expired():
        call.limit.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)


async def _end(_: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
    if end.response.status != HTTPStatus.SWITCHING_PROTOCOLS:  # The gateway has no body.
        await end.response.read()
    call.limit = None
    await call.stack.aclose()


async def _fail(_: object, call: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams) -> None:
    call.limit = None
    await call.stack.__aexit__(type(end.exception), end.exception, None)
