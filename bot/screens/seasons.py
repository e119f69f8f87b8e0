"""What one playing is called: a Season in some games, and simply a game in the rest."""

from typing import Any

from bot.games.catalog import GAMES
from bot.kit.game import TableGame
from bot.runtime.language import tr, tr_n
from bot.table.model import Table


def has_seasons(table: Table) -> bool:
    return GAMES[table.game].has_seasons


def season_name(table: Table) -> str:
    """For a heading or a caption. A sentence is written out for each noun instead."""
    if has_seasons(table):
        return tr("Season {season}", season=table.season)
    return tr("Game {season}", season=table.season)


def seasons_text(game: TableGame[Any], count: int) -> str:
    if game.has_seasons:
        return tr_n("{count} Season", "{count} Seasons", count)
    return tr_n("{count} game", "{count} games", count)
