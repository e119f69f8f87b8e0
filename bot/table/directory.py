"""What each open table is to a person who is looking for their games, or for a chair."""

import math
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from bot.table import seating
from bot.table.model import Phase, Table


class Involvement(IntEnum):
    """The most pressing comes first."""

    MY_TURN = auto()
    INVITED = auto()
    STAND_IN = auto()
    GATHERING = auto()
    BETWEEN = auto()
    THEIR_TURN = auto()
    PROMISED = auto()
    PARKED = auto()
    FREE_CHAIR = auto()  # at someone else's table


class Vacancy(IntEnum):
    """How soon a stranger could play. It is stored, so the numbers must stay."""

    NEXT_SEASON = 1
    UNDER_WAY = 2
    LOBBY = 3


class ListedTable(NamedTuple):
    table: Table
    status: Involvement


def mine(tables: Iterable[Table], user: int) -> list[ListedTable]:
    """Those at which the person has a part, the most pressing first, and then by deadline."""
    entries = [ListedTable(table, status) for table in tables if (status := _status(table, user))]
    return sorted(entries, key=lambda entry: (entry.status, deadline(entry.table) or math.inf))


def deadline(table: Table) -> float | None:
    """When a stand-in would play this Turn."""
    return table.due if table.hurried else None


def vacancy(table: Table) -> Vacancy | None:
    if table.parked_at is not None or not seating.has_room(table):
        return None
    if table.match is None:
        return Vacancy.LOBBY
    at_once = seating.has_room_for_guest(table, None)  # which needs a chair that is free now
    return Vacancy.UNDER_WAY if at_once else Vacancy.NEXT_SEASON


def _status(table: Table, user: int) -> Involvement | None:
    if user not in table.people:
        if seating.promised(table, user):
            return Involvement.PROMISED
        invited = user in table.named_users and seating.has_room(table, user)
        return Involvement.INVITED if invited else None
    if table.parked_at is not None and not table.venue.private:  # That one waits for its owner.
        return Involvement.PARKED
    if user not in table.present:
        return Involvement.STAND_IN
    if table.phase is Phase.PLAYING:
        return Involvement.MY_TURN if table.user_to_act == user else Involvement.THEIR_TURN
    return Involvement.BETWEEN if table.match else Involvement.GATHERING
