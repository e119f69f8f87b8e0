"""Draws the plant in its landscape at any scale: tapering wood, and what grows on it."""

import math
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Final, NamedTuple, TypeAlias

import resvg_py
from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from bot.features.community.pictures.window import COLUMNS, ROWS, Window
from bot.kit.pictures import palette
from data import artwork
from engine.community import shape
from engine.community.plant import ROOT, Cell, Feature, Plant, neighbours

# A point or a direction in pixels: x + yj, with y downward.
Spot: TypeAlias = complex

_UP: Final = -1j
_SOIL: Final = 0.035  # the height of the strip below the lowest row, as a share of the width
_OVERSAMPLE: Final = 2
_TINY_CELL: Final = 12  # cells narrower than this many pixels are drawn with less detail
_ANGLES: Final = 24  # how many different angles a sprite can be drawn at
_SHOOT, _BARK, _SHINE = (116, 172, 76), (141, 92, 55), (255, 232, 170)
_CANOPY: Final = {"#9cc873": 0.95, "#7fb55c": 0.7}  # each colour's radius, in cells
# In drawing order, back to front. Each value is the sprite's width in cells.
_SPRITES: Final = {
    Feature.LEAF: 1.6,
    Feature.SPLIT: 1.0,
    Feature.BUD: 1.1,
    Feature.FLOWER: 1.1,
    Feature.FRUIT: 1.1,
    Feature.BUG: 1.05,
}


class Limb(NamedTuple):
    """A curve that starts at its parent's end, and tapers from one radius to the other."""

    start: Spot
    bend: Spot
    end: Spot
    radii: tuple[float, float]
    age: float  # from 0, a green shoot, to 1, bark

    @property
    def heading(self) -> Spot:
        return _unit(self.end - self.bend)


