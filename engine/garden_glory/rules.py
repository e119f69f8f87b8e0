"""Garden Glory's `Rules`, which the table, the arena and the command line use."""

from collections.abc import Callable
from typing import Final

from engine.game import Level
from engine.garden_glory import cards, record
from engine.garden_glory.match import QUICK, SINGLE, Match
from engine.garden_glory.moves import Move, Verb, parse_move
from engine.garden_glory.position import Position
from engine.garden_glory.rivals import master, quick
from engine.garden_glory.view import View
from engine.rules import Player, Rules


def _player(strategy: Callable[[Position, str], Move]) -> Player[View]:
    return lambda view, seed: str(strategy(view.position, seed))


def _usage(text: str) -> str:
    move = parse_move(text)
    named = move.token and move.verb in (Verb.PLANT, Verb.SELL, Verb.BUY)
    return f"{move.verb} {move.token}" if named else move.verb.value


RULES: Final[Rules[View]] = Rules(
    key=record.GAME,
    match=Match,
    seats=cards.SEATS,
    options=(QUICK, SINGLE),
    players={
        Level.EASY: _player(quick.easy),
        Level.NORMAL: _player(quick.normal),
        Level.MASTER: _player(master.master),
    },
    advise=lambda view, seed: master.advise(view.position, seed),
    replay=record.play_back,
    usage=_usage,
    master_ahead=0.68,
)
