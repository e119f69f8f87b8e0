"""Taking every trace of a person out of a table, for /forget."""

from bot.table import ending, invitations
from bot.table.company import Seat
from bot.table.model import Table
from bot.table.names import FORGOTTEN_NAME, distinct
from bot.table.posting import Happening


def leave_for_good(table: Table, user: int) -> None:
    """Hand a person's chairs to rivals and erase the person. A table left to rivals ends."""
    if table.match:
        for chair in table.chairs_of(user):
            table.match.take_over(chair, rival=True)
            table.note(Happening.LEFT, chair)
    alias = table.alias_of(user)
    table.removals = [r._replace(user=alias) if r.user == user else r for r in table.removals]
    anonymize(table, user)
    if not table.people:
        ending.end(table)


def anonymize(table: Table, user: int) -> None:
    """Erase a person and their guests from a table. Once cards are dealt, their chairs remain."""
    if table.match is None:
        table.seats = [seat for seat in table.seats if seat.user != user]
    for chair in table.chairs_of(user):
        table.seats[chair] = Seat(name=distinct(FORGOTTEN_NAME, (s.name for s in table.seats)))
        table.tallies.pop(chair, None)
        if table.chatter.remark and table.chatter.remark.to == chair:
            table.chatter.remark = None  # It may quote their record.
    table.waiting = [seat for seat in table.waiting if seat.user != user]
    invitations.withdraw(table, user)
    table.notices = [n for n in table.notices if not (n.former and n.former.user == user)]
    table.removals = [removal for removal in table.removals if removal.user != user]
    table.votes_asked = [other for other in table.votes_asked if other != user]
    table.called = [other for other in table.called if other != user]
    table.held_pings.pop(user, None)
    if vote := table.end_vote:
        vote.ayes = [other for other in vote.ayes if other != user]
        table.end_vote = vote if vote.ayes else None
