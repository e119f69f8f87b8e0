"""One garden: its plants, what is built around them, and what just happened there."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import Box, Canvas, Point
from bot.kit.text import signed
from bot.runtime.language import tr_as
from engine.root_rivals import cards, effects
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.moves import Action

WIDTH: Final = 432
HEIGHT: Final = 256

_PLOT_WIDTH: Final = 141
_BED_WIDTH: Final = 132
_SOIL: Final = 170  # pixels from the garden's top to the soil line
_GROWTH_SIZE: Final = 46
_LARGEST_PLANT: Final = 146
_TAG_ROOM, _WIDE_TAG_ROOM = 100, 300  # for the word in a tag over one plot, and over the garden
# The Growth at which a plant's second, third and fourth drawings begin.
_STAGES: Final = {cards.BAMBOO: (5, 12, 22), cards.ROSE: (10, 15, 24), cards.OAK: (13, 19, 28)}


class MoveTag(NamedTuple):
    """A tag that is drawn over a garden, to show a recent move."""

    gardener: int
    plot: int | None  # None if the news is about no particular plot
    icons: tuple[str, ...]
    text: str
    alarm: bool = False


def news(event: Event) -> Iterator[MoveTag]:
    move, gardener = event.move, event.gardener
    if move.action is Action.CRAFT:
        # Translators: A tag beside the icon of a card that was just crafted. About 16 letters fit.
        crafted = tr_as("picture", "Crafted")
        yield MoveTag(gardener, None, ("root_rivals/craft", _icon(move.card)), crafted)
        return
    poached = move.card == cards.SPADE
    if poached:
        if (home := effects.scion_plot(event.before, gardener, move)) is not None:
            scion = effects.cut(event.before, move)
            yield MoveTag(gardener, home, (_icon(scion),), signed(cards.SCIONS[scion][1]))
        gardener = move.target[0]
    before, after = event.before[gardener].plots, event.after[gardener].plots
    gains = [new.growth - old.growth for old, new in zip(before, after, strict=True)]
    icons = ("root_rivals/tend" if move.action is Action.TEND else _icon(move.card),)
    # A target's last number is the plot acted on. A move without a target feeds every plant.
    plots = move.target[-1:] or [index for index, gain in enumerate(gains) if gain]
    # Translators: A tag over whatever was just put in a plot. Only 5 letters fit.
    new = tr_as("picture", "New")
    for index in plots:
        gain = gains[index]
        text = signed(gain) if gain and move.card not in cards.PLANTS else new
        yield MoveTag(gardener, index, icons, text, poached)
    if not plots:
        # Translators: A tag over a garden whose gardener chose to Tend. About 16 letters fit.
        tended = tr_as("picture", "Tended")
        yield MoveTag(gardener, None, icons, tended if move.action is Action.TEND else new)


def meadow_of(week: int) -> str:
    return "spring" if week <= 3 else "summer" if week < cards.LAST_CRAFT_WEEK else "autumn"


def draw_meadow(canvas: Canvas, box: Box, meadow: str) -> None:
    canvas.sprite(f"kit/meadow-{meadow}", box.centre, WIDTH)
    for number, x in enumerate(_columns(box), 1):
        # Translators: Under a garden's bed. A word of over 5 letters may be left out.
        label = tr_as("picture", "Plot {plot}", plot=number)
        fits = lettering.width(label, lettering.SMALL) < _PLOT_WIDTH
        canvas.text(label if fits else str(number), (x, box.bottom - 19), fill=palette.MOSS)


def draw_garden(canvas: Canvas, box: Box, garden: Garden, tags: Iterable[MoveTag]) -> None:
    """Draw a garden's plants, buildings and tags over its background."""
    soil = box.top + _SOIL
    columns = _columns(box)
    for plot, x in zip(garden.plots, columns, strict=True):
        if plot.greenhouse:
            canvas.sprite("root_rivals/glasshouse", (x, soil + 8), _PLOT_WIDTH, standing=True)
    # Draw the Fence after the Greenhouses, so that three of them cannot hide it.
    if garden.fenced:
        canvas.sprite("root_rivals/fenced", (box.centre[0], soil + 14), WIDTH, standing=True)
    for plot, x in zip(garden.plots, columns, strict=True):
        _draw_plot(canvas, plot, (x, soil))

    rows = [0] * cards.PLOTS  # the next free row of tags over each plot
    for tag in tags:
        covered = range(cards.PLOTS) if tag.plot is None else [tag.plot]
        row = max(rows[index] for index in covered)
        for index in covered:
            rows[index] = row + 1
        x = box.centre[0] if tag.plot is None else columns[tag.plot]
        centre = (x, box.top + 27 + row * (parts.TAG_HEIGHT - 6))
        room = _WIDE_TAG_ROOM if tag.plot is None else _TAG_ROOM
        text, _ = lettering.fit(tag.text, lettering.SMALL, room)
        parts.tag(canvas, tag.icons, text, centre, alarm=tag.alarm)


def draw_plant(canvas: Canvas, plot: Plot, foot: Point, scale: float = 1) -> None:
    if plot.plant is None:
        return
    stage = 1 + bisect_right(_STAGES[plot.plant], plot.growth)
    # Growth has no limit, so the width follows its square root. It is rounded to steps of 6 pixels,
    # so that few sprites need caching.
    width = min(56 + 16 * math.sqrt(plot.growth), _LARGEST_PLANT) * scale // 6 * 6
    canvas.sprite(f"root_rivals/{plot.plant}-{stage}", foot, int(width), standing=True)


def _columns(box: Box) -> list[int]:
    return [box.centre[0] + (index - 1) * _PLOT_WIDTH for index in range(cards.PLOTS)]


def _draw_plot(canvas: Canvas, plot: Plot, soil: Point) -> None:
    x, y = soil
    draw_plant(canvas, plot, (x, y - 2))
    canvas.sprite("root_rivals/bed", (x, y + 20), _BED_WIDTH)
    if plot.enriched:
        canvas.sprite("root_rivals/enriched", (x, y + 6), _BED_WIDTH, standing=True)
        canvas.text(f"+{cards.ENRICHED_SOIL}", (x, y + 27), fill=palette.MOSS)
    if plot.mulched:
        canvas.sprite("root_rivals/mulched", (x, y + 8), _BED_WIDTH, standing=True)
    if plot.fertilizer:
        canvas.sprite("root_rivals/fertilizer", (x + 42, y + 4), 54, standing=True)
    if plot.fertilizer > 1:
        canvas.dot((x + 40, y - 68), 27, palette.CREAM, palette.INK)
        canvas.text(f"×{plot.fertilizer}", (x + 40, y - 68))
    if plot.plant:
        canvas.text(str(plot.growth), (x, y + 27), _GROWTH_SIZE)


def _icon(card: cards.Card) -> str:
    if card in cards.PLANTS:
        return "kit/sprout"
    return "root_rivals/scion" if card in cards.SCIONS else f"root_rivals/{card}"
