"""Harvest Day: the podium, the payouts, and each score over the Weeks."""

from collections.abc import Sequence
from typing import Final

from bot.games.root_rivals import words
from bot.games.root_rivals.pictures.garden import draw_plant
from bot.kit.game import Names
from bot.kit.pictures import lettering, palette, parts, podium
from bot.kit.pictures.canvas import Box, Canvas
from bot.kit.pictures.chart import Axes
from bot.kit.pictures.players import DrawnPlayer, seated
from bot.runtime.language import tr, tr_as
from engine.root_rivals import cards, effects, stakes
from engine.root_rivals.match import MatchView
from engine.root_rivals.season import SeasonView

_PAGE: Final = Box(podium.FAIR.left, podium.FAIR.bottom + parts.MARGIN, podium.FAIR.width, 272)
# Each plant's x offset and scale, indexed by how many plants stand on the step.
_DISPLAYS: Final = (
    (),
    ((0, 0.86),),
    ((46, 0.76), (-34, 0.86)),
    ((60, 0.68), (-60, 0.68), (0, 0.86)),
)
_BADGE: Final = 44


def draw_harvest(view: MatchView, names: Names) -> bytes:
    """Draw a finished Season, whose purses already hold the payouts."""
    canvas = Canvas(_PAGE.bottom + parts.MARGIN)
    parts.header(canvas, tr("Harvest Day"), words.season_note(view))
    parts.progress(canvas, cards.WEEKS, cards.WEEKS)
    steps = podium.set_up(canvas, seated(names, view.chairs), view.season.scores)
    for player, step in steps.items():
        _draw_step(canvas, step, view, player)
    _draw_race(canvas, view.season)
    return canvas.encode()


def weekly_scores(season: SeasonView) -> list[list[int]]:
    """For each gardener, the score at the end of each Week so far."""
    last_turns = season.events[cards.GARDENERS - 1 :: cards.GARDENERS]
    weeks = [effects.after_turn(event.after, event.turn) for event in last_turns]
    return [[gardens[gardener].score for gardens in weeks] for gardener in range(cards.GARDENERS)]


def _draw_step(canvas: Canvas, step: Box, view: MatchView, player: DrawnPlayer) -> None:
    scores, standing, x = view.season.scores, view.gardeners[player.seat], step.centre[0]

    # The largest plant goes last, in front of the others.
    plants = [plot for plot in view.season.gardens[player.seat].plots if plot.plant]
    plants.sort(key=lambda plot: plot.growth)
    for plot, (offset, scale) in zip(plants, _DISPLAYS[len(plants)], strict=True):
        draw_plant(canvas, plot, (x + offset, step.top + 2), scale)
    podium.draw_step(canvas, step, player, scores)
    payout = f"+{stakes.payouts(scores)[player.seat]}"
    parts.tag(canvas, ["kit/coin"], payout, (x + 30, step.bottom - 32))

    y = podium.GROUND + 70
    if standing.out:
        # Translators: A purse too small to play on with. Only 4 letters fit in place of "Out".
        out = tr_as("picture", "{gold} · Out", gold=standing.purse)
        out, _ = lettering.fit(out, lettering.SMALL, step.width - 50)
        parts.tag(canvas, ["kit/coin"], out, (x, y), alarm=True)
        return
    counters = [("kit/coin", str(standing.purse))]
    if standing.trophies:
        counters.append(("kit/trophy", str(standing.trophies)))
    left = x + 5 - sum(parts.counter_width(number) + 10 for _, number in counters) // 2
    for icon, number in counters:
        left += parts.counter(canvas, icon, number, (left, y)) + 10


def _draw_race(canvas: Canvas, season: SeasonView) -> None:
    canvas.panel(_PAGE, palette.CREAM, parts.RADIUS)
    series = weekly_scores(season)
    plot = Box(_PAGE.left + 76, _PAGE.top + 28, _PAGE.width - 120, _PAGE.height - 84)
    weeks = [str(week) for week in range(effects.week_of(season.start.turn), cards.WEEKS + 1)]
    axes = Axes(plot, weeks, [0, *map(max, series)])
    axes.draw(canvas)
    # Translators: Beside the Weeks' numbers on a chart. Only 4 letters fit, so abbreviate.
    axis, at = tr_as("picture", "Week"), (_PAGE.left + 14, plot.bottom + 30)
    canvas.text(axis, at, fill=palette.FADED_INK, align="left", room=98)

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
    """Move the badges apart until none overlap. `heights` is ordered from the top down."""
    spread = []
    for index, y in enumerate(heights):
        spread.append(min(max(y, top), bottom - (len(heights) - 1 - index) * _BADGE))
        top = spread[-1] + _BADGE
    return spread