class Scene:
    def __init__(self, window: Window, width: int) -> None:
        self.window = window
        self.width = width
        self.height = round(width * (ROWS / COLUMNS + _SOIL))
        self.cell = width / window.columns
        self._floor = self.height - width * _SOIL

    def at(self, cell: Cell) -> tuple[int, int]:
        x = (cell[0] - self.window.left + 0.5) * self.cell
        return round(x), round(self._floor - (cell[1] - self.window.bottom + 0.5) * self.cell)

    def draw(self, plant: Plant, *, grid: bool = False) -> Image.Image:
        image = self._landscape(grid)
        parents = shape.parents(plant)
        limbs = self._limbs(plant, parents)
        self._canopy(image, [limb for cell, limb in limbs.items() if _in_thicket(plant, cell)])
        self._wood(image, list(limbs.values()))
        # Draw a growing tip, so that even bare Stems look alive.
        tip = max(cell for cell in plant if not cell[0])
        if tip in limbs:
            self._draw_sprite(image, "tip", limbs[tip].end, 1.1)
        self._draw_sprite(
            image, "mound", complex(*self.at(ROOT)) + 0.42j * self.cell, self._mound(plant)
        )
        for feature, side in _SPRITES.items():
            for cell, limb in limbs.items():
                if plant[cell] is feature:
                    self._draw_feature(image, feature, cell, limb, side)
        return image

    def _landscape(self, grid: bool) -> Image.Image:
        image = sprite("sky", self.width).convert("RGB").resize((self.width, self.height))
        ground = sprite("ground", self.width)
        top = self.height - ground.height + round(self.window.bottom * self.cell)
        image.paste(ground, (0, top), ground)
        if grid:
            pen = ImageDraw.Draw(image, "RGBA")
            for step in range(self.window.columns):
                x, y = step * self.cell, self._floor - (step + 1) * self.cell
                pen.line((x, 0, x, self._floor - self.cell / 2), "#27493a1c", 2)
                pen.line((0, y, self.width, y), "#27493a1c", 2)
        return image

    def _limbs(self, plant: Plant, parents: Mapping[Cell, Cell | None]) -> dict[Cell, Limb]:
        """The limb for each feature in or near the window: a length of wood, or a stalk."""
        borne = dict.fromkeys(parents, 1)
        for cell, parent in reversed(list(parents.items())):
            if parent:
                borne[parent] += borne[cell]
        limbs: dict[Cell, Limb] = {}
        for cell, parent in parents.items():
            if not self.window.shows(cell, margin=3):
                continue
            feature, load = plant[cell], borne[cell]
            radius = self._radius(feature, load)
            end = complex(*self.at(cell)) + self._sway(cell)
            age = min(1, (load + len(plant) / 8 - 1) / 9) if feature in shape.WOOD else 0
            if parent in limbs:
                stock = limbs[parent]
                start, base = stock.end, stock.radii[1]
                # Start partly in the parent's direction, so that forks are rounded.
                bend = start + (end - start) * 0.35 + stock.heading * self.cell * 0.22
                base = base if feature is Feature.STEM else min(base, radius * 1.35)
            elif cell == ROOT:
                start, base = end + 0.3j * self.cell, radius * 1.2
                bend = (start + end) / 2
            else:  # It has no parent, so draw it lying where it fell.
                start, base = end - self.cell * (0.4 + 0.15j) * (-1) ** cell[0], radius
                bend = (start + end) / 2
            limbs[cell] = Limb(start, bend, end, (base, radius), age)
        return limbs

    def _radius(self, feature: Feature, load: int) -> float:
        if feature not in shape.WOOD:
            return self.cell * 0.03
        # From afar a trunk may be wider than its cell; close up, it must not hide its neighbours.
        most = max(0.42, self.window.columns / 60)
        thinnest = 0.08 if feature is Feature.STEM else 0.056
        return self.cell * min(most, thinnest * math.pow(load, 0.38))

    def _sway(self, cell: Cell) -> Spot:
        if not cell[0]:
            return self.cell * 0.07 * math.sin(cell[1] * 1.25)
        return self.cell * 0.2 * complex(_noise(cell, 1) - 0.5, _noise(cell, 2) - 0.5)

    def _mound(self, plant: Plant) -> float:
        return 1.4 + 6 * self._radius(Feature.STEM, len(plant)) / self.cell

    def _canopy(self, image: Image.Image, leaves: list[Limb]) -> None:
        """Draw soft foliage behind the Leaves, so that they read as one crown."""
        for colour, reach in _CANOPY.items():
            radius = round(self.cell * reach) + 1
            disc = _disc(radius)
            for leaf in leaves:
                image.paste(
                    colour, (int(leaf.end.real) - radius, int(leaf.end.imag) - radius), disc
                )

    def _wood(self, image: Image.Image, limbs: list[Limb]) -> None:
        """Draw all the wood as one shape with one outline, so that the joints do not show."""
        size = (self.width * _OVERSAMPLE, self.height * _OVERSAMPLE)
        silhouette, colours = Image.new("L", size), Image.new("RGB", size, palette.INK)
        outliner, painter = ImageDraw.Draw(silhouette), ImageDraw.Draw(colours)
        outline = min(3, self.cell / 26)
        steps = min(8, 1 + int(self.cell / 12))
        for limb in sorted(limbs, key=lambda limb: limb.radii[1]):
            if self.cell < _TINY_CELL and not limb.age:
                continue  # a stalk too fine to see
            spine = _spine(limb, steps)
            colour = _blend(_SHOOT, _BARK, limb.age)
            _stroke(outliner, [(spot, radius + outline) for spot, radius in spine], 255)
            _stroke(painter, spine, colour)
        for limb in limbs:
            if limb.radii[1] > 4:
                light = [(at - r * (0.36 + 0.2j), r * 0.24) for at, r in _spine(limb, steps)]
                _stroke(painter, light, _blend(_blend(_SHOOT, _BARK, limb.age), _SHINE, 0.22))
        image.paste(colours.reduce(_OVERSAMPLE), mask=silhouette.reduce(_OVERSAMPLE))

    def _draw_feature(
        self, image: Image.Image, feature: Feature, cell: Cell, limb: Limb, side: float
    ) -> None:
        name, heading = feature.value, limb.heading
        if self.cell < _TINY_CELL:
            side *= 1.4  # without this, a distant crown looks like a grey mesh
        if feature is Feature.LEAF and _noise(cell, 3) < 0.45:
            name = "leaf-dark"
        elif feature in (Feature.FRUIT, Feature.FLOWER):
            heading = _UP + 0.2 * heading.real
        self._draw_sprite(image, name, limb.end, side, heading)

    def _draw_sprite(
        self, image: Image.Image, name: str, at: Spot, side: float, heading: Spot = _UP
    ) -> None:
        turn = round(math.atan2(heading.real, -heading.imag) / math.tau * _ANGLES) % _ANGLES
        drawing = sprite(name, max(3, round(side * self.cell)), turn * 360 // _ANGLES)
        corner = (round(at.real - drawing.width / 2), round(at.imag - drawing.height / 2))
        image.paste(drawing, corner, drawing)


@cached(LRUCache(4_000_000, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
def sprite(name: str, width: int, degrees: int = 0) -> Image.Image:
    """Render a drawing. It is rotated while still an SVG, which keeps it sharp."""
    source = artwork.svg(f"community/{name}")
    if width < 2 * _TINY_CELL:  # At this size an outline only blurs the shape.
        source = source.replace(f'"turning" stroke="{palette.INK}"', '"turning"')
    source = source.replace('<g id="turning"', f'<g transform="rotate({degrees})"')
    png = resvg_py.svg_to_bytes(source, width=width, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


@lru_cache(maxsize=16)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSAMPLE
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    return disc.reduce(_OVERSAMPLE)


def _in_thicket(plant: Plant, cell: Cell) -> bool:
    if plant[cell] is not Feature.LEAF:
        return False
    around = [plant[near] for near in neighbours(cell) if near in plant]
    return len(around) >= 4 and Feature.LEAF in around


def _spine(limb: Limb, steps: int) -> list[tuple[Spot, float]]:
    start, bend, end, (base, tip), _ = limb
    return [
        ((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end, base + (tip - base) * t)
        for t in (step / steps for step in range(steps + 1))
    ]


def _stroke(
    pen: ImageDraw.ImageDraw, spine: list[tuple[Spot, float]], fill: int | tuple[int, ...]
) -> None:
    left, right, last = [], [], len(spine) - 1
    for index, (spot, radius) in enumerate(spine):
        across = 1j * radius * _unit(spine[min(index + 1, last)][0] - spine[max(index - 1, 0)][0])
        left.append(spot + across)
        right.append(spot - across)
    pen.polygon([_oversampled(spot) for spot in left + right[::-1]], fill)
    for spot, radius in (spine[0], spine[-1]):
        if radius > 1.5:
            pen.circle(_oversampled(spot), radius * _OVERSAMPLE, fill)


def _oversampled(spot: Spot) -> tuple[float, float]:
    return spot.real * _OVERSAMPLE, spot.imag * _OVERSAMPLE


def _unit(direction: Spot) -> Spot:
    return direction / abs(direction) if direction else _UP


def _blend(one: tuple[int, ...], other: tuple[int, ...], share: float) -> tuple[int, ...]:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def _noise(cell: Cell, salt: int) -> float:
    """A pseudo-random number from 0 to 1, fixed per cell so that redrawing moves nothing."""
    return math.sin(cell[0] * 12.9898 + cell[1] * 78.233 + salt * 37.719) * 43758.5453 % 1
