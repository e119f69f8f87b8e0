"""What the games' record formats share."""

from dataclasses import dataclass
from typing import Generic

from engine.game import IllegalMoveError, MalformedError, ViewT


@dataclass(frozen=True)
class Playback(Generic[ViewT]):
    """The position after a record's last move."""

    names: list[str]  # by chair
    to_act: int | None
    view: ViewT  # that chair's, or everybody's when the Season is over
    position: dict[str, object]  # what `replay --json` prints
    commitment: str | None  # the hash of the seed that every card was checked against


class RecordError(Exception):
    """The first place where a record departs from the rules or from its seed."""

    def __init__(self, where: str, problem: str | MalformedError | IllegalMoveError) -> None:
        super().__init__(f"{where}: {problem}")
        self.where = where
        self.problem = problem


def tidy(value: object) -> object:
    """Letter case and stray spaces mean nothing in a record's keywords."""
    return value.strip().lower() if isinstance(value, str) else value
