"""The table: four gardens under the Week's header."""

from collections.abc import Sequence
from typing import Final

from bot.pictures import lettering, palette, parts
from bot.pictures.canvas import Box, Canvas
from bot.pictures.root_rivals import garden
from bot.pictures.root_rivals.gardeners import drawn_names, holdings
from engine.root_rivals import cards, effects
from engine.root_rivals.match import MatchView

_PLATE_HEIGHT: Final = 100
_SEAT_HEIGHT: Final = _PLATE_HEIGHT + garden.HEIGHT
_SCORE_SIZE: Final = 60
_EMBLEM: Final = 52


def draw_table(view: MatchView, names: Sequence[str]) -> bytes:
    """Everything public, with each gardener's latest move tagged. `names` is by chair."""
    season, names = view.season, drawn_names(view, names)
    top = parts.HEADER_HEIGHT + 6
    canvas = Canvas(top + 2 * (_SEAT_HEIGHT + parts.MARGIN))
    _draw_header(canvas, view, names)

    latest = effects.events(season.moves)[-cards.GARDENERS :]
    news = [tag for event in latest for tag in garden.news(event)]
    for gardener, name in enumerate(names):
        row, column = divmod(gardener, 2)
        seat = Box(
            parts.MARGIN + column * (garden.WIDTH + parts.MARGIN),
            top + row * (_SEAT_HEIGHT + parts.MARGIN),
            garden.WIDTH,
            _SEAT_HEIGHT,
        )
        parts.seat_panel(canvas, seat, active=gardener == season.to_act)
        ground = Box(seat.left, seat.top + _PLATE_HEIGHT, garden.WIDTH, garden.HEIGHT)
        tags = [tag for tag in news if tag.gardener == gardener]
        garden.draw_garden(canvas, ground, season.gardens[gardener], season.week, tags)
        _draw_plate(canvas, seat, view, gardener, name)
    return canvas.encode()


def _draw_header(canvas: Canvas, view: MatchView, names: Sequence[str]) -> None:
    season = view.season
    title = "Harvest Day" if season.to_act is None else f"Week {season.week} of {cards.WEEKS}"
    last_chance = season.week == cards.LAST_CRAFT_WEEK
    note = "Last chance to Craft" if last_chance else f"Season {view.season_number}"
    parts.header(canvas, title, note, urgent=last_chance)
    parts.progress(canvas, season.turn // cards.GARDENERS, cards.WEEKS)
    if season.to_act is not None:
        parts.announce(canvas, "kit/pointer", names[season.to_act], "’s Turn")


def _draw_plate(canvas: Canvas, seat: Box, view: MatchView, gardener: int, name: str) -> None:
    grown, standing = view.season.gardens[gardener], view.gardeners[gardener]
    left, right, y = seat.left + 10, seat.right - 12, seat.top + 32
    room = right - left - 24 - canvas.text(str(grown.score), (right, y), _SCORE_SIZE, align="right")
    parts.name_plate(canvas, gardener, name, (left, y), room, active=gardener == view.season.to_act)

    left, y = left + 4, y + 46
    for icon, number in holdings(standing):
        left += parts.counter(canvas, icon, number, (left, y)) + 8
    if standing.personality:
        personality, room = standing.personality.title(), right - left - 40
        left += canvas.text(personality, (left, y), fill=palette.FADED_INK, align="left", room=room)
    if grown.monoculture:
        canvas.sprite("root_rivals/monoculture", (right - 19, y + 6), _EMBLEM)
    if grown.biodiverse:
        bonus = f"+{cards.BIODIVERSITY}"
        # Beside a long purse, the emblem stands without its number.
        if left + _EMBLEM + lettering.width(bonus, lettering.SMALL) < right:
            right -= canvas.text(bonus, (right, y), align="right") + 8
        canvas.sprite("root_rivals/biodiversity", (right - 19, y + 4), _EMBLEM)
