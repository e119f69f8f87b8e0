"""What a game reports of a Season, for the rivals to remark on."""

from enum import Enum, auto
from typing import NamedTuple


class IncidentKind(Enum):
    THEFT = auto()  # `chair` took something from `victim`
    MEDDLING = auto()  # `chair` set `victim` back, and took nothing
    FEAT = auto()
    MISHAP = auto()  # bad luck, and never a poor move


class Incident(NamedTuple):
    kind: IncidentKind
    chair: int
    victim: int | None = None
    odds: int = 100  # percent that it draws a remark; lower for what happens often
