"""The daily deal's leaderboards, and its morning post."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from bot.features.daily import model as daily
from bot.features.daily.model import BoardRow, Morning
from bot.features.daily.screens import DAILY, PLAY_TODAY, against_par, date_text, days, title
from bot.kit.pages import PAGE_SIZE, Page
from bot.kit.screen import Accent, Button, Part, Screen
from bot.kit.text import dated, labelled, lines
from bot.runtime.language import Text, lazy, number, tr, tr_n
from bot.screens.boards import MEDALS, board_row, first_of, short_name
from bot.screens.choices import ChannelSetting

_VERB = "daily-board"
BOARD = replace(DAILY, verb="daily-today", arg=daily.NAME)
MORNING = ChannelSetting("morning", lazy("The daily deal's morning post"), lazy("No morning post"))
_MOST_NAMED = 3  # of those who share a place


class BoardPage(NamedTuple):
    """One page, with the viewer's row above or below it if they are on another."""

    page: Page
    rows: list[tuple[int, BoardRow]]  # each with its place
    viewer: int

    @classmethod
    def of(cls, rows: Sequence[BoardRow], viewer: int, wanted: int | None) -> Self:
        """If no page is `wanted`, the viewer's."""
        own = next((index for index, row in enumerate(rows) if row.user == viewer), None)
        page = Page.of(len(rows), (own or 0) // PAGE_SIZE if wanted is None else wanted)
        shown = {*range(len(rows))[page.span], own}
        return cls(page, [each for n, each in enumerate(daily.placed(rows)) if n in shown], viewer)


def day_board(ranking: BoardPage, day: int, par: int | None, today: int) -> list[Part]:
    steps = ((tr("Day before"), day - 1), (tr("Day after"), day + 1))
    others = [
        Button(label, _VERB, f"day {to} own") for label, to in steps if to in daily.kept_days(today)
    ]
    others.append(Button(tr("By month"), _VERB, f"month {daily.month_of(day)} own"))
    return [
        lines(f"### {title(day)}", None if par is None else "-# " + tr("Par is {par}.", par=par)),
        _rows(ranking, par) or tr("Nobody here has finished this deal."),
        ranking.page.buttons(_VERB, f"day {day}"),
        others,
    ]


def month_board(
    ranking: BoardPage, month: int, winners: Mapping[int, Sequence[BoardRow]], today: int
) -> list[Part]:
    present = daily.month_of(today)
    others = [
        Button(label, _VERB, f"month {to} own")
        for label, to in ((tr("Month before"), month - 1), (tr("Month after"), month + 1))
        if present - daily.KEPT_MONTHS <= to <= present
    ]
    won = [
        f"🏆 {labelled(_month_text(m), _names(rows))} · {number(rows[0].value)}"
        for m, rows in winners.items()
    ]
    how = "-# " + tr(
        "Each day earns {points} points, plus your score, minus par. Your best {days} days count.",
        points=daily.PAR_POINTS,
        days=daily.BEST_DAYS,
    )
    return [
        lines("### " + tr("☀️ Daily deal · {date}", date=_month_text(month)), how),
        _rows(ranking, None) or tr("Nobody here has finished a deal in this month."),
        ranking.page.buttons(_VERB, f"month {month}"),
        lines(tr("**Past winners**"), *won) if won else None,
        [*others, Button(tr("By day"), _VERB, f"day {today} own")],
    ]


def morning_screen(
    morning: Morning,
    par: int,
    rows: Sequence[BoardRow],
    winners: Sequence[BoardRow],
    news: Sequence[Text],
) -> Screen:
    """`winners` are those of the month, if this was its last day. `news` is other features'."""
    podium: dict[int, list[BoardRow]] = {}
    for place, row in daily.placed(rows):
        if place in MEDALS:
            podium.setdefault(place, []).append(row)
    month = _month_text(daily.month_of(morning.day))
    turnout = tr_n(
        "Par was {par}. {count} person finished here.",
        "Par was {par}. {count} people finished here.",
        len(rows),
        par=par,
    )
    heading = tr("☀️ The daily deal of {date}", date=date_text(morning.day))
    best = [board_row(place, _names(tied), _value(tied[0], par)) for place, tied in podium.items()]
    won = tr("🏆 **{month}** goes to {names}.", month=month, names=_names(winners))
    streak = tr("🔥 This server's streak: **{days}**", days=days(morning.streak))
    parts: list[Part] = [
        f"### {heading}\n-# {turnout}",
        lines(*best),
        lines(won if winners else None, streak, *news),
        [PLAY_TODAY, Button(tr("Leaderboard"), _VERB, f"day {morning.day} own", "🏆")],
    ]
    return Screen(parts, Accent.GOLD)


def _rows(ranking: BoardPage, par: int | None) -> str:
    told = [
        board_row(place, short_name(row.name), _value(row, par), own=row.user == ranking.viewer)
        for place, row in ranking.rows
    ]
    return lines(*told, ranking.page.caption)


def _value(row: BoardRow, par: int | None) -> str:
    return number(row.value) if par is None else f"{row.value} ({against_par(row.value, par)})"


def _names(rows: Sequence[BoardRow]) -> str:
    return first_of([short_name(row.name) for row in rows], _MOST_NAMED)


def _month_text(month: int) -> str:
    return dated(daily.date_of(daily.days_in(month)[0]), "yMMMM")
