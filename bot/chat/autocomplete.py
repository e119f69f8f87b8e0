"""Suggestions for a slash command's option while it is being typed."""

import asyncio
import re
from collections.abc import Awaitable

from discord import app_commands

from bot.chat.components import OPTION_LIMIT
from bot.chat.errors import REFUSALS
from bot.kit.text import caseless, clipped
from bot.store.errors import StoreError

SECONDS = 2  # Autocomplete cannot be deferred, and Discord allows 3.
MOST_CHOICES = 25

# A number keeps its sign. Spaces, commas and brackets only separate.
_WORD = re.compile(r"(?<!\w)-\d+|\d+|[^\s\d,;()]+")


async def suggestions(
    offered: Awaitable[dict[str, str]], typed: str
) -> list[app_commands.Choice[str]]:
    """The choices that hold every typed word. `offered` gives their labels by value.

    The closest comes first, because Enter takes it. Equally close ones keep their order.
    """
    try:
        async with asyncio.timeout(SECONDS):
            labels = await offered
    except (TimeoutError, StoreError, *REFUSALS):
        return []
    words = _words(typed)
    found = [value for value, label in labels.items() if _holds(f"{label} {value}", words)]
    found.sort(key=lambda value: _distance(words, value, labels[value]))
    return [
        app_commands.Choice(name=clipped(labels[value], OPTION_LIMIT), value=value)
        for value in found[:MOST_CHOICES]
    ]


def _words(text: str) -> list[str]:
    return _WORD.findall(caseless(text))


def _holds(text: str, typed: list[str]) -> bool:
    """Part of a word will do, but a number must start alike: 1 is in neither -1 nor 21."""
    words = _words(text)
    return all(
        any(word.startswith(part) if part.isdecimal() else part in word for word in words)
        for part in typed
    )


def _distance(typed: list[str], value: str, label: str) -> int:
    name = label.partition("·")[0]  # What follows describes the choice.
    phrase, shown = " ".join(typed), f" {' '.join(_words(label))} "
    likenesses = [
        typed in (_words(value), _words(label), _words(name)),
        shown.startswith(f" {phrase} "),
        f" {phrase} " in shown,
        shown.startswith(f" {phrase}"),
        phrase in shown,
        True,
    ]
    return likenesses.index(True)
