"""Why the plant says no, besides the rules of its game."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.features.community.screens.view import GardenView
from bot.table.refusal import DeniedError


class PlantReason(Enum):
    NO_PLANT = auto()
    UNREADABLE = auto()
    RESTARTING = auto()
    OLD_BUTTON = auto()
    WASTED_TODAY = auto()
    CUT_TODAY = auto()  # They have spent their day's share on pruning and removing Bugs.
    BOXES_IN = auto()


@dataclass(eq=False)
class PlantDeniedError(DeniedError):
    reason: PlantReason
    view: GardenView | None = None  # for WASTED_TODAY and CUT_TODAY
