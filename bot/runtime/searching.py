"""The jobs of a search worker. They are apart from the bot's side, so that it imports only games.

Each takes the game's key, since a game's players and coach may not be picklable.
"""

from typing import NamedTuple

from engine.catalog import RULES
from engine.game import Level
from engine.rules import Hint


class ChosenMove(NamedTuple):
    move: str
    level: Level  # lower than the one asked for, if the search could not be done in time


def choose(game: str, level: Level, view: object, seed: str) -> ChosenMove:
    return ChosenMove(RULES[game].players[level](view, seed), level)


def hints(game: str, view: object, seed: str, rivals: Level | None) -> list[Hint]:
    return RULES[game].hints(view, seed, rivals)
