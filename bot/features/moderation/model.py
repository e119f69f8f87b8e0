"""Bars, and the record of what moderators have done."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.table.refusal import ReasonError

LOG_DAYS = 90
MOST_LOGGED = 1000  # for one server; the oldest give way
MOST_BARS = 5000  # in one server, since all are kept in memory
REASON_LIMIT = 100


class Measure(StrEnum):
    REMOVE = auto()
    REMOVE_GUEST = auto()
    BAR = auto()
    UNBAR = auto()
    RESET_ENTRY = auto()
    RESET_BOARD = auto()


class Bar(NamedTuple):
    user: int
    name: str  # empty after /forget
    reason: str
    at: float


class Act(NamedTuple):
    """An entry of the log. Someone who has used /forget is None, and has no name."""

    guild: int
    at: float
    action: str  # a Measure
    moderator: int | None
    moderator_name: str
    member: int | None = None  # for a guest, their host
    member_name: str = ""
    reason: str = ""
    channel: int | None = None
    game: str = ""


class ModerationRefusalError(ReasonError):
    """Its words are in data/phrases/moderation.toml."""
