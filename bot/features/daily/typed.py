"""Reading a day as a person types it: "29 Dec", "monday", "2.3.2026" or "yesterday"."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from babel import Locale

from bot.features.daily import model as daily
from bot.kit.text import caseless
from bot.runtime.language import ENGLISH, current, speaking, tr

_WORD = re.compile(r"\d{1,4}|[^\W\d_]+")
# The endings of ordinals, and words that may stand beside a date and add nothing to it.
_NOISE = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|º|-?го)\b|\b(?:the|of|on|last|am|le|el|в|во)\b")


class _Reading(NamedTuple):
    """What a date must be. None allows anything."""

    day: int | None = None
    month: int | None = None
    year: int | None = None

    def fits(self, on: date) -> bool:
        return (
            self.day in (None, on.day)
            and self.month in (None, on.month)
            and self.year in (None, on.year, on.year % 100)
        )


def days_meant(typed: str, today: int) -> list[int]:
    """The kept days that the text could mean, the latest first. English is always understood."""
    plain = _NOISE.sub(" ", typed.lower())
    # Numbers alone are read only in the reader's order.
    for language in (current(), ENGLISH) if any(map(str.isalpha, plain)) else (current(),):
        with speaking(language):
            if days := _days_meant(plain, today, language.locale):
                return days
    return []


def _days_meant(typed: str, today: int, locale: Locale) -> list[int]:
    joiners = _words(" ".join(re.findall("'(.*?)'", locale.date_formats["long"].pattern)))  # "de"
    numbers = [word for word in _words(typed) if word.isdecimal()]
    names = [word for word in _words(typed) if not word.isdecimal() and word not in joiners]
    if not numbers:
        return _days_called(names, today, locale) if names else []

    # Spanish "mar" is both March and Tuesday. A date names its month last.
    months: set[int] = set()
    if month := next((name for name in reversed(names) if _called(name, locale.months)), None):
        months = _called(month, locale.months)
        names.remove(month)
    readings, weekdays = _readings(numbers, months, locale), _weekdays(names, locale)
    dates = {day: daily.date_of(day) for day in daily.kept_days(today)}
    return [
        day
        for day, on in dates.items()
        if on.weekday() in weekdays and any(reading.fits(on) for reading in readings)
    ]


def _days_called(names: list[str], today: int, locale: Locale) -> list[int]:
    """By words alone, which may be unfinished. On a Monday, "monday" could mean two days."""
    said = "".join(names)
    recent = {today: tr("today"), today - 1: tr("yesterday")}
    weekdays, months = _weekdays(names, locale), _called(said, locale.months)
    return [
        day
        for day in daily.kept_days(today)
        if "".join(_words(recent.get(day, ""))).startswith(said)
        or (day >= today - 7 and daily.date_of(day).weekday() in weekdays)
        or daily.date_of(day).month in months
    ]


def _readings(numbers: list[str], months: set[int], locale: Locale) -> list[_Reading]:
    """`months` are those that were named in words."""
    first, *rest = map(int, numbers)
    if len(rest) > (1 if months else 2):
        return []
    if months:
        return [_Reading(first, month, *rest) for month in months]
    if len(numbers[0]) == len("2026"):
        return [_Reading(**dict(zip(("year", "month", "day"), (first, *rest), strict=False)))]
    if not rest:
        return [_Reading(first)]
    day_first, month_first = _Reading(first, *rest), _Reading(rest[0], first, *rest[1:])
    if locale.language == "en":  # Its readers write both.
        return [day_first, month_first]
    pattern = locale.date_formats["short"].pattern
    return [day_first if pattern.index("d") < pattern.index("M") else month_first]


def _weekdays(names: list[str], locale: Locale) -> set[int]:
    """Those that every name fits."""
    return set(range(7)).intersection(*(_called(name, locale.days) for name in names))


def _called(typed: str, names: Mapping[str, Mapping[str, Mapping[int, str]]]) -> set[int]:
    """From Babel's names of months or of weekdays, those that begin like this."""
    return {
        number
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in names[context][width].items()
        if any(word.startswith(typed) for word in _words(name))
    }


def _words(text: str) -> list[str]:
    return _WORD.findall(caseless(text))
