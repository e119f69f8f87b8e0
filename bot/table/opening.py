"""The policy of /sow and /seat, where the table may differ from the one that was asked for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from bot.table import deadlines, invitations, seating
from bot.table.company import Seat
from bot.table.model import Pace, Person, Phase, Table
from bot.table.names import distinct
from bot.table.refusal import TableRefusalError
from bot.table.seating import Seating
from engine.catalog import RULES
from engine.game import Level

MOST_SEASONS = 20
MOST_HELD = 3  # of a server's channels, by one person's lone or closed tables


@dataclass(frozen=True)
class RequestedOptions:
    """What someone asked for. None leaves a choice to the table, or to the server's default."""

    game: str | None = None
    level: Level | None = None
    seats: int | None = None
    pace: Pace | None = None
    seasons: int | None = None
    closed: bool | None = None
    # These apply only to a new table.
    options: dict[str, int] = field(default_factory=dict)
    hints: bool | None = None
    guests: tuple[str, ...] = ()  # to seat too, as far as there is room
    rival: str | None = None  # one of the cast, to be among the opponents

    @classmethod
    def same_as(cls, table: Table) -> Self:
        chosen = (table.level, table.size, table.pace, table.seasons, table.closed)
        return cls(table.game, *chosen, table.options, table.hints)

    @classmethod
    def after(cls, ended: Table, game: str, user: int) -> Self:
        """For the Match that follows. Only a player of a closed table makes the next one closed."""
        guests = tuple(seat.name for seat in ended.seats if seat.guest and seat.user == user)
        if game != ended.game:
            return cls(game, ended.level, pace=ended.pace, guests=guests)
        closed = ended.closed if user in ended.people else None
        return replace(cls.same_as(ended), closed=closed, guests=guests)

    def is_met_by(self, table: Table) -> bool:
        """Whether the table has the game, the game's own options and the rival."""
        rivals = [seat.name for seat in table.seats if seat.named_rival]
        same = table.game == self.game and self.options.items() <= table.options.items()
        return same and self.rival in (None, *rivals)

    def changes(self, table: Table) -> dict[str, object]:
        """The table's fields that differ from what was asked for, with the values asked for."""
        wanted = {
            "level": self.level,
            "size": self.seats,
            "pace": self.pace,
            "seasons": self.seasons,
            "closed": self.closed,
        }
        return {k: v for k, v in wanted.items() if v is not None and v != getattr(table, k)}


def sow(table: Table, person: Person, requested: RequestedOptions, now: float) -> None:
    """Seat the person if need be, and start a Season unless one is running or a chair is empty."""
    user = person.id
    _require_game(table, user, requested, now)
    was_away = table.is_away(user)
    seating.come_back(table, user)
    if user not in table.people:
        _admit(table, person, requested, now)
        _bring_guests(table, person, requested)
        if requested.rival and table.match is None:
            table.seats.append(Seat(name=requested.rival))
            table.seats[0].name = distinct(table.seats[0].name, [requested.rival])
    elif table.phase is Phase.PLAYING:
        resumes = was_away or table.parked_at is not None or table.venue.private
        if not resumes or (table.venue.private and requested.changes(table)):
            raise TableRefusalError("already_playing", table)

    if table.phase is not Phase.PLAYING:
        grant(table, user, requested)
        if table.empty_chairs:
            table.post_anew()
        else:
            start(table, user)


def start(table: Table, user: int) -> None:
    """Only the one who invited a friend may give that friend's chair to a rival."""
    if any(invitation.by != user for invitation in table.awaited):
        raise TableRefusalError("friends_awaited", table)
    seating.start_season(table)


