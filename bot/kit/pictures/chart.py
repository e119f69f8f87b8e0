"""Charts: the axes that all of them share, and the coach's review."""

import math
from collections.abc import Sequence
from itertools import count
from typing import Final

from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.runtime.language import tr, tr_as

_PAGE_HEIGHT: Final = 488
_MOST_GRID_STEPS: Final = 4
_WIDEST_LABEL: Final = 140
_GAPS_NAMED: Final = 3
_SMALLEST_GAP: Final = 0.05  # anything less would be written as 0.0


class Axes:
    """Chart axes: one column per label, and a scale of round numbers that covers `values`."""

    def __init__(self, box: Box, labels: Sequence[str], values: Sequence[float]) -> None:
        self._box, self._labels = box, labels
        self._ticks = _ticks(min(values), max(values))
        self.column_width = box.width / len(labels)

    def points(self, values: Sequence[float]) -> list[Point]:
        return [(self._x(column), self._y(value)) for column, value in enumerate(values)]

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        for tick in self._ticks:
            y = self._y(tick)
            canvas.panel(Box(box.left, y - 1, box.width, 3), palette.PARCHMENT, 0)
            canvas.text(str(tick), (box.left - 10, y), fill=palette.FADED_INK, align="right")
        plain = (lettering.drawable(label, "") for label in self._labels)
        labels = [lettering.fit(label, lettering.SMALL, _WIDEST_LABEL)[0] for label in plain]
        widest = max(lettering.width(label, lettering.SMALL) for label in labels)
        for column in range(0, len(labels), math.ceil((widest + 8) / self.column_width)):
            canvas.text(labels[column], (self._x(column), box.bottom + 30), fill=palette.FADED_INK)

    def _x(self, column: int) -> int:
        return round(self._box.left + (column + 0.5) * self.column_width)

    def _y(self, value: float) -> int:
        low, high = self._ticks[0], self._ticks[-1]
        return round(self._box.bottom - (value - low) / (high - low) * self._box.height)


def draw_review(
    title: str, labels: Sequence[str], played: Sequence[float], best: Sequence[float]
) -> bytes:
    """Chart each Turn's expected final score, after the move played and after the best move."""
    canvas = Canvas(parts.HEADER_HEIGHT + _PAGE_HEIGHT + parts.MARGIN)
    parts.title(canvas, lettering.drawable(title, tr("Review")))
    page = Box(parts.MARGIN, parts.HEADER_HEIGHT, WIDTH - 2 * parts.MARGIN, _PAGE_HEIGHT)
    canvas.panel(page, palette.CREAM, parts.RADIUS)
    _legend(canvas, page.top + 36)

    axes = Axes(Box(96, page.top + 126, 770, 302), labels, (*played, *best))
    axes.draw(canvas)
    mine, ideal = axes.points(played), axes.points(best)
    radius = max(6, min(15, int(axes.column_width / 2)))
    gaps = {
        turn: gap
        for turn in range(len(labels))
        if (gap := best[turn] - played[turn]) >= _SMALLEST_GAP
    }
    for turn in gaps:
        (x, top), (_, bottom) = ideal[turn], mine[turn]
        canvas.panel(Box(x - radius + 2, top, 2 * radius - 4, bottom - top), palette.BERRY, 0)
    canvas.line(mine, palette.FOREST, 6)
    for my_point, best_point in zip(mine, ideal, strict=True):
        canvas.dot(best_point, radius + 3, palette.GOLD, palette.INK)
        canvas.dot(my_point, radius - 3, palette.FOREST)
    _name_gaps(canvas, [(gap, ideal[turn]) for turn, gap in gaps.items()])
    return canvas.encode()


def _name_gaps(canvas: Canvas, gaps: Sequence[tuple[float, Point]]) -> None:
    """Label the largest gaps above their points, skipping any label that would overlap."""
    taken: list[Box] = []
    for gap, (x, y) in sorted(gaps, reverse=True)[:_GAPS_NAMED]:
        text = f"−{gap:.1f}"
        width = lettering.width(text, lettering.SMALL) + 4
        box = Box.around((min(x, WIDTH - parts.MARGIN - 4 - width // 2), y - 40), width, 36)
        if not any(map(box.overlaps, taken)):
            taken.append(box)
            canvas.panel(box, palette.CREAM, 8)
            canvas.text(text, box.centre, fill=palette.BERRY)


def _legend(canvas: Canvas, y: int) -> None:
    # Translators: A chart's legend, with room for about 22 letters.
    axis = tr_as("picture", "Expected score")
    # Translators: A chart's legend, with room for about 10 letters.
    played, best = tr_as("picture", "Your move"), tr_as("picture", "Best move")
    canvas.text(axis, (32, y), fill=palette.FADED_INK, align="left", room=385)
    canvas.dot((440, y), 12, palette.FOREST)
    canvas.text(played, (462, y), align="left", room=190)
    canvas.dot((674, y), 18, palette.GOLD, palette.INK)
    canvas.text(best, (702, y), align="left", room=190)


def _ticks(low: float, high: float) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(s for s in steps if math.ceil(high / s) - math.floor(low / s) <= _MOST_GRID_STEPS)
    first = math.floor(low / step)
    return range(first * step, max(math.ceil(high / step), first + 1) * step + 1, step)
