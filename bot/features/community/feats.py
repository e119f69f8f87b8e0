"""The Community Garden's feats. It has no Seasons, so each is earned by one action."""

from typing import NamedTuple

from bot.kit.feats import Feat
from engine.community.events import BugRemoved, EraBegan, Event, Placed
from engine.community.plant import Cell, Feature, Plant, touches


class Change(NamedTuple):
    event: Event
    plant: Plant  # afterwards

    def placed(self, feature: Feature) -> Placed | None:
        event = self.event
        return event if isinstance(event, Placed) and event.feature is feature else None

    def has_flower_beside(self, cell: Cell) -> bool:
        return touches(self.plant, cell, [Feature.FLOWER])


def _lured(change: Change) -> bool:
    bug = change.placed(Feature.BUG)
    return bug is not None and change.has_flower_beside(bug.cell)


def _removed_a_pest(change: Change) -> bool:
    return isinstance(change.event, BugRemoved) and not change.has_flower_beside(change.event.cell)


def _used_a_split(change: Change) -> bool:
    branch = change.placed(Feature.BRANCH)
    return branch is not None and branch.free


FEATS: tuple[Feat[Change], ...] = (
    Feat("pest", _removed_a_pest),
    Feat("lure", _lured),
    Feat("fruit", lambda change: change.placed(Feature.FRUIT) is not None),
    Feat("free_branch", _used_a_split),
    Feat("era", lambda change: isinstance(change.event, EraBegan)),
)
