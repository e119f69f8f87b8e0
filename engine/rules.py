"""A table game as the rest of the program meets it: its Match, its AI players and its records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from engine.game import Match, ViewT
from engine.records import Playback

# From the view of the chair to act, and a seed, to a move. The same two give the same move.
Player: TypeAlias = Callable[[ViewT, str], str]


class Advice(NamedTuple):
    move: str
    score: float  # the final score to expect after it
    chance: float  # of first place, from 0 to 1, ties split


@dataclass(frozen=True)
class Rules(Generic[ViewT]):
    key: str
    match: type[Match[ViewT]]
    seats: range
    # The names that `Match.start` reads from its options.
    options: tuple[str, ...]
    # One for each Level, and any others that the arena should know.
    players: Mapping[str, Player[ViewT]]
    # The moves worth considering for the chair to act, best first.
    advise: Callable[[ViewT, str], list[Advice]]
    # From a record's JSON data. Raises RecordError, or pydantic's ValidationError.
    replay: Callable[[object], Playback[ViewT]]
    # What the arena counts a move as: the card, action or recipe that it uses.
    usage: Callable[[str], str]
