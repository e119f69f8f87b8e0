"""Harvest Day: the podium, the payouts, and each score over the Weeks."""

from collections.abc import Sequence

from bot.pictures import palette
from bot.pictures.canvas import Canvas
from bot.pictures.root_rivals.gardeners import drawn_names
from engine.root_rivals import stakes
from engine.root_rivals.match import MatchView


def draw_harvest(view: MatchView, names: Sequence[str]) -> bytes:
    canvas, scores = Canvas(600), view.season.scores
    for index, name in enumerate(drawn_names(view, names)):
        line = f"{name}: {scores[index]}, {stakes.payouts(scores)[index]} GP"
        canvas.text(line, (450, 150 + 110 * index), fill=palette.CREAM, room=860)
    return canvas.encode()
