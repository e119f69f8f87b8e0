"""The players as a picture shows them: by a name that it can draw, and a rival by its portrait."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Final, NamedTuple

from bot.kit.pictures.lettering import anonymous, drawable
from bot.kit.text import Name

# Only two sizes, so that few sprites need caching.
SMALL_PORTRAIT: Final = 80
LARGE_PORTRAIT: Final = 104


class DrawnPlayer(NamedTuple):
    seat: int  # from 0, in the picture's order
    chair: int
    name: str
    portrait: str | None  # only a named rival has one


def seated(names: Sequence[Name], order: Iterable[int]) -> list[DrawnPlayer]:
    """The players in this order of chairs. A name that cannot be drawn becomes "Player 2"."""
    players = []
    for seat, chair in enumerate(order):
        name = names[chair]
        portrait = f"rivals/{name.raw.lower()}" if name.rival else None
        players.append(DrawnPlayer(seat, chair, drawable(name.raw, anonymous(seat + 1)), portrait))
    return players


def aliases(names: Sequence[str]) -> dict[int, str]:
    """By chair, stand-ins for the names that a picture cannot draw, or could not tell apart.

    They use letters, since a game may number its seats in another order.
    """
    drawn = [drawable(name, "").casefold() for name in names]
    free = (alias for alias in map(anonymous, ascii_uppercase) if alias.casefold() not in drawn)
    return {
        chair: next(free)
        for chair, (name, shown) in enumerate(zip(names, drawn, strict=True))
        if not shown or (drawn.count(shown) > 1 and shown != name.casefold())
    }
