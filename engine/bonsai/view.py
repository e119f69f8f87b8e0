"""What one chair may know of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.bonsai.board import Board, Event


class Stock(NamedTuple):
    """How many cards a chair has, and where. Armed cards count as in hand."""

    hand: int
    deck: int
    discards: int


@dataclass(frozen=True)
class View:
    chair: int | None
    board: Board  # a copy that holds no cards but this chair's
    stocks: tuple[Stock, ...]
    events: tuple[Event, ...]
    commitment: str
    seed: str | None  # once the game is over
    wins: tuple[int, ...]
    game_number: int = 1
    may_undo: bool = False
    last_deck: str = ""  # the name of this chair's deck in the game before


def stocks(board: Board) -> tuple[Stock, ...]:
    return tuple(Stock(len(g.hand), len(g.deck), len(g.discards)) for g in board.gardeners)


def leaders(scores: Sequence[int]) -> list[int]:
    return [chair for chair, score in enumerate(scores) if score == max(scores)]
