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


class Reason(Enum):
    # Seats
    NO_SEAT = auto()
    STAND_IN_HAS_SEAT = auto()
    RESIGNED = auto()
    ONLY_PROMISED = auto()
    ALREADY_SEATED = auto()
    ALREADY_PROMISED = auto()
    NO_SEAT_TO_LEAVE = auto()
    FULL = auto()
    ROOM_FOR_ONE = auto()
    CHAIR_KEPT = auto()
    CHAIR_FILLED = auto()
    ONLY_RIVALS_LEFT = auto()
    GUEST_NAME_LENGTH = auto()
    GUEST_NAME_TAKEN = auto()
    GUEST_TOO_LATE = auto()
    CLOSED = auto()
    ALREADY_INVITED = auto()
    TOO_MANY_INVITED = auto()
    # Moderation
    REMOVED = auto()
    GUEST_REMOVED = auto()
    INVITEE_REMOVED = auto()
    NOT_AT_TABLE = auto()
    NO_SUCH_GUEST = auto()
    # Opening and starting
    SOMEONE_ELSES = auto()
    FRIENDS_AWAITED = auto()
    TAKEN = auto()
    ABANDONED = auto()
    ALREADY_PLAYING = auto()
    OTHER_OPTIONS = auto()
    OPTIONS_FIXED = auto()
    OPTIONS_CLOSED = auto()
    NO_SUCH_SIZE = auto()
    TOO_MANY_SEATED = auto()
    EMPTY_CHAIR = auto()
    UNDER_WAY = auto()
    OLD_BUTTON = auto()
    # Moves
    NOT_DEALT = auto()
    SEASON_OVER = auto()
    NOT_YOUR_TURN = auto()
    BAD_MOVE = auto()
    NO_HINTS = auto()
    # Ending
    NOT_YOURS_TO_END = auto()
    MUST_BE_PLAYED_OUT = auto()
    JUST_PLAYED_ON = auto()
    ASKED_TOO_OFTEN = auto()
    VOTE_DROPPED = auto()
    NOT_ABANDONED = auto()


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

    reason: Reason
    table: Table
    user: int | None = None  # NO_SEAT, TAKEN and SOMEONE_ELSES: who asked
    name: str = ""  # GUEST_NAME_TAKEN and NO_SUCH_GUEST
    game: str = ""  # TAKEN and ABANDONED: the game that was asked for
    size: int = 0  # TOO_MANY_SEATED: the size that was asked for
    error: MalformedError | IllegalMoveError | None = None  # BAD_MOVE
