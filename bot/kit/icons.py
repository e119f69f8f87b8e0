"""Our drawings, as emoji in a screen's text and on its buttons.

An icon is the Unicode emoji that stands in for a drawing, followed by one invisible character that
says which drawing. So text with icons can be measured and cut like any other.
"""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Final

_FIRST_MARK: Final = 0xE0100  # of 240 variation selectors, which no emoji uses
_LISTED: Final = tomllib.loads((files("data") / "art" / "emoji.toml").read_text(encoding="utf-8"))
_STAND_INS: Final = {
    f"{folder}/{name}": emoji for folder in _LISTED for name, emoji in _LISTED[folder].items()
}
# By the drawing's path under data/art, as in "kit/coin".
ICONS: Final[Mapping[str, str]] = {
    drawing: emoji + chr(_FIRST_MARK + index)
    for index, (drawing, emoji) in enumerate(_STAND_INS.items())
}
_ICON: Final = re.compile("([\u2300-\u2bff\U0001f000-\U0001faff]\ufe0f?)[\U000e0100-\U000e01ef]")


def icon(drawing: str) -> str:
    return ICONS[drawing]


def leading_icon(text: str, folder: str) -> str:
    """For a translated phrase: make its first emoji an icon, if the folder has that one."""
    first, space, rest = text.partition(" ")
    drawn = (name for name, emoji in _LISTED[folder].items() if emoji == first)
    return next((icon(f"{folder}/{name}") for name in drawn), first) + space + rest


def resolve_icons(text: str, markup: Mapping[str, str] | None = None) -> str:
    """Replace each icon with its `markup`, or else with its Unicode stand-in."""
    return _ICON.sub(lambda found: (markup or {}).get(found[0], found[1]), text)
