"""An action on the plant, the garden as its actor sees it, and the limits on each person."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final, NamedTuple, Self

from bot.runtime.clock import DAY
from bot.table.refusal import DeniedError, ReasonError
from engine.community.events import Event
from engine.community.garden import BUG_COST, DAILY_SHARE, PRUNE_COST, Carer, Garden
from engine.community.plant import ROOT, Cell, Feature, cells_of, is_boxed_in
from engine.community.reasons import Reason, RuleError
from engine.randomness import Stream

# A task is what a cell is chosen for: one of these two, or else the feature to place there.
REMOVE_BUG: Final = "remove-bug"
PRUNE: Final = "prune"
CUT_COSTS: Final = {REMOVE_BUG: BUG_COST, PRUNE: PRUNE_COST}


class ActionKind(StrEnum):
    CARE = auto()
    GROW = auto()
    FERTILIZE = auto()
    PLACE = auto()
    REMOVE_BUG = auto()
    PRUNE = auto()
    AGREE = auto()
    ERA = auto()


CUT_KINDS: Final = {REMOVE_BUG: ActionKind.REMOVE_BUG, PRUNE: ActionKind.PRUNE}


class Action(NamedTuple):
    kind: ActionKind
    seen: int | None = None  # the serial on the screen that was pressed, so that it acts only once
    anyway: bool = False  # they have been warned that it yields nothing, or boxes the plant in
    task: str = ""
    cell: Cell = ROOT
    one_die: bool = False
    no_fruit: bool = False
    own_words: str = ""

    @classmethod
    def at(cls, task: str, cell: Cell, seen: int | None = None, *, anyway: bool = False) -> Self:
        return cls(CUT_KINDS.get(task, ActionKind.PLACE), seen, anyway, task, cell)


@dataclass(frozen=True)
class GardenView:
    """The garden as one person sees it today."""

    garden: Garden
    serial: int  # of the latest action
    day: int
    quorum: int
    user: int
    carer: Carer
    has_wasted: bool = False  # on a roll that yields nothing, which is allowed once a day
    share_left: int = DAILY_SHARE  # for pruning and removing Bugs

    @property
    def midnight(self) -> int:
        return (self.day + 1) * DAY

    def cells_for(self, task: str) -> list[Cell]:
        if task not in CUT_COSTS:
            return self.garden.cells_for(Feature(task), self.user)
        return sorted(cells_of(self.garden.plant, Feature.BRANCH if task == PRUNE else Feature.BUG))

    def require_means_for(self, task: str) -> None:
        """Raise RuleError if the task cannot be done now, whatever the cell."""
        if task not in CUT_COSTS:
            self.garden.require_in_hand(Feature(task), self.user)
        elif self.cells_for(task):
            if CUT_COSTS[task] > self.share_left:
                raise RuleError(Reason.SHARE_SPENT)
            self.garden.require_points(CUT_COSTS[task])


class PlantDeniedError(ReasonError):
    """The plant says no, for a reason besides the rules of its game."""


@dataclass(eq=False)
class ForbiddenError(DeniedError):
    """A RuleError, with the garden in which it arose and what was tried there."""

    error: RuleError
    view: GardenView
    task: str = ""
    cell: Cell | None = None


def perform(action: Action, view: GardenView, dice: Stream) -> Event:
    """Change the view's garden. After a RuleError, that garden must not be saved."""
    garden, may_waste = view.garden, action.anyway and not view.has_wasted
    match action.kind:
        case ActionKind.CARE:
            return garden.care(
                view.carer, view.day, dice, one_die=action.one_die, no_fruit=action.no_fruit
            )
        case ActionKind.GROW:
            return garden.grow(view.day, dice, anyway=may_waste)
        case ActionKind.FERTILIZE:
            return garden.fertilize(view.day, dice, anyway=may_waste)
        case ActionKind.AGREE:
            return garden.agree(view.user, view.quorum)
        case ActionKind.ERA:
            return garden.begin_era(dice, view.quorum)
    view.require_means_for(action.task)
    if action.kind is ActionKind.REMOVE_BUG:
        return garden.remove_bug(action.cell)
    must_stay_open = not action.anyway and not is_boxed_in(garden.plant)
    if action.kind is ActionKind.PRUNE:
        event: Event = garden.prune(action.cell)
    else:
        event = garden.place(view.user, Feature(action.task), action.cell)
    if must_stay_open and is_boxed_in(garden.plant):
        raise RuleError(Reason.BOXES_IN)
    return event
