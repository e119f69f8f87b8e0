"""Reading a time that someone has typed. One that could mean two things is asked about.

All the languages are read, since people often type in one that is not their app's.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel.units import format_unit

from bot.kit.refusal import RefusalError
from bot.kit.text import caseless, dated, excerpt
from bot.kit.zones import ZONES, city
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import Text, installed, lazy, tr

# Translators: Keep what is between backticks: it is typed just so.
EXAMPLES = lazy(
    "Try `in 2h`, `20:00 UTC`, `tomorrow 8pm UTC+2`, `Friday 19:00 Europe/Berlin` or a Discord"
    " timestamp."
)
_WHICH_ZONE = lazy(
    "In which time zone? Add it, as in “20:00 UTC”, or choose the server's in /settings."
)
_WHICH_TIME = lazy("That could mean more than one time. Pick the right one.")
_NO_SUCH_TIME = lazy("That time is skipped when the clocks go forward. Pick another.")

# The words that Babel does not have, as `caseless` gives them.
_IN = "in|en|dentro de|dans|em|daqui a|через"
_ONE = "an?|one|einer|einem|una?|une|uma?"
_AND = "and|und|y|et|e|и"
_AT = "at|um|a las?|as|a|в"
_O_CLOCK = "o'clock|uhr|h|hrs?|hs|hours|heures?|horas?|ч|час|часа|часов"
_TODAY = "today tonight heute hoy aujourd'hui hoje сегодня"
_TOMORROW = "tomorrow morgen manana demain amanha завтра"
_NEXT = "next nachsten nachster proximo proxima prochain"
_FILLERS = "on the of this am den el de le na no feira в во г"
_EVERY = "every|each|jeden|cada|todos los|chaque|tous les|toda|todo|кажд\\w+"
_NOT_ONE_PLACE = "chatham easter halifax la_paz norfolk perth santiago"  # though each names a zone
_ACCUSATIVES = {"среду": "среда", "пятницу": "пятница", "субботу": "суббота", "неделю": "неделя"}

_UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
_LONGEST_DAY = 6  # words
_LOOK_AHEAD = 366  # days
_LATEST = datetime(9000, 1, 1, tzinfo=UTC).timestamp()

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)t(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(z|[+-]\d\d:?\d\d)?")
# Names such as CST and IST each stand for several zones, so they are not read.
_OFFSET = re.compile(
    r"(?:\b(?:utc|gmt)|(?<=[\dm])(?:utc|gmt|z)| z) ?"
    r"(?:([+-]) ?(\d\d?)(?::?([0-5]\d))?)?(?: \(.*\))?$"
)
_CLOCK = re.compile(
    rf"(?<![\w./:-])(?:(?P<at>{_AT}) )?(?P<hour>\d\d?)(?:(?P<mark>[:h.])(?P<minute>\d\d))?"
    rf" ?(?:(?P<half>[ap])\.?m\.?|(?P<unit>{_O_CLOCK}))?(?![\w./:-])"
)
_AMOUNT = re.compile(r"(\d{1,9}(?:[.,]\d\d?)?) ?([^\W\d]*)\.?,? ?")
_ISO_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
_SHORT_DATE = re.compile(r"(\d\d?)[./](\d\d?)(?:[./](\d{4})?)?")
_DAY_OR_YEAR = re.compile(r"(\d{4})|(\d\d?)(?:st|nd|rd|th|er|o)?")  # "1º" comes as "1o"


class Understood(NamedTuple):
    """Without a `question`, there is exactly one moment."""

    moments: list[datetime]
    question: Text = ""


class _Day(NamedTuple):
    """What was said of the day. Whatever was not said is None."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    ahead: int | None = None  # days from today
    skip: int | None = None  # so many of the days that fit

    def fits(self, day: date, today: date) -> bool:
        actual = (day.year, day.month, day.day, day.weekday(), (day - today).days)
        return all(said in (None, fact) for said, fact in zip(self, actual, strict=False))


def understand(typed: str, now: float, zone: tzinfo | None = None) -> Understood:
    """Every moment that it could mean. `zone` is the server's. Refuses what it cannot read."""
    text = _plain(typed)
    stamp, span = _TIMESTAMP.fullmatch(text), _duration(text)
    instants = [int(stamp[1])] if stamp else [] if span is None else [now + span]
    moments = [datetime.fromtimestamp(at, zone or UTC) for at in instants if at < _LATEST]
    text, named = _split_zone(_ISO.sub(_spell_out_iso, text))
    on_clock = list(_on_the_clock(text, now, named, zone))
    moments += sorted({at.timestamp(): at for at in on_clock}.values(), key=datetime.timestamp)
    if not moments:
        unsure = tr("I can't be sure when “{typed}” is.", typed=excerpt(typed))
        raise RefusalError(f"{unsure} {EXAMPLES}")
    if on_clock and not (named or zone):
        return Understood(moments, _WHICH_ZONE)
    if any(_normal(at).time() != at.time() for at in on_clock):
        return Understood(list(map(_normal, moments)), _NO_SUCH_TIME)
    return Understood(moments, _WHICH_TIME if len(moments) > 1 else "")


