"""What the core asks of a feature. Each call has a default that does nothing."""

import math
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import chain
from typing import Any, ClassVar, NamedTuple, TypeVar

from bot.kit.feats import Feat, GameFeats
from bot.kit.profile import Profile
from bot.kit.screen import Button, Screen
from bot.kit.stored import CORE, DeclaredTable, declaration
from bot.kit.topics import Book
from bot.runtime.language import Text
from bot.screens.choices import SettingsPage
from bot.screens.extras import Extra
from bot.screens.hub import Listing
from bot.store.outcomes import Pending
from bot.store.writing import Statement, Write
from bot.table.fixture import Fixture
from bot.table.model import Table
from bot.table.outcome import Outcome
from bot.table.remarks import Record


class Spot(Enum):
    """A screen to which a feature may add a line."""

    MY_GAMES = auto()  # in /games, what a person is in that has no table just now
    SERVER_NEWS = auto()  # a post about the whole server
    PROBLEMS = auto()  # in /status, what is wrong in a server, and the remedy


class Reader(NamedTuple):
    """The person who is looking at a private table."""

    user: int
    guild: int
    pictures: bool


class Holders(NamedTuple):
    """Those who hold a feature's title in a server. They may have left it, or be barred."""

    users: Sequence[int] = ()
    until: float = math.inf  # when time alone may change them


class Feature:
    """It declares what it stores in data/stored/NAME.toml."""

    name: ClassVar[str]  # It is stored with outcomes and fixtures, so it must stay.
    cogs: ClassVar[Sequence[str]]  # as "module:Class"
    takes_rated_seasons: ClassVar[bool] = False  # through `take_outcome`
    # Through `take_season`. Such a feature takes nothing else but its own tables' outcomes.
    takes_finished_seasons: ClassVar[bool] = False
    periods: ClassVar[Sequence[tuple[str, int]]] = ()  # the days that its privacy notice quotes
    title: ClassVar[Text] = ""  # what its `holders` are called, if it has any

    games: Sequence[Listing] = ()  # for the hub
    buttons: Sequence[Button] = ()  # for the hub and /games
    games_buttons: Sequence[Button] = ()  # for /games alone, and only in a server
    boards: Sequence[Button] = ()  # for /leaderboard, where each goes by its `arg`
    settings: Sequence[SettingsPage] = ()
    feats: GameFeats | None = None  # of a game that is not played at a table

    @staticmethod
    def rules() -> Book | None:
        """Its pages of /rules, in the reader's language: a book of its own, or `table_pages`."""
        return None

    async def after_restore(self) -> None:
        """Called before `start`, for all servers, on a restored backup. It may be repeated."""

    async def start(self) -> None:
        """Called before any press can come."""

    def resume(self) -> None:
        """Called once Discord is connected: start the jobs for whatever is owed."""

    def look_again(self, guild: int) -> None:
        """Called when a server's settings, permissions, titles or league may have changed."""

    async def sweep(self) -> None:
        """Called daily: delete what has been kept long enough."""

    async def measure(self) -> None:
        """Called when /metrics is read: set its gauges."""

    async def take_outcome(self, pending: Pending) -> None:
        """Act on a Season's outcome, in a write that includes `pending.consumed`."""

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        """What to store about a Season that was played to its end. The core writes it once.

        `played` is the table as the Season finished, even if its deal is still secret. Two
        processes may be writing about one person, so add to a row, and do not overwrite it.
        """
        return ()

    async def extras(self, played: Table, reader: Reader | None) -> Sequence[Extra]:
        """Lines and buttons for a result, each time it is shown. A public post has no `reader`."""
        return ()

    async def on_lobby(self, table: Table) -> Sequence[Extra]:
        """Called each time a lobby's post is made. Returns lines for it."""
        return ()

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        """Its part of /stats. `guild` is 0 outside a server, and a shared card has no `viewer`."""
        return Profile()

    async def holders(self, guild: int) -> Holders:
        return Holders()

    async def earning(self, user: int, feats: Sequence[Feat[Any]]) -> dict[Feat[Any], Statement]:
        """For feats reached away from a table: what records each that is new to the person."""
        return {}

    async def withdraw(self, guild: int, user: int) -> None:
        """Take someone who has just been barred out of whatever is not a table."""

    async def download(self, user: int) -> Mapping[str, Sequence[Mapping[str, object]]]:
        """A person's own part of documents that they share with others, as rows by table."""
        return {}

    async def servers_naming(self, user: int) -> Iterable[int]:
        """The servers, of every process, in which `forget_member` has work to do."""
        return ()

    async def forget_member(self, user: int) -> None:
        """Erase a person from what only this process may change: its own servers' data."""

    async def forget_person(self, user: int) -> None:
        """Erase what its declaration does not, once they are out of every process's tables."""

    async def forget_server(self, guild: int) -> None:
        """Erase what its declaration does not of a server's data."""

    async def line(self, spot: Spot, guild: int, user: int) -> Text | None:
        return None

    async def answers_mentions_in(self, guild: int, channel: int) -> bool:
        """Elsewhere, a mention of the bot brings the hub."""
        return False

    async def records_against_rivals(self, table: Table) -> Mapping[int, Mapping[str, Record]]:
        """By user and by rival, for the rivals' greetings."""
        return {}


class Organizer(Feature):
    """A feature that opens tables of its own. It takes their outcomes, and shows their results."""

    fixture: ClassVar[type[Fixture]]

    async def secret_until(self, fixture: Fixture) -> float | None:
        """While others can still play this deal, when it should open."""
        return None

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        """What to show for one of its tables. A public post has no `reader`."""
        return usual


FeatureT = TypeVar("FeatureT", bound=Feature)


class Features(list[Feature]):
    """The core's parts share this list, which is filled once they have been made."""

    def get(self, kind: type[FeatureT]) -> FeatureT:
        return next(feature for feature in self if isinstance(feature, kind))

    def look_again(self, guild: int) -> None:
        for feature in self:
            feature.look_again(guild)

    def organizer_of(self, table: Table) -> Organizer | None:
        name = table.fixture.organizer if table.fixture else None
        return next((f for f in self if isinstance(f, Organizer) and f.name == name), None)

    @property
    def buttons(self) -> list[Button]:
        return [button for feature in self for button in feature.buttons]

    @property
    def boards(self) -> list[Button]:
        return [board for feature in self for board in feature.boards]

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        each = [await feature.profile(guild, user, viewer) for feature in self]
        return Profile._make([*chain(*parts)] for parts in zip(*each, strict=True))

    @property
    def declared_tables(self) -> list[DeclaredTable]:
        """Every SQL table, with the core's last."""
        names = [*(feature.name for feature in self), CORE]
        return [table for name in names for table in declaration(name).tables]

    @property
    def periods(self) -> dict[str, dict[str, int]]:
        """By the name of each declaration, with the core's first."""
        return {CORE: {}} | {feature.name: dict(feature.periods) for feature in self}

    async def earning(self, user: int, feats: Sequence[Feat[Any]]) -> dict[Feat[Any], Statement]:
        return dict(ChainMap(*[await feature.earning(user, feats) for feature in self]))

    async def lines(self, spot: Spot, guild: int = 0, user: int = 0) -> list[Text]:
        return [line for feature in self if (line := await feature.line(spot, guild, user))]
