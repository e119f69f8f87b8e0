"""A league, as it is stored. A server has one at most."""

from enum import StrEnum, auto

from pydantic import BaseModel

from bot.features.leagues.schedule import Weekly
from bot.features.tournaments.model import TournamentPlan
from bot.table.model import Venue
from bot.table.refusal import ReasonError
from engine.randomness import derive

NAME = "league"
FEWEST_NIGHTS, USUAL_NIGHTS, MOST_NIGHTS = 2, 8, 26
EMPTY_NIGHTS_TO_PAUSE = 4


class LeagueState(StrEnum):
    RUNNING = auto()
    PAUSED = auto()
    ENDED = auto()


class League(BaseModel):
    id: str
    venue: Venue
    plan: TournamentPlan  # of each night. Its name is the league's.
    weekly: Weekly
    nights: int  # in one table

    state: LeagueState = LeagueState.RUNNING
    starts: float  # the next night, until it is over
    over: list[float] = []  # the latest nights, so that a clock which is set back repeats none
    skipped: list[float] = []
    empty_nights: int = 0  # in a row
    edition: int = 1  # counts its tables
    played: int = 0  # the table's nights. A full one stays until another night has been played.
    crown_owed: bool = False
    news: int = 1  # rises when the league must be posted
    posted: int = 0

    @property
    def running(self) -> bool:
        return self.state is LeagueState.RUNNING

    @property
    def passed(self) -> list[float]:
        return self.over + self.skipped

    @property
    def complete(self) -> bool:
        return self.played == self.nights

    @property
    def counted(self) -> int:
        """How many of a person's nights count."""
        return self.nights - max(1, self.nights // 4)

    @property
    def night_number(self) -> int:
        return self.played % self.nights + 1

    @property
    def night_id(self) -> str:
        """Of the next night's tournament. It follows from the date, so no night opens twice."""
        return derive(self.id, "night", int(self.starts))[:10]

    @property
    def news_id(self) -> str:
        """It includes the last night, since `news` alone repeats after a restore."""
        return derive(self.id, self.news, *map(int, self.over[-1:]))[:16]

    @property
    def title_id(self) -> str:
        return f"{self.id}-{self.edition}"


class LeagueRefusalError(ReasonError):
    """Its words are in data/phrases/leagues.toml."""
