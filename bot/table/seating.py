"""People coming and going, and Seasons starting. Each function changes a Table, or refuses."""

from typing import NamedTuple

from bot.table import deadlines, invitations, recovery
from bot.table.company import Seat
from bot.table.model import Person, Phase, Table
from bot.table.names import (
    NAME_LIMIT,
    RIVAL_NAMES,
    appearance,
    distinct,
    seat_name,
    without_links,
)
from bot.table.posting import Happening
from bot.table.refusal import TableRefusalError
from engine.catalog import RULES
from engine.randomness import Stream


class Seating(NamedTuple):
    """How someone got their seat."""

    how: str  # a key under [seated] in data/phrases/table.toml
    seat: Seat
    rival: str = ""  # whose chair they took over


def sit(table: Table, person: Person, guest: str | None = None) -> Seating:
    """Give a person, or their guest, the chair that is free soonest."""
    _require_not_removed(table, person.id, guest=guest is not None)
    if not invitations.is_welcome(table, person.id) or (table.fixture and guest is not None):
        raise TableRefusalError("closed", table)
    seat = _new_seat(table, person, guest)
    was_away = not seat.guest and table.is_away(person.id)
    if was_away:
        come_back(table, person.id)
    if not seat.guest and _own_chair(table, person.id) is not None:
        if not was_away:
            raise TableRefusalError("already_seated", table)
        return Seating("back", seat)
    if was_away and not table.empty_chairs:
        return Seating("guests_back", seat)

    match = table.match
    if match is None:
        if not _free_in_lobby(table, None if seat.guest else person.id):
            raise TableRefusalError("full", table)
        table.seats.append(seat)
        deadlines.restart(table)
        return Seating("in_lobby", seat)
    if empty := _open_to(table, person.id):
        _buy_in(table, _best_of(table, empty, person.id), seat)
        return Seating("bought_in", seat)
    if (chair := table.latecomer_chair) is not None:
        rival = table.seats[chair].name
        table.note_departure(chair, rival)
        match.take_over(chair)
        _replace(table, chair, seat)
        return Seating("took_over", seat, rival)
    _promise(table, seat)
    return Seating("promised", seat)


def seat_rival(table: Table, user: int, chair: int) -> None:
    require_present(table, user)
    if chair not in table.empty_chairs:
        raise TableRefusalError("chair_filled", table)
    if table.seats[chair].user:  # Give up one's own place before another person's.
        if not (empty := _open_to(table, user)):
            raise TableRefusalError("chair_kept", table)
        chair = _best_of(table, empty, user)
    if not others_remain(table, chair):
        raise TableRefusalError("only_rivals_left", table)
    _buy_in(table, chair, new_rival(table))


def others_remain(table: Table, chair: int) -> bool:
    """Whether a person is at any other chair."""
    return any(seat.user and not seat.away for c, seat in enumerate(table.seats) if c != chair)


def leave(table: Table, user: int) -> str:
    """Give up a person's seat and their guests'. Returns a key under [left], like `Seating`."""
    if promised(table, user):
        table.waiting = [seat for seat in table.waiting if seat.user != user]
        if user not in table.present:
            return "waiting_list"
    if user not in table.present:
        if user in table.people or user not in table.named_users:
            raise TableRefusalError("no_seat_to_leave", table)
        invitations.withdraw(table, user)
        return "invitation"
    if table.match is None:
        table.seats = [seat for seat in table.seats if seat.user != user]
        invitations.withdraw(table, user)
        table.ended = not table.seats
        return "table"
    for chair in table.chairs_of(user):
        table.seats[chair].away = True
        table.note(Happening.LEFT, chair)
    if set(table.chairs_of(user)) <= set(table.empty_chairs):
        return "table"
    return "to_stand_in" if table.present else "parked"


def resign(table: Table, user: int) -> None:
    """Leave for the rest of the Match. Unlike a removal, it leaves their rating at stake."""
    if user in table.present:
        leave(table, user)
    for chair in table.chairs_of(user):
        table.seats[chair].resigned = True


