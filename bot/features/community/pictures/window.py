"""The part of the grid that a picture, or the glyph grid, shows."""

from collections.abc import Collection
from math import ceil
from typing import Final, NamedTuple, Self

from engine.community.plant import Cell

# The most that a phone shows legibly, as pictures or as glyphs.
COLUMNS: Final = 13
ROWS: Final = 10

_FEWEST_COLUMNS: Final = 7


class Window(NamedTuple):
    left: int
    bottom: int
    columns: int = COLUMNS

    @classmethod
    def whole(cls, cells: Collection[Cell]) -> Self:
        """A window that shows all these cells from the ground up, with a margin of one cell."""
        left, _, right, top = bounds(cells)
        columns = max(_FEWEST_COLUMNS, right - left + 3, ceil((top + 2) * COLUMNS / ROWS)) | 1
        return cls((left + right) // 2 - columns // 2, 0, columns)

    @classmethod
    def around(cls, cell: Cell, top: int) -> Self:
        """A close-up of `cell`, with at most one row of sky above the plant's `top` row."""
        return cls(cell[0] - COLUMNS // 2, max(0, min(cell[1] - ROWS // 2, top + 2 - ROWS)))

    @property
    def rows(self) -> int:
        return self.columns * ROWS // COLUMNS

    @property
    def xs(self) -> range:
        return range(self.left, self.left + self.columns)

    @property
    def ys(self) -> range:
        return range(self.bottom, self.bottom + self.rows)

    @property
    def centre(self) -> Cell:
        return self.left + self.columns // 2, self.bottom + self.rows // 2

    @property
    def legible(self) -> bool:
        return self.columns <= COLUMNS

    def shows(self, cell: Cell, margin: int = 0) -> bool:
        across = -margin <= cell[0] - self.left < self.columns + margin
        return across and -margin <= cell[1] - self.bottom < self.rows + margin


def bounds(cells: Collection[Cell]) -> tuple[int, int, int, int]:
    """Left, bottom, right and top."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def middle(cells: Collection[Cell]) -> Cell:
    left, bottom, right, top = bounds(cells)
    return (left + right) // 2, (bottom + top + 1) // 2


def patches(cells: Collection[Cell], most: int) -> list[list[Cell]]:
    """Split the cells into groups of at most `most` that each fit in one close-up.

    Each group is in reading order.
    """
    if not cells:
        return []
    left, bottom, right, top = bounds(cells)
    wide, tall = (right - left + 1) / COLUMNS, (top - bottom + 1) / ROWS
    if len(cells) <= most and max(wide, tall) <= 1:
        return [sorted(cells, key=lambda cell: (-cell[1], cell[0]))]
    axis, cut = (0, (left + right) / 2) if wide >= tall else (1, (bottom + top) / 2)
    near = [cell for cell in cells if cell[axis] <= cut]
    far = [cell for cell in cells if cell[axis] > cut]
    return patches(near, most) + patches(far, most)
