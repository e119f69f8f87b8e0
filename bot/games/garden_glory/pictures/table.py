"""The table: the face-up Bundles, and a Planter Box for each player under the season's sky."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from bot.games.garden_glory import words
from bot.games.garden_glory.pictures.result import draw_result
from bot.games.garden_glory.public import round_text
from bot.kit.game import Names
from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.kit.pictures.players import DrawnPlayer, seated
from bot.runtime.language import tr_as
from engine.garden_glory import cards
from engine.garden_glory.cards import Season
from engine.garden_glory.position import Growing, Position, Seat
from engine.garden_glory.view import View

_SHELF: Final = Box(parts.MARGIN, parts.HEADER_HEIGHT + 6, WIDTH - 2 * parts.MARGIN, 108)
_PLATE_HEIGHT: Final = 100
_SEAT_HEIGHT: Final = 316
_ICON: Final = 48
_SKIES: Final = {
    Season.SPRING: "kit/meadow-spring",
    Season.SUMMER: "kit/meadow-summer",
    Season.FALL: "kit/meadow-autumn",
    Season.WINTER: "garden_glory/meadow-winter",
}
# A plant's width, indexed by the Turns until it is ripe.
_GROWN: Final = (112, 80, 66, 54)


def draw_table(view: View, names: Names) -> bytes:
    """Draw all that is public."""
    position, top = view.position, _SHELF.bottom + parts.MARGIN + 3
    if position.to_act is None:
        return draw_result(view, names)
    players = seated(names, position.order)
    boxes = parts.seat_grid(len(players), top, _SEAT_HEIGHT)
    canvas = Canvas(boxes[-1].bottom + parts.MARGIN)
    _draw_header(canvas, position, players[position.order.index(position.to_act)].name)
    _draw_bundles(canvas, position.offers)
    for player, box in zip(players, boxes, strict=True):
        seat, active = position.seats[player.chair], player.chair == position.to_act
        parts.seat_panel(canvas, box, active=active)
        _draw_planter(canvas, box, seat, position.season)
        _draw_plate(canvas, box, seat, player, active=active)
    return canvas.encode()


def _draw_header(canvas: Canvas, position: Position, to_act: str) -> None:
    last = not position.rounds_left
    note = tr_as("picture", "Last round") if last else round_text(position)
    parts.header(canvas, str(words.SEASON_NAMES[position.season]), note, urgent=last)
    parts.progress(canvas, position.round, position.setup.rounds)
    parts.announce_turn(canvas, to_act)


def _draw_bundles(canvas: Canvas, offers: Sequence[str]) -> None:
    width = (_SHELF.width + parts.MARGIN) // cards.FACE_UP
    for index in range(cards.FACE_UP):
        card = Box(_SHELF.left + index * width, _SHELF.top, width - parts.MARGIN, _SHELF.height)
        if index >= len(offers):
            # Translators: No Bundle is left. About 15 letters fit.
            gone = tr_as("picture", "All claimed")
            canvas.panel(card, palette.MOSS, parts.RADIUS)
            canvas.text(gone, card.centre, fill=palette.PARCHMENT, room=card.width - 16)
            continue
        bundle, y = cards.BUNDLES[offers[index]], card.bottom - 33
        canvas.panel(card, palette.PARCHMENT, parts.RADIUS)
        canvas.sprite("garden_glory/bundle", (card.left + 27, card.top + 25), 36)
        name = words.bundle_name(offers[index])
        canvas.text(name, (card.left + 50, card.top + 26), align="left", room=card.width - 56)
        at = (card.right - 10, y)
        taken = canvas.text(f"+{bundle.points}", at, lettering.MEDIUM, align="right")
        step = min(_ICON + 2, (card.width - taken - 22) // len(bundle.needs))
        for place, kind in enumerate(bundle.needs):
            canvas.sprite(f"garden_glory/{kind}", (card.left + 32 + place * step, y), _ICON)


def _draw_planter(canvas: Canvas, box: Box, seat: Seat, season: Season) -> None:
    x, soil = box.centre[0], box.bottom - 66
    canvas.sprite(_SKIES[season], (x, box.bottom), box.width, standing=True)
    step = (box.width - 28) // cards.PLACES
    columns = [x + (2 * place + 1 - cards.PLACES) * step // 2 for place in range(cards.PLACES)]
    planted = [(plant, column) for plant, column in zip(seat.box, columns, strict=True) if plant]
    for plant, column in planted:
        drawing = f"garden_glory/{cards.PLANTS[plant.card].kind}-plant"
        canvas.sprite(drawing, (column, soil + 2), _GROWN[min(plant.wait, 3)], standing=True)
    canvas.sprite("garden_glory/planter", (x, box.bottom - 6), box.width - 12, standing=True)
    for plant, column in planted:
        _draw_label(canvas, plant, (column, soil))


def _draw_label(canvas: Canvas, plant: Growing, soil: Point) -> None:
    """Draw a plant's points, on gold if it is ripe, or else with the Turns that it still needs."""
    x, y = soil
    if plant.wait:
        parts.tag(canvas, ["garden_glory/hourglass"], str(plant.wait), (x, y - 121))
    else:
        canvas.panel(Box.around((x, y + 33), 76, 46), palette.GOLD, 23, palette.INK)
    canvas.text(str(cards.PLANTS[plant.card].points), (x, y + 33), lettering.MEDIUM)


def _draw_plate(canvas: Canvas, box: Box, seat: Seat, player: DrawnPlayer, *, active: bool) -> None:
    # Cover the top of the sky sprite, which is taller than the garden and reaches into the plate.
    ground = palette.GOLD if active else palette.CREAM
    canvas.panel(Box(box.left, box.top + 50, box.width, _PLATE_HEIGHT - 50), ground, 0)
    parts.seat_heading(canvas, box, player, seat.score, active=active)

    left, right, y = box.left + 14, box.right - 12, box.top + 77
    left += parts.counter(canvas, "garden_glory/cards", str(seat.held), (left, y)) + 10
    for token, count in sorted(Counter(seat.tokens).items()):
        canvas.sprite(f"garden_glory/{token}", (left + 20, y), 42)
        left += 43
        if count > 1:
            left += canvas.text(str(count), (left, y), align="left") + 4
    if seat.bundles:
        claimed = str(len(seat.bundles))
        at = (right - parts.counter_width(claimed), y)
        parts.counter(canvas, "garden_glory/bundle", claimed, at)
