"""The plant, the resources that a server shares, and the actions that change them.

A day is a number that the caller supplies. An action that raises RuleError has changed nothing.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, TypeAlias, TypeVar

from pydantic import BeforeValidator, PlainSerializer

from engine.community import events, plant, rolls
from engine.community.plant import Cell, Feature
from engine.community.reasons import Reason, RuleError
from engine.randomness import Stream

CARE_SIDES: Final = 6
BUG_COST: Final = 20
PRUNE_COST: Final = 50
DAILY_SHARE: Final = 60  # the most that one person may spend on those two in a day
ERA_COST: Final = 100  # multiplied by the current Era
ERA_QUORUM: Final = 6
SPURT_BAGS: Final = 10  # the current Era is added to this
SPURT_ROLLS: Final = 10
MOST_BUGS: Final = 10  # in the pile
NEVER: Final = -1


def _to_columns(by_cell: dict[Cell, Any]) -> list[list[Any]]:
    return [[x for x, _ in by_cell], [y for _, y in by_cell], list(by_cell.values())]


def _from_columns(columns: list[list[Any]]) -> dict[Cell, Any]:
    xs, ys, kept = columns
    return dict(zip(zip(xs, ys, strict=True), kept, strict=True))


# JSON keys must be strings, so a dict keyed by cell is saved as three lists: xs, ys and values. One
# small list per cell would trigger the garbage collector every few actions.
Kept = TypeVar("Kept")
ByCell: TypeAlias = Annotated[
    dict[Cell, Kept],
    BeforeValidator(_from_columns),
    PlainSerializer(_to_columns, return_type=list[list[int | str | None]]),
]


def growth_cost(era: int) -> int:
    return 7 * era + 7 * era**2 // 2


def is_new_day(day: int, last: int) -> bool:
    """Whether something that was last done on `last` is due again.

    Setting the clock back past midnight does not allow it twice. A `last` that is further ahead
    came from a wrong date, and waiting for it could lock the garden for years.
    """
    return last not in (day, day + 1)


@dataclass
class Carer:
    last_day: int = NEVER
    streak: int = 0  # as of `last_day`
    best: int = 0
    cares: int = 0
    points: int = 0

    def may_care(self, day: int) -> bool:
        return is_new_day(day, self.last_day)

    def streak_on(self, day: int) -> int:
        return self.streak if abs(day - self.last_day) <= 1 else 0


@dataclass
class Garden:
    plant: ByCell[Feature] = field(default_factory=plant.seedling)
    era: int = 1
    points: int = 0
    bags: int = 0
    pile: Counter[Feature] = field(default_factory=Counter)
    grown_on: int = NEVER
    fertilized_on: int = NEVER
    agreed: list[int] = field(default_factory=list)  # the users who agreed to begin the next Era
    # The Prune Splits with a free Branch left to give, each with the user who earned it, or None.
    splits: ByCell[int | None] = field(default_factory=dict)

    @property
    def growth_cost(self) -> int:
        return growth_cost(self.era)

    @property
    def spurt_bags(self) -> int:
        return SPURT_BAGS + self.era

    @property
    def era_cost(self) -> int:
        return ERA_COST * self.era

    @property
    def care_sides(self) -> int:
        return CARE_SIDES + len(plant.cells_of(self.plant, Feature.FRUIT))

    def may_grow(self, day: int) -> bool:
        """Whether growing is affordable, and would yield something."""
        return is_new_day(day, self.grown_on) and self.points >= self.growth_cost

    def may_fertilize(self, day: int) -> bool:
        return is_new_day(day, self.fertilized_on) and self.bags >= self.spurt_bags

    def may_begin_era(self, quorum: int) -> bool:
        return len(self.agreed) >= quorum and self.points >= self.era_cost

    def owed(self, user: int | None) -> list[Cell]:
        """The Splits whose free Branch is this person's to place."""
        return [split for split, earner in self.splits.items() if user and earner == user]

    def require_in_hand(self, feature: Feature, user: int | None = None) -> None:
        if not self.pile[feature] and not (feature is Feature.BRANCH and self.owed(user)):
            raise RuleError(Reason.NOT_IN_PILE)
        if self.pile[Feature.BUG] and feature is not Feature.BUG:
            raise RuleError(Reason.BUGS_FIRST)

    def require_points(self, cost: int) -> None:
        if self.points < cost:
            raise RuleError(Reason.FEW_POINTS, cost)

    def cells_for(self, feature: Feature, user: int | None = None) -> list[Cell]:
        """Where this person could put the feature. A free Branch is used before the pile's."""
        if feature is Feature.BRANCH and (owed := self.owed(user)):
            return sorted({cell for at in owed for cell in plant.room_around(self.plant, at)})
        return plant.legal_cells(self.plant, feature)

    def placeable(self, user: int | None = None) -> list[Feature]:
        """What this person could take from the pile now."""
        if self.pile[Feature.BUG]:
            return [Feature.BUG]
        free = [Feature.BRANCH] if self.owed(user) else []
        return [
            feature
            for feature in plant.PLACEABLE
            if feature in free or (self.pile[feature] and plant.has_room(self.plant, feature))
        ]

    def care(
        self, carer: Carer, day: int, dice: Stream, *, one_die: bool = False, no_fruit: bool = False
    ) -> events.Cared:
        if not carer.may_care(day):
            raise RuleError(Reason.CARED_TODAY)
        sides = CARE_SIDES if no_fruit else self.care_sides
        rolled = tuple(1 + dice.below(sides) for _ in range(1 if one_die else self.era))
        self.points += sum(rolled)
        carer.streak, carer.last_day = carer.streak_on(day) + 1, day
        carer.best = max(carer.best, carer.streak)
        carer.cares += 1
        carer.points += sum(rolled)
        return events.Cared(sides, rolled, carer.streak)

    def grow(self, day: int, dice: Stream, *, anyway: bool = False) -> events.Grew:
        """Spend points on a roll.

        Only the day's first growth yields anything, so another is refused unless `anyway` is set.
        """
        first = is_new_day(day, self.grown_on)
        self.require_points(self.growth_cost)
        if not first and not anyway:
            raise RuleError(Reason.GROWN_TODAY, self.growth_cost)
        self.points -= self.growth_cost
        self.grown_on = day if first else self.grown_on
        return events.Grew(self.growth_cost, self._roll(1 if first else 0, dice))

    def fertilize(self, day: int, dice: Stream, *, anyway: bool = False) -> events.Fertilized:
        first = is_new_day(day, self.fertilized_on)
        if self.bags < self.spurt_bags:
            raise RuleError(Reason.FEW_BAGS, self.spurt_bags)
        if not first and not anyway:
            raise RuleError(Reason.FERTILIZED_TODAY, self.spurt_bags)
        self.bags -= self.spurt_bags
        self.fertilized_on = day if first else self.fertilized_on
        return events.Fertilized(self.spurt_bags, self._roll(SPURT_ROLLS if first else 0, dice))

    def place(self, user: int, feature: Feature, cell: Cell) -> events.Placed | events.BugLeft:
        self.require_in_hand(feature, user)
        if feature is Feature.BUG and not plant.has_room(self.plant, feature):
            self.pile -= Counter([feature])
            return events.BugLeft()

        owed = self.owed(user) if feature is Feature.BRANCH else []
        giver = next((at for at in owed if cell in plant.room_around(self.plant, at)), None)
        if giver:
            del self.splits[giver]
        elif reason := plant.objection(self.plant, feature, cell):
            raise RuleError(reason)
        elif not self.pile[feature]:
            raise RuleError(Reason.NOT_IN_PILE)
        else:
            self.pile -= Counter([feature])

        replaced, self.plant[cell] = self.plant.get(cell), feature
        touched = plant.neighbours(cell) if feature is Feature.BRANCH else []
        woken = [at for at in touched if at in self.splits and self.splits[at] is None]
        self.splits.update(dict.fromkeys(woken, user))
        falls = self._settle()
        earned = sum(falls.get(at, at) in self.splits for at in woken)
        return events.Placed(feature, cell, replaced, bool(giver), earned, falls)

    def remove_bug(self, cell: Cell) -> events.BugRemoved:
        if self.plant.get(cell) is not Feature.BUG:
            raise RuleError(Reason.NO_BUG)
        self._spend(BUG_COST)
        del self.plant[cell]
        self.bags += 1
        return events.BugRemoved(cell, self._settle())

    def prune(self, cell: Cell) -> events.Pruned:
        if self.plant.get(cell) is not Feature.BRANCH:
            raise RuleError(Reason.NO_BRANCH)
        self._spend(PRUNE_COST)
        self.plant[cell] = Feature.SPLIT
        self.splits[cell] = None
        return events.Pruned(cell)

    def agree(self, user: int, quorum: int = ERA_QUORUM) -> events.Agreed:
        """Agree to the next Era. The first person to agree is the one who proposes it."""
        if user in self.agreed:
            raise RuleError(Reason.AGREED_ALREADY)
        self.agreed.append(user)
        return events.Agreed(len(self.agreed), quorum)

    def begin_era(self, dice: Stream, quorum: int = ERA_QUORUM) -> events.EraBegan:
        if len(self.agreed) < quorum:
            raise RuleError(Reason.FEW_AGREE, quorum)
        self._spend(cost := self.era_cost)
        self.era += 1
        self.agreed = []
        return events.EraBegan(cost, self._roll(SPURT_ROLLS, dice))

    def forget(self, user: int) -> None:
        """Remove a user. A free Branch that they had earned can be earned again by someone else."""
        self.agreed = [other for other in self.agreed if other != user]
        self.splits.update(dict.fromkeys(self.owed(user)))

    def _spend(self, cost: int) -> None:
        self.require_points(cost)
        self.points -= cost

    def _roll(self, times: int, dice: Stream) -> events.Yield:
        chains = tuple(rolls.roll(dice) for _ in range(times))
        self.pile.update(r.outcome.feature for chain in chains for r in chain if r.outcome.feature)
        dropped = max(0, self.pile[Feature.BUG] - MOST_BUGS)
        self.pile -= Counter({Feature.BUG: dropped})
        return events.Yield(chains, dropped)

    def _settle(self) -> dict[Cell, Cell]:
        """Apply gravity.

        A Split keeps its free Branch when it falls, but an earned one is lost if there is no room
        for it.
        """
        falls = plant.settle(self.plant)
        moved = {falls.get(split, split): earner for split, earner in self.splits.items()}
        self.splits = {
            split: earner
            for split, earner in moved.items()
            if earner is None or plant.room_around(self.plant, split)
        }
        return falls
