"""What the games' record formats share."""

from dataclasses import dataclass
from typing import Annotated, Generic

from pydantic import BaseModel, BeforeValidator, Field

from engine import randomness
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


_Hash = Annotated[str, BeforeValidator(tidy), Field(min_length=1, max_length=200)]


class Envelope(BaseModel):
    """What every record opens with. A game narrows `game` and `format`, and adds its play."""

    game: str
    format: int
    seed: _Hash | None = None
    commitment: _Hash | None = None

    @property
    def seed_hash(self) -> str | None:
        return self.seed and randomness.commitment(self.seed)

    def check_seed(self) -> None:
        if self.seed and self.commitment and self.seed_hash != self.commitment:
            raise RecordError("the seed", "its hash is not the commitment")
