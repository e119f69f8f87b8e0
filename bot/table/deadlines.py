"""A table's deadlines, warnings and parking. `now` is a Unix time."""

from typing import NamedTuple

from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.table.model import Pace, Phase, Table
from bot.table.posting import Happening

MISSES_TO_LOSE_SEAT = 2
# A Turn of several moves lasts at most this many times the usual limit. Otherwise, making and
# undoing a move could hold a table for ever.
LONGEST_TURN = 3


class Times(NamedTuple):
    """In seconds."""

    turn: int
    warning: int  # before the Turn runs out
    idle: int  # until a table with no Turn on the clock parks
    abandoned: int  # from parking until anyone may clear the table
    invitation: int  # for which a lobby keeps an invited person's chair


TIMES = {
    Pace.LIVE: Times(
        3 * MINUTE, warning=MINUTE, idle=30 * MINUTE, abandoned=2 * HOUR, invitation=10 * MINUTE
    ),
    Pace.STEADY: Times(HOUR, warning=15 * MINUTE, idle=12 * HOUR, abandoned=DAY, invitation=HOUR),
    Pace.RELAXED: Times(DAY, warning=4 * HOUR, idle=3 * DAY, abandoned=7 * DAY, invitation=DAY),
}


def wake_at(table: Table) -> float | None:
    """When the table next changes by itself."""
    if table.due is None:
        return None
    return min([_next_deadline(table, table.due), *table.held_pings.values()])


def _next_deadline(table: Table, due: float) -> float:
    if table.end_vote:  # The clock waits for the vote.
        return table.end_vote.closes
    if kept := [*filter(None, (table.kept_until, *(i.kept_until for i in table.awaited)))]:
        return min(*kept, due)
    warning = TIMES[table.pace].warning if table.hurried and not table.warned else 0
    return due - warning


def attend(table: Table, user: int) -> None:
    """Any action by a player clears their missed Turns, and resumes a parked table."""
    table.held_pings.pop(user, None)
    if user not in table.present:
        return
    for chair in table.chairs_of(user):
        table.seats[chair].missed = 0
    if table.parked_at is not None:
        table.parked_at = None
        if not table.end_vote:  # A vote has pinged everybody already.
            table.post_anew(table.user_to_act)


def restart(table: Table) -> None:
    """Clear the deadline, so that the next call of `adjust` sets a new one."""
    table.due = None


def adjust(table: Table, now: float, *, moved: bool, passed: bool) -> None:
    """After a change, stop the clock, restart it, extend the deadline, or leave it running.

    `moved` says that a public move was made, and `passed` that the Turn went to another chair.
    """
    if not table.present and not table.ended and table.parked_at is None:
        table.parked_at = now
    new_turn = moved and (passed or not table.hurried)
    if table.ended or table.parked_at is not None:
        table.due, table.hurried, table.end_vote = None, False, None
        table.held_pings = {}
    elif new_turn or table.due is None or table.hurried != _should_hurry(table):
        _start_clock(table, now)
    elif moved and table.due < table.last_due:
        table.due, table.warned = min(now + TIMES[table.pace].turn, table.last_due), False


def apply_due(table: Table, now: float, *, seen: bool, late: bool) -> int | None:
    """Do what has fallen due. Returns the chair whose Turn a stand-in must play, if any.

    Nobody is timed out unless they could have moved: the players must have `seen` the table as it
    is, and the bot must not be `late`, as it is after downtime.
    """
    if (wake := wake_at(table)) is None or now < wake:
        return None
    if not table.hurried:
        table.parked_at = now
    elif late:
        _start_clock(table, now)
        table.post_anew(table.user_to_act)
    elif not table.warned:
        table.warned = True
        table.post_anew(table.user_to_act)
    elif not seen or _nobody_answers(table):
        table.parked_at = now
    else:
        return _time_out(table)
    return None


def full_time(table: Table) -> int:
    """What the clock starts from. A slow lobby waits for people who come by once a day."""
    times = TIMES[table.pace]
    if table.hurried:
        return times.turn
    return max(times.idle, DAY) if table.starts_when_full else times.idle


def abandoned(table: Table, now: float) -> bool:
    """Whether anyone may clear the table."""
    if table.parked_at is None or table.must_be_played_out:
        return False
    return not table.present or now >= clearable_at(table)


def clearable_at(table: Table) -> float:
    assert table.parked_at is not None
    return table.parked_at + TIMES[table.pace].abandoned


def _should_hurry(table: Table) -> bool:
    return table.phase is Phase.PLAYING and len(table.present) > 1


def _start_clock(table: Table, now: float) -> None:
    table.hurried, table.warned = _should_hurry(table), False
    table.due = now + full_time(table)
    table.last_due = now + LONGEST_TURN * TIMES[table.pace].turn


def _nobody_answers(table: Table) -> bool:
    others = [user for user in table.present if user != table.user_to_act]
    return all(any(table.seats[c].missed for c in table.chairs_of(user)) for user in others)


def _time_out(table: Table) -> int:
    chair, user = table.to_act, table.user_to_act
    assert chair is not None
    assert user is not None
    table.seats[chair].missed += 1
    table.note(Happening.TIMED_OUT, chair)
    held = [table.seats[own] for own in table.chairs_of(user)]
    if sum(seat.missed for seat in held) >= MISSES_TO_LOSE_SEAT:
        for seat in held:
            seat.away = True
        table.post_anew(user)
    return chair
