"""The font: measuring text, fitting it, and deciding which parts of a name it can draw."""

import math
import re
import unicodedata
from functools import lru_cache
from io import BytesIO
from itertools import accumulate, pairwise
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from bot.runtime.language import tr_as
from data import artwork

# A phone shows a picture at a third of its size, which makes SMALL 11 px.
SMALL: Final = 33
MEDIUM: Final = 40
LARGE: Final = 50

_CAP_HEIGHT: Final = 0.705
_NARROWEST: Final = 6  # pixels; no letter is narrower than this at SMALL
_NO_GLYPH: Final = "\uffff"
# French sets a space before some marks and inside its quotes, where a line must not break.
_WORD: Final = re.compile(r"(?:« )?\S+?(?:-(?=\w{3})|(?: [:;?!»]\S*)*(?: |$))")


def width(text: str, size: int) -> int:
    return lay_out(text, size)[0]


@lru_cache(maxsize=512)
def lay_out(text: str, size: int) -> tuple[int, tuple[tuple[int, str], ...]]:
    """A line's width, and each letter with the distance of its stencil from the line's left."""
    if not text:
        return 0, ()
    steps = (_advance(char, following, size) for char, following in pairwise(text))
    pens = zip(accumulate(steps, initial=0.0), text, strict=True)
    spans = [[round(pen) + reach for reach in _reach(char, size)] for pen, char in pens]
    lefts, rights = zip(*spans, strict=True)
    edge = min(lefts)
    return max(rights) - edge, tuple(zip((left - edge for left in lefts), text, strict=True))


def stencil(text: str, size: int) -> Image.Image:
    """A mask of a letter or a line, with its capitals centred vertically."""
    left, right = _reach(text, size)
    mask = Image.new("L", (right - left, size * 3 // 2))
    baseline = round((mask.height + size * _CAP_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((-left, baseline), text, 255, _font(size), anchor="ls")
    return mask


@lru_cache(maxsize=512)
def fit(text: str, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit in `room` pixels.

    The size is reduced first, down to SMALL, and then the text is shortened.
    """
    for smaller in (size, (size + SMALL) // 2, SMALL):
        if width(text, smaller) <= room:
            return text, smaller
    text = text[: room // _NARROWEST]
    while text and width(f"{text}…", SMALL) > room:
        text = text[:-1].rstrip()
    return f"{text}…", SMALL


def wrap(text: str, size: int, room: int) -> list[str]:
    """The fewest lines of at most `room` pixels, evened out. A longer word stays whole."""
    words = [(word, _font(size).getlength(word)) for word in _WORD.findall(text)]

    def filled(limit: int) -> list[str]:
        lines, used = list[str](), math.inf
        for word, length in words:
            if used + length > limit:
                lines.append("")
                used = 0
            lines[-1] += word
            used += length
        return [line.rstrip() for line in lines]

    return min(map(filled, range(room // 2, room + 1, 2)), key=len)


def drawable(text: str, fallback: str) -> str:
    """Users' text without the symbols that the font lacks, or `fallback` if it lacks a letter.

    The font covers no script that needs shaping or runs right to left, so such text falls back too.
    """
    # NFKC joins accents to their letters, and turns the decorative alphabets into plain ones.
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    # Drop characters that have no width: emoji selectors, loose accents and direction marks.
    visible = [char for char in plain if unicodedata.category(char)[0] not in "CM"]
    lost = [char for char in visible if not _has_glyph(char)]
    kept = " ".join("".join(" " if char in lost else char for char in visible).split())
    if any(map(str.isalnum, lost)) or (lost and not any(map(str.isalnum, kept))):
        return fallback
    return kept or fallback


def anonymous(mark: int | str) -> str:
    # Translators: Stands in for a name that a picture cannot draw, as in "Player 2" or "Player A".
    return tr_as("picture", "Player {mark}", mark=mark)


@lru_cache(maxsize=1024)
def _reach(text: str, size: int) -> tuple[int, int]:
    """The left and right edges of some text, measured from where the pen starts."""
    left, _, right, _ = _font(size).getbbox(text, anchor="ls")
    return int(left), int(right)


@lru_cache(maxsize=4096)
def _advance(char: str, following: str, size: int) -> float:
    """How far the pen moves from one letter to the next, with kerning."""
    return _font(size).getlength(char + following) - _font(size).getlength(following)


@lru_cache(maxsize=2048)
def _has_glyph(char: str) -> bool:
    return bytes(_font(SMALL).getmask(char)) != bytes(_font(SMALL).getmask(_NO_GLYPH))


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Some hosts lack the Raqm layout engine. The basic one draws the same everywhere.
    return ImageFont.truetype(BytesIO(artwork.font()), size, layout_engine=ImageFont.Layout.BASIC)
