"""The plant's portrait, with its axes and the cells to choose from."""

from collections.abc import Collection, Mapping
from typing import Final

from PIL import Image, ImageDraw

from bot.features.community.pictures.scene import Scene
from bot.features.community.pictures.window import Window
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Canvas, Point
from engine.community.plant import Cell, Plant

_LEFT, _TOP, _RIGHT, _BOTTOM = 76, 18, 18, 60  # margins
_MOST_GRID_COLUMNS: Final = 21  # grid lines are drawn up to this many columns
_STEPS: Final = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class _Portrait(Canvas):
    def __init__(self, plant: Plant, window: Window) -> None:
        self.scene = Scene(window, WIDTH - _LEFT - _RIGHT)
        super().__init__(_TOP + self.scene.height + _BOTTOM)
        image = self.scene.draw(plant, grid=window.columns <= _MOST_GRID_COLUMNS)
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *image.size), parts.RADIUS, 255)
        self._image.paste(image, (_LEFT, _TOP), mask)

    def at(self, cell: Cell) -> Point:
        x, y = self.scene.at(cell)
        return _LEFT + x, _TOP + y


def draw_portrait(
    plant: Plant,
    window: Window,
    marks: Mapping[Cell, str] | None = None,
    ringed: Collection[Cell] = (),
) -> bytes:
    """Draw the plant as `window` shows it.

    `marks` gives each cell that can be chosen a letter, or "" for a plain dot. `ringed` holds the
    cells that have just changed.
    """
    canvas = _Portrait(plant, window)
    _draw_axes(canvas, window)
    size = round(canvas.scene.cell)
    for cell in filter(window.shows, ringed):
        canvas.sprite("community/ring", canvas.at(cell), max(56, size * 5 // 4))
    for cell, letter in (marks or {}).items():
        x, y = canvas.at(cell)
        if not letter:
            canvas.dot((x, y), 10, palette.GOLD, palette.INK)
            continue
        if cell in plant:  # Move the letter aside, to show the feature under it.
            canvas.sprite("community/ring", (x, y), size * 9 // 8)
            x, y = x + size // 4, y - size // 4
        canvas.dot((x, y), 21 if cell in plant else 25, palette.GOLD, palette.INK)
        canvas.text(letter, (x, y))
    return canvas.encode()


def _draw_axes(canvas: _Portrait, window: Window) -> None:
    def step(room: int) -> int:
        return next((step for step in _STEPS if step * canvas.scene.cell >= room), _STEPS[-1])

    ends = (window.xs[0], window.xs[-1])
    across = step(max(lettering.width(str(x), lettering.SMALL) for x in ends) + 14)
    for x in window.xs:
        if x % across == 0:
            at = (min(canvas.at((x, 0))[0], WIDTH - 32), _TOP + canvas.scene.height + 29)
            canvas.text(str(x), at, fill=palette.CREAM if x else palette.GOLD)
    up = step(44)
    for y in window.ys:
        if y % up == 0:
            at = (_LEFT - 10, canvas.at((0, y))[1])
            canvas.text(str(y), at, fill=palette.CREAM if y else palette.GOLD, align="right")
