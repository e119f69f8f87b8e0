"""Why a table says no. `bot.screens.refusals` puts each reason into words."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.table.model import Table, Venue
from engine.game import IllegalMoveError, MalformedError


class DeniedError(Exception):
    """A request is turned down, for a reason that is given as data. It is not a fault."""


class ReasonError(DeniedError):
    """A feature's refusal. Its reason is the key of a sentence in data/phrases/, with blanks."""

    def __init__(self, reason: str, **blanks: object) -> None:
        super().__init__(reason)
        self.reason, self.blanks = reason, blanks


class Absence(Enum):
    """Why there is no table to change."""

    RESTARTING = auto()
    NONE_HERE = auto()
    OVER = auto()
    REPLACED = auto()  # it is over, and its venue has another
    NOT_KEPT = auto()  # it has been deleted


@dataclass(eq=False)
class NoTableError(DeniedError):
    absence: Absence


@dataclass(eq=False)
class WhichTableError(DeniedError):
    """A command could mean any of these tables."""

    tables: list[Table]
    command: str
    options: list[str]


@dataclass(eq=False)
class NoSuchSeasonError(DeniedError):
    last: Table | None  # the highest-numbered one that has finished, if any


@dataclass(eq=False)
class SecretSeasonError(DeniedError):
    """Others can still play this deal, so it must not be shown."""

    until: float


@dataclass(eq=False)
class TooOftenError(DeniedError):
    """A person has opened as many tables as they may for now."""

    until: float


@dataclass(eq=False)
class TooManyTablesError(DeniedError):
    """A person already keeps others out of as many of a server's channels as one may."""

    held: list[Venue]


@dataclass(eq=False)
class TableRefusalError(DeniedError):
    """Something that the table does not allow. The other fields serve the reasons named there."""

    reason: str  # the key of its sentence in data/phrases/table.toml
    table: Table
    user: int | None = None  # no_seat, taken and someone_elses: who asked
    name: str = ""  # guest_name_taken and no_such_guest
    game: str = ""  # taken and abandoned: the game that was asked for
    size: int = 0  # too_many_seated: the size that was asked for
    error: MalformedError | IllegalMoveError | None = None  # bad_move
