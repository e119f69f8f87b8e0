"""Moves and their notation: "draw", "protect", "steal 2", "trade 3 double-draw"."""

from typing import Final, NamedTuple

from engine.game import MalformedError
from engine.treasure.cards import ACTIONS, SEATS, Card

UNAIMED: Final = (Card.PROTECT, Card.DOUBLE_DRAW)


class Move(NamedTuple):
    card: Card | None  # None for the Turn's draw
    rival: int | None = None  # the chair that it is played on, written from 1
    gift: Card | None = None  # what a Trade gives

    def __str__(self) -> str:
        words = (self.card or "draw", self.rival is not None and str(self.rival + 1), self.gift)
        return " ".join(word for word in words if word)


DRAW: Final = Move(None)


def _plays(card: Card) -> list[Move]:
    if card in UNAIMED:
        return [Move(card)]
    gifts = ACTIONS if card is Card.TRADE else (None,)
    return [Move(card, rival, gift) for rival in range(SEATS[-1]) for gift in gifts]


# Every way to play each card, legal or not.
PLAYS: Final = {card: _plays(card) for card in ACTIONS}
_WRITTEN: Final = {str(move): move for moves in ([DRAW], *PLAYS.values()) for move in moves}


def parse_move(text: str) -> Move:
    words = text.lower().split()
    if move := _WRITTEN.get(" ".join(words)):
        return move
    if words and words[0] in ACTIONS:
        raise MalformedError(f"{words[0]} is written like '{PLAYS[Card(words[0])][0]}'")
    raise MalformedError(f"{text[:40]!r} is not a move: begin with draw, {', '.join(ACTIONS)}")
