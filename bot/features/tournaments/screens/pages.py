"""How much of a tournament fits on a phone. The words and the picture show the same page."""

from bot.features.tournaments.model import Format, Heat, Tournament
from bot.kit.pages import Page

PLAYERS_A_PAGE = 16


def page_of(tournament: Tournament, wanted: int) -> Page:
    """Its span is of the standings."""
    listed = len(_tables(tournament)) * tournament.size
    if tournament.format is Format.SWISS:
        listed = max(listed, len(tournament.entrants))
    return Page.of(listed, wanted, PLAYERS_A_PAGE)


def tables_on(tournament: Tournament, page: Page) -> list[tuple[int, Heat]]:
    """Each with its number."""
    return _tables(tournament)[page._replace(size=page.size // tournament.size).span]


def _tables(tournament: Tournament) -> list[tuple[int, Heat]]:
    return [(number, heat) for number, heat in enumerate(tournament.heats) if not heat.bye]
