"""A picture being drawn: panels, sprites, text and lines, and its encoding."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise, product
from operator import attrgetter
from threading import Lock
from typing import Final, Literal, NamedTuple, Self, TypeAlias

import resvg_py
from cachetools import LRUCache, cached
from PIL import Image, ImageDraw, ImageOps

from bot.kit.pictures import lettering, palette
from bot.kit.pictures.stamp import Stamp
from bot.runtime.language import Text, current
from data import artwork

EXTENSION: Final = "jpg"
WIDTH: Final = 900
MOST_BYTES: Final = 200_000

Point: TypeAlias = tuple[int, int]
Align: TypeAlias = Literal["left", "centre", "right"]

_QUALITIES: Final = (80, 56, 36)
_TALLEST_ILLUSTRATION: Final = 468  # pixels; a taller one is enlarged, so that few sizes are cached
_ILLUSTRATION_BYTES: Final = 6_000_000
_OVERSAMPLE: Final = 3  # Pillow's shapes have jagged edges unless drawn larger and reduced
# Parts and sprites share one cache. Their keys cannot meet, since a part has more arguments.
_cached_stamp = cached(LRUCache(24_000_000, getsizeof=attrgetter("nbytes")), lock=Lock())


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> "Box":
        return cls(centre[0] - width // 2, centre[1] - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def inset(self, margin: int) -> "Box":
        return Box.around(self.centre, self.width - 2 * margin, self.height - 2 * margin)


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), palette.FOREST)

    def part(self, draw: Callable[..., None], box: Box, *arguments: Hashable) -> None:
        """Do `draw(canvas, box, *arguments)`, from a cache that all tables share.

        For parts that take many strokes and have few variants. What is drawn must depend only on
        the arguments, the box's size and the language, and is cut off at the box's edges. It
        cannot use `line`.
        """
        stamp = _part(current(), draw, box.width, box.height, *arguments)
        stamp.press(self._image, box.left, box.top)

    def panel(self, box: Box, fill: str, radius: int, outline: str | None = None) -> None:
        if outline:
            self.panel(box, outline, radius)
            box, radius = box.inset(3), max(radius - 3, 0)
        radius = min(radius, box.width // 2, box.height // 2)
        left, right = box.left + radius, box.right - radius
        top, bottom = box.top + radius, box.bottom - radius
        # Blend only the corners, because a plain fill costs far less.
        self._image.paste(fill, (box.left, top, box.right, bottom))
        self._image.paste(fill, (left, box.top, right, top))
        self._image.paste(fill, (left, bottom, right, box.bottom))
        if radius:
            spots = product((box.left, right), (box.top, bottom))
            for spot, corner in zip(spots, _corners(radius, fill), strict=True):
                corner.press(self._image, *spot)

    def dot(self, centre: Point, radius: int, fill: str, outline: str | None = None) -> None:
        self.panel(Box.around(centre, 2 * radius, 2 * radius), fill, radius, outline)

    def sprite(self, name: str, at: Point, width: int, *, standing: bool = False) -> None:
        """A drawing from data/art, centred on `at` or standing on it."""
        stamp = _sprite(name, width)
        top = at[1] - (stamp.height if standing else stamp.height // 2)
        stamp.press(self._image, at[0] - width // 2, top)

    def illustration(self, name: str, box: Box, radius: int) -> None:
        """A drawing that fills the box. What overlaps is cut off, and the corners are rounded."""
        size, mask = (box.width, box.height), _Layer(box.width, box.height)
        mask.panel(Box(0, 0, *size), palette.INK, radius)
        image = Image.open(BytesIO(_illustration(name, min(box.height, _TALLEST_ILLUSTRATION))))
        self._image.paste(ImageOps.fit(image, size), (box.left, box.top), mask.alpha())

    def copy(self, source: Self, part: Box, to: Point) -> None:
        self._image.paste(source._image.crop((part.left, part.top, part.right, part.bottom)), to)

    def text(
        self,
        text: Text,
        at: Point,
        size: int = lettering.SMALL,
        fill: str = palette.INK,
        align: Align = "centre",
        room: int | None = None,
    ) -> int:
        """Draw one line, shrunk or shortened to fit `room`, and return its width.

        The y of `at` is halfway up the capital letters.
        """
        text = str(text)
        if room is not None:
            text, size = lettering.fit(text, size, room)
        width, letters = lettering.lay_out(text, size)
        left = at[0] - {"left": 0, "centre": width // 2, "right": width}[align]
        # Letter by letter, because a cache of whole lines would be flooded by players' names.
        for x, char in letters:
            stamp = _letter(char, size, fill)
            stamp.press(self._image, left + x, at[1] - stamp.height // 2)
        return width

    def line(self, points: Sequence[Point], fill: str, width: int) -> None:
        # Draw each segment separately, since their masks are far smaller than one for the whole
        # line.
        for (x0, y0), (x1, y1) in pairwise(points):
            left, top = min(x0, x1) - width, min(y0, y1) - width
            size = (abs(x1 - x0) + 2 * width, abs(y1 - y0) + 2 * width)
            mask = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
            ends = [value * _OVERSAMPLE for value in (x0 - left, y0 - top, x1 - left, y1 - top)]
            ImageDraw.Draw(mask).line(ends, 255, width * _OVERSAMPLE)
            self._image.paste(fill, (left, top), mask.reduce(_OVERSAMPLE))

    def encode(self) -> bytes:
        """The picture at the best quality that keeps within MOST_BYTES."""
        for quality in _QUALITIES:
            file = BytesIO()
            # Colour at half resolution saves a third of the time, and text this large stays sharp.
            self._image.save(file, "JPEG", quality=quality, subsampling="4:2:0")
            if file.tell() <= MOST_BYTES:
                break
        return file.getvalue()


class _Layer(Canvas):
    """A transparent canvas, on which a part is drawn."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBa", (width, height))

    def stamp(self) -> Stamp:
        return Stamp(self._image)

    def alpha(self) -> Image.Image:
        return self._image.getchannel(3)


