"""The rivals' four personalities, and when a rival trades its own for another."""

from collections.abc import Collection
from enum import StrEnum
from typing import Final

from engine.randomness import Stream

LOSING_STREAK: Final = 2
RETHINK_PERCENT: Final = 50
LEAN_PERCENT: Final = 75


class Personality(StrEnum):
    CULTIVATOR = "cultivator"
    GUARDIAN = "guardian"
    PURIST = "purist"
    RAIDER = "raider"


def unused(at_table: Collection[Personality | None]) -> list[Personality]:
    return [personality for personality in Personality if personality not in at_table]


def rethink(
    current: Personality, losses: int, at_table: Collection[Personality | None], stream: Stream
) -> Personality:
    """A rival's personality for the next Season. `at_table` includes its own."""
    free = unused(at_table)
    if losses < LOSING_STREAK or not free or not stream.chance(RETHINK_PERCENT):
        return current
    lean = Personality.GUARDIAN if Personality.RAIDER in at_table else Personality.RAIDER
    return lean if lean in free and stream.chance(LEAN_PERCENT) else stream.choice(free)
