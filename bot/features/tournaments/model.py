"""A tournament, as it is stored. A player is known by their index in `entrants`."""

from enum import IntEnum, StrEnum, auto
from typing import Any, NamedTuple

from pydantic import AliasChoices, BaseModel, Field, field_validator

from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.services.timeline import UptimeCheckpoint
from bot.store.posts import Post
from bot.table.model import Pace, Venue
from bot.table.refusal import ReasonError
from engine.randomness import derive

NAME = "tournament"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 128
MOST_ROUNDS = 10
MOST_OPEN = 3  # on one server, besides its league's night
NAME_LENGTH = 32
LONGEST_SIGN_UP = 30 * DAY
CHECK_IN_SECONDS = 15 * MINUTE
# The Seasons of a knockout's final, unless the organiser chooses. One of these is mostly luck.
LONG_FINALS = {"root-rivals": 3, "treasure": 3}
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
    MISSED = auto()  # a league's night, called off because the bot was down at its start


class CheckIn(StrEnum):
    NONE = auto()
    LATER = auto()
    OPEN = auto()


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
    CHECK_IN = auto()


class Alert(NamedTuple):
    """A ping that is still to be sent."""

    kind: AlertKind
    users: list[int]


class Entrant(BaseModel):
    user: int | None  # None once they are forgotten
    name: str
    withdrawn: bool = False
    checked_in: bool = False


class Night(NamedTuple):
    """A tournament's place in a league."""

    number: int
    starts: float  # as it was planned


class TournamentPlan(NamedTuple):
    """What an organiser asks for."""

    game: str
    format: Format
    pace: Pace
    rounds: int = 0  # unless chosen
    name: str = ""


class HeatResult(NamedTuple):
    """How one table came out. Both are by player."""

    turnout: dict[int, Turnout]
    scores: dict[int, int]


class Finish(NamedTuple):
    """How a player did at one table."""

    player: int
    turnout: Turnout
    score: int | None  # None if the game was not played to its end
    points: int
    through: bool  # to a knockout's next round, or its title
    wins: int | None = None  # the Seasons that they won of a long final


class Heat(BaseModel):
    """One table of one round. With a single player it is a bye, and gets no table."""

    players: list[int]  # by chair; the first has the first move
    # The message from which its thread is made. The thread has the same id.
    starter: int | None = Field(None, validation_alias=AliasChoices("starter", "sign"))
    starters_lost: int = Field(0, validation_alias=AliasChoices("starters_lost", "signs_lost"))
    table: str = ""
    # Each Season of a long final has a table of its own. These are the finished ones, by table.
    earlier: dict[str, HeatResult] = {}
    wait_until: float | None = None  # while its table is parked
    # By player. It is noted when time is called, before stand-ins play the game out.
    turnout: dict[int, Turnout] | None = None
    finishes: list[Finish] | None = None  # the best first
    tie_break: TieBreak | None = None  # if one decided who went through

    @property
    def bye(self) -> bool:
        return len(self.players) == 1

    @property
    def begun(self) -> bool:
        return bool(self.table or self.earlier)


class Tournament(BaseModel):
    id: str
    guild: int
    channel: int
    name: str = ""
    night: Night | None = None
    game: str
    size: int  # of a table
    format: Format
    pace: Pace
    length: int | None = None  # a Swiss tournament's rounds; if not chosen, set when it starts
    final_seasons: int = 1  # of a knockout
    options: dict[str, int] = {}
    secret: str = Field(repr=False)  # for drawing lots

    stage: Stage = Stage.SIGN_UP
    due: float  # when the stage ends at the latest
    # When `due` was last known to be running down. Without one, a stage gets its whole time again.
    checkpoint: UptimeCheckpoint = UptimeCheckpoint(0, 0)
    threads_at: float | None = None  # when Discord's cooldown on making threads ends
    timed: bool = False  # the sign-up ends in a start, instead of lapsing
    check_in: CheckIn = CheckIn.NONE
    entrants: list[Entrant] = []
    kept_out: list[int] = []  # users who were removed while it could still be joined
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

    @property
    def joinable(self) -> bool:
        """A Swiss tournament takes latecomers while it has a round to come."""
        late = self.format is Format.SWISS and self.open and not self.in_last_round
        return late or self.stage is Stage.SIGN_UP

    @property
    def checking_in(self) -> bool:
        return self.stage is Stage.SIGN_UP and self.check_in is CheckIn.OPEN

    @property
    def winner(self) -> Entrant | None:
        return None if self.champion is None else self.entrants[self.champion]

    @property
    def seasons(self) -> int:
        """How many each heat of the latest round plays."""
        return self.final_seasons if self.format is Format.KNOCKOUT and self.in_last_round else 1

    def to_seat(self, heat: Heat) -> list[int]:
        """Its players, less those who have withdrawn or missed a whole Season of it."""
        return [
            player
            for player in heat.players
            if not self.entrants[player].withdrawn
            if all(each.turnout[player] is not Turnout.ABSENT for each in heat.earlier.values())
        ]

    def is_contested(self, heat: Heat) -> bool:
        return len(self.to_seat(heat)) >= FEWEST_PLAYERS

    def going_on(self, heat: Heat) -> list[int]:
        """Those who went through from it, and have not withdrawn since."""
        through = (finish.player for finish in heat.finishes or () if finish.through)
        return [player for player in through if not self.entrants[player].withdrawn]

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


class TitleKind(StrEnum):
    CUP = auto()  # a single tournament
    NIGHT = auto()
    LEAGUE = auto()


class Title(NamedTuple):
    """An entry in a server's hall of fame."""

    id: str  # of what was won
    guild: int
    user: int
    game: str
    kind: str  # a TitleKind
    event: str  # its name, if it had one
    name: str  # the champion's
    won_at: float  # 0 if it is not known


class TournamentRefusalError(ReasonError):
    """Its words are in data/phrases/tournaments.toml."""
