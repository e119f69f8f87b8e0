"""What the games' record formats share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, Field

from engine import randomness
from engine.game import IllegalMoveError, MalformedError, ViewT
from engine.randomness import Pick

CardT = TypeVar("CardT", bound=str)


@dataclass(frozen=True)
class Playback(Generic[ViewT]):
    """The position after a record's last move."""

    names: list[str]  # by chair
    to_act: int | None
    view: ViewT  # the view of `to_act`, or the public one when the Season is over
    position: dict[str, object]  # what `replay --json` prints
    commitment: str | None  # the hash of the seed that every card was checked against


class RecordError(Exception):
    """The first place where a record departs from the rules or from its seed."""

    def __init__(self, where: str, problem: str | MalformedError | IllegalMoveError) -> None:
        super().__init__(f"{where}: {problem}")
        self.where = where
        self.problem = problem


def tidy(value: object) -> object:
    """Strip and lowercase a string, since case and stray spaces do not matter in keywords."""
    return value.strip().lower() if isinstance(value, str) else value


_Hash = Annotated[str, BeforeValidator(tidy), Field(min_length=1, max_length=200)]


class RecordedMove(BaseModel, Generic[CardT]):
    move: str
    draws: list[CardT] = []


class Envelope(BaseModel):
    """The fields that all records share. Each game narrows `game` and `format`, and adds more."""

    game: str
    format: int
    seed: _Hash | None = None
    commitment: _Hash | None = None

    @property
    def seed_hash(self) -> str | None:
        return self.seed and randomness.commitment(self.seed)

    def model_post_init(self, context: object) -> None:
        if self.seed and self.commitment and self.seed_hash != self.commitment:
            raise RecordError("the seed", "its hash is not the commitment")


@contextmanager
def recorded(draws: Sequence[str], seeded: Pick | None) -> Iterator[Pick]:
    """Yield a Pick that draws exactly the cards in `draws`, in order.

    Raises MalformedError if a card is not in its pile or differs from the seed's, or if the list is
    too short or too long.
    """
    drawn = 0

    def pick(pile: Sequence[str]) -> int:
        nonlocal drawn
        if drawn == len(draws):
            raise MalformedError(f"too few draws: it takes more than {drawn}")
        if (card := draws[drawn]) not in pile:
            raise MalformedError(f"impossible draw: no {card[:40]!r} is there as card {drawn + 1}")
        if seeded and (due := pile[seeded(pile)]) != card:
            raise MalformedError(f"card {drawn + 1} is {card}, but the seed draws {due}")
        drawn += 1
        return pile.index(card)

    yield pick
    if drawn < len(draws):
        raise MalformedError(f"too many draws: it takes {drawn}")


@contextmanager
def located(where: str) -> Iterator[None]:
    """Report a malformed or illegal move as a RecordError at this place in the record."""
    try:
        yield
    except (MalformedError, IllegalMoveError) as error:
        raise RecordError(where, error) from None
