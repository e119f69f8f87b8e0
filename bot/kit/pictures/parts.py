"""The parts that every game's pictures share: headers, seats, badges, counters and tags."""

from collections.abc import Callable, Sequence
from typing import Final

from bot.kit.pictures import lettering, palette
from bot.kit.pictures.canvas import WIDTH, Box, Canvas, Point
from bot.kit.pictures.players import SMALL_PORTRAIT, DrawnPlayer
from bot.runtime.language import tr_as

MARGIN: Final = 12
HEADER_HEIGHT: Final = 100
RADIUS: Final = 18
TAG_HEIGHT: Final = 46
RING: Final = 9  # how far the ring of the seat to act reaches past its box

_BADGE: Final = 50
_ICON: Final = 36
_SCORE_SIZE: Final = 60
_HEADER_SIDE: Final = 22
_HEADER_LINES: Final = (31, 74)
_PROGRESS: Final = Box(0, _HEADER_LINES[1] - 27, 400, 60)


def title(canvas: Canvas, text: str) -> None:
    """A header with no note beside its title."""
    at, room = (_HEADER_SIDE, HEADER_HEIGHT // 2), WIDTH - 2 * _HEADER_SIDE
    canvas.text(text, at, lettering.LARGE, palette.CREAM, "left", room)


def header(canvas: Canvas, text: str, note: str, *, urgent: bool = False) -> None:
    """A game's title line. `progress` fits under its text, and `announce` under its note."""
    y, right = _HEADER_LINES[0], WIDTH - _HEADER_SIDE
    taken = canvas.text(text, (_HEADER_SIDE, y), lettering.LARGE, palette.CREAM, "left", room=400)
    note, _ = lettering.fit(note, lettering.SMALL, WIDTH - 2 * _HEADER_SIDE - taken - 40)
    if urgent:
        width = lettering.width(note, lettering.SMALL) + 32
        canvas.panel(Box(right - width + 8, y - 23, width, 42), palette.CREAM, 21)
        canvas.text(note, (right - 8, y - 2), fill=palette.BERRY, align="right")
    else:
        canvas.text(note, (right, y - 2), fill=palette.PARCHMENT, align="right")


def announce(canvas: Canvas, icon: str, sentence: Callable[[str], str], name: str = "") -> None:
    """Say whose Turn or win it is. A long name is shortened, but the words around it never are."""
    y, right, room = _HEADER_LINES[1], WIDTH - _HEADER_SIDE, 430
    spare = room - 6 - lettering.width(sentence(""), lettering.SMALL)
    text = sentence(lettering.fit(name, lettering.SMALL, spare)[0] if name else "")
    width = canvas.text(text, (right, y), lettering.MEDIUM, palette.GOLD, "right", room)
    canvas.sprite(icon, (right - width - 24, y), _ICON)


def announce_turn(canvas: Canvas, name: str) -> None:
    announce(canvas, "kit/pointer", lambda name: tr_as("picture", "{name}’s Turn", name=name), name)


def announce_winner(canvas: Canvas, name: str) -> None:
    announce(canvas, "kit/trophy", lambda name: tr_as("picture", "{name} wins!", name=name), name)


def progress(canvas: Canvas, done: int, total: int) -> None:
    """Draw a progress bar: a row of seeds that sprout one by one, ending in a basket."""
    canvas.part(_progress, _PROGRESS, done, total)


def _progress(canvas: Canvas, box: Box, done: int, total: int) -> None:
    left, y, step = box.left + _HEADER_SIDE + 14, box.centre[1], 320 // total
    canvas.panel(Box(left, y - 2, step * total, 5), palette.MOSS, 0)
    for index in range(total):
        centre = (left + index * step, y)
        if index == done:
            canvas.dot(centre, 19, palette.GOLD)
            canvas.sprite("kit/sprout", centre, 28)
        elif index < done:
            canvas.dot(centre, 12, palette.LEAF)
        else:
            canvas.dot(centre, 10, palette.LEAF)
            canvas.dot(centre, 7, palette.FOREST)
    canvas.sprite("kit/basket", (left + total * step + 4, y - 4), 44)


def seat_grid(seats: int, top: int, height: int, columns: int = 2) -> list[Box]:
    """A box for each seat, in rows across the picture. One alone in its row is centred."""
    width, boxes = (WIDTH - MARGIN) // columns - MARGIN, []
    for seat in range(seats):
        row, column = divmod(seat, columns)
        alone = seat == seats - 1 and not column
        left = (WIDTH - width) // 2 if alone else MARGIN + column * (width + MARGIN)
        boxes.append(Box(left, top + row * (height + MARGIN), width, height))
    return boxes


def seat_panel(canvas: Canvas, box: Box, *, active: bool) -> None:
    """Draw the background of one seat's area. The seat to act is gold, with a ring around it."""
    if active:
        canvas.panel(box.inset(-RING), palette.CREAM, RADIUS + RING)
        canvas.panel(box.inset(-3), palette.INK, RADIUS + 3)
    canvas.panel(box, palette.GOLD if active else palette.CREAM, RADIUS)


def seat_badge(canvas: Canvas, seat: int, centre: Point, size: int = _BADGE) -> None:
    """A seat's number, on its own shape and colour. Seats count from 0, and are shown from 1."""
    canvas.sprite(f"kit/seat-{seat + 1}", centre, size)
    if size >= lettering.MEDIUM:
        canvas.text(str(seat + 1), centre, fill=palette.CREAM)


def name_plate(canvas: Canvas, player: DrawnPlayer, at: Point, room: int, *, active: bool) -> None:
    """Draw a seat's badge, name and portrait, starting at `at`. The seat to act gets a pointer."""
    x, y = at
    if active:
        canvas.sprite("kit/pointer-dark", (x + 12, y), _ICON)
        x += 28
    seat_badge(canvas, player.seat, (x + _BADGE // 2, y))
    x += _BADGE + 6
    right = at[0] + room - (SMALL_PORTRAIT if player.portrait else 0)
    x += canvas.text(player.name, (x, y), lettering.MEDIUM, align="left", room=right - x)
    if player.portrait:  # It reaches over the panel's top edge, to keep clear of the line below.
        canvas.sprite(player.portrait, (x + 8 + SMALL_PORTRAIT // 2, y - 9), SMALL_PORTRAIT)


def seat_heading(
    canvas: Canvas, box: Box, player: DrawnPlayer, score: int, *, active: bool
) -> None:
    """The top line of a seat's box: its score, and its name plate in the room that is left."""
    left, right, y = box.left + 10, box.right - 12, box.top + 32
    taken = canvas.text(str(score), (right, y), _SCORE_SIZE, align="right")
    room = right - left - 24 - taken
    name_plate(canvas, player, (left, y), room, active=active)


def counter_width(text: str) -> int:
    return _ICON + 2 + lettering.width(text, lettering.SMALL)


def counter(canvas: Canvas, icon: str, text: str, at: Point) -> int:
    """An icon and its number, starting at `at`. Returns their width."""
    canvas.sprite(icon, (at[0] + _ICON // 2, at[1]), _ICON)
    canvas.text(text, (at[0] + _ICON + 2, at[1]), align="left")
    return counter_width(text)


def tag(
    canvas: Canvas, icons: Sequence[str], text: str, centre: Point, *, alarm: bool = False
) -> None:
    """Draw a rounded label with icons and a word. `alarm` makes it red, for bad news."""
    width = len(icons) * (_ICON + 2) + lettering.width(text, lettering.SMALL) + 24
    canvas.part(_tag, Box.around(centre, width, TAG_HEIGHT), tuple(icons), text, alarm)


def _tag(canvas: Canvas, box: Box, icons: Sequence[str], text: str, alarm: bool) -> None:
    fill, ink = (palette.BERRY, palette.CREAM) if alarm else (palette.CREAM, palette.INK)
    canvas.panel(box, fill, TAG_HEIGHT // 2, palette.INK)
    x, y = box.left + 11, box.centre[1]
    for icon in icons:
        canvas.sprite(icon, (x + _ICON // 2, y), _ICON)
        x += _ICON + 2
    canvas.text(text, (x, y), fill=ink, align="left")
