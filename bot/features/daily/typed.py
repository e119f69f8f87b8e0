"""Reading a day as a person types it: "29 Dec", "monday", "2.3.2026" or "yesterday"."""

import re
from collections.abc import Mapping
from datetime import date

from babel import Locale

from bot.features.daily import model as daily
from bot.kit.text import caseless
from bot.runtime.language import ENGLISH, current, speaking, tr

_WORD = re.compile(r"\d{1,4}|[^\W\d_]+")
# The endings of ordinals, and words that may stand beside a date and add nothing to it.
_NOISE = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|º|-?го)\b|\b(?:the|of|on|last|am|le|el|в|во)\b")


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
    numbers = tuple(int(word) for word in _words(typed) if word.isdecimal())
    names = [word for word in _words(typed) if not word.isdecimal() and word not in joiners]
    if not numbers:
        return _days_called(names, today, locale) if names else []

    # Spanish "mar" is both March and Tuesday. A date names its month last.
    months = set(range(1, 13))
    if month := next((name for name in reversed(names) if _called(name, locale.months)), None):
        months = _called(month, locale.months)
        names.remove(month)
    weekdays = _weekdays(names, locale)
    return [
        day
        for day in daily.kept_days(today)
        if (on := daily.date_of(day)).month in months and on.weekday() in weekdays
        if numbers in _numberings(on, locale, month_named=bool(month))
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


def _numberings(on: date, locale: Locale, *, month_named: bool) -> list[tuple[int, ...]]:
    """The numbers with which a date may be written, or begun."""
    pattern = locale.date_formats["short"].pattern
    day_first, month_first = (on.day, on.month), (on.month, on.day)
    if month_named:
        starts: list[tuple[int, ...]] = [(on.day,)]
    elif locale.language == "en":  # Its readers write both.
        starts = [day_first, month_first]
    else:
        starts = [day_first if pattern.index("d") < pattern.index("M") else month_first]
    with_year = [(*start, year) for start in starts for year in (on.year, on.year % 100)]
    iso = (on.year, on.month, on.day)
    return [(on.day,), *starts, *with_year, iso[:1], iso[:2], iso]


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
