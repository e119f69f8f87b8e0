"""The plant's portrait, with its axes, its points, bags and pile, and the cells to choose from."""

from collections.abc import Collection, Mapping
from typing import Final

from PIL import Image, ImageDraw

from bot.features.community.pictures.scene import Scene
from bot.features.community.pictures.window import Window
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.runtime.language import number, tr_as
from engine.community.garden import Garden
from engine.community.plant import PLACEABLE, Cell

_HEIGHT: Final = 880
_LEFT: Final = 76
_TOP: Final = 84
_SCENE_WIDTH: Final = WIDTH - _LEFT - 18
_PILE: Final = Box(parts.MARGIN, _HEIGHT - 84, WIDTH - 2 * parts.MARGIN, 72)
_MOST_GRID_COLUMNS: Final = 21  # grid lines are drawn up to this many columns
_STEPS: Final = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class _Portrait(Canvas):
    def __init__(self, window: Window) -> None:
        super().__init__(_HEIGHT)
        self.scene = Scene(window, _SCENE_WIDTH)

    def at(self, cell: Cell) -> Point:
        x, y = self.scene.at(cell)
        return _LEFT + x, _TOP + y

    def inlay(self, image: Image.Image) -> None:
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *image.size), parts.RADIUS, 255)
        self._image.paste(image, (_LEFT, _TOP), mask)


def draw_portrait(
    garden: Garden,
    window: Window,
    marks: Mapping[Cell, str] | None = None,
    ringed: Collection[Cell] = (),
) -> bytes:
    """Draw the plant as `window` shows it.

    `marks` gives each cell that can be chosen a letter, or "" for a plain dot. `ringed` holds the
    cells that have just changed.
    """
    canvas = _Portrait(window)
    canvas.inlay(canvas.scene.draw(garden.plant, grid=window.columns <= _MOST_GRID_COLUMNS))
    _draw_header(canvas, garden)
    _draw_axes(canvas, window)
    _draw_pile(canvas, garden)
    size = round(canvas.scene.cell)
    for cell in filter(window.shows, ringed):
        canvas.sprite("community/ring", canvas.at(cell), max(56, size * 5 // 4))
    for cell, letter in (marks or {}).items():
        x, y = canvas.at(cell)
        if not letter:
            canvas.dot((x, y), 10, palette.GOLD, palette.INK)
            continue
        if cell in garden.plant:  # Move the letter aside, to show the feature under it.
            canvas.sprite("community/ring", (x, y), size * 9 // 8)
            x, y = x + size // 4, y - size // 4
        canvas.dot((x, y), 21 if cell in garden.plant else 25, palette.GOLD, palette.INK)
        canvas.text(letter, (x, y))
    return canvas.encode()


def _draw_header(canvas: Canvas, garden: Garden) -> None:
    y, right = _TOP // 2, WIDTH - 22
    for icon, count in (("root_rivals/fertilizer", garden.bags), ("community/drop", garden.points)):
        right -= canvas.text(number(count), (right, y), lettering.MEDIUM, palette.CREAM, "right")
        canvas.sprite(icon, (right - 28, y), 48)
        right -= 76
    # Translators: About 25 letters fit.
    title = tr_as("picture", "Our plant · Era {era}", era=garden.era)
    canvas.text(title, (22, y), lettering.LARGE, palette.CREAM, "left", right - 22)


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


def _draw_pile(canvas: Canvas, garden: Garden) -> None:
    canvas.panel(_PILE, palette.CREAM, parts.RADIUS)
    held = [feature for feature in PLACEABLE if garden.pile[feature]]
    x, y = _PILE.left + 18, _PILE.centre[1]
    if not held:
        canvas.text(
            tr_as("picture", "The pile is empty"), (x, y), align="left", room=_PILE.width - 36
        )
        return
    # Translators: The features that wait to be placed. About 8 letters fit.
    x += canvas.text(tr_as("picture", "Pile"), (x, y), align="left", room=150) + 14
    room = min(140, (_PILE.right - x) // len(held))
    for feature in held:
        canvas.sprite(f"community/{feature}", (x + 25, y), 56)
        count = garden.pile[feature]
        canvas.text(str(count) if count < 100 else "99+", (x + 56, y), align="left")
        x += room
