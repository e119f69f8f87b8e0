"""The table: four gardens under the Week's header."""

from typing import Final

from bot.games.root_rivals import words
from bot.games.root_rivals.pictures import garden
from bot.games.root_rivals.pictures.harvest import draw_harvest
from bot.kit.game import Names
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import Box, Canvas
from bot.kit.pictures.players import DrawnPlayer, seated
from bot.runtime.language import tr_as
from engine.root_rivals import cards
from engine.root_rivals.match import MatchView

_PLATE_HEIGHT: Final = 100
_SEAT_HEIGHT: Final = _PLATE_HEIGHT + garden.HEIGHT
_EMBLEM: Final = 52


def draw_table(view: MatchView, names: Names) -> bytes:
    """Draw all that is public, and tag each gardener's latest move."""
    season = view.season
    if season.to_act is None:
        return draw_harvest(view, names)
    top = parts.HEADER_HEIGHT + 6
    canvas = Canvas(top + 2 * (_SEAT_HEIGHT + parts.MARGIN))
    players = seated(names, view.chairs)
    _draw_header(canvas, view, players[season.to_act].name)

    latest = season.events[-cards.GARDENERS :]
    news = [tag for event in latest for tag in garden.news(event)]
    meadow = garden.meadow_of(season.week)
    for gardener, seat in enumerate(parts.seat_grid(cards.GARDENERS, top, _SEAT_HEIGHT)):
        canvas.part(_draw_backdrop, seat.inset(-parts.RING), meadow, gardener == season.to_act)
        tags = [tag for tag in news if tag.gardener == gardener]
        garden.draw_garden(canvas, _ground(seat), season.gardens[gardener], tags)
        _draw_plate(canvas, seat, view, players[gardener])
    return canvas.encode()


def _ground(seat: Box) -> Box:
    return Box(seat.left, seat.top + _PLATE_HEIGHT, garden.WIDTH, garden.HEIGHT)


def _draw_backdrop(canvas: Canvas, box: Box, meadow: str, active: bool) -> None:
    seat = box.inset(parts.RING)
    parts.seat_panel(canvas, seat, active=active)
    garden.draw_meadow(canvas, _ground(seat), meadow)


def _draw_header(canvas: Canvas, view: MatchView, to_act: str) -> None:
    season = view.season
    last_chance = season.week == cards.LAST_CRAFT_WEEK
    # Translators: About 24 letters fit.
    warning = tr_as("picture", "Last chance to Craft")
    note = warning if last_chance else words.season_note(view)
    parts.header(canvas, words.week_text(season.week), note, urgent=last_chance)
    parts.progress(canvas, season.turn // cards.GARDENERS, cards.WEEKS)
    parts.announce_turn(canvas, to_act)


def _draw_plate(canvas: Canvas, seat: Box, view: MatchView, player: DrawnPlayer) -> None:
    grown, standing = view.season.gardens[player.seat], view.gardeners[player.seat]
    parts.seat_heading(canvas, seat, player, grown.score, active=player.seat == view.season.to_act)

    left, right, y = seat.left + 14, seat.right - 12, seat.top + 78
    left += parts.counter(canvas, "kit/coin", str(standing.purse), (left, y)) + 8
    if standing.trophies:
        left += parts.counter(canvas, "kit/trophy", str(standing.trophies), (left, y)) + 8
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
