"""What every leaderboard shares."""

from collections.abc import Sequence

from bot.games.catalog import GAMES
from bot.kit.screen import Button, Option, Picker
from bot.kit.text import Name, clipped, joined, ordinal
from bot.runtime.language import tr, tr_n
from bot.table.names import seat_name

OWN_PAGE = "own"  # in a button, in place of a page's number
MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}
NAME_WIDTH = 18  # so that a row is one line on a phone


def short_name(name: str) -> str:
    return str(Name(clipped(seat_name(name), NAME_WIDTH)))


def board_row(place: int, names: str, value: object, *, own: bool = False) -> str:
    shown = f"**{names}**" if own else names
    return f"**{ordinal(place)}** {shown} · {value}{MEDALS.get(place, '')}"


def board_picker(chosen: str, others: Sequence[Button]) -> Picker:
    """Each game's board, and then the `others` that features have."""
    boards = [(game.title, key, game.emoji) for key, game in GAMES.items()]
    options = [
        Option(label, key, emoji=emoji, chosen=key == chosen)
        for label, key, emoji in (*boards, *((b.label, b.arg, b.emoji) for b in others))
    ]
    return Picker(tr("Game"), "leaderboard", "", options)


def first_of(names: Sequence[object], most: int) -> str:
    """As in "Ann, Bo and 5 more"."""
    if (rest := len(names) - most) <= 0:
        return joined(names)
    # Translators: It ends a list of people, as in "Ann, Bo and 5 more".
    return joined([*names[:most], tr_n("{count} more", "{count} more", rest)])
