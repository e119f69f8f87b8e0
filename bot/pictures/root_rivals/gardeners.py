"""How the pictures name the gardeners."""

from collections.abc import Sequence

from bot.pictures import lettering
from engine.root_rivals.match import MatchView


def drawn_names(view: MatchView, names: Sequence[str]) -> list[str]:
    """From raw names by chair, names that the font can draw, in turn order."""
    return [
        lettering.drawable(names[chair], f"Gardener {number}")
        for number, chair in enumerate(view.chairs, 1)
    ]
