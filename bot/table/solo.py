"""A deal that several people each play alone, against the same rivals."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.game import Match
from engine.randomness import derive

CHAIR = 0  # the person's, at a private table


def ticket(seed: str, user: int) -> str:
    """A hash of the user's id for one deal, which blocks a second attempt after /forget."""
    return derive(seed, "ticket", user)


def own_turns(match: Match[Any], moves: Sequence[str]) -> Iterator[tuple[Any, str]]:
    """Play a Season's moves from its deal. Gives the person's, each with what they knew then."""
    for move in moves:
        chair = match.to_act
        assert chair is not None
        if chair == CHAIR:
            yield match.view(chair), move
        match.play(chair, move)
