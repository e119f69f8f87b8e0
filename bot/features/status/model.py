"""How much is played. A week is the seven days up to today, so the latest is never a short one."""

from datetime import date, timedelta
from typing import NamedTuple

WEEKS = 8
KEPT_DAYS = 90  # more than the weeks shown, to know who came back in the first of them


class Week(NamedTuple):
    last_day: int  # counted from 1970-01-01
    games: int = 0
    players: int = 0
    returned: int = 0  # the players who had played in an earlier week

    @property
    def end(self) -> date:
        return date(1970, 1, 1) + timedelta(self.last_day)


class Activity(NamedTuple):
    weeks: list[Week]  # the oldest first
    games: dict[str, int]  # over all those weeks, the most played first
