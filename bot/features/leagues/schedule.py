"""A weekly time on a local clock. Moments are Unix times."""

from collections.abc import Collection
from datetime import datetime, time, timedelta, tzinfo
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo


class Weekly(NamedTuple):
    weekday: int  # 0 is Monday
    clock: time
    zone: str  # an IANA name, or an offset such as "UTC+02:00"

    def next_after(self, moment: float, passed_over: Collection[float] = ()) -> float:
        """An hour that the clocks skip is put off by as much. Of two, it is the first."""
        # From yesterday, whose night a change of clock may have put off past midnight.
        yesterday = self.local(moment).date() - timedelta(days=1)
        first = yesterday + timedelta(days=(self.weekday - yesterday.weekday()) % 7)
        days = (first + timedelta(weeks=weeks) for weeks in count())
        starts = (datetime.combine(day, self.clock, self._tzinfo).timestamp() for day in days)
        return next(at for at in starts if at > moment and at not in passed_over)

    def day_before(self, moment: float) -> float:
        """The same local hour."""
        return (self.local(moment) - timedelta(days=1)).timestamp()

    def local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, self._tzinfo)

    @property
    def _tzinfo(self) -> tzinfo | None:
        if self.zone.startswith(("UTC+", "UTC-")):
            return datetime.strptime(self.zone, "UTC%z").tzinfo
        return ZoneInfo(self.zone)
