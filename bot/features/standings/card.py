"""A person's card: their name and titles, their rating in each game, and features' figures."""

from collections.abc import Mapping, Sequence
from typing import Final

from bot.features.standings.model import Ranked
from bot.games.catalog import GAMES
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.pictures.lettering import LARGE, MEDIUM
from bot.kit.pictures.parts import MARGIN, RADIUS
from bot.kit.profile import Tile
from bot.kit.text import Name, dotted, ordinal
from bot.table.names import FALLBACK_NAME, seat_name

_BANNER: Final = Box(0, 0, WIDTH, 230)
_TILE_HEIGHT: Final = 118
_EMBLEM: Final = 88


def draw_card(
    name: str, games: Mapping[str, Ranked], figures: Sequence[Tile], titles: Sequence[str]
) -> bytes:
    tiles = parts.seat_grid(len(GAMES), _BANNER.bottom + MARGIN, _TILE_HEIGHT)
    canvas = Canvas(tiles[-1].bottom + MARGIN + (_TILE_HEIGHT if figures else 0))
    _banner(canvas, name, titles)
    for tile, game in zip(tiles, GAMES, strict=True):
        _game(canvas, tile, game, games.get(game))
    _figures(canvas, figures, tiles[-1].bottom + MARGIN)
    return canvas.encode()


def _banner(canvas: Canvas, name: str, titles: Sequence[str]) -> None:
    canvas.sprite("kit/meadow-spring", (WIDTH // 2, 410), WIDTH, standing=True)
    canvas.sprite("root_rivals/rose-4", (80, _BANNER.bottom), 150, standing=True)
    canvas.sprite("root_rivals/bamboo-4", (WIDTH - 80, _BANNER.bottom), 150, standing=True)
    canvas.panel(Box(0, _BANNER.bottom, WIDTH, _BANNER.height), palette.FOREST, 0)
    drawn = lettering.drawable(Name(seat_name(name)).shown, Name(FALLBACK_NAME).shown)
    ribbons = [dotted(*titles[:1]), dotted(*titles[1:])][: len(titles)]
    x, y = _BANNER.centre[0], _BANNER.centre[1] - 28 * len(ribbons)
    _plate(canvas, drawn, Box.around((x, y), 640, 92), 64, palette.CREAM)
    for row, ribbon in enumerate(ribbons):
        box = Box.around((x, y + 76 + 56 * row), WIDTH - 2 * MARGIN, 52)
        _plate(canvas, ribbon, box, lettering.SMALL, palette.GOLD)


def _plate(canvas: Canvas, text: str, most: Box, size: int, fill: str) -> None:
    text, size = lettering.fit(text, size, most.width - most.height)
    box = Box.around(most.centre, lettering.width(text, size) + most.height, most.height)
    canvas.panel(box, fill, most.height // 2, palette.INK)
    canvas.text(text, most.centre, size)


def _game(canvas: Canvas, box: Box, key: str, ranked: Ranked | None) -> None:
    """Its rating and place, or its wins while it has no rating."""
    game, left, y = GAMES[key], box.left + _EMBLEM + 24, box.top + 80
    room = box.right - left - 14
    canvas.panel(box, palette.CREAM if ranked else palette.PARCHMENT, RADIUS)
    canvas.sprite(game.emblem, (box.left + 12 + _EMBLEM // 2, box.centre[1]), _EMBLEM)
    canvas.text(game.title, (left, box.top + 30), fill=palette.FADED_INK, align="left", room=room)
    if not ranked:
        canvas.text("–", (left, y), LARGE, palette.FADED_INK, "left")
    elif not ranked.standing.rated:
        wins = game.firsts_text(ranked.standing.trophies)
        canvas.text(wins, (left, y), MEDIUM, align="left", room=room)
    else:
        canvas.text(str(ranked.standing.rating.points), (left, y), LARGE, align="left")
        if ranked.rank:
            icons = ["kit/trophy"] if ranked.rank == 1 else []
            parts.tag(canvas, icons, ordinal(ranked.rank), (box.right - 88, y))


def _figures(canvas: Canvas, figures: Sequence[Tile], top: int) -> None:
    for place, (label, value) in enumerate(figures):
        width = (WIDTH - 2 * MARGIN) // len(figures)
        x, room = MARGIN + place * width + width // 2, width - MARGIN
        canvas.text(value, (x, top + 32), LARGE, palette.GOLD, room=room)
        canvas.text(label, (x, top + 82), fill=palette.CREAM, room=room)
