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
_MINUS = re.compile(r"[-−–—]\s*(?=\d)")  # as phone keyboards may type it


async def suggestions(
    offered: Awaitable[dict[str, str]], typed: str
) -> list[app_commands.Choice[str]]:
    """The choices that hold every typed word. `offered` gives their labels by value.

    Enter takes the first, so that is the closest choice that the typed text names. If the text
    names none and only resembles some, the text itself comes first, for the command to judge.
    """
    try:
        async with asyncio.timeout(SECONDS):
            labels = await offered
    except (TimeoutError, StoreError, *REFUSALS):
        return []
    words = _words(typed)
    found = [value for value, label in labels.items() if _holds(f"{label} {value}", words)]
    named = {value for value in found if _names(words, value, labels[value])}
    found.sort(key=lambda value: (value not in named, _distance(words, value, labels[value])))
    as_typed = {typed.strip(): typed.strip()} if found and not named else {}
    if as_typed and len(typed) > OPTION_LIMIT:
        return []
    return choices(as_typed | {value: labels[value] for value in found})


def choices(labels: dict[str, str]) -> list[app_commands.Choice[str]]:
    """From labels by value, for an option that has read the typed text in a way of its own."""
    return [
        app_commands.Choice(name=clipped(label, OPTION_LIMIT), value=value)
        for value, label in list(labels.items())[:MOST_CHOICES]
    ]


def _words(text: str) -> list[str]:
    return _WORD.findall(_MINUS.sub("-", caseless(text)))


def _name(label: str) -> list[str]:
    return _words(label.partition("·")[0])  # What follows describes the choice.


def _numbers(words: list[str]) -> list[str]:
    return [word for word in words if word[-1].isdecimal()]


def _names(typed: list[str], value: str, label: str) -> bool:
    """Whether the typed words name this choice. A word may be unfinished, but a number may not.

    Numbers count by position: 2 names "Plot 2: Bamboo 3", and so does "bamboo 3", but 3 does not.
    """
    numbers = _numbers(typed)
    for name in (_name(label), _words(value)):
        begun = all(any(word.startswith(part) for word in name) for part in typed)
        leading = numbers == _numbers(name)[: len(numbers)]
        quoted = numbers != typed and f" {' '.join(typed)} " in f" {' '.join(name)} "
        if begun and (leading or quoted):
            return True
    return typed == _words(label)


def _holds(text: str, typed: list[str]) -> bool:
    """Part of a word will do, but a number must start alike: 1 is in neither -1 nor 21."""
    words = _words(text)
    return all(
        any(word.startswith(part) if part.isdecimal() else part in word for word in words)
        for part in typed
    )


def _distance(typed: list[str], value: str, label: str) -> int:
    phrase, shown = " ".join(typed), f" {' '.join(_words(label))} "
    likenesses = [
        typed in (_words(value), _words(label), _name(label)),
        shown.startswith(f" {phrase} "),
        f" {phrase} " in shown,
        shown.startswith(f" {phrase}"),
        phrase in shown,
        True,
    ]
    return likenesses.index(True)
