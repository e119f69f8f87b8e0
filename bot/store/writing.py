"""Writes as data, so that many can be committed with one sync to disk.

A write is a list of statements, so that it crosses to the database once. Awaiting each statement
would hold the write lock for a turn of the event loop apiece, and a busy bot would then store only
a few moves a second.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

NOTICE = "SELECT ? AS topic, ? AS key"  # SQLite has no other process to tell.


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


def notice(topic: str, key: str) -> Statement:
    """Once its write is committed, other processes that listen to the topic hear this short key."""
    return sql(NOTICE, topic, key)
