"""Sending a screen without its files, where Discord refuses them."""

from dataclasses import replace
from datetime import datetime, timedelta

import discord

from bot.chat.components import ALT_TEXT_LIMIT
from bot.chat.errors import Code
from bot.kit.screen import Download, Part, Picture, Screen
from bot.kit.text import clipped, lines, literal
from bot.runtime.language import lazy

NO_PICTURE = lazy("-# Discord is not taking my pictures here, so this is in words.")
NO_FILE = lazy("⚠️ Discord is not taking my files here, so I could not attach it. Try again later.")
TRY_AGAIN_AFTER = timedelta(minutes=10)


class UploadLimits:
    """The servers where Discord has stopped uploads. Each further try would count toward a ban."""

    def __init__(self) -> None:
        self._until: dict[int | None, datetime] = {}

    def note(self, guild: int | None, refusal: discord.HTTPException) -> None:
        if refusal.code == Code.UPLOADS_LIMITED:
            self._until[guild] = discord.utils.utcnow() + TRY_AGAIN_AFTER

    def __contains__(self, guild: int | None) -> bool:
        return guild in self._until and discord.utils.utcnow() < self._until[guild]


def has_files(screen: Screen) -> bool:
    return any(isinstance(part, Picture | Download) for part in screen.parts)


def without_files(screen: Screen) -> Screen:
    """The screen with each picture's alt text in its place."""
    return replace(screen, parts=[_in_words(part) for part in screen.parts])


def _in_words(part: Part) -> Part:
    if isinstance(part, Picture):
        if part.ornament:
            return None
        described = lines(*map(literal, str(part.alt_text).splitlines()))
        return lines(clipped(described, ALT_TEXT_LIMIT), NO_PICTURE)
    return NO_FILE if isinstance(part, Download) else part
