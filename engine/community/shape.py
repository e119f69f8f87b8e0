"""What grows from what. The rules never ask, but a picture and a Branch's glyph do."""

from typing import Final

from engine.community.plant import Cell, Feature, Plant

WOOD: Final = (Feature.STEM, Feature.BRANCH, Feature.SPLIT)

# Right of the Stem, and best first: a plant grows up and out.
_TOWARDS_ROOT: Final = ((-1, -1), (-1, 0), (0, -1), (1, -1), (-1, 1), (1, 0), (0, 1), (1, 1))


def parents(plant: Plant) -> dict[Cell, Cell | None]:
    """The wood that bears each feature, listed before it. None for the root and what has fallen.

    Wood joins only older wood, so a limb keeps its line as the plant grows around it.
    """
    wood: dict[Cell, Cell | None] = {}
    for (x, y), feature in plant.items():
        if feature is Feature.STEM:
            wood[x, y] = (x, y - 1) if y else None
        elif feature in WOOD:
            wood[x, y] = _bearer((x, y), wood)
    return wood | {cell: _bearer(cell, wood) for cell in plant if cell not in wood}


def _bearer(cell: Cell, wood: dict[Cell, Cell | None]) -> Cell | None:
    x, y = cell
    side = 1 if x > 0 else -1
    for dx, dy in _TOWARDS_ROOT:
        # Nothing sprouts from the root, which is in the soil.
        if (near := (x + side * dx, y + dy)) in wood and near[1]:
            return near
    return None
