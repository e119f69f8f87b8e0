"""Bonsai!'s `Rules`, which the table, the arena and the command line use."""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeAlias

from data.bonsai.cards import DECKS
from engine.bonsai import record
from engine.bonsai.board import GOAL, SEATS, Board
from engine.bonsai.match import Match
from engine.bonsai.moves import END, Move, Verb, parse_move
from engine.bonsai.rivals import master, quick
from engine.bonsai.view import View
from engine.game import Level
from engine.randomness import Stream
from engine.rules import Advice, Rules

_Strategy: TypeAlias = Callable[[Board, int, str], Move]
_STRATEGIES: Final[dict[str, _Strategy]] = {
    "plain": quick.plain,
    Level.EASY.value: quick.easy,
    Level.NORMAL.value: quick.normal,
    Level.MASTER.value: master.master,
}


def _play(strategy: _Strategy, deck: str | None, view: View, seed: str) -> str:
    """Without a `deck`, it picks a ready one at random."""
    assert view.chair is not None
    if view.board.gardeners[view.chair].deck_name:
        return _allowed(view, str(strategy(view.board, view.chair, seed)))
    return str(Move(Verb.DECK, deck or Stream(seed, "deck").choice(list(DECKS))))


def _allowed(view: View, move: str) -> str:
    """AI players arm only as they end a turn, so one that may not arm just ends it."""
    return move if view.may_arm or not parse_move(move).arming else str(END)


def _advise(view: View, seed: str) -> list[Advice]:
    assert view.chair is not None
    if view.board.gardeners[view.chair].deck_name:
        advised = master.advise(view.board, view.chair, seed)
        return [advice._replace(move=_allowed(view, advice.move)) for advice in advised]
    # The ready decks are tuned to be equally strong, so all get the same advice.
    return [Advice(str(Move(Verb.DECK, key)), GOAL, 1 / len(view.stocks)) for key in DECKS]


def _usage(text: str) -> str:
    move = parse_move(text)
    if move.arming:
        return f"{move.arming} {move.card or move.verb}"
    return move.card if move.verb in (Verb.PLANT, Verb.PLAY) else move.verb.value


RULES: Final[Rules[View]] = Rules(
    key=record.GAME,
    match=Match,
    seats=SEATS,
    options=("timed", "gardens"),
    players={
        f"{name}:{deck}" if deck else name: partial(_play, strategy, deck)
        for name, strategy in _STRATEGIES.items()
        for deck in (None, *DECKS)
    },
    advise=_advise,
    replay=record.play_back,
    usage=_usage,
    master_ahead=0.68,
)
