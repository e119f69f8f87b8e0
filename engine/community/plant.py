"""The plant's grid: its features, where each may go, and gravity."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from typing import Final, TypeAlias

from engine.community.reasons import Reason


class Feature(StrEnum):
    LEAF = auto()
    BRANCH = auto()
    BUD = auto()
    FLOWER = auto()
    FRUIT = auto()
    STEM = auto()
    BUG = auto()
    SPLIT = auto()


Cell: TypeAlias = tuple[int, int]
Plant: TypeAlias = dict[Cell, Feature]  # oldest first
Changes: TypeAlias = list[tuple[Cell, Feature | None]]

ROOT: Final = (0, 0)
FIRST_STEMS: Final = 3
PLACEABLE: Final = tuple(feature for feature in Feature if feature is not Feature.SPLIT)

_BEARERS: Final = (Feature.BRANCH, Feature.STEM)
_REPLACES: Final = {
    Feature.FLOWER: (Feature.BUD,),
    Feature.FRUIT: (Feature.FLOWER,),
    Feature.BUG: (Feature.LEAF, Feature.FLOWER, Feature.BUD),
}
_AROUND: Final = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def seedling() -> Plant:
    return {(0, y): Feature.STEM for y in range(FIRST_STEMS)}


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in _AROUND]


def cells_of(plant: Plant, *features: Feature) -> list[Cell]:
    return [cell for cell, feature in plant.items() if feature in features]


def touches(plant: Plant, cell: Cell, features: Collection[Feature]) -> bool:
    return any(plant.get(near) in features for near in neighbours(cell))


def room_around(plant: Plant, cell: Cell) -> list[Cell]:
    """The empty cells next to this one in which something other than a Stem could grow."""
    return [near for near in neighbours(cell) if near[0] and near[1] > 0 and near not in plant]


def objection(plant: Plant, feature: Feature, cell: Cell) -> Reason | None:
    """The rule that this placement would break, if any."""
    x, y = cell
    if y <= 0:
        return Reason.UNDERGROUND
    if x == 0 and feature is not Feature.STEM:
        return Reason.STEMS_ONLY
    if feature in _REPLACES:
        fits = plant.get(cell) in _REPLACES[feature]
        fits = fits and (feature is not Feature.FRUIT or touches(plant, cell, [Feature.BUG]))
    elif cell in plant:
        return Reason.OCCUPIED
    elif feature is Feature.STEM:
        fits = plant.get((x, y - 1)) is Feature.STEM
    else:
        fits = touches(plant, cell, _BEARERS)
    return None if fits else Reason.MISPLACED


def legal_cells(plant: Plant, feature: Feature) -> list[Cell]:
    candidates = set(_candidates(plant, feature))
    return sorted(cell for cell in candidates if not objection(plant, feature, cell))


def has_room(plant: Plant, feature: Feature) -> bool:
    return any(not objection(plant, feature, cell) for cell in _candidates(plant, feature))


def is_boxed_in(plant: Plant) -> bool:
    """Whether no chain of new Branches could get out past the plant's edge."""
    width, height = max(abs(x) for x, _ in plant), max(y for _, y in plant)
    reached: set[Cell] = set()
    for start in _candidates(plant, Feature.BRANCH):
        waiting = [start]
        while waiting:
            x, y = cell = waiting.pop()
            if abs(x) > width or y > height:
                return False
            if cell not in reached:
                reached.add(cell)
                waiting += room_around(plant, cell)
    return True


def settle(plant: Plant) -> dict[Cell, Cell]:
    """Drop every feature that is cut off from the root, lowest first.

    Returns the new cell of each one that fell, keyed by its old cell.
    """
    falls = {}
    for x, y in sorted(_loose(plant), key=lambda cell: (cell[1], cell[0])):
        if landing := next(((x, low) for low in range(1, y) if (x, low) not in plant), None):
            plant[landing] = plant.pop((x, y))
            falls[x, y] = landing
    return falls


def changes(before: Plant, after: Plant) -> Changes:
    emptied: Changes = [(cell, None) for cell in sorted(before.keys() - after.keys())]
    return emptied + [(cell, new) for cell, new in after.items() if before.get(cell) is not new]


def apply(plant: Plant, changed: Changes) -> None:
    for cell, feature in changed:
        if feature:
            plant[cell] = feature
        else:
            del plant[cell]


def _candidates(plant: Plant, feature: Feature) -> Iterable[Cell]:
    if feature in _REPLACES:
        return cells_of(plant, *_REPLACES[feature])
    if feature is Feature.STEM:
        return [(0, len(cells_of(plant, Feature.STEM)))]
    # Try the newest wood first, since it is the likeliest to have room.
    return (near for at in cells_of(plant, *_BEARERS)[::-1] for near in room_around(plant, at))


def _loose(plant: Plant) -> set[Cell]:
    loose, reached = plant.keys() - {ROOT}, [ROOT]
    while reached:
        held = loose.intersection(neighbours(reached.pop()))
        loose -= held
        reached += held
    return loose
