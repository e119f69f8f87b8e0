"""What features add to a Season's result, and how much of it the result has room for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.kit.screen import Button, Screen
from bot.kit.text import clipped, lines
from bot.runtime.language import Text

MOST_LINES, MOST_BUTTONS, LINE_LIMIT = 3, 2, 300


class Extra(NamedTuple):
    line: Text | None = None
    button: Button | None = None
    # A suggestion's line is shown only if there is no other, and its button if there is room.
    suggestion: bool = False


def with_extras(screen: Screen, extras: Sequence[Extra]) -> Screen:
    """The lines go above the screen's buttons, and the buttons under them. Earlier ones win."""
    news = [extra.line for extra in extras if extra.line and not extra.suggestion]
    told = news[:MOST_LINES] or [extra.line for extra in extras if extra.line][:1]
    text = lines(*(clipped(line, LINE_LIMIT) for line in told))
    by_need = sorted(extras, key=lambda extra: extra.suggestion)
    row = [extra.button for extra in by_need if extra.button][:MOST_BUTTONS]
    parts = screen.parts
    first_row = next((at for at, part in enumerate(parts) if isinstance(part, list)), len(parts))
    return replace(screen, parts=[*parts[:first_row], text, *parts[first_row:], row])