def come_back(table: Table, user: int) -> None:
    _require_not_resigned(table, user)
    for chair in table.chairs_of(user):
        if table.seats[chair].away:
            table.seats[chair].away = False
            table.note(Happening.RETURNED, chair)


def start_season(table: Table) -> None:
    """Deal the first Season or the next, with rivals in the chairs that nobody took."""
    if table.match is None:
        while len(table.seats) < table.size:
            table.seats.append(new_rival(table))
        rivals = [seat.user is None for seat in table.seats]
        table.match = RULES[table.game].match.start(table.seed, rivals, table.options)
        if table.fixture:
            table.fixture.arrange(table)
    else:
        if table.empty_chairs:
            raise TableRefusalError("empty_chair", table)
        table.notices, table.former_occupants = [], []
        while table.waiting and (chair := table.match.retiring_chair()) is not None:
            _seat_next_waiting(table, chair)
        recovery.use_fresh_seed(table)
        table.match.next_season()
    table.turn += 1
    table.hinted, table.tallies, table.rival_moves, table.weakened_moves = False, {}, 0, 0
    table.end_vote, table.votes_asked, table.kept_until = None, [], None


def seat_waiting_players(table: Table) -> None:
    """Give the chairs that have become empty to those who are waiting."""
    while table.waiting and not table.ended and (empty := _open_to(table, None)):
        _seat_next_waiting(table, _best_of(table, empty, None))


def keep_chairs(table: Table, now: float) -> None:
    """After a Season, give the people who are out the length of a Turn to buy in again."""
    if any(table.seats[chair].user for chair in table.empty_chairs):
        table.kept_until = now + deadlines.TIMES[table.pace].turn


def release_chairs(table: Table, now: float, fair_since: float) -> None:
    """Stop keeping the chairs whose time is up."""
    times = deadlines.TIMES[table.pace]

    def renewed(until: float | None, length: float) -> float | None:
        if until is None or now < until:
            return until
        # If it ran out while the bot could not hear, its time starts again, as a Turn's does.
        return now + length if until < fair_since and table.parked_at is None else None

    for invitation in table.awaited:
        invitation.kept_until = renewed(invitation.kept_until, times.invitation)
    table.kept_until = renewed(table.kept_until, times.turn)
    seat_waiting_players(table)


def rename(table: Table, person: Person) -> None:
    """Follow a change of nickname."""
    for seat in (*table.seats, *table.waiting):
        if seat.user == person.id and not seat.guest and seat.name != person.name:
            others = (other.name for other in (*table.seats, *table.waiting) if other is not seat)
            seat.name = distinct(seat_name(person.name), others)


def promised(table: Table, user: int | None) -> bool:
    return any(seat.user == user for seat in table.waiting)


def has_room(table: Table, user: int | None = None) -> bool:
    """Whether this person, or else anyone at all, can have a chair, now or next Season."""
    if table.ended or not invitations.is_welcome(table, user):
        return False
    if table.match is None:
        return _free_in_lobby(table, user) > 0
    if table.on_last_season:
        return table.latecomer_chair is not None
    free = _open_to(table, None)
    taken = sum(seat.user is not None and c not in free for c, seat in enumerate(table.seats))
    return taken + len(table.waiting) < table.size


def can_seat_or_send_on(table: Table, user: int | None) -> bool:
    """Whether to offer a seat. At a full lobby, asking for one leads to the lobby that waits."""
    return has_room(table, user) or (table.match is None and invitations.is_welcome(table, user))


def has_room_for_guest(table: Table, user: int | None) -> bool:
    """A guest needs a chair that is free now."""
    if table.venue.private or table.fixture:
        return False
    if table.match is None:
        return _free_in_lobby(table, None) > 0
    return bool(_open_to(table, user)) or table.latecomer_chair is not None


