"""A game's cover: a wide, low scene that is composed of its own drawings."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bot.kit.pictures.canvas import Canvas, Point
from bot.runtime.language import Text

HEIGHT: Final = 240


class Figure(NamedTuple):
    sprite: str
    foot: Point
    width: int


class Cover(NamedTuple):
    alt_text: Text
    figures: Sequence[Figure]  # back to front

    def draw(self) -> bytes:
        canvas = Canvas(HEIGHT)
        for figure in self.figures:
            canvas.sprite(*figure, standing=True)
        return canvas.encode()
