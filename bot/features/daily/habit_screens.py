"""The daily habit: the calendar on /stats, and the reminder."""

from collections.abc import Mapping
from datetime import datetime
from itertools import dropwhile
from zoneinfo import ZoneInfo

from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.features.daily.model import FinishedDay
from bot.kit.menus import picker
from bot.kit.profile import Profile, Tile
from bot.kit.screen import Accent, Screen
from bot.kit.text import dated, dotted, joined, labelled, lines, or_spoken, when
from bot.kit.zones import clock_time
from bot.runtime.clock import DAY
from bot.runtime.language import tr
from bot.table.choices import Preferences

WEEKS = 4
NEAR_PAR = 5  # points


def profile(days: Mapping[int, FinishedDay], best: int, today: int, *, own: bool) -> Profile:
    if not best:
        return Profile()
    streak = days[today].streak if today in days else daily.streak_before(today, days)
    record = tr("🔥 Best streak: **{days}**", days=screens.days(best))
    return Profile(
        # Translators: Under a number of days, on a picture, with room for about 12 letters.
        figures=[Tile(tr("Day streak"), str(streak))] if streak else [],
        lines=[lines(f"☀️ **{screens.DAILY.label}**", _calendar(days, today), record)],
        buttons=[screens.REMIND] if own else [],
    )


def _calendar(days: Mapping[int, FinishedDay], today: int) -> str:
    """The last weeks, from the first day that was played. Today is not missed until it is over."""
    window = range(today + 1 - WEEKS * daily.WEEK, today + (today in days))
    shown = [*dropwhile(lambda day: day not in days, window)]
    rows = []
    for start in range(0, len(shown), daily.WEEK):
        week = [_square(days.get(day)) for day in shown[start : start + daily.WEEK]]
        squares, margins = zip(*week, strict=True)
        since = dated(daily.date_of(shown[start]), "MMMd")
        rows.append(or_spoken(f"{''.join(squares)} {since}", labelled(since, joined(margins))))
    key = tr("🟩 par or better · 🟨 within {points} · 🟥 further off · ⬛ missed", points=NEAR_PAR)
    key = dotted(*(entry.replace(" ", "\u00a0") for entry in key.split(" · ")))  # Each stays whole.
    return lines(*rows, or_spoken(f"-# {key}", "")) if rows else ""


def _square(day: FinishedDay | None) -> tuple[str, str]:
    """And the same in words."""
    if day is None:
        # Translators: A day of the daily deal that was not played, in a list of scores.
        return "⬛", tr("missed")
    if day.margin is None:
        return "⬜", tr("par is being worked out")
    square = "🟩" if day.margin >= 0 else "🟨" if day.margin >= -NEAR_PAR else "🟥"
    return square, screens.against_par(day.margin, 0)


def reminder_screen(chosen: int | None, preferences: Preferences, today: int) -> Screen:
    """It offers the hours that are not quiet, on the reader's own clock."""
    zone, quiet = preferences.time_zone, preferences.quiet
    new_deal = datetime.fromtimestamp(today * DAY, ZoneInfo(zone or "UTC"))
    hours: dict[int | None, str] = {None: tr("Off")}
    for hour in range(24):
        moment = new_deal.replace(hour=hour)  # In some zones, this is not on the hour.
        if hour == chosen or not (quiet and quiet.until(moment.timestamp())):
            hours[hour] = clock_time(moment.time()) + ("" if zone else " UTC")
    told = tr(
        "I send you a DM at this time, only if you have not played that day's deal. It stops after"
        " {period} without a game.",
        period=screens.days(daily.IDLE_DAYS),
    )
    menu = picker(screens.REMIND.verb, "hour", tr("Reminder"), hours, chosen)
    own_time = None if zone else "-# " + tr("`/preferences` takes your time zone and quiet hours.")
    return Screen([lines("### ⏰ " + tr("Daily reminder"), told), menu, own_time], Accent.GOLD)


def reminder(day: int, streak: int) -> Screen:
    """A direct message. Its first line is what a phone's notification shows."""
    told = lines(
        tr("☀️ Today's deal is waiting for you. It ends {when}.", when=when(daily.ends_at(day))),
        screens.streak_text(streak) if streak else None,
        "-# " + tr("To count in a server, use `/daily` there."),
    )
    return Screen([told, [screens.PLAY_TODAY, screens.STOP_REMINDING]], Accent.GOLD)
