"""What one playing is called: a Season in some games, and simply a game in the rest."""

from typing import Any

from bot.games.catalog import GAMES
from bot.kit.game import TableGame
from bot.kit.phrases import Sentences
from bot.table.model import Table


class SeasonSentences(Sentences):
    """A sentence that names a Season has a twin for other games, whose key ends in _game."""

    def about(self, game: str, key: str, count: int = 0, /, **blanks: object) -> str:
        if not GAMES[game].has_seasons and f"{key}_game" in self:
            key += "_game"
        return self.say(key, count, **blanks)


SEASONS = SeasonSentences("table", "seasons", ("season", "game", "number"))


def season_name(table: Table) -> str:
    """For a heading or a caption. A sentence is written out for each noun instead."""
    return SEASONS.about(table.game, "name", season=table.season)


def seasons_text(game: TableGame[Any], count: int) -> str:
    return SEASONS.say("count" if game.has_seasons else "count_game", count)
