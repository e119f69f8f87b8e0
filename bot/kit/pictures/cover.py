"""A game's cover: a wide, low scene that is composed of its own drawings."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from pydantic import TypeAdapter

import data
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.runtime.language import Text, lazy
from data.card_files import reading

HEIGHT: Final = 240
GAP: Final = 6  # between the scenes of a banner
_PATH: Final = Path(data.__file__).with_name("art") / "covers.toml"


class Figure(NamedTuple):
    sprite: str
    foot: Point
    width: int


class Cover(NamedTuple):
    alt_text: Text
    figures: Sequence[Figure]  # back to front

    def draw(self) -> bytes:
        return self.canvas().encode()

    def canvas(self) -> Canvas:
        canvas = Canvas(HEIGHT)
        for figure in self.figures:
            canvas.sprite(*figure, standing=True)
        return canvas


def read_cover(game: str, alt_text: Text) -> Cover:
    with reading(_PATH) as covers:
        return Cover(alt_text, TypeAdapter(tuple[Figure, ...]).validate_python(covers.get(game)))


class Banner(NamedTuple):
    """The middle of each cover, side by side."""

    covers: tuple[Cover, ...]

    @property
    def alt_text(self) -> Text:
        return lazy("A scene from each of the games")

    def draw(self) -> bytes:
        banner, width = Canvas(HEIGHT), WIDTH // len(self.covers)
        middle = Box((WIDTH - width) // 2, 0, width - GAP, HEIGHT)
        for place, cover in enumerate(self.covers):
            banner.copy(cover.canvas(), middle, (place * width + GAP // 2, 0))
        return banner.encode()
