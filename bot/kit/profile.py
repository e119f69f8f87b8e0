"""What a feature says about a person on /stats."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.kit.screen import Button
from bot.runtime.language import lazy

MY_STATS = Button(lazy("My stats"), "stats", emoji="📊")


class Tile(NamedTuple):
    """A tile of the card. Both parts are drawn, so they hold no emoji or markdown."""

    label: str  # a word or two, such as "Feats"
    value: str  # a few characters, such as "7/30"


class Profile(NamedTuple):
    figures: Sequence[Tile] = ()
    titles: Sequence[str] = ()  # drawn under the name, so without emoji or markdown
    lines: Sequence[str] = ()  # written under the card
    buttons: Sequence[Button] = ()  # left out when the card is shared
