"""A table and its Match, as they are stored."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from typing import Any, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    InstanceOf,
    TypeAdapter,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_validator,
)

from bot.table.company import Company, FormerOccupant, Invitation
from bot.table.fixture import Fixture, FixtureWords
from bot.table.outcome import MOVES_TO_STAKE, Entry, Outcome, Stake, Tally
from bot.table.posting import Posting
from engine.catalog import RULES
from engine.game import Level, Match
from engine.randomness import derive

PRIVATE_ID = "p"  # starts the id of a private table, so that a press shows where to look


class Pace(StrEnum):
    LIVE = auto()
    STEADY = auto()
    RELAXED = auto()


class Phase(StrEnum):
    GATHERING = auto()
    PLAYING = auto()
    BETWEEN = auto()  # between Seasons
    ENDED = auto()


class Person(NamedTuple):
    id: int
    name: str


class Venue(BaseModel, frozen=True):
    """Where a table is played: a channel, a thread, or one person's private message.

    A venue holds one open table at most.
    """

    guild: int  # 0 in a DM, or in a server that the bot is not in
    channel: int = 0
    owner: int | None = None  # of a private venue
    slot: str = ""  # tells one owner's private venues apart; for /sow, it is the game's key

    @property
    def private(self) -> bool:
        return self.owner is not None


class Mover(StrEnum):
    PERSON = auto()
    RIVAL = auto()
    STAND_IN = auto()
    AUTOMATIC = auto()  # a person's move that held no decision


class Played(NamedTuple):
    """A move, as the store logs it."""

    season: int
    turn: int
    chair: int
    mover: Mover
    move: str


class EndVote(BaseModel):
    ayes: list[int]
    closes: float


@dataclass
class Unsaved:
    """What has happened since a table was loaded, for the store to save with it."""

    played: list[Played] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    # If a Season has just finished: the table at that moment, before any chair changed hands.
    finished: "Table | None" = field(default=None, repr=False)


# The bases group the table's fields. A snapshot holds them all side by side.
class _Options(BaseModel):
    game: str
    size: int
    pace: Pace
    level: Level
    options: dict[str, int] = {}  # the game's own
    hints: bool | None = None  # None: only for someone who plays alone
    seasons: int | None = None  # after which the Match ends by itself
    closed: bool = False  # to all but those who are invited
    fixture: Fixture | None = None


class _ThisSeason(BaseModel):
    """What decides how the Season under way is rated."""

    hinted: bool = False
    tallies: dict[int, Tally] = {}  # by chair
    rival_moves: int = 0
    weakened_moves: int = 0  # those of them that were played below the table's level, under load
    unrated: bool = False  # A backup was restored during it, so its seed may be known.


class _Deadlines(BaseModel):
    """All are Unix times."""

    due: float | None = None  # the Turn's deadline if `hurried`, and otherwise when it parks
    last_due: float = 0  # the latest that this Turn's moves can push `due` to
    hurried: bool = False
    warned: bool = False
    parked_at: float | None = None
    kept_until: float | None = None  # while players who are out may still buy in again
    held_pings: dict[int, float] = {}  # by user, until their quiet hours end
    longest_sleep: float = 0  # in seconds: the most that quiet hours have added to a deadline


class _Ending(BaseModel):
    ended: bool = False
    end_vote: EndVote | None = None
    no_vote_until: float = 0
    votes_asked: list[int] = []  # who has asked to end the Match in this Season, once each time


class Table(_Options, Company, _ThisSeason, _Deadlines, _Ending, Posting):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    format: Literal[2] = 2
    id: str
    venue: Venue
    beside: int | None = None  # if the bot made a thread for this table, the thread's channel
    # Decides the deals, and the rivals' names and moves. Tables with one seed play alike.
    seed: str = Field(repr=False)
    fresh_seed: str = Field(default="", repr=False)  # after a restore, for the Seasons to come
    secret: str = Field(repr=False)  # for chance that belongs to this table alone
    match: Match[Any] | None = Field(default=None, repr=False)
    # Rises with each public move and each deal. A press that carries another number is stale.
    turn: int = 0

    version: int = Field(default=0, exclude=True)  # counts saves, and is 0 before the first
    unsaved: InstanceOf[Unsaved] = Field(default_factory=Unsaved, exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, data: Any) -> Any:
        """Format 1 had no venue, and dealt from its secret."""
        if isinstance(data, dict) and data.get("format") == 1:
            venue = {"guild": data["guild"], "channel": data["channel"]}
            return data | {"format": 2, "venue": venue, "seed": data["secret"]}
        return data

    @field_validator("game")
    @classmethod
    def _known_game(cls, game: str) -> str:
        if game not in RULES:
            raise ValueError("unknown game")
        return game

    @field_validator("match", mode="plain")
    @classmethod
    def _load_match(cls, data: object, info: ValidationInfo) -> Match[Any] | None:
        game = info.data.get("game")
        if not game or data is None:
            return None
        # The store's context says whether unknown fields are refused.
        return _adapter(game).validate_python(data, **info.context or {})

    @field_serializer("match")
    def _save_match(self, match: Match[Any] | None) -> Any:
        return match and _adapter(self.game).dump_python(match, mode="json")

    @model_validator(mode="after")
    def _every_chair_filled(self) -> Self:
        if self.match and len(self.seats) != self.size:
            raise ValueError("the seats do not fit the Match")
        return self

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.ENDED
        if self.match is None:
            return Phase.GATHERING
        return Phase.BETWEEN if self.match.to_act is None else Phase.PLAYING

    @property
    def season(self) -> int:
        return self.match.season_number if self.match else 0

    @property
    def to_act(self) -> int | None:
        return self.match.to_act if self.match and not self.ended else None

    @property
    def user_to_act(self) -> int | None:
        return None if self.to_act is None else self.seats[self.to_act].user

    @property
    def empty_chairs(self) -> list[int]:
        return self.match.empty_chairs() if self.match else []

    @property
    def kept_chairs(self) -> list[int]:
        """The empty chairs that only their last player may fill, for now."""
        if self.kept_until is None:
            return []
        return [c for c in self.empty_chairs if self.seats[c].user and not self.seats[c].away]

    @property
    def awaited(self) -> list[Invitation]:
        """The invited people for whom a lobby is keeping chairs."""
        absent = (each for each in self.invited if each.user not in self.people)
        return [each for each in absent if each.kept_until is not None and self.match is None]

    @property
    def starts_when_full(self) -> bool:
        """A slow lobby does, since its players are seldom there together to press **Start**."""
        return self.phase is Phase.GATHERING and self.pace is not Pace.LIVE

    @property
    def on_last_season(self) -> bool:
        return self.seasons is not None and self.season >= self.seasons

    @property
    def hints_allowed(self) -> bool:
        return len(self.people) == 1 if self.hints is None else self.hints

    @property
    def opposition(self) -> Level | None:
        """The level that a person is up against, unless a guest or another person has a seat."""
        return self.level if sum(seat.user is not None for seat in self.seats) == 1 else None

    @property
    def must_be_played_out(self) -> bool:
        return self.fixture is not None and self.fixture.must_be_played_out

    @property
    def words(self) -> FixtureWords:
        return self.fixture.words(self) if self.fixture else FixtureWords()

    @property
    def rated(self) -> bool:
        return not self.unrated and (self.fixture is None or self.fixture.rated)

    @property
    def latecomer_chair(self) -> int | None:
        """A rival's chair that someone who arrives now may take over."""
        return self.match.latecomer_chair() if self.match and not self.fixture else None

    @property
    def coached(self) -> bool:
        return self.hinted or bool(self.hints)

    @property
    def at_stake(self) -> list[int]:
        """The chairs whose players have played too far into this Season to get out of a loss."""
        held = [chair for chair, tally in self.tallies.items() if tally.stake is Stake.HELD]
        return held if self.phase is Phase.PLAYING else []

    def keeps_out(self, user: int | None, *, guest: bool = False) -> bool:
        """Whether a moderator has forbidden this user a seat, or with `guest`, a guest's seat."""
        known_as = (user, self.alias_of(user)) if user and self.removals else ()
        return any(r.user in known_as and (guest or not r.guests_only) for r in self.removals)

    def alias_of(self, user: int) -> int:
        """A hash of the user's id, which keeps a removal in force after /forget. It is negative."""
        return -int(derive(self.secret, "removed", user)[:12], 16)

    def chair_for(self, user: int) -> int:
        """Whose hand a user may see now: their own, or a guest's on that guest's Turn."""
        chairs = self.chairs_of(user)
        return next((chair for chair in chairs if chair == self.to_act), chairs[0])

    def play(self, chair: int, move: str, mover: Mover) -> None:
        assert self.match
        public = not self.match.is_secret(chair, move)
        self.match.play(chair, move)
        if public and mover in (Mover.PERSON, Mover.AUTOMATIC):
            self.seats[chair].moved = True
        if mover in (Mover.PERSON, Mover.STAND_IN):
            self._tally(chair, mover)
        self.rival_moves += mover is Mover.RIVAL
        self.unsaved.played.append(Played(self.season, self.turn, chair, mover, move))
        # After a secret move, nothing that others see may change.
        self.turn += public
        if self.phase is Phase.BETWEEN:
            self.unsaved.finished = self.model_copy(deep=True)
            self.report_outcome()

    def report_outcome(self, *, match_ended: bool = False, quitter: int | None = None) -> None:
        """Record how the Season stands as its outcome, to be stored with the next save."""
        assert self.match
        entries = {
            chair: Entry(chair, seat.user, seat.name, seat.guest, **dict(self.tally_of(chair)))
            for chair, seat in enumerate(self.seats)
            if seat.user
        }
        outcome = Outcome(
            table=self.id,
            guild=self.venue.guild,
            game=self.game,
            season=self.season,
            size=self.size,
            level=self.level,
            coached=self.coached,
            present=self.present,
            quitter=quitter,
            weakened=self.weakened_moves / max(1, self.rival_moves),
            entries=entries,
            rivals={chair: seat.name for chair, seat in enumerate(self.seats) if seat.named_rival},
            results=self.match.results() if self.phase is Phase.BETWEEN else None,
            match_ended=match_ended,
            fixture=self.fixture,
            rated=self.rated,
        )
        self.unsaved.outcomes.append(outcome)

    def note_departure(self, chair: int, name: str) -> None:
        """Keep the chair's moves so far credited to `name`. Call it before refilling the chair."""
        assert self.match
        if events := self.match.count_events(self.match.view(None)):
            self.former_occupants.append(FormerOccupant(chair, events, name))

    def tally_of(self, chair: int) -> Tally:
        return self.tallies.get(chair) or Tally()

    def _tally(self, chair: int, mover: Mover) -> None:
        tally = self.tallies.setdefault(chair, Tally())
        tally.own_moves += mover is Mover.PERSON
        tally.stand_in_moves += mover is Mover.STAND_IN
        hosts = {seat.user for seat in self.seats if seat.guest}
        unaided = not self.coached and self.seats[chair].user not in hosts
        staked = unaided and self.rated and tally.own_moves >= MOVES_TO_STAKE
        if tally.stake is Stake.NONE and staked:
            tally.stake = Stake.HELD


def thought_seed(seed: str, turn: int) -> str:
    """For the AI player who moves at this turn number of a table with this seed."""
    return derive(seed, "thought", turn)


@cache
def _adapter(game: str) -> TypeAdapter[Match[Any]]:
    return TypeAdapter(RULES[game].match)
