"""Trying a call and noting Discord's answers, even the refusals that the bot recovers from."""

import asyncio
from collections.abc import Awaitable
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

import aiohttp
import discord

from bot.chat.errors import NETWORK_ERRORS

T = TypeVar("T")

PATIENCE_SECONDS = 20
_ROUTES = {"interactions": "first response", "webhooks": "by token", "channels": "by channel"}


class DiscordAnswer(NamedTuple):
    """It holds no address, since that may hold a token."""

    text: str
    route: str = ""
    refusal: bool = False  # Being told to wait, or a failure on Discord's side, is not one.


class TriedCall(NamedTuple, Generic[T]):
    result: T | Exception
    answers: list[DiscordAnswer]

    @property
    def failed(self) -> bool:
        return isinstance(self.result, Exception)

    @property
    def refused(self) -> bool:
        return any(answer.refusal for answer in self.answers)


_answers: ContextVar[list[DiscordAnswer] | None] = ContextVar("answers", default=None)


async def attempt(call: Awaitable[T]) -> TriedCall[T]:
    answers: list[DiscordAnswer] = []
    previous = _answers.set(answers)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return TriedCall(await call, answers)
    except NETWORK_ERRORS as error:
        if not isinstance(error, discord.HTTPException | discord.RateLimited):
            answers.append(DiscordAnswer(f"no answer ({type(error).__name__})"))
        return TriedCall(error, answers)
    finally:
        _answers.reset(previous)


async def note_answer(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
    """A hook for the HTTP session. Outside an attempt it does nothing."""
    if (answers := _answers.get()) is None:
        return
    response = call.response
    text = f"{response.status} {response.reason}"
    if not response.ok and response.content_type == "application/json":
        text = str(discord.HTTPException(response, await response.json()))
    route = next((name for part, name in _ROUTES.items() if part in call.url.parts), "")
    refusal = 400 <= response.status < 500 and response.status != 429
    answers.append(DiscordAnswer(text, f"{call.method} {route}", refusal))
