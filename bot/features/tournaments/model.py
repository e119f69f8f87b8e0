"""A tournament, as it is stored. A player is known by their index in `entrants`."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import Any, NamedTuple

from pydantic import AliasChoices, BaseModel, Field, field_validator

from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.services.timeline import UptimeCheckpoint
from bot.store.posts import Post
from bot.table.model import Pace, Venue
from bot.table.refusal import DeniedError
from engine.randomness import derive

NAME = "tournament"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 128
MOST_ROUNDS = 10
MOST_OPEN = 3  # on one server
LONGEST_SIGN_UP = 30 * DAY
MOST_PINGS = 64  # in one message, so that the mentions fit its 2,000 characters


class RoundTimes(NamedTuple):
    """In seconds."""

    round: int  # from the opening of its last table to its latest end
    pause: int  # between rounds
    parked: int  # for which a round waits on a parked table


TIMES = {
    Pace.LIVE: RoundTimes(90 * MINUTE, pause=2 * MINUTE, parked=10 * MINUTE),
    Pace.STEADY: RoundTimes(2 * DAY, pause=15 * MINUTE, parked=12 * HOUR),
    Pace.RELAXED: RoundTimes(21 * DAY, pause=HOUR, parked=3 * DAY),
}


class Format(StrEnum):
    KNOCKOUT = auto()
    SWISS = auto()


class Stage(StrEnum):
    SIGN_UP = auto()
    PLAYING = auto()
    PAUSE = auto()
    FINISHED = auto()
    CANCELLED = auto()
    TOO_FEW = auto()  # called off, because too few had signed up by its start time
    SHUT_OUT = auto()  # called off, because the bot could open none of a round's tables


class Turnout(IntEnum):
    """How much of their game a player played themselves. The numbers are stored."""

    ABSENT = 0
    PARTLY = 1  # a stand-in made more of their moves than they did
    PLAYED = 2
    NO_TURN = 3  # The game stopped before their first Turn.


class TieBreak(StrEnum):
    HEAD_TO_HEAD = auto()
    OPPONENTS = auto()  # their points
    EARLIER_PLACES = auto()
    GAME_SCORES = auto()
    LOT = auto()


class AlertKind(StrEnum):
    REMOVED = auto()
    DROPPED = auto()  # for absence
    CALLED_OFF = auto()


class Alert(NamedTuple):
    """A ping that is still to be sent."""

    kind: AlertKind
    users: list[int]


class Entrant(BaseModel):
    user: int | None  # None once they are forgotten
    name: str
    withdrawn: bool = False


class Finish(NamedTuple):
    """How a player did at one table."""

    player: int
    turnout: Turnout
    score: int | None  # None if the game was not played to its end
    points: int
    through: bool  # to a knockout's next round, or its title


class Heat(BaseModel):
    """One table of one round. With a single player it is a bye, and gets no table."""

    players: list[int]  # by chair; the first has the first move
    # The message from which its thread is made. The thread has the same id.
    starter: int | None = Field(None, validation_alias=AliasChoices("starter", "sign"))
    starters_lost: int = Field(0, validation_alias=AliasChoices("starters_lost", "signs_lost"))
    table: str = ""
    wait_until: float | None = None  # while its table is parked
    # By player. It is noted when time is called, before stand-ins play the game out.
    turnout: dict[int, Turnout] | None = None
    finishes: list[Finish] | None = None  # the best first
    tie_break: TieBreak | None = None  # if one decided who went through

    @property
    def bye(self) -> bool:
        return len(self.players) == 1


class Tournament(BaseModel):
    id: str
    guild: int
    channel: int
    game: str
    size: int  # of a table
    format: Format
    pace: Pace
    length: int | None = None  # a Swiss tournament's rounds; if not chosen, set when it starts
    options: dict[str, int] = {}
    secret: str = Field(repr=False)  # for drawing lots

    stage: Stage = Stage.SIGN_UP
    due: float  # when the stage ends at the latest
    checkpoint: UptimeCheckpoint | None = None  # when `due` was last known to be running down
    threads_at: float | None = None  # when Discord's cooldown on making threads ends
    timed: bool = False  # the sign-up ends in a start, instead of lapsing
    entrants: list[Entrant] = []
    kept_out: list[int] = []  # users removed from the sign-up
    kept_out_hashes: list[str] = []  # those of them who have since used /forget
    rounds: list[list[Heat]] = []
    champion: int | None = None
    tie_break: TieBreak | None = None  # if one decided the title
    alerts: list[Alert] = []

    revision: int = 1  # rises with every change
    call: int = 0  # rises when the post must be sent anew, instead of edited
    post: Post = Post()
    version: int = Field(default=0, exclude=True)  # counts saves

    @field_validator("post", mode="before")
    @classmethod
    def _upgrade_post(cls, post: Any) -> Any:
        """Database 16 recorded it in a shape of its own."""
        if isinstance(post, dict) and "shown" in post:
            retiring = {post["replaced"]: 0} if post["replaced"] else {}
            return post | {"revision": post["shown"], "retiring": retiring}
        return post

    @property
    def venue(self) -> Venue:
        return Venue(guild=self.guild, channel=self.channel)

    @property
    def post_is_behind(self) -> bool:
        return self.post.revision < self.revision or bool(self.post.retiring)

    @property
    def open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.PLAYING, Stage.PAUSE)

    @property
    def heats(self) -> list[Heat]:
        """Those of the latest round. Tables come before byes."""
        return self.rounds[-1] if self.rounds else []

    @property
    def in_last_round(self) -> bool:
        if self.format is Format.SWISS:
            return len(self.rounds) == self.length
        return len(self.heats) == 1

    def is_contested(self, heat: Heat) -> bool:
        return sum(not self.entrants[p].withdrawn for p in heat.players) >= FEWEST_PLAYERS

    def goes_through(self, finish: Finish) -> bool:
        return finish.through and not self.entrants[finish.player].withdrawn

    def alert(self, kind: AlertKind, users: list[int]) -> None:
        for start in range(0, len(users), MOST_PINGS):
            self.alerts.append(Alert(kind, users[start : start + MOST_PINGS]))

    def player_of(self, user: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.user == user), None)

    def heat_of(self, player: int | None) -> Heat | None:
        return next((heat for heat in self.heats if player in heat.players), None)

    def lot(self, player: int, purpose: str) -> str:
        """A sort key that owes nothing to seats, or to who signed up first."""
        return derive(self.secret, purpose, len(self.rounds), player)


class TournamentReason(Enum):
    OVER = auto()
    STARTED = auto()
    FULL = auto()
    TOO_FEW = auto()
    ALREADY_IN = auto()
    NOT_IN = auto()
    NO_GAME_LEFT = auto()
    NO_SUCH_PLAYER = auto()
    KEPT_OUT = auto()
    CHANNEL_TAKEN = auto()
    TOO_MANY_OPEN = auto()


@dataclass(eq=False)
class TournamentRefusalError(DeniedError):
    reason: TournamentReason
