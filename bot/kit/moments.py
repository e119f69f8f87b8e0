"""Reading a time that someone has typed. One that could mean two things is refused."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone

import pytimeparse2  # type: ignore[import-untyped]

from bot.kit.refusal import RefusalError
from bot.kit.text import excerpt
from bot.runtime.language import lazy, tr

# Translators: Keep what is between backticks: it is typed just so.
EXAMPLES = lazy(
    "Try `in 2h`, `20:00 UTC`, `8pm UTC+2`, `2027-03-14 20:00 UTC` or a Discord timestamp."
)

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
# Names such as CST and IST each stand for several zones, so only UTC and its offsets will do.
_ZONED = re.compile(r"(?:at )?(.+?) ?(?:utc|gmt|z) ?(?:([+-]) ?(\d\d?)(?::?([0-5]\d))?)?")
_CLOCKS = ("%H:%M", "%I%p", "%I %p", "%I:%M%p", "%I:%M %p")
_DATE = "%Y-%m-%d "


def read_moment(typed: str, now: float) -> float:
    """As a Unix time. A time of day means the next such."""
    text = " ".join(typed.lower().replace("−", "-").split())
    if stamp := _TIMESTAMP.fullmatch(text):
        return int(stamp[1])
    if moment := _from_now(text, now) or _in_zone(text, now):
        return moment
    unsure = tr("I can't be sure when “{typed}” is.", typed=excerpt(typed))
    raise RefusalError(f"{unsure} {EXAMPLES}")


def _from_now(text: str, now: float) -> float | None:
    span = text.removeprefix("in ").replace(" and ", " ")
    # The library would take "8" for seconds, and "20:00" for twenty minutes.
    if span[-1:].isalpha() and ":" not in span:
        with suppress(ValueError, OverflowError):
            seconds = pytimeparse2.parse(span, raise_exception=True)
            return now + seconds if isinstance(seconds, int | float) else None
    return None


def _in_zone(text: str, now: float) -> float | None:
    if not (found := _ZONED.fullmatch(text)):
        return None
    words, sign, hours, minutes = found.groups("0")
    offset = timedelta(hours=int(hours), minutes=int(minutes)) * (-1 if sign == "-" else 1)
    for clock in _CLOCKS:
        with suppress(ValueError, OverflowError):
            zone = timezone(offset)
            return datetime.strptime(words, _DATE + clock).replace(tzinfo=zone).timestamp()
        with suppress(ValueError):
            zone = timezone(offset)
            time = datetime.strptime(words, clock).replace(tzinfo=UTC).time()
            today = datetime.combine(datetime.fromtimestamp(now, zone), time, zone)
            return (today + timedelta(days=today.timestamp() <= now)).timestamp()
    return None