def take_seat(
    table: Table,
    person: Person,
    requested: RequestedOptions,
    now: float,
    guest: str | None = None,
    invited: Sequence[Person] = (),
) -> Seating:
    """Seat the person, or their guest. Someone who has a seat may change options or invite."""
    _require_game(table, person.id, requested, now)
    if person.id in table.present and guest is None and (invited or requested.changes(table)):
        seated = Seating("already", table.seats[table.chairs_of(person.id)[0]])
    elif person.id in table.people:
        seated = seating.sit(table, person, guest)
    else:
        seated = _seat_newcomer(table, person, requested, now, guest)
        _bring_guests(table, person, requested)
    if invited or requested.changes(table):
        seating.require_present(table, person.id)
        grant(table, person.id, requested)
    if invited:
        invitations.invite(table, person.id, invited, now)
        grant(table, person.id, RequestedOptions(seats=requested.seats))  # Refuses if too few.
    return seated


def join_lobby(table: Table, person: Person) -> None:
    """Seat someone who asked elsewhere, and ping them here. The first to fill it pings everyone."""
    if table.match:
        raise TableRefusalError("under_way", table)
    seating.sit(table, person)
    if len(table.seats) == table.size and not table.told_full:
        table.told_full = True
        table.post_anew(*table.people)
    else:
        table.post_anew(person.id)


def grant(table: Table, user: int | None, requested: RequestedOptions) -> None:
    """Apply the options. Mid-Match, anyone may change `closed`; a lone player, level and pace."""
    changes, size = requested.changes(table), requested.seats or table.size
    allowed = {"closed", "level", "pace"} if table.people == [user] else {"closed"}
    if table.match and changes and (table.fixture or changes.keys() - allowed):
        raise TableRefusalError("options_fixed", table)
    if size not in RULES[table.game].seats:
        raise TableRefusalError("no_such_size", table)
    if size < len(table.seats) + len(table.awaited):
        raise TableRefusalError("too_many_seated", table, size=size)
    for name, value in changes.items():
        setattr(table, name, value)
    if "pace" in changes:
        deadlines.restart(table)


def require_options_open(table: Table, user: int) -> None:
    seating.require_present(table, user)
    if table.match:
        raise TableRefusalError("options_closed", table)


def holds(table: Table, user: int, now: float) -> bool:
    """Whether this person keeps others from playing in one of the server's own channels."""
    theirs = table.present == [user] or (table.closed and user in table.present)
    in_channel = not (table.beside or table.venue.private or table.fixture)
    return theirs and in_channel and not deadlines.abandoned(table, now)


def _seat_newcomer(
    table: Table, person: Person, requested: RequestedOptions, now: float, guest: str | None
) -> Seating:
    if deadlines.abandoned(table, now):
        raise _taken(table, person.id, table.game, now)
    if requested.changes(table):
        raise TableRefusalError("other_options", table)
    own = seating.sit(table, person)
    if guest is None:
        return own
    if person.id not in table.present:
        return own._replace(how="promised_without_guest")
    if not seating.has_room_for_guest(table, person.id):
        raise TableRefusalError("room_for_one", table)
    return seating.sit(table, person, guest)


def _bring_guests(table: Table, person: Person, requested: RequestedOptions) -> None:
    for guest in requested.guests:
        with suppress(TableRefusalError):  # There is no room, or someone else has the name.
            seating.sit(table, person, guest)


def _require_game(table: Table, user: int, requested: RequestedOptions, now: float) -> None:
    if requested.game and requested.game != table.game:
        raise _taken(table, user, requested.game, now)


def _admit(table: Table, person: Person, requested: RequestedOptions, now: float) -> None:
    """A stranger's /sow joins only a Match in which they can play at once, and never a lobby."""
    if seating.promised(table, person.id):
        if table.phase is Phase.PLAYING:
            seating.require_present(table, person.id)
        return
    late = table.match and table.to_act is not None and table.latecomer_chair is None
    if late or table.parked_at is not None:
        raise _taken(table, person.id, table.game, now)
    if table.people and table.match is None:
        raise TableRefusalError("someone_elses", table, user=person.id)
    if requested.changes(table):
        raise TableRefusalError("other_options", table)
    seating.sit(table, person)


def _taken(table: Table, user: int, wanted: str, now: float) -> TableRefusalError:
    abandoned = deadlines.abandoned(table, now)
    return TableRefusalError("abandoned" if abandoned else "taken", table, user=user, game=wanted)
