"""Playing with the people one chose: inviting them, and keeping chairs for them."""

from collections.abc import Sequence

from bot.table import deadlines
from bot.table.company import Invitation
from bot.table.model import Person, Table
from bot.table.names import seat_name
from bot.table.refusal import TableRefusalError
from engine.catalog import RULES

MOST_INVITED = 6  # at one table, since each is pinged


def invite(table: Table, by: int, people: Sequence[Person], now: float) -> None:
    """Ping these people and let them in. A lobby also keeps their chairs for a while."""
    if table.fixture:
        raise TableRefusalError("options_fixed", table)
    here = table.named_users
    new = {person.id: seat_name(person.name) for person in people if person.id not in here}
    if any(map(table.keeps_out, new)):
        raise TableRefusalError("invitee_removed", table)
    if not new:
        raise TableRefusalError("already_invited", table)
    if len(table.invited) + len(new) > MOST_INVITED:
        raise TableRefusalError("too_many_invited", table)
    table.invited += [Invitation(user=user, name=name, by=by) for user, name in new.items()]
    table.post_anew(*new)
    if table.match is None:
        for invitation in table.invited[-len(new) :]:
            invitation.kept_until = now + deadlines.TIMES[table.pace].invitation
        needed = len(table.seats) + len(table.awaited)
        if needed > max(RULES[table.game].seats):
            raise TableRefusalError("too_many_invited", table)
        table.size = max(table.size, needed)


def withdraw(table: Table, user: int) -> None:
    """Drop the invitations to this person, and those that they made."""
    gone = {user, *(each.user for each in table.invited if each.by == user)} - {*table.people}
    table.called = [other for other in table.called if other not in gone]
    table.invited = [each for each in table.invited if user not in (each.user, each.by)]


def is_welcome(table: Table, user: int | None) -> bool:
    if table.keeps_out(user):
        return False
    exclusive = table.closed or table.venue.private or table.fixture is not None
    return not exclusive or not table.seats or user in table.named_users
