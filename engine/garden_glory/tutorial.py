"""The tutorial's game: a Quick one for two, won by holding a sale back for a Bundle and a Boost."""

from typing import Final

from engine.garden_glory.game import Game
from engine.garden_glory.match import Match
from engine.garden_glory.moves import parse_move
from engine.garden_glory.position import Setup
from engine.randomness import Pick, stacked
from engine.tutorial import Script

_DEAL: Final = (
    "1",  # the first player
    "out-of-season out-of-season",
    "herbal-tea posy stew-pot",
    "mint basil",
    "carrot radish",
    "tomato",
)


def _deal() -> Match:
    game = Game.deal(Setup(2, quick=True), stacked(" ".join(_DEAL).split()))
    return Match(secret="tutorial", rivals=[False, True], wins=[0, 0], game=game)


def _play(match: Match, move: str, pick: Pick) -> None:
    match.game.play(match.game.chair, parse_move(move), pick)


SCRIPT: Final = Script(_deal, _play, "garden_glory", (42, 34))
