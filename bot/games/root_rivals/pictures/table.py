"""The table: four gardens under the Week's header."""

from collections.abc import Sequence
from typing import Final

from bot.games.root_rivals import words
from bot.games.root_rivals.pictures import garden
from bot.games.root_rivals.pictures.gardeners import drawn_names, holdings
from bot.kit.pictures import lettering, palette, parts, portraits
from bot.kit.pictures.canvas import Box, Canvas
from bot.runtime.language import tr, tr_as
from engine.root_rivals import cards
from engine.root_rivals.match import MatchView

_PLATE_HEIGHT: Final = 100
_SEAT_HEIGHT: Final = _PLATE_HEIGHT + garden.HEIGHT
_EMBLEM: Final = 52


def draw_table(
    view: MatchView, names: Sequence[str], faces: portraits.Portraits = portraits.NONE
) -> bytes:
    """Draw all that is public, and tag each gardener's latest move. `names` is by chair."""
    season, names = view.season, drawn_names(view, names)
    top = parts.HEADER_HEIGHT + 6
    canvas = Canvas(top + 2 * (_SEAT_HEIGHT + parts.MARGIN))
    _draw_header(canvas, view, names)

    latest = season.events[-cards.GARDENERS :]
    news = [tag for event in latest for tag in garden.news(event)]
    meadow = garden.meadow_of(season.week)
    for gardener, seat in enumerate(parts.seat_grid(cards.GARDENERS, top, _SEAT_HEIGHT)):
        canvas.part(_draw_backdrop, seat.inset(-parts.RING), meadow, gardener == season.to_act)
        tags = [tag for tag in news if tag.gardener == gardener]
        garden.draw_garden(canvas, _ground(seat), season.gardens[gardener], tags)
        _draw_plate(canvas, seat, view, gardener, names[gardener], faces.get(view.chairs[gardener]))
    return canvas.encode()


def _ground(seat: Box) -> Box:
    return Box(seat.left, seat.top + _PLATE_HEIGHT, garden.WIDTH, garden.HEIGHT)


def _draw_backdrop(canvas: Canvas, box: Box, meadow: str, active: bool) -> None:
    seat = box.inset(parts.RING)
    parts.seat_panel(canvas, seat, active=active)
    garden.draw_meadow(canvas, _ground(seat), meadow)


def _draw_header(canvas: Canvas, view: MatchView, names: Sequence[str]) -> None:
    season = view.season
    title = tr("Harvest Day") if season.to_act is None else words.week_text(season.week)
    last_chance = season.week == cards.LAST_CRAFT_WEEK
    # Translators: About 24 letters fit.
    warning = tr_as("picture", "Last chance to Craft")
    note = warning if last_chance else tr("Season {season}", season=view.season_number)
    parts.header(canvas, title, note, urgent=last_chance)
    parts.progress(canvas, season.turn // cards.GARDENERS, cards.WEEKS)
    if season.to_act is not None:
        parts.announce_turn(canvas, names[season.to_act])


def _draw_plate(
    canvas: Canvas, seat: Box, view: MatchView, gardener: int, name: str, face: str | None
) -> None:
    grown, standing = view.season.gardens[gardener], view.gardeners[gardener]
    active = gardener == view.season.to_act
    parts.seat_heading(canvas, seat, gardener, name, grown.score, active=active, portrait=face)

    left, right, y = seat.left + 14, seat.right - 12, seat.top + 78
    for icon, number in holdings(standing):
        left += parts.counter(canvas, icon, number, (left, y)) + 8
    if standing.personality:
        personality, room = str(words.PERSONALITIES[standing.personality]), right - left - 40
        left += canvas.text(personality, (left, y), fill=palette.FADED_INK, align="left", room=room)
    if grown.monoculture:
        canvas.sprite("root_rivals/monoculture", (right - 19, y + 6), _EMBLEM)
    if grown.biodiverse:
        bonus = f"+{cards.BIODIVERSITY}"
        # Leave the number out if a wide purse leaves no room for it.
        if left + _EMBLEM + lettering.width(bonus, lettering.SMALL) < right:
            right -= canvas.text(bonus, (right, y), align="right") + 8
        canvas.sprite("root_rivals/biodiversity", (right - 19, y + 4), _EMBLEM)
