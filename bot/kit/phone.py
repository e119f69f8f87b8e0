"""Roughly how tall a hand is on a phone 390 px wide. `tests.benchmarks.hands` measures it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from textwrap import wrap
from typing import Final

from bot.kit.screen import Button, Part
from bot.kit.text import unmarked

# In pixels. Discord's frame takes the rest of a screen of 640.
ROOM: Final = 520
ROOM_UNDER_PICTURE: Final = 330  # of a screen of 700
_WIDTH, _MENU, _BUTTON_ROW, _GAP = 265, 46, 40, 6
_BUTTON_LETTER, _BUTTON_PADDING, _BUTTON_EMOJI = 7, 34, 30
# A line's height, and the characters that it holds.
_TEXT, _SMALL_TEXT = (22, 33), (19, 38)
_EMOJI_LEADING = 2  # what one of our emoji adds to its line

_EMOJI: Final = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf]\ufe0f?")


def height(parts: Iterable[Part]) -> int:
    return sum(_height(part) for part in parts if part)


def wraps(line: str) -> bool:
    return _line(line) >= 2 * _SMALL_TEXT[0]


def compact(buttons: list[Button]) -> list[Button]:
    """The buttons with their emoji, unless those would cost a phone another row."""
    bare = without_emoji(buttons)
    return buttons if _rows(buttons) == _rows(bare) else bare


def without_emoji(buttons: Iterable[Button]) -> list[Button]:
    return [replace(button, emoji=None) for button in buttons]


def _height(part: Part) -> int:
    if isinstance(part, str):
        return _GAP + sum(map(_line, part.splitlines()))
    return _BUTTON_ROW * _rows(part) if isinstance(part, list) else _MENU


@lru_cache(maxsize=2048)
def _line(text: str) -> int:
    tall, wide = _SMALL_TEXT if text.startswith("-#") else _TEXT
    plain, emoji = _EMOJI.subn("mmm", unmarked(text))
    rows = len(wrap(plain, wide))
    return tall * rows + _EMOJI_LEADING * min(rows, emoji)


def _rows(buttons: Sequence[Button]) -> int:
    rows, used = 1, 0
    for button in buttons:
        width = _BUTTON_PADDING + _BUTTON_LETTER * len(str(button.label))
        width += _BUTTON_EMOJI if button.emoji else 0
        rows, used = (rows, used + width) if used + width <= _WIDTH + 8 else (rows + 1, width)
    return rows
