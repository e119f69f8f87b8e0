"""Sending a screen's files and emoji: how long that takes, and what replaces refused ones."""

import math
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from time import perf_counter
from typing import NamedTuple, TypeVar

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.components import ALT_TEXT_LIMIT
from bot.chat.errors import Code
from bot.kit.screen import Download, Part, Picture, Screen
from bot.kit.text import clipped, lines, literal
from bot.runtime.language import lazy

T = TypeVar("T")

NO_PICTURE = lazy("-# Discord is not taking my pictures here, so this is in words.")
NO_FILE = lazy("⚠️ Discord is not taking my files here, so I could not attach it. Try again later.")
TRY_AGAIN_AFTER = timedelta(minutes=10)
RECENT_UPLOADS = 5
# With these, Discord might take the same message without its files.
_FILE_REFUSALS = (Code.MISSING_PERMISSION, Code.INVALID_BODY, Code.TOO_LARGE, Code.UPLOADS_LIMITED)


class _Upload(NamedTuple):
    load: int  # the bytes that were under way as it began, its own included
    seconds: float


class Uploads:
    """It remembers where Discord has stopped uploads, since each try would count toward a ban."""

    def __init__(self) -> None:
        # `EmojiUpkeep` sets these two.
        self.emoji: Mapping[str, str] = {}  # the markup for each icon that has been uploaded
        self.on_emoji_refused: Callable[[], None] = lambda: None
        self._stopped_until: dict[int, datetime] = {}  # by server
        self._recent: deque[_Upload] = deque(maxlen=RECENT_UPLOADS)
        self._bytes_under_way = 0

    def expected_seconds(self, screen: Screen) -> float:
        """How long uploading its files should take, beside those that are under way."""
        load = self._bytes_under_way + _size(screen)
        # At worst the time grows with the bytes, so each recent upload gives an upper bound.
        bounds = (each.seconds * max(1, load / each.load) for each in self._recent)
        return max([min(bounds, default=math.inf), *(each.seconds for each in self._recent)])

    def are_stopped(self, guild: int) -> bool:
        until = self._stopped_until.get(guild)
        return until is not None and discord.utils.utcnow() < until

    async def send(
        self,
        call: Callable[[Screen], Awaitable[T]],
        screen: Screen,
        guild: int,
        in_words: Callable[[bool], Screen] | None = None,
    ) -> T:
        """Make a call that shows the screen. If Discord refuses a file, make it again in words.

        `in_words` is told whether the bot lacks the permission to attach files.
        """
        try:
            return await self.send_whole(call, screen)
        except discord.HTTPException as error:
            if not (has_files(screen) and error.code in _FILE_REFUSALS):
                raise
            if error.code == Code.UPLOADS_LIMITED:
                self._stopped_until[guild] = discord.utils.utcnow() + TRY_AGAIN_AFTER
            forbidden = error.code == Code.MISSING_PERMISSION
        plain = in_words(forbidden) if in_words else _without_files(screen)
        return await self._with_emoji(call, plain)

    async def send_whole(self, call: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
        """Like `send`, but a refusal of its files is raised."""
        with self._timing(_size(screen)):
            return await self._with_emoji(call, screen)

    async def _with_emoji(self, call: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
        """Discord refuses a whole message for one emoji. So try ours, then Unicode, then none."""
        for emoji in (self.emoji, {}):
            try:
                return await twice_if_broken(partial(call, replace(screen, emoji=emoji)))
            except discord.HTTPException as error:
                if "emoji" not in error.text.lower():  # Its code is that of any invalid body.
                    raise
                self.on_emoji_refused()
        return await twice_if_broken(partial(call, replace(screen, emoji=None)))

    @contextmanager
    def _timing(self, size: int) -> Iterator[None]:
        self._bytes_under_way += size
        load, began = self._bytes_under_way, perf_counter()
        try:
            yield
        finally:
            self._bytes_under_way -= size
            if size:
                self._recent.append(_Upload(load, perf_counter() - began))


def _size(screen: Screen) -> int:
    return sum(len(part.content) for part in screen.parts if isinstance(part, Picture | Download))


def has_files(screen: Screen) -> bool:
    return any(isinstance(part, Picture | Download) for part in screen.parts)


def _without_files(screen: Screen) -> Screen:
    """The screen with each picture's alt text in its place."""
    return replace(screen, parts=[_in_words(part) for part in screen.parts])


def _in_words(part: Part) -> Part:
    if isinstance(part, Picture):
        if part.ornament:
            return None
        described = lines(*map(literal, str(part.alt_text).splitlines()))
        return lines(clipped(described, ALT_TEXT_LIMIT), NO_PICTURE)
    return NO_FILE if isinstance(part, Download) else part
