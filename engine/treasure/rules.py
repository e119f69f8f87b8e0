"""Treasure & Traps' `Rules`, which the table, the arena and the command line use."""

from typing import Final

from engine.game import Level
from engine.rules import Rules
from engine.treasure import cards, record, rivals
from engine.treasure.match import Match
from engine.treasure.view import View

RULES: Final[Rules[View]] = Rules(
    key=record.GAME,
    match=Match,
    seats=cards.SEATS,
    options=("target", "more_actions"),
    players={Level.EASY: rivals.easy, Level.NORMAL: rivals.normal, Level.MASTER: rivals.master},
    advise=rivals.advise,
    replay=record.play_back,
    usage=lambda move: move.split()[0],
    master_ahead=0.52,
)
