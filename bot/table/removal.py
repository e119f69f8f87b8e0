"""A moderator putting a person or a guest out of a table, for the rest of its Match."""

from bot.table import ending, invitations, seating
from bot.table.company import Removal
from bot.table.model import Table
from bot.table.names import FORGOTTEN_NAME, appearance, distinct
from bot.table.outcome import Tally
from bot.table.posting import Happening
from bot.table.refusal import TableRefusalError


def remove_person(table: Table, user: int, moderator: int | None) -> None:
    """Their guests go too, and so do the invitations to them and from them."""
    if user not in table.named_users:
        raise TableRefusalError("not_at_table", table)
    table.waiting = [seat for seat in table.waiting if seat.user != user]
    invitations.withdraw(table, user)
    _vacate(table, table.chairs_of(user), moderator)
    _keep_out(table, user, guests_only=False)
    if not table.people:
        ending.end(table)


def remove_guest(table: Table, name: str, moderator: int) -> int:
    """Returns their host, who may seat no other guest here."""
    for chair, seat in enumerate(table.seats):
        if seat.guest and seat.user and appearance(seat.name) == appearance(name):
            _vacate(table, [chair], moderator)
            _deny_gain(table, seat.user)  # They have seen the guest's hand.
            _keep_out(table, seat.user, guests_only=True)
            if not table.people:
                ending.end(table)
            return seat.user
    raise TableRefusalError("no_such_guest", table, name=name)


def _vacate(table: Table, chairs: list[int], moderator: int | None) -> None:
    if table.match is None:
        table.seats = [seat for chair, seat in enumerate(table.seats) if chair not in chairs]
        return
    for chair in chairs:
        # The name may be why they were removed, so the Log does not go on showing it.
        used = [seat.name for seat in table.seats] + [each.name for each in table.former_occupants]
        table.note_departure(chair, distinct(FORGOTTEN_NAME, used))
        table.match.take_over(chair, rival=True)
        table.seats[chair] = seating.new_rival(table)
        table.tallies.pop(chair, None)
        table.note(Happening.REMOVED, chair)
    if chairs and moderator:
        _deny_gain(table, moderator)


def _deny_gain(table: Table, user: int) -> None:
    for chair in table.chairs_of(user):
        table.tallies.setdefault(chair, Tally()).favoured = True


def _keep_out(table: Table, user: int, *, guests_only: bool) -> None:
    table.removals.append(Removal(user, guests_only, table.revision + 1))
    table.post_anew(user)
