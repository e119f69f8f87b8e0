"""Writes as data, so that many can be committed with one sync to disk.

A write is a list of statements, so that they go to the database together. Awaiting each statement
would hold the write lock for a turn of the event loop apiece, and a busy bot would then store only
a few moves a second.
"""

from collections.abc import Sequence, Sized
from typing import NamedTuple, TypeAlias


class Statement(NamedTuple):
    text: str
    values: Sequence[object]
    must_match: bool


Write: TypeAlias = Sequence[Statement]


def sql(text: str, *values: object) -> Statement:
    return Statement(text, values, must_match=False)


def checked(text: str, *values: object) -> Statement:
    """A statement that must change a row. Otherwise its whole write fails with ConflictError."""
    return Statement(text, values, must_match=True)


def marks(values: Sized) -> str:
    """A placeholder for each value. For none it gives NULL, since PostgreSQL refuses `IN ()`."""
    return ", ".join("?" * len(values)) or "NULL"
