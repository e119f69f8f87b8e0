"""Why the rules forbid an action."""

from enum import StrEnum, auto

from engine.game import IllegalMoveError


class Reason(StrEnum):
    CARED_TODAY = auto()
    GROWN_TODAY = auto()
    FERTILIZED_TODAY = auto()
    FEW_POINTS = auto()
    FEW_BAGS = auto()
    FEW_AGREE = auto()
    AGREED_ALREADY = auto()
    NOT_IN_PILE = auto()
    BUGS_FIRST = auto()
    UNDERGROUND = auto()
    STEMS_ONLY = auto()
    OCCUPIED = auto()
    MISPLACED = auto()  # it breaks that feature's own placement rule
    NO_BUG = auto()
    NO_BRANCH = auto()
    SHARE_SPENT = auto()  # their day's share, for pruning and removing Bugs
    BOXES_IN = auto()


class RuleError(IllegalMoveError):
    reason: Reason

    def __init__(self, reason: Reason, needed: int = 0) -> None:
        super().__init__(reason)
        self.needed = needed  # the points, bags or people that it would take
