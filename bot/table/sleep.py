"""Moving a slow table's deadlines and pings past its players' quiet hours.

Each deadline is moved once, when it is set, so a later change of hours cannot move it again.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Self

from bot.table.choices import Preferences
from bot.table.deadlines import TIMES
from bot.table.model import Table
from bot.table.quiet import QuietHours


class Clocks(NamedTuple):
    """The deadlines that people have to meet."""

    user: int | None  # whose Turn is on the clock
    due: float | None
    last_due: float
    vote: float | None
    chairs: float | None
    invitations: dict[int, float | None]

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(
            table.user_to_act if table.hurried else None,
            table.due,
            table.last_due,
            table.end_vote.closes if table.end_vote else None,
            table.kept_until,
            {each.user: each.kept_until for each in table.awaited},
        )


def allow_for(table: Table, before: Clocks, chosen: Mapping[int, Preferences], now: float) -> None:
    """Move the deadlines that have been set since `before`, and hold pings. `chosen` is by user."""
    hours = {user: quiet for user, own in chosen.items() if (quiet := own.quiet_at_tables(now))}
    _move_deadlines(table, before, hours, now)
    # The post pings nobody in the hours that they have now, even if clocks go by their former ones.
    for user in chosen.keys() & table.newly_called:
        if table.due and (quiet := chosen[user].quiet) and (morning := quiet.until(now)):
            table.held_pings[user] = morning


def _move_deadlines(
    table: Table, before: Clocks, hours: Mapping[int, QuietHours], now: float
) -> None:
    def moved(due: float, users: Collection[int | None], notice: float = 0) -> float:
        theirs = (own for user, own in hours.items() if user in users)
        later = max((own.deadline(now, due - now, notice) for own in theirs), default=due)
        table.longest_sleep = max(table.longest_sleep, later - due)
        return later

    user, warning = Clocks.of(table).user, TIMES[table.pace].warning
    if user and user in hours and table.due:
        if (user, table.last_due) != (before.user, before.last_due):
            table.last_due = moved(table.last_due, [user], warning)
        if (user, table.due) != (before.user, before.due):
            table.due = min(moved(table.due, [user], warning), table.last_due)
    if (vote := table.end_vote) and vote.closes != before.vote:
        vote.closes = moved(vote.closes, {*table.present} - {*vote.ayes})
    if table.kept_until and table.kept_until != before.chairs:
        table.kept_until = moved(table.kept_until, [table.seats[c].user for c in table.kept_chairs])
    for each in table.awaited:
        if each.kept_until and each.kept_until != before.invitations.get(each.user):
            each.kept_until = moved(each.kept_until, [each.user])


def release_pings(table: Table, now: float) -> None:
    woken = [user for user, morning in table.held_pings.items() if morning <= now]
    for user in woken:
        del table.held_pings[user]
    if still_here := [user for user in woken if user in table.named_users]:
        table.post_anew(*still_here)
