"""What a table's post must show, and whom it must ping."""

from enum import StrEnum, auto
from typing import NamedTuple

from pydantic import BaseModel, Field

from bot.table.company import Seat
from bot.table.remarks import Chatter


class Happening(StrEnum):
    JOINED = auto()
    LEFT = auto()
    RETURNED = auto()
    TIMED_OUT = auto()
    REMOVED = auto()


class Notice(NamedTuple):
    what: Happening
    chair: int
    former: Seat | None = None  # who had the chair before someone joined


class Posting(BaseModel):
    """A base of Table."""

    revision: int = 0  # rises with every change that the post must show
    # Rises when the table needs a new post instead of an edit. That post pings the users `called`.
    call: int = 0
    called: list[int] = []
    newly_called: list[int] = Field(default=[], exclude=True)  # since the table was loaded
    told_full: bool = False  # the lobby has pinged its players to say so
    notices: list[Notice] = []
    chatter: Chatter = Field(default_factory=Chatter)

    def post_anew(self, *called: int | None) -> None:
        """Ask for a new post instead of an edit, and for it to ping these users."""
        self.call += 1
        self.newly_called = list(dict.fromkeys([*self.newly_called, *filter(None, called)]))
        self.called = self.newly_called

    def note(self, what: Happening, chair: int, former: Seat | None = None) -> None:
        others = (notice for notice in self.notices if notice.chair != chair)
        self.notices = [*others, Notice(what, chair, former)]
