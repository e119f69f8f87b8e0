"""Crediting a Season's events to whoever had the chair at the time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from bot.kit.game import Names

EventT = TypeVar("EventT")
Renumber: TypeAlias = Callable[[int], int]


def credited(
    events: Sequence[EventT], names: Names, renumbered: Callable[[EventT, Renumber], EventT]
) -> tuple[Sequence[EventT], Names]:
    """The events and names, with each former occupant given a chair number of their own.

    Those numbers follow the real chairs'. An event's sentence then names the right player, and
    never calls a predecessor "you". `renumbered` applies its second argument to an event's chairs.
    """
    former = [
        (chair, until, earlier)
        for chair, name in enumerate(names)
        for until, earlier in name.former
    ]
    if not former:
        return events, names

    def occupant(index: int, chair: int) -> int:
        numbered = enumerate(former, len(names))
        return next((n for n, (c, until, _) in numbered if c == chair and index < until), chair)

    return (
        [renumbered(event, partial(occupant, index)) for index, event in enumerate(events)],
        [*names, *(earlier for _, _, earlier in former)],
    )
