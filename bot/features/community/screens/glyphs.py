"""The plant as a grid of glyphs, for when there is no picture."""

from collections.abc import Mapping
from typing import Final

from bot.features.community.pictures.window import Window
from bot.features.community.screens import words
from bot.kit.text import literal
from engine.community import shape
from engine.community.plant import Cell, Feature, Plant

GLYPHS: Final = {
    Feature.LEAF: "&",
    Feature.BRANCH: "\\ / -",
    Feature.BUD: "°",
    Feature.FLOWER: "@",
    Feature.FRUIT: "*",
    Feature.STEM: "|",
    Feature.BUG: "ඞ",
    Feature.SPLIT: literal("●"),  # unescaped, text-only mode would drop it as an emoji
}


def grid(plant: Plant, window: Window, marks: Mapping[Cell, str] | None = None) -> str:
    parents, marks = shape.parents(plant), marks or {}

    def glyph(cell: Cell) -> str:
        if plant.get(cell) is Feature.BRANCH:
            return _branch(cell, parents[cell])
        return GLYPHS[plant[cell]] if cell in plant else "."

    margin = max(2, len(str(window.ys[-1])))
    rows = [
        f"{y:>{margin}} " + " ".join(marks.get((x, y)) or glyph((x, y)) for x in window.xs)
        for y in reversed(window.ys)
    ]
    # Right-align each x label under its column.
    axis, step = "", 2 if max(len(str(x)) for x in window.xs) < 4 else 5
    for column, x in enumerate(window.xs):
        if x % step == 0:
            axis += str(x).rjust(margin + 2 + 2 * column - len(axis))
    seen = {feature for cell, feature in plant.items() if window.shows(cell)}
    key = " · ".join(f"`{GLYPHS[f]}`\u00a0{words.NAMES[f]}" for f in Feature if f in seen)
    return "\n".join(["```", *rows, axis, "```"]) + (f"\n-# {key}" if key else "")


def _branch(cell: Cell, parent: Cell | None) -> str:
    if parent is None or parent[1] == cell[1]:
        return "-"
    outward = cell[0] - parent[0] or cell[0]
    return "/" if (outward > 0) == (cell[1] > parent[1]) else "\\"