def weekly_readings(typed: str, home: tzinfo | None) -> list[tuple[int, time, str]]:
    """Each weekday, time and zone's name that it could mean. `home` is the server's zone."""
    text, named = _split_zone(re.sub(rf"^(?:{_EVERY}) ", "", _plain(typed)))
    text = re.sub(r"(?<=day)s\b|(?<=tag)s\b", "", text)  # "Fridays", "freitags"
    readings = {
        (day.weekday, clock, str(named or home))
        for clock, day in _clocks_and_days(text, zoned=named is not None)
        if day.weekday is not None and day == _Day(weekday=day.weekday)
    }
    if not readings:
        # Translators: Keep what is between backticks: it is typed just so.
        raise RefusalError(tr("Give a weekday and a time, as in `Friday 20:00 Europe/London`."))
    if not (named or home):
        raise RefusalError(_WHICH_ZONE)
    return sorted(readings)


def moment_text(moment: datetime, *, short: bool = False) -> str:
    """As in "Friday 8 January, 20:00 UTC+1 (Berlin)", which can be typed back.

    The `short` form has no city, so that it fits a button on a phone.
    """
    offset = f"{moment:%z}"
    hours, minutes = int(offset[1:3]), offset[3:5]
    zone = "UTC" + (f"{offset[0]}{hours}:{minutes}".removesuffix(":00") if int(offset) else "")
    named = isinstance(moment.tzinfo, ZoneInfo) and "/" in moment.tzinfo.key
    place = f" ({city(str(moment.tzinfo))})" if named and not short else ""
    return f"{dated(moment.date(), 'MMMMEEEEd')}, {moment:%H:%M} {zone}{place}"


def _plain(typed: str) -> str:
    words = caseless(typed).replace("−", "-").replace("’", "'").split()
    return " ".join(_ACCUSATIVES.get(word, word) for word in words)


def _normal(moment: datetime) -> datetime:
    """A time that the clocks skip becomes one that they show."""
    return datetime.fromtimestamp(moment.timestamp(), moment.tzinfo)


def _duration(text: str) -> float | None:
    """Seconds, from such as "in an hour", "90 min" and "1h30"."""
    text = re.sub(rf"^(?:{_IN}) ", "", text)
    text = re.sub(r"^(?:half an|einer halben) ", "0.5 ", text)
    text = re.sub(rf"^(?:{_ONE}) ", "1 ", text)
    text = re.sub(rf" (?:{_AND}) ", " ", "1 " + text if text in ("час", "неделя") else text)
    amounts, units = _AMOUNT.findall(text), _unit_names()
    if not amounts or _AMOUNT.sub("", text):
        return None
    lengths = [units.get(name) for _, name in amounts]
    if lengths == [HOUR, None] and not amounts[1][1]:
        lengths[1] = MINUTE
    total = 0.0
    for (amount, _), length in zip(amounts, lengths, strict=True):
        if length is None:
            return None
        total += float(amount.replace(",", ".")) * length
    return total


def _spell_out_iso(found: re.Match[str]) -> str:
    day, clock, offset = found.groups()
    return f"{day} {clock}" + (f" utc{offset.strip('z')}" if offset else "")


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    words = text.removesuffix(" time").split()
    for length in (2, 1):  # "New York", "London"
        if name := _zone_names().get("_".join(words[-length:])):
            return " ".join(words[:-length]), ZoneInfo(name)
    if found := _OFFSET.search(text):
        sign, hours, minutes = found.groups("0")
        offset = timedelta(hours=int(hours), minutes=int(minutes))
        if offset <= timedelta(hours=14):
            return text[: found.start()], timezone(-offset if sign == "-" else offset)
    return text, None


def _on_the_clock(
    text: str, now: float, named: tzinfo | None, home: tzinfo | None
) -> Iterator[datetime]:
    zone = named or home or UTC
    for clock, day in _clocks_and_days(text, zoned=named is not None):
        # "Tomorrow" may be meant by the server's calendar, though another zone is named.
        calendars = {zone, home or zone} if day.ahead is not None else {zone}
        for today in {datetime.fromtimestamp(now, each).date() for each in calendars}:
            yield from _moments(clock, day, today, zone, now)


def _clocks_and_days(text: str, *, zoned: bool) -> Iterator[tuple[time, _Day]]:
    """Each reading of a time of day, and of the words around it as a day."""
    text = re.sub(r"\bnoon\b", "12:00", text)
    for found in _CLOCK.finditer(text):
        rest = f"{text[: found.start()]} {text[found.end() :]}"
        yield from product(_clocks(found, zoned=zoned), _days(rest))


