"""The daily deal's leaderboards, and its morning post."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.daily import model as daily
from bot.features.daily.model import BoardRow, Morning
from bot.features.daily.screens import PLAY_TODAY, against_par, date_text, days, title
from bot.features.standings.screens import DAILY, MEDALS, NAME_WIDTH, first_of, game_picker
from bot.kit.pages import Page
from bot.kit.screen import Accent, Button, ChannelPicker, Part, Screen
from bot.kit.text import Name, clipped, dated, lines, ordinal
from bot.runtime.language import number, tr, tr_n
from bot.table.choices import ServerSettings
from bot.table.names import seat_name

MORNING_MENU = "morning"
_VERB = "daily-board"
_MOST_NAMED = 3  # of those who share a place


class Ranking(NamedTuple):
    """One page, with the viewer's row above or below it if they are on another."""

    page: Page
    rows: list[tuple[int, BoardRow]]  # each with its place
    viewer: int


def day_screen(ranking: Ranking, day: int, par: int | None, today: int) -> Screen:
    steps = ((tr("Day before"), day - 1), (tr("Day after"), day + 1))
    others = [
        Button(label, _VERB, f"day {to} own")
        for label, to in steps
        if today - daily.KEPT_DAYS < to <= today
    ]
    others.append(Button(tr("By month"), _VERB, f"month {daily.month_of(day)} own"))
    return _board(
        lines(f"### {title(day)}", None if par is None else "-# " + tr("Par is {par}.", par=par)),
        _rows(ranking, par) or tr("Nobody here has finished this deal."),
        ranking.page.buttons(_VERB, f"day {day}"),
        others,
    )


def month_screen(
    ranking: Ranking, month: int, winners: Mapping[int, Sequence[BoardRow]], today: int
) -> Screen:
    present = daily.month_of(today)
    others = [
        Button(label, _VERB, f"month {to} own")
        for label, to in ((tr("Month before"), month - 1), (tr("Month after"), month + 1))
        if present - daily.KEPT_MONTHS <= to <= present
    ]
    won = [
        f"🏆 {_month_text(m)}: {_names(rows)} · {number(rows[0].value)}"
        for m, rows in winners.items()
    ]
    how = "-# " + tr(
        "Par earns {points}, and each point over or short of it one more or less. Your best {days}"
        " days count.",
        points=daily.PAR_POINTS,
        days=daily.BEST_DAYS,
    )
    return _board(
        lines("### " + tr("☀️ Daily deal · {date}", date=_month_text(month)), how),
        _rows(ranking, None) or tr("Nobody here has finished a deal in this month."),
        ranking.page.buttons(_VERB, f"month {month}"),
        lines(tr("**Past winners**"), *won) if won else None,
        [*others, Button(tr("By day"), _VERB, f"day {today} own")],
    )


def morning_screen(
    morning: Morning,
    par: int,
    rows: Sequence[BoardRow],
    winners: Sequence[BoardRow],
    garden: str | None,
) -> Screen:
    """`winners` are those of the month, if this was its last day."""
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
    parts: list[Part] = [
        lines(
            "### " + tr("☀️ The daily deal of {date}", date=date_text(morning.day)), f"-# {turnout}"
        ),
        lines(
            *(
                f"**{ordinal(place)}** {_names(tied)} · {_value(tied[0], par)}{MEDALS[place]}"
                for place, tied in podium.items()
            )
        ),
        lines(
            tr("🏆 **{month}** goes to {names}.", month=month, names=_names(winners))
            if winners
            else None,
            tr("🔥 This server's streak: **{days}**", days=days(morning.streak)),
            garden,
        ),
        [PLAY_TODAY, Button(tr("Leaderboard"), _VERB, f"day {morning.day} own", "🏆")],
    ]
    return Screen(parts, Accent.GOLD)


def settings_menus(settings: ServerSettings) -> list[Part]:
    chosen = [settings.morning] if settings.morning else []
    return [
        "-# " + tr("The daily deal's morning post"),
        ChannelPicker(tr("No morning post"), "setting", MORNING_MENU, chosen, 1, postable=True),
    ]


def _board(*parts: Part) -> Screen:
    return Screen([*parts, game_picker(DAILY), [PLAY_TODAY]], Accent.GOLD)


def _rows(ranking: Ranking, par: int | None) -> str:
    told = []
    for place, row in ranking.rows:
        name = f"**{_name(row)}**" if row.user == ranking.viewer else _name(row)
        told.append(f"**{ordinal(place)}** {name} · {_value(row, par)}{MEDALS.get(place, '')}")
    return lines(*told, ranking.page.caption)


def _value(row: BoardRow, par: int | None) -> str:
    return number(row.value) if par is None else f"{row.value} ({against_par(row.value, par)})"


def _name(row: BoardRow) -> str:
    return str(Name(clipped(seat_name(row.name), NAME_WIDTH)))


def _names(rows: Sequence[BoardRow]) -> str:
    return first_of([*map(_name, rows)], _MOST_NAMED)


def _month_text(month: int) -> str:
    return dated(daily.date_of(daily.days_in(month)[0]), "yMMMM")
