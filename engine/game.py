"""The interface between a table game and the shared table.

A Season is one playing of the game, from its deal to its result, and a Match is a run of Seasons.
Chairs are numbered from 0. They have no names: the table keeps track of who sits where.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, Self, TypeVar

from engine.randomness import season_seed

ViewT = TypeVar("ViewT")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    MASTER = "master"


class MalformedError(ValueError):
    """Text that is not a move, a card or a record at all. The message says what is wrong."""


class IllegalMoveError(Exception):
    """A well-formed move that the rules forbid. The game's screens put `reason` into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


class Result(NamedTuple):
    """How one chair did in a finished Season."""

    score: int
    place: int  # from 1; equal scores share a place
    prize: int
    plants: tuple[str, ...]  # one entry for each plant that it planted


def places(scores: Sequence[int]) -> list[int]:
    return [1 + sum(other > score for other in scores) for score in scores]


def leaders(scores: Sequence[int]) -> list[int]:
    return [chair for chair, score in enumerate(scores) if score == max(scores)]


def switch(options: Mapping[str, int], key: str) -> bool:
    """An option that is on or off."""
    if (value := options.get(key, 0)) not in (0, 1):
        raise MalformedError(f"{key} is 0 or 1, not {value}")
    return bool(value)


class Match(ABC, Generic[ViewT]):
    """The whole state of a Match, hidden cards included.

    Subclasses are dataclasses, which pydantic saves and validates. A method that raises has
    changed nothing.
    """

    secret: str
    season_number: int

    @classmethod
    @abstractmethod
    def start(cls, secret: str, rivals: Sequence[bool], options: Mapping[str, int]) -> Self:
        """Deal the first Season. `rivals` says for each chair whether an AI player has it."""

    @property
    def seed(self) -> str:
        return season_seed(self.secret, self.season_number)

    @property
    @abstractmethod
    def to_act(self) -> int | None:
        """The chair whose move it is, or None between Seasons."""

    @abstractmethod
    def view(self, chair: int | None) -> ViewT:
        """What a chair may know. With None, what is public."""

    @abstractmethod
    def legal_moves(self, chair: int) -> list[str]: ...

    @abstractmethod
    def play(self, chair: int, move: str) -> None:
        """Make a move, or raise MalformedError or IllegalMoveError."""

    def is_secret(self, chair: int, move: str) -> bool:
        """Whether the move must be hidden from the other players. May raise MalformedError."""
        return chair != self.to_act

    @abstractmethod
    def results(self) -> list[Result]:
        """Each chair's result in the Season just finished, in chair order."""

    @abstractmethod
    def record(self, names: Sequence[str]) -> dict[str, object]:
        """The Season as JSON data, hidden cards included. `names` is by chair."""

    @abstractmethod
    def public_history(self) -> list[ViewT]:
        """What everybody saw after the Season's deal and after each of its moves."""

    @abstractmethod
    def count_events(self, view: ViewT) -> int:
        """How many events the Season has had in this view. It dates a change of occupant."""

    @abstractmethod
    def next_season(self) -> None:
        """Deal again. No chair may be empty."""

    def close(self) -> None:
        """End the Match, giving back any stakes on a Season that is under way."""

    @abstractmethod
    def winners(self) -> list[int]:
        """The chairs that win if the Match ends now."""

    def empty_chairs(self) -> list[int]:
        """Chairs whose players are out of the Match."""
        return []

    @abstractmethod
    def latecomer_chair(self) -> int | None:
        """A rival's chair that a person who arrives late may still take over, if any."""

    @abstractmethod
    def take_over(self, chair: int, *, rival: bool = False) -> None:
        """Pass a chair from a rival to a person, or back, keeping its cards and score."""

    @abstractmethod
    def retiring_chair(self) -> int | None:
        """The chair of the rival who makes room for a waiting person when none is empty."""

    @abstractmethod
    def buy_in(self, chair: int, *, rival: bool) -> None:
        """Between Seasons, put a fresh player in a chair."""
