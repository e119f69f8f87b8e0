"""A finished game's podium, at the fair."""

from collections.abc import Sequence
from typing import Final

from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.pictures.players import LARGE_PORTRAIT, DrawnPlayer
from bot.kit.text import ordinal
from bot.runtime.language import tr_n
from engine.game import places

FAIR: Final = Box(parts.MARGIN, parts.HEADER_HEIGHT + 6, WIDTH - 2 * parts.MARGIN, 440)
GROUND: Final = FAIR.bottom - 98

_STEP_WIDTH: Final = 214
# By place: its step's height and colour.
_STEPS: Final = {
    1: (192, palette.GOLD),
    2: (164, palette.SILVER),
    3: (142, palette.BRONZE),
    4: (124, palette.PARCHMENT),
}


def set_up(
    canvas: Canvas, players: Sequence[DrawnPlayer], scores: Sequence[int]
) -> dict[DrawnPlayer, Box]:
    """Draw the fair and announce the winner. Returns where each step goes. `scores` is by seat."""
    canvas.sprite("kit/fair", FAIR.centre, FAIR.width)
    ranks = places(scores)
    order = sorted(players, key=lambda player: ranks[player.seat])
    if (winners := ranks.count(1)) == 1:
        parts.announce_winner(canvas, order[0].name)
        # A sole winner stands second from the left; joint winners are lined up from the left.
        order[:2] = order[1], order[0]
    else:
        # Translators: In a picture, with room for about 22 letters.
        tie = tr_n("{count}-way tie for 1st!", "{count}-way tie for 1st!", winners)
        parts.announce(canvas, "kit/trophy", lambda _: tie)
    steps = {}
    for column, player in enumerate(order):
        x = FAIR.centre[0] + (2 * column + 1 - len(order)) * _STEP_WIDTH // 2
        height = _STEPS[ranks[player.seat]][0]
        steps[player] = Box.around((x, GROUND - height // 2), _STEP_WIDTH - 12, height)
    return steps


def draw_step(canvas: Canvas, step: Box, player: DrawnPlayer, scores: Sequence[int]) -> None:
    """Draw a step with its place, score, badge and name. Call it after drawing what is on top."""
    place, x = places(scores)[player.seat], step.centre[0]
    _, colour = _STEPS[place]
    if player.portrait:
        at = (step.left + LARGE_PORTRAIT // 2 - 8, step.top + 5)
        canvas.sprite(player.portrait, at, LARGE_PORTRAIT, standing=True)
    canvas.panel(step, colour, 8, palette.INK)
    canvas.panel(Box(step.left - 5, step.top, step.width + 10, 16), palette.WOOD, 7, palette.INK)
    y = step.top + 43
    taken = canvas.text(ordinal(place), (step.left + 14, y), lettering.MEDIUM, align="left")
    at, room = (step.right - 14, y), step.width - 34 - taken
    canvas.text(str(scores[player.seat]), at, lettering.LARGE, align="right", room=room)
    if place == 1:
        canvas.sprite("kit/laurels", (x, step.top + 101), 170)
    parts.seat_badge(canvas, player.seat, (step.left + 35, step.bottom - 32))
    canvas.text(player.name, (x, GROUND + 26), lettering.MEDIUM, room=step.width)
