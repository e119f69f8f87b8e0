"""A gardener's name and holdings, prepared for drawing."""

from collections.abc import Sequence

from bot.kit.pictures import lettering
from engine.root_rivals.match import Gardener, MatchView


def drawn_names(view: MatchView, names: Sequence[str]) -> list[str]:
    """Turn raw names, given by chair, into names that the font can draw, in turn order."""
    return lettering.seat_names(names[chair] for chair in view.chairs)


def holdings(gardener: Gardener) -> list[tuple[str, str]]:
    """The icons and numbers for the purse, and for trophies once there are any."""
    purse = [("kit/coin", str(gardener.purse))]
    return [*purse, ("kit/trophy", str(gardener.trophies))] if gardener.trophies else purse
