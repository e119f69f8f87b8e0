"""The table: four gardens under the Week's header."""

from collections.abc import Sequence

from bot.pictures import palette
from bot.pictures.canvas import Canvas
from bot.pictures.root_rivals.gardeners import drawn_names
from engine.root_rivals.match import MatchView


def draw_table(view: MatchView, names: Sequence[str]) -> bytes:
    canvas = Canvas(600)
    canvas.text(f"Week {view.season.week}", (450, 50), fill=palette.CREAM)
    for index, name in enumerate(drawn_names(view, names)):
        garden = view.season.gardens[index]
        plots = ", ".join(f"{plot.plant or 'open'} {plot.growth}" for plot in garden.plots)
        line = f"{index + 1} {name}: {plots}"
        canvas.text(line, (450, 150 + 110 * index), fill=palette.CREAM, room=860)
    return canvas.encode()
