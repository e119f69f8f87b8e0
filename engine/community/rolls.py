"""The weighted table that fills the Feature Pile."""

from typing import Final, NamedTuple, TypeAlias

from engine.community.plant import Feature
from engine.randomness import Stream


class Outcome(NamedTuple):
    feature: Feature | None
    again: int = 0  # further rolls


TABLE: Final = {
    Outcome(Feature.LEAF): 6,
    Outcome(Feature.BRANCH): 5,
    Outcome(Feature.BUD): 4,
    Outcome(Feature.FLOWER): 3,
    Outcome(Feature.STEM): 1,
    Outcome(None, again=2): 1,
    Outcome(Feature.BUG, again=1): 1,
    Outcome(Feature.BUG): 1,
    Outcome(Feature.FRUIT): 2,
}
FACES: Final = tuple(outcome for outcome, weight in TABLE.items() for _ in range(weight))


class Roll(NamedTuple):
    number: int  # from 1
    outcome: Outcome


Chain: TypeAlias = tuple[Roll, ...]


def roll(dice: Stream) -> Chain:
    """One roll on the table, and every roll that it leads to."""
    chain, owed = [], 1
    while owed:
        face = dice.index(FACES)
        chain.append(Roll(face + 1, FACES[face]))
        owed += FACES[face].again - 1
    return tuple(chain)
