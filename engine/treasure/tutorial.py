"""The tutorial's game: three Turns against one rival."""

from typing import Final

from engine.randomness import Pick, stacked
from engine.treasure.cards import Options
from engine.treasure.game import Game
from engine.treasure.match import Match
from engine.treasure.moves import parse_move
from engine.tutorial import LEARNER, Script

_DEAL: Final = ("treasure treasure protect", "treasure treasure steal")


def _deal() -> Match:
    game = Game.deal(Options(), len(_DEAL), LEARNER, stacked(" ".join(_DEAL).split()))
    return Match(secret="tutorial", rivals=[False, True], wins=[0, 0], game=game)


def _play(match: Match, move: str, pick: Pick) -> None:
    match.game.play(parse_move(move), pick)


SCRIPT: Final = Script(_deal, _play, "treasure", (5, 1))
