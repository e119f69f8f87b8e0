"""Who sits at a table, waits for a chair, is invited or is kept out."""

from typing import NamedTuple

from pydantic import BaseModel

from bot.table.names import RIVAL_NAMES


class Seat(BaseModel):
    name: str
    user: int | None = None  # None for a rival; for a guest, whoever holds the device
    guest: bool = False
    away: bool = False  # a stand-in plays it until its owner takes it back
    resigned: bool = False  # its owner is away, and cannot take it back
    moved: bool = False  # its owner has made a move in this Match
    missed: int = 0  # Turns in a row that ran out

    @property
    def named_rival(self) -> bool:
        """Whether one of the cast sits here. The rival in a forgotten person's chair is none."""
        return self.user is None and self.name in RIVAL_NAMES


class Invitation(BaseModel):
    user: int
    name: str
    by: int
    kept_until: float | None = None  # while a lobby keeps a chair for them


class Removal(NamedTuple):
    """A moderator has put this user out of the table, or else a guest of theirs."""

    user: int
    guests_only: bool
    revision: int  # the first that shows it


class FormerOccupant(NamedTuple):
    """Who had a chair earlier in this Season. A person's name is never kept here."""

    chair: int
    until: int  # how many events the Season had had when they left it
    name: str


class Company(BaseModel):
    """A base of Table."""

    seats: list[Seat] = []  # by chair
    former_occupants: list[FormerOccupant] = []  # in this Season, oldest first
    waiting: list[Seat] = []  # promised a chair for the next Season
    invited: list[Invitation] = []
    removals: list[Removal] = []

    @property
    def named_users(self) -> set[int]:
        """Everyone who has a seat, waits for one or is invited."""
        seated = (seat.user for seat in (*self.seats, *self.waiting) if seat.user)
        return {*seated, *(invitation.user for invitation in self.invited)}

    @property
    def people(self) -> list[int]:
        """The users with a seat, whether or not they are here."""
        return list(dict.fromkeys(seat.user for seat in self.seats if seat.user))

    @property
    def present(self) -> list[int]:
        """The users who play their own seats. One who is out counts until the chair is refilled."""
        return list(dict.fromkeys(seat.user for seat in self.seats if seat.user and not seat.away))

    def is_away(self, user: int) -> bool:
        """Whether stand-ins have all of this user's seats."""
        return user in self.people and user not in self.present

    def chairs_of(self, user: int) -> list[int]:
        """A user's own chair first, then their guests'."""
        chairs = [chair for chair, seat in enumerate(self.seats) if seat.user == user]
        return sorted(chairs, key=lambda chair: self.seats[chair].guest)

    def occupied_before(self, chair: int) -> list[FormerOccupant]:
        return [former for former in self.former_occupants if former.chair == chair]