@_cached_stamp
def _part(
    language: Hashable, draw: Callable[..., None], width: int, height: int, *arguments: Hashable
) -> Stamp:
    layer = _Layer(width, height)
    draw(layer, Box(0, 0, width, height), *arguments)
    return layer.stamp()


@_cached_stamp
def _sprite(name: str, width: int) -> Stamp:
    return Stamp(_render(name, width=width).convert("RGBA").convert("RGBa"))


@cached(LRUCache(_ILLUSTRATION_BYTES, getsizeof=len), lock=Lock())
def _illustration(name: str, height: int) -> bytes:
    """Kept as a JPEG, since rendering is slow and its pixels would take twenty times the room."""
    file = BytesIO()
    _render(name, height=height).convert("RGB").save(file, "JPEG", quality=88, subsampling="4:4:4")
    return file.getvalue()


def _render(name: str, width: int | None = None, height: int | None = None) -> Image.Image:
    folder = str(artwork.path(name).parent)  # where the drawings that it includes are looked for
    png = resvg_py.svg_to_bytes(
        artwork.svg(name), width=width, height=height, resources_dir=folder, skip_system_fonts=True
    )
    return Image.open(BytesIO(png))


@lru_cache(maxsize=1024)
def _letter(char: str, size: int, fill: str) -> Stamp:
    return Stamp.tinted(lettering.stencil(char, size), fill)


@lru_cache(maxsize=128)
def _corners(radius: int, fill: str) -> list[Stamp]:
    """The quarters of a disc: the left two and then the right two, upper first."""
    side = 2 * radius * _OVERSAMPLE
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    disc = disc.reduce(_OVERSAMPLE)
    quarters = ((x, y, x + radius, y + radius) for x, y in product((0, radius), repeat=2))
    return [Stamp.tinted(disc.crop(quarter), fill) for quarter in quarters]
