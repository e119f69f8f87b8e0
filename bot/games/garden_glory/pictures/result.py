"""A finished game: the podium, and where each player's points came from."""

from collections import Counter
from typing import Final

from bot.kit.game import Names
from bot.kit.pictures import lettering, palette, parts, podium
from bot.kit.pictures.canvas import Box, Canvas
from bot.kit.pictures.players import seated
from bot.kit.results import game_note
from bot.runtime.language import lazy_as, tr_as
from engine.garden_glory import cards
from engine.garden_glory.view import View

_ROW: Final = 58
_BADGE_ROOM: Final = 64
_LEAST_GAP: Final = 6
_TOP: Final = podium.FAIR.bottom + parts.MARGIN
_COLUMNS: Final = (
    # Translators: This and the next four head the columns of a final score. 8 letters fit.
    (lazy_as("picture", "Start"), "kit/sprout"),
    (lazy_as("picture", "Plants"), "kit/basket"),
    (lazy_as("picture", "Bundles"), "garden_glory/bundle"),
    (lazy_as("picture", "Boosts"), "garden_glory/boost"),
    (lazy_as("picture", "Tokens"), "kit/coin"),
)
# The x offset and width of each plant on a step, with the best seller in the middle.
_DISPLAY: Final = ((0, 116), (-62, 88), (62, 88))


def draw_result(view: View, names: Names) -> bytes:
    position, players = view.position, seated(names, view.position.order)
    scores = [position.scores[player.chair] for player in players]
    page = Box(podium.FAIR.left, _TOP, podium.FAIR.width, 14 + _ROW * (len(players) + 1))
    canvas = Canvas(page.bottom + parts.MARGIN)
    parts.header(canvas, tr_as("picture", "Year’s end"), game_note(view))
    parts.progress(canvas, position.setup.rounds, position.setup.rounds)
    for player, step in podium.set_up(canvas, players, scores).items():
        _draw_best_sellers(canvas, step, view, player.chair)
        podium.draw_step(canvas, step, player, scores)
        claimed = str(len(position.seats[player.chair].bundles))
        parts.tag(canvas, ["garden_glory/bundle"], claimed, (step.right - 60, step.bottom - 32))
        if wins := view.setting.wins[player.chair]:
            left = step.centre[0] - parts.counter_width(str(wins)) // 2
            parts.counter(canvas, "kit/trophy", str(wins), (left, podium.GROUND + 70))
    ranked = sorted(players, key=lambda player: -scores[player.seat])
    _draw_ledger(canvas, page, {player.seat: ledger_row(view, player.chair) for player in ranked})
    return canvas.encode()


def ledger_row(view: View, chair: int) -> tuple[int, ...]:
    """A figure for each column. They add up to the chair's score."""
    earned = view.earnings(chair)
    return cards.STARTING_POINTS, earned.plants, earned.bundles, earned.boosts, -earned.spent


def _draw_best_sellers(canvas: Canvas, step: Box, view: View, chair: int) -> None:
    sold = (plant for deed in view.sales(chair) for plant in deed.plants)
    kinds = Counter(cards.PLANTS[plant].kind for plant in sold).most_common()
    for (kind, _), (offset, width) in reversed(list(zip(kinds, _DISPLAY, strict=False))):
        foot = (step.centre[0] + offset, step.top + 4)
        canvas.sprite(f"garden_glory/{kind}-plant", foot, width, standing=True)


def _draw_ledger(canvas: Canvas, page: Box, rows: dict[int, tuple[int, ...]]) -> None:
    canvas.panel(page, palette.CREAM, parts.RADIUS)
    y = page.top + 34
    columns = _draw_headings(canvas, page.left + _BADGE_ROOM, page.right, y)
    for row, (seat, figures) in enumerate(rows.items()):
        y += _ROW
        if row % 2 == 0:
            canvas.panel(
                Box.around((page.centre[0], y), page.width - 16, _ROW), palette.PARCHMENT, 12
            )
        parts.seat_badge(canvas, seat, (page.left + 46, y))
        for x, figure in zip(columns, figures, strict=True):
            canvas.text(str(figure).replace("-", "−"), (x, y), lettering.MEDIUM)


def _draw_headings(canvas: Canvas, left: int, right: int, y: int) -> list[int]:
    """Returns the middle of each column. Titles that need the room are drawn without icons."""
    widths = [parts.counter_width(str(title)) for title, _ in _COLUMNS]
    gap, columns = (right - left - sum(widths)) // len(widths), []
    if gap < _LEAST_GAP:
        width = (right - left) // len(_COLUMNS)
        for index, (title, _) in enumerate(_COLUMNS):
            columns.append(left + index * width + width // 2)
            canvas.text(title, (columns[-1], y), room=width - _LEAST_GAP)
        return columns
    for (title, icon), width in zip(_COLUMNS, widths, strict=True):
        parts.counter(canvas, icon, str(title), (left, y))
        columns.append(left + width // 2)
        left += width + gap
    return columns
