"""The daily deal's policy: its calendar, its table, par, accuracy and points."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.kit.game import JudgedTurn
from bot.runtime.clock import DAY, HOUR
from bot.table.model import Table, thought_seed
from bot.table.refusal import ReasonError
from bot.table.solo import CHAIR
from engine.catalog import RULES
from engine.game import Level, Match

NAME = "daily"
# A master may be cut short under load, and would then play differently for different people.
RIVALS = Level.NORMAL
GRACE = 2 * HOUR  # after midnight, to finish in
KEPT_DAYS = 90
KEPT_MONTHS = 12  # besides the present one
BEST_DAYS = 25  # of a month's, which are all that count
PAR_POINTS = 50
WEEK = 7  # days, of which a streak may miss one
IDLE_DAYS = 14  # without an attempt, after which reminders stop
CLOSE_COST, WORST_COST = 2, 5  # in points of expected score, lost in one Turn

_EPOCH = date(1970, 1, 1)


class DealOfDay(NamedTuple):
    day: int
    seed: str
    par: int | None  # None until it has been worked out
    par_moves: list[str]
    closed: bool
    restored: bool


class Attempt(NamedTuple):
    user: int
    day: int
    table: str
    score: int | None  # None unless it was finished in time
    ranked: bool
    streak: int
    costs: list[float] | None  # by Turn; None until it is judged, and empty if it could not be


class FinishedDay(NamedTuple):
    day: int
    margin: int | None  # over par; None until that has been worked out
    streak: int


class BoardRow(NamedTuple):
    """Someone's score on a day, or points in a month."""

    user: int
    name: str
    value: int
    period: int  # that day or month


class Morning(NamedTuple):
    """A post that a server is owed."""

    guild: int
    day: int
    streak: int
    tried_at: float | None


class DailyDeniedError(ReasonError):
    """Its words are in data/phrases/daily.toml."""


def day_at(moment: float) -> int:
    return int(moment // DAY)


def has_come(hour: int, zone: str | None, moment: float) -> bool:
    """Whether that zone's clocks have shown this hour yet, on the hour, in this UTC day."""
    shown = datetime.fromtimestamp(moment // HOUR * HOUR, ZoneInfo(zone or "UTC")).hour
    return (shown - hour) % 24 <= moment % DAY // HOUR


def streak_before(day: int, days: Mapping[int, FinishedDay]) -> int:
    """The streak that finishing this day's deal would add to. A forgiven day adds nothing."""
    if day - 1 in days:
        return days[day - 1].streak
    streak = days[day - 2].streak if day - 2 in days else 0
    no_other_miss = all(day - 2 - back in days for back in range(min(streak, WEEK - 1)))
    return streak if no_other_miss else 0


def ends_at(day: int) -> int:
    return (day + 1) * DAY


def closes_at(day: int) -> int:
    return ends_at(day) + GRACE


def last_due(moment: float) -> int:
    """The latest day that should be closed by then."""
    return day_at(moment - GRACE) - 1


def undecided_month(moment: float) -> int:
    """The first that has no winner yet. A month is won once its last day has closed."""
    return month_of(last_due(moment) + 1)


def kept_days(today: int) -> range:
    """The latest first."""
    return range(today, today - KEPT_DAYS, -1)


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


def day_on(when: date) -> int:
    return (when - _EPOCH).days


def month_of(day: int) -> int:
    return 12 * date_of(day).year + date_of(day).month - 1


def days_in(month: int) -> range:
    return range(*(day_on(date(each // 12, each % 12 + 1, 1)) for each in (month, month + 1)))


def slot(day: int, *, practice: bool) -> str:
    return f"{'practice' if practice else 'daily'} {day}"


def day_of(table: Table) -> int | None:
    """The day whose deal a table plays, if any."""
    ours = table.fixture and table.fixture.organizer == NAME
    return int(table.fixture.key) if ours and table.fixture else None


def is_practice(table: Table) -> bool:
    return (day := day_of(table)) is not None and table.venue.slot == slot(day, practice=True)


def play_for_par(game: str, size: int, seed: str) -> tuple[int, list[str]]:
    """The master's score in the player's chair, and every move of that Season. Slow."""
    match = dealt(game, size, seed)
    moves: list[str] = []
    turn = 1  # as a table counts
    while (chair := match.to_act) is not None:
        player = RULES[game].players[Level.MASTER if chair == CHAIR else RIVALS]
        moves.append(move := player(match.view(chair), thought_seed(seed, turn)))
        turn += not match.is_secret(chair, move)
        match.play(chair, move)
    return match.results()[CHAIR].score, moves


def turn_costs(review: Callable[[], list[JudgedTurn[Any]]]) -> list[float]:
    """Run in the worker, so that only the figures are sent back."""
    return [round(turn.cost, 2) for turn in review()]


def accuracy(costs: Sequence[float]) -> int:
    """A percentage, rounded down so that only flawless play earns 100."""
    return int(100 * sum(max(0, 1 - cost / WORST_COST) for cost in costs) / len(costs))


def points(score: int, par: int) -> int:
    """Toward the month. They are counted from par, so that an easy deal earns no more."""
    return max(0, PAR_POINTS + score - par)


def placed(rows: Sequence[BoardRow]) -> list[tuple[int, BoardRow]]:
    """Rows that come best first, each with its place. Equal ones share it."""
    first: dict[int, int] = {}
    return [(first.setdefault(row.value, place), row) for place, row in enumerate(rows, 1)]


def winners(rows: Sequence[BoardRow]) -> list[BoardRow]:
    """Of rows that come best first, those that share the first place."""
    return [row for row in rows if row.value == rows[0].value]


def dealt(game: str, size: int, seed: str) -> Match[Any]:
    return RULES[game].match.start(seed, [chair != CHAIR for chair in range(size)], {})
