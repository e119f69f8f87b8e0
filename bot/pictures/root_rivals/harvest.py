"""Harvest Day: the podium, the payouts, and each score over the Weeks."""

from collections.abc import Sequence
from typing import Final

from bot.pictures import lettering, palette, parts
from bot.pictures.canvas import WIDTH, Box, Canvas
from bot.pictures.chart import Axes
from bot.pictures.root_rivals.garden import draw_plant
from bot.pictures.root_rivals.gardeners import drawn_names, holdings
from engine.game import places
from engine.root_rivals import cards, effects, stakes
from engine.root_rivals.match import MatchView
from engine.root_rivals.season import SeasonView

_FAIR: Final = Box(parts.MARGIN, parts.HEADER_HEIGHT + 6, WIDTH - 2 * parts.MARGIN, 440)
_PAGE: Final = Box(_FAIR.left, _FAIR.bottom + parts.MARGIN, _FAIR.width, 272)
_STEP_WIDTH: Final = 214
_GROUND: Final = _FAIR.bottom - 98
# By place: its name, and its step's height and colour.
_STEPS: Final = {
    1: ("1st", 192, palette.GOLD),
    2: ("2nd", 164, palette.SILVER),
    3: ("3rd", 142, palette.BRONZE),
    4: ("4th", 124, palette.PARCHMENT),
}
# By how many plants stand on a step: where each one goes, and at what scale.
_DISPLAYS: Final = (
    (),
    ((0, 0.86),),
    ((46, 0.76), (-34, 0.86)),
    ((60, 0.68), (-60, 0.68), (0, 0.86)),
)
_BADGE: Final = 44


def draw_harvest(view: MatchView, names: Sequence[str]) -> bytes:
    """A finished Season, whose purses already hold the payouts. `names` is by chair."""
    if view.season.to_act is not None:
        raise ValueError("Harvest Day cannot be drawn before the Season's last Turn")
    canvas, names = Canvas(_PAGE.bottom + parts.MARGIN), drawn_names(view, names)
    parts.header(canvas, "Harvest Day", f"Season {view.season_number}")
    canvas.sprite("kit/fair", _FAIR.centre, _FAIR.width)
    parts.progress(canvas, cards.WEEKS, cards.WEEKS)
    scores = view.season.scores
    first, second, *rest = sorted(range(cards.GARDENERS), key=lambda g: -scores[g])
    winners = scores.count(scores[first])
    if winners == 1:
        parts.announce(canvas, "kit/trophy", names[first], " wins!")
    else:
        parts.announce(canvas, "kit/trophy", str(winners), "-way tie for 1st!")
    # A lone winner stands between the runners-up; joint winners read from the left.
    order = [second, first, *rest] if winners == 1 else [first, second, *rest]
    for column, gardener in enumerate(order):
        x = _FAIR.centre[0] + (2 * column - 3) * _STEP_WIDTH // 2
        _draw_step(canvas, x, view, gardener, names[gardener])
    _draw_race(canvas, view.season)
    return canvas.encode()


def weekly_scores(season: SeasonView) -> list[list[int]]:
    """For each gardener, the score at the end of each Week so far."""
    last_turns = effects.events(season.moves)[cards.GARDENERS - 1 :: cards.GARDENERS]
    weeks = [effects.after_turn(event.after, event.turn) for event in last_turns]
    return [[gardens[gardener].score for gardens in weeks] for gardener in range(cards.GARDENERS)]


def _draw_step(canvas: Canvas, x: int, view: MatchView, gardener: int, name: str) -> None:
    scores, standing = view.season.scores, view.gardeners[gardener]
    place = places(scores)[gardener]
    ordinal, height, colour = _STEPS[place]
    step = Box.around((x, _GROUND - height // 2), _STEP_WIDTH - 12, height)

    # The largest plant goes last, in front of the others.
    plants = [plot for plot in view.season.gardens[gardener].plots if plot.plant]
    plants.sort(key=lambda plot: plot.growth)
    for plot, (offset, scale) in zip(plants, _DISPLAYS[len(plants)], strict=True):
        draw_plant(canvas, plot, (x + offset, step.top + 2), scale)
    canvas.panel(step, colour, 8, palette.INK)
    canvas.panel(Box(step.left - 5, step.top, step.width + 10, 16), palette.WOOD, 7, palette.INK)
    y = step.top + 43
    canvas.text(ordinal, (step.left + 14, y), lettering.MEDIUM, align="left")
    canvas.text(str(scores[gardener]), (step.right - 14, y), lettering.LARGE, align="right")
    if place == 1:
        canvas.sprite("kit/laurels", (x, step.top + 101), 170)
    y = step.bottom - 32
    parts.seat_badge(canvas, gardener, (step.left + 35, y))
    parts.tag(canvas, ["kit/coin"], f"+{stakes.payouts(scores)[gardener]}", (x + 30, y))

    canvas.text(name, (x, _GROUND + 26), lettering.MEDIUM, room=step.width)
    y = _GROUND + 70
    if standing.out:
        parts.tag(canvas, ["kit/coin"], f"{standing.purse} · Out", (x, y), alarm=True)
        return
    counters = holdings(standing)
    left = x + 5 - sum(parts.counter_width(number) + 10 for _, number in counters) // 2
    for icon, number in counters:
        left += parts.counter(canvas, icon, number, (left, y)) + 10


def _draw_race(canvas: Canvas, season: SeasonView) -> None:
    canvas.panel(_PAGE, palette.CREAM, parts.RADIUS)
    series = weekly_scores(season)
    plot = Box(_PAGE.left + 76, _PAGE.top + 28, _PAGE.width - 120, _PAGE.height - 84)
    weeks = [str(week) for week in range(1, cards.WEEKS + 1)]
    axes = Axes(plot, weeks, [0, *map(max, series)])
    axes.draw(canvas)
    canvas.text("Week", (_PAGE.left + 14, plot.bottom + 30), fill=palette.FADED_INK, align="left")

    lines = [axes.points(scores) for scores in series]
    ranked = sorted(range(cards.GARDENERS), key=lambda g: -series[g][-1])
    badges = _spread([lines[g][-1][1] for g in ranked], _PAGE.top + 28, _PAGE.bottom - 56)
    for gardener, y in reversed(list(zip(ranked, badges, strict=True))):
        badge, colour = (_PAGE.right - 34, y), palette.SEATS[gardener]
        canvas.line([lines[gardener][-1], badge], colour, 2)
        canvas.line(lines[gardener], colour, 6)
        for point in lines[gardener]:
            parts.seat_badge(canvas, gardener, point, 24)
        parts.seat_badge(canvas, gardener, badge, _BADGE)


def _spread(heights: Sequence[int], top: int, bottom: int) -> list[int]:
    """Move badges, given from the top down, apart until none covers another."""
    spread = []
    for index, y in enumerate(heights):
        spread.append(min(max(y, top), bottom - (len(heights) - 1 - index) * _BADGE))
        top = spread[-1] + _BADGE
    return spread
