"""A person's quiet hours, as arithmetic on Unix times."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

LENGTH = 8  # hours on the wall clock, so one more or less on a night when the clocks change


class QuietSpell(NamedTuple):
    begins: float
    ends: float


class QuietHours(NamedTuple):
    zone: str  # an IANA name
    first_hour: int

    def until(self, moment: float) -> float | None:
        """When the quiet hours end, if this moment is in them."""
        night = next(self._nights(moment))
        return night.ends if night.begins <= moment else None

    def deadline(self, start: float, seconds: float, notice: float = 0) -> float:
        """When a clock runs out that stands still each night.

        It may be later still, so that no night falls within its last `notice` seconds.
        """
        due = start + seconds
        for night in self._nights(start):
            if due <= night.begins:
                break
            due = max(due + night.ends - max(night.begins, start), night.ends + notice)
        return due

    def _nights(self, moment: float) -> Iterator[QuietSpell]:
        """Every night that ends after this moment."""
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(moment, zone).date()
        for day in count(-1):
            begins = datetime.combine(today + timedelta(day), time(self.first_hour), zone)
            if (ends := (begins + timedelta(hours=LENGTH)).timestamp()) > moment:
                yield QuietSpell(begins.timestamp(), ends)
