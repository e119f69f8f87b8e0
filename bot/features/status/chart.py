"""Players and games by week, as two bar charts."""

from collections.abc import Sequence

from babel.dates import format_skeleton

from bot.features.status.model import Week
from bot.kit.pictures import palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.pictures.chart import Axes
from bot.runtime.language import current, tr_as

_PANEL_HEIGHT = 320


def draw_weeks(weeks: Sequence[Week]) -> bytes:
    canvas = Canvas(2 * _PANEL_HEIGHT + 3 * parts.MARGIN)
    labels = [format_skeleton("MMMd", week.end, locale=current().locale) for week in weeks]
    players = {
        # Translators: A chart's legend, with room for about 20 letters.
        palette.LEAF: (tr_as("picture", "Players each week"), [week.players for week in weeks]),
        # Translators: A chart's legend: those who had played before. About 20 letters.
        palette.FOREST: (tr_as("picture", "Came back"), [week.returned for week in weeks]),
    }
    # Translators: A chart's legend, with room for about 20 letters.
    games = {palette.WOOD: (tr_as("picture", "Games each week"), [week.games for week in weeks])}
    _panel(canvas, parts.MARGIN, labels, players)
    _panel(canvas, 2 * parts.MARGIN + _PANEL_HEIGHT, labels, games)
    return canvas.encode()


def _panel(
    canvas: Canvas, top: int, labels: Sequence[str], series: dict[str, tuple[str, list[int]]]
) -> None:
    """`series` has a name and values for each colour. A later one is a part of the first."""
    page = Box(parts.MARGIN, top, WIDTH - 2 * parts.MARGIN, _PANEL_HEIGHT)
    canvas.panel(page, palette.CREAM, parts.RADIUS)
    plot = Box(130, top + 86, 740, 176)
    axes = Axes(plot, labels, [0, *(value for _, values in series.values() for value in values)])
    axes.draw(canvas)
    for place, (colour, (name, values)) in enumerate(series.items()):
        canvas.dot((50 + 430 * place, top + 36), 14, colour)
        canvas.text(name, (76 + 430 * place, top + 36), align="left", room=370)
        for x, y in axes.points(values):
            if y < plot.bottom:
                canvas.panel(Box(x - 30, y, 60, plot.bottom - y), colour, 0)
