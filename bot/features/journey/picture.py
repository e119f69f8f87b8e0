"""The map: a band of country for each path, with its stages along a trail."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from bot.kit.pictures import lettering, palette, players
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.runtime.language import Text

_BAND: Final = 220
_STEPS: Final = 9  # stepping stones from one stage to the next


class Stop(NamedTuple):
    """A stage, as the map shows it."""

    path: str
    name: Text
    host: str | None  # None while it is locked
    stars: Sequence[bool]
    chosen: bool


def draw_map(stops: Sequence[Stop]) -> bytes:
    paths = [list(along) for _, along in groupby(stops, lambda stop: stop.path)]
    canvas = Canvas(len(paths) * _BAND)
    for row, along in enumerate(paths):
        top, room = row * _BAND, WIDTH // len(along)
        canvas.sprite(f"journey/{along[0].path}", (WIDTH // 2, top + _BAND // 2), WIDTH)
        places = [(room // 2 + n * room, top + 112) for n in range(len(along))]
        for ((left, y), (right, _)), stop in zip(pairwise(places), along[1:], strict=True):
            for step in range(1, _STEPS):
                at = (left + (right - left) * step // _STEPS, y + step * (_STEPS - step) * 2)
                canvas.dot(at, 9, palette.GOLD if stop.host else palette.PARCHMENT, palette.INK)
        for place, stop in zip(places, along, strict=True):
            _draw_stop(canvas, place, stop, room)
    return canvas.encode()


def _draw_stop(canvas: Canvas, at: Point, stop: Stop, room: int) -> None:
    x, y = at
    fill = palette.GOLD if stop.chosen else palette.CREAM if stop.host else palette.PARCHMENT
    if stop.chosen:
        canvas.dot(at, 72, palette.CREAM, palette.INK)
        canvas.sprite("kit/pointer", (x - 88, y), 48)
    if stop.host:
        canvas.dot(at, 60, fill, palette.INK)
        canvas.sprite(f"rivals/{stop.host.lower()}", at, players.LARGE_PORTRAIT)
        for place, earned in enumerate(stop.stars, -1):
            star = "journey/star" if earned else "journey/no-star"
            canvas.sprite(star, (x + 46 * place, y - 80 + 12 * abs(place)), 48)
    else:
        canvas.sprite("journey/lock", (x, y + 22), 72)
    name, _ = lettering.fit(str(stop.name), lettering.SMALL, room - 36)
    width = lettering.width(name, lettering.SMALL) + 30
    canvas.panel(Box.around((x, y + 76), width, 46), fill, 23, palette.INK)
    canvas.text(name, (x, y + 76))
