"""A challenge and its players, as they are stored."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.runtime.clock import DAY, HOUR
from bot.store.posts import Post
from bot.table.refusal import ReasonError

NAME = "challenges"
LENGTH = 3 * DAY
GRACE = 2 * HOUR  # added if its time ran out while the bot was offline


class Role(StrEnum):
    CHALLENGER = auto()
    CHALLENGED = auto()  # If someone is, only those two may play.
    OTHER = auto()


class Contender(NamedTuple):
    user: int  # 0 after /forget
    name: str
    role: str
    table: str = ""  # empty until they begin
    score: int | None = None  # None unless they finished in time
    done: int = 0  # 1 once they have finished, given up or been withdrawn


class Challenge(NamedTuple):
    id: str
    guild: int
    channel: int
    game: str
    season: int  # the number that its deal has in the Match that it came from
    closes: float
    closed: int = 0
    revision: int = 1
    post: Post = Post()
    contenders: tuple[Contender, ...] = ()  # the best score first

    def contender(self, user: int) -> Contender | None:
        return next((each for each in self.contenders if each.user == user), None)

    def with_role(self, role: Role) -> Contender | None:
        return next((each for each in self.contenders if each.role == role), None)

    @property
    def is_duel(self) -> bool:
        return self.with_role(Role.CHALLENGED) is not None

    def is_due(self, now: float) -> bool:
        return now >= self.closes or (self.is_duel and all(each.done for each in self.contenders))


class ChallengeDeniedError(ReasonError):
    """Its words are in data/phrases/challenges.toml."""
