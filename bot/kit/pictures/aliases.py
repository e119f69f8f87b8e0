"""What a picture calls the players whose names it cannot draw, or could not tell apart."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.kit.pictures.lettering import anonymous, drawable


def aliases(names: Sequence[str]) -> dict[int, str]:
    """By chair. They use letters, since a game may number its seats in another order."""
    drawn = [drawable(name, "").casefold() for name in names]
    free = (alias for alias in map(anonymous, ascii_uppercase) if alias.casefold() not in drawn)
    return {
        chair: next(free)
        for chair, (name, shown) in enumerate(zip(names, drawn, strict=True))
        if not shown or (drawn.count(shown) > 1 and shown != name.casefold())
    }
