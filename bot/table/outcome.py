"""How a Season came out: the stored fact from which ratings and stats are made."""

from enum import StrEnum, auto
from typing import NamedTuple

from pydantic import BaseModel

from bot.table.fixture import Fixture
from engine.game import Level, Result

# From this many moves of their own on, a person cannot get out of a loss.
MOVES_TO_STAKE = 3
PARKED_DAYS_TO_FORFEIT = 7


class Stake(StrEnum):
    """Whether a person's rating rides on the Season."""

    NONE = auto()
    HELD = auto()
    LOST = auto()  # forfeited while the table was parked


class Tally(BaseModel):
    """Who has made a chair's moves in the Season under way."""

    own_moves: int = 0
    stand_in_moves: int = 0
    stake: Stake = Stake.NONE
    favoured: bool = False  # they removed an opponent, or their guest was removed


class Entry(NamedTuple):
    """A person's or a guest's part in a Season."""

    chair: int
    user: int
    name: str
    guest: bool
    own_moves: int
    stand_in_moves: int
    stake: Stake
    favoured: bool = False

    @property
    def played(self) -> bool:
        """Whether the person made at least as many moves as their stand-in."""
        return self.own_moves >= max(1, self.stand_in_moves)


class Outcome(BaseModel):
    """A Season that was finished, called off, or forfeited while parked."""

    table: str
    guild: int
    game: str
    season: int
    size: int
    level: Level
    weakened: float = 0  # the share of the rivals' moves that fell back to `normal`
    coached: bool  # hints were allowed or taken
    present: list[int]  # the users who had not left
    quitter: int | None = None  # a player who ended the Match without the others' consent
    entries: dict[int, Entry]  # by chair; a rival has none
    rivals: dict[int, str] = {}  # the named rivals, by chair
    results: list[Result] | None  # by chair; None if the Season was not played to its end
    match_ended: bool = False
    fixture: Fixture | None = None
    rated: bool = True  # whether it counts toward stats and ratings