def require_present(table: Table, user: int) -> None:
    if user in table.present:
        return
    _require_not_removed(table, user)
    _require_not_resigned(table, user)
    if user in table.people:
        raise TableRefusalError("stand_in_has_seat", table)
    raise TableRefusalError(
        "only_promised" if promised(table, user) else "no_seat", table, user=user
    )


def require_before_deal(table: Table, turn: int) -> None:
    """Guards the buttons that come before a deal, so that a second press does not repeat them."""
    if table.phase is Phase.PLAYING:
        raise TableRefusalError("under_way", table)
    if turn != table.turn:
        raise TableRefusalError("old_button", table)


def new_rival(table: Table) -> Seat:
    taken = {appearance(seat.name) for seat in (*table.seats, *table.waiting)}
    free = [name for name in RIVAL_NAMES if appearance(name) not in taken]
    return Seat(name=Stream(table.seed, f"rival {table.revision} {len(taken)}").choice(free))


def _require_not_removed(table: Table, user: int, *, guest: bool = False) -> None:
    if table.keeps_out(user):
        raise TableRefusalError("removed", table)
    if guest and table.keeps_out(user, guest=True):
        raise TableRefusalError("guest_removed", table)


def _require_not_resigned(table: Table, user: int) -> None:
    if any(table.seats[chair].resigned for chair in table.chairs_of(user)):
        raise TableRefusalError("resigned", table)


def _free_in_lobby(table: Table, user: int | None) -> int:
    kept_for_others = sum(invitation.user != user for invitation in table.awaited)
    return table.size - len(table.seats) - kept_for_others


def _open_to(table: Table, user: int | None) -> list[int]:
    """The empty chairs that are not being kept for someone else."""
    kept = [chair for chair in table.kept_chairs if table.seats[chair].user != user]
    return [chair for chair in table.empty_chairs if chair not in kept]


def _best_of(table: Table, empty: list[int], user: int | None) -> int:
    """Prefer one's own chair, then a rival's, since a person who is out may buy in again."""
    return min(empty, key=lambda c: (table.seats[c].user != user, bool(table.seats[c].user)))


def _own_chair(table: Table, user: int) -> int | None:
    chairs = (c for c in table.chairs_of(user) if c not in table.empty_chairs)
    return next((chair for chair in chairs if not table.seats[chair].guest), None)


def _new_seat(table: Table, person: Person, guest: str | None) -> Seat:
    playing = (seat for c, seat in enumerate(table.seats) if c not in table.empty_chairs)
    taken = [seat.name for seat in (*playing, *table.waiting)]
    if guest is None:
        return Seat(name=distinct(seat_name(person.name), taken), user=person.id)
    require_present(table, person.id)
    name = without_links(guest)
    if not appearance(name) or len(name) > NAME_LIMIT:
        raise TableRefusalError("guest_name_length", table)
    if appearance(name) in map(appearance, taken):
        raise TableRefusalError("guest_name_taken", table, name=name)
    return Seat(name=name, user=person.id, guest=True)


def _promise(table: Table, seat: Seat) -> None:
    if seat.guest:
        raise TableRefusalError("guest_too_late", table)
    if promised(table, seat.user):
        raise TableRefusalError("already_promised", table)
    if not has_room(table, seat.user):
        raise TableRefusalError("chair_kept" if table.kept_chairs else "full", table)
    table.waiting.append(seat)


def _buy_in(table: Table, chair: int, seat: Seat) -> None:
    assert table.match
    table.match.buy_in(chair, rival=seat.user is None)
    former = table.seats[chair]
    _replace(table, chair, seat)
    if former.user and not former.away and former.user not in table.people:
        table.post_anew(former.user)


def _seat_next_waiting(table: Table, chair: int) -> None:
    seat = table.waiting.pop(0)
    _buy_in(table, chair, seat)
    table.post_anew(seat.user)


def _replace(table: Table, chair: int, seat: Seat) -> None:
    table.note(Happening.JOINED, chair, table.seats[chair])
    table.seats[chair] = seat
    table.chatter.remark = None  # It may be by, or for, whoever had the chair.