def _clocks(found: re.Match[str], *, zoned: bool) -> list[time]:
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    # A bare 8, or 8.30, is as likely to be a day or a date.
    marked = found["at"] or found["half"] or found["unit"] or found["mark"] in (":", "h")
    if not marked or hour > 23 or minute > 59:
        return []
    if found["half"]:
        return [time(hour % 12 + 12 * (found["half"] == "p"), minute)] if 1 <= hour <= 12 else []
    # 7:30 may be in the evening. 07:30 and 10:30 UTC are written by the 24-hour clock.
    full_day = found["hour"].startswith("0") or (zoned and hour >= 10 and found["minute"])
    may_be_evening = hour < 12 and not full_day
    return [time(hour, minute), *([time(hour + 12, minute)] if may_be_evening else [])]


def _days(text: str) -> Iterator[_Day]:
    words = [word for word in re.split(r"[ ,]|-(?=feira)", text) if word]
    words = [word for word in words if word.rstrip(".") not in _FILLERS.split()]
    if len(words) > _LONGEST_DAY:
        return
    for meanings in product(*map(_meanings, words)):
        facts = [fact for meaning in meanings for fact in meaning.items()]
        day = _Day(**dict(facts))
        whole_date = (day.day is None) == (day.month is None) and (day.day or day.year is None)
        if (
            len(facts) == len(dict(facts))
            and whole_date
            and (not day.skip or day.weekday is not None)
        ):
            yield day


def _meanings(word: str) -> list[dict[str, int]]:
    """Each is some of a _Day's fields."""
    if found := _ISO_DATE.fullmatch(word):
        return [{"year": int(found[1]), "month": int(found[2]), "day": int(found[3])}]
    if found := _SHORT_DATE.fullmatch(word):
        one, other, year = int(found[1]), int(found[2]), {"year": int(found[3])} if found[3] else {}
        return [{"day": one, "month": other, **year}, {"day": other, "month": one, **year}]
    if found := _DAY_OR_YEAR.fullmatch(word.rstrip(".")):
        return [{"year": int(found[1])} if found[1] else {"day": int(found[2])}]
    return [{field: value} for field, value in _day_names().get(word.rstrip("."), ())]


def _moments(clock: time, day: _Day, today: date, zone: tzinfo, now: float) -> list[datetime]:
    """Two, if the clocks change then. Unless a date is given, it is the next such time."""
    days = [today + timedelta(days=ahead) for ahead in range(_LOOK_AHEAD)]
    if day.year and day.month and day.day:
        days = []
        with suppress(ValueError):
            days = [date(min(max(day.year, 1971), 8999), day.month, day.day)]
    fitting = (
        [datetime.combine(each, clock.replace(fold=fold), zone) for fold in (0, 1)]
        for each in days
        if day.fits(each, today)
    )
    if day.day is None and day.ahead is None:
        fitting = ([at for at in both if at.timestamp() > now] for both in fitting)
    coming = filter(None, fitting)
    if day.skip:
        next(coming, None)
    return next(coming, [])


@cache
def _day_names() -> dict[str, set[tuple[str, int]]]:
    """Each word's meanings, as a field of _Day and its value. "Mar" is a month and a Tuesday."""
    names = defaultdict(set)
    for language, width in product(installed(), ("wide", "abbreviated")):
        locale = language.locale
        for field, calendar in (("weekday", locale.days), ("month", locale.months)):
            for context in ("format", "stand-alone"):
                for value, name in calendar[context][width].items():
                    names[caseless(name).rstrip(".").removesuffix("-feira")].add((field, value))
    for ahead, words in enumerate((_TODAY, _TOMORROW)):
        for word in words.split():
            names[word].add(("ahead", ahead))
    # People disagree whether "next Friday" is the coming one, or the one after.
    return names | {word: {("skip", 0), ("skip", 1)} for word in _NEXT.split()}


@cache
def _unit_names() -> dict[str, int]:
    """Seconds, by the unit's name."""
    names = {"mins": MINUTE, "hrs": HOUR, "tagen": DAY, "минуту": MINUTE}
    for language, unit, count in product(installed(), _UNITS, (1, 2, 5)):
        for length in ("long", "short", "narrow"):
            name = format_unit(count, f"duration-{unit}", length, locale=language.locale)
            names.setdefault(caseless(name).strip(f"{count} ."), _UNITS[unit])
    return names


@cache
def _zone_names() -> dict[str, str]:
    """By full name, and by city for the zones that /settings offers.

    Without Etc/GMT+2 and its like, whose signs are the wrong way round.
    """
    full = [name for name in available_timezones() if "/" in name and not name.startswith("Etc/")]
    offered = [zone for region in ZONES for zone in ZONES[region] if "/" in zone]
    cities = {zone.rpartition("/")[2].lower(): zone for zone in offered}
    plain = {word: zone for word, zone in cities.items() if word not in _NOT_ONE_PLACE.split()}
    return {name.lower(): name for name in full} | plain
