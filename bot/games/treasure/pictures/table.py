"""The table: a row for each player, with a digging spot for each Treasure needed to win."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bot.kit.game import Names
from bot.kit.pictures import palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.pictures.players import LARGE_PORTRAIT, DrawnPlayer, seated
from bot.kit.results import game_note
from bot.kit.text import ordinal
from bot.runtime.language import Text, lazy_as, tr, tr_n
from engine.game import places
from engine.treasure.cards import EXTRA_DRAWS
from engine.treasure.events import What
from engine.treasure.view import View

_ROW_HEIGHT: Final = 176
_GROUND_WIDTH: Final = 576
_LARGEST_CHEST: Final = 104
_SCORE_SIZE: Final = 76
_EMBLEM: Final = 58


class EventTag(NamedTuple):
    icon: str
    text: Text
    alarm: bool = False


# _TAGS marks the player who acted, and _RIVALS_TAGS the rival who was targeted.
_TAGS: Final = {
    What.FOUND: EventTag("treasure/gem", "+1"),
    What.TRAPPED: EventTag("treasure/trap", "−1", alarm=True),
    # Translators: A tag beside a Trap's icon. All these tags are best under 10 letters.
    What.TRAP_BLOCKED: EventTag("treasure/trap", lazy_as("picture", "Blocked")),
    What.TRAP_HARMLESS: EventTag("treasure/trap", lazy_as("picture", "No loss")),
    What.SKIPPED: EventTag("treasure/hourglass", lazy_as("picture", "Skipped"), alarm=True),
    What.STOLE: EventTag("treasure/mask", "+1"),
    # Translators: A tag: their Steal failed.
    What.STEAL_BLOCKED: EventTag("treasure/mask", lazy_as("picture", "Foiled")),
    # Translators: A tag beside a shield: they have put up a Protect.
    What.PROTECTED: EventTag("treasure/shield", lazy_as("picture", "Up")),
    What.DOUBLED: EventTag("treasure/card", f"+{EXTRA_DRAWS}"),
    What.TRADED: EventTag("treasure/arrows", lazy_as("picture", "Trade")),
    What.SWAPPED: EventTag("treasure/arrows", lazy_as("picture", "Swap")),
}
_RIVALS_TAGS: Final = {
    What.STOLE: EventTag("treasure/mask", "−1", alarm=True),
    # Translators: A tag beside a shield: their Protect stopped a Steal.
    What.STEAL_BLOCKED: EventTag("treasure/shield", lazy_as("picture", "Saved")),
    What.TRADED: _TAGS[What.TRADED],
    What.SWAPPED: _TAGS[What.SWAPPED],
    What.DISCARDED: EventTag("treasure/card", "−1", alarm=True),
}


def draw_table(view: View, names: Names) -> bytes:
    """Draw all that is public, in play or at the end."""
    players = seated(names, range(len(view.seats)))
    top, step = parts.HEADER_HEIGHT + 10, _ROW_HEIGHT + parts.MARGIN + 2
    canvas = Canvas(top + len(view.seats) * step)
    lit = view.scores.index(view.options.target) if view.to_act is None else view.to_act
    _draw_header(canvas, view, players[lit].name)
    for chair, player in enumerate(players):
        row = Box(parts.MARGIN, top + chair * step, WIDTH - 2 * parts.MARGIN, _ROW_HEIGHT)
        ground = Box(row.right - _GROUND_WIDTH, row.top, _GROUND_WIDTH, row.height)
        parts.seat_panel(canvas, row, active=chair == lit)
        plate = row._replace(width=row.width - ground.width)
        _draw_plate(canvas, plate, view, player)
        _draw_ground(canvas, ground, view, chair)
    return canvas.encode()


def tags(view: View, chair: int) -> Iterator[EventTag]:
    """What lately happened to a player, oldest first."""
    for event in view.recent:
        if event.chair == chair and event.what in _TAGS:
            yield _TAGS[event.what]
        elif event.rival == chair and event.what in _RIVALS_TAGS:
            yield _RIVALS_TAGS[event.what]


def _draw_header(canvas: Canvas, view: View, name: str) -> None:
    round_ = tr("Round {round}", round=view.round)
    parts.header(canvas, round_, game_note(view))
    if view.to_act is None:
        parts.announce_winner(canvas, name)
    else:
        parts.announce_turn(canvas, name)
    canvas.sprite("treasure/card", (38, 76), 38)
    deck = tr_n("{count} to draw", "{count} to draw", view.deck_count)
    canvas.text(deck, (62, 76), fill=palette.PARCHMENT, align="left", room=330)


def _draw_plate(canvas: Canvas, plate: Box, view: View, player: DrawnPlayer) -> None:
    seat, left = view.seats[player.chair], plate.left + 10
    at, room = (left, plate.top + 34), plate.width - 16
    without_portrait = player._replace(portrait=None)  # There is room for a larger one below.
    parts.name_plate(canvas, without_portrait, at, room, active=player.chair == view.to_act)

    x, y = left + 6, plate.top + 98
    x += canvas.text(str(seat.treasures), (x, y), _SCORE_SIZE, align="left")
    canvas.text(f"/{view.options.target}", (x + 4, y + 14), fill=palette.FADED_INK, align="left")
    emblems = ["treasure/shield"] * seat.protected + ["treasure/hourglass"] * seat.skipping
    x = plate.right - 40
    if player.portrait:
        canvas.sprite(player.portrait, (x - 12, plate.bottom + 1), LARGE_PORTRAIT, standing=True)
        x -= LARGE_PORTRAIT - 12
    for index, emblem in enumerate(() if view.to_act is None else emblems):
        canvas.sprite(emblem, (x, y - 8 + index * _EMBLEM), _EMBLEM)

    y = plate.bottom - 24
    left += parts.counter(canvas, "treasure/card", str(seat.cards), (left, y)) + 16
    if wins := view.setting.wins[player.chair]:
        parts.counter(canvas, "kit/trophy", str(wins), (left, y))


def _draw_ground(canvas: Canvas, ground: Box, view: View, chair: int) -> None:
    canvas.sprite("treasure/ground", ground.centre, ground.width)
    target, held = view.options.target, view.scores[chair]
    step = (ground.width - 20) // target
    for index in range(target):
        at = (ground.left + 10 + index * step + step // 2, ground.bottom - 10)
        sprite = "treasure/chest" if index < held else "treasure/spot"
        canvas.sprite(sprite, at, min(step, _LARGEST_CHEST), standing=True)

    y = ground.top + 32
    if view.to_act is not None:
        _draw_tags(canvas, ground, y, list(tags(view, chair)))
    elif held == target:
        canvas.sprite("kit/laurels", (ground.centre[0], y + 4), 170)
    else:
        parts.tag(canvas, [], ordinal(places(view.scores)[chair]), (ground.centre[0], y))


def _draw_tags(canvas: Canvas, ground: Box, y: int, news: list[EventTag]) -> None:
    """Draw the tags, dropping the oldest until the rest fit."""
    widths = [parts.counter_width(str(tag.text)) + 30 for tag in news]
    while sum(widths) > ground.width - 8:
        del news[0], widths[0]
    x = ground.centre[0] - sum(widths) // 2
    for tag, width in zip(news, widths, strict=True):
        parts.tag(canvas, [tag.icon], str(tag.text), (x + width // 2, y), alarm=tag.alarm)
        x += width
