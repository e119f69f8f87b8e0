"""What the core asks of a feature. Each call has a default that does nothing."""

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import chain
from typing import ClassVar, NamedTuple, TypeVar

from bot.kit.profile import Profile
from bot.kit.screen import Button, Screen
from bot.kit.stored import CORE, DeclaredTable, declaration
from bot.kit.topics import FOLDER as RULES_FOLDER
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.language import Text
from bot.screens.choices import SettingsPage
from bot.screens.extras import Extra
from bot.screens.hub import Listing
from bot.store.outcomes import Pending
from bot.store.writing import Write
from bot.table.fixture import Fixture
from bot.table.model import Table
from bot.table.outcome import Outcome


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


class Menus(NamedTuple):
    """What a feature adds to the core's menus."""

    games: Sequence[Listing] = ()  # for the hub
    buttons: Sequence[Button] = ()  # for the hub
    server_buttons: Sequence[Button] = ()  # for /games in a server
    boards: Sequence[Button] = ()  # for /leaderboard, where each goes by its `arg`
    settings: Sequence[SettingsPage] = ()


class Feature:
    """It declares what it stores in data/stored/NAME.toml."""

    name: ClassVar[str]  # It is stored with outcomes and fixtures, so it must stay.
    cogs: ClassVar[Sequence[str]]  # as "module:Class"
    takes_finished_seasons: ClassVar[bool] = False  # through `take_season`
    periods: ClassVar[Sequence[tuple[str, int]]] = ()  # the days that its privacy notice quotes
    menus = Menus()

    @classmethod
    def rules(cls) -> Book | None:
        """Its pages of /rules, in the reader's language: by default, data/rules/NAME.toml."""
        written = (RULES_FOLDER / f"{cls.name}.toml").exists()
        return table_pages(read_topics(cls.name)) if written else None

    async def start(self, *, restored: bool) -> None:
        """Called before any press can come. `restored` asks it to mend a backup, for all servers.

        A start that is cut off asks again.
        """

    def resume(self) -> None:
        """Called once Discord is connected: start the jobs for whatever is owed."""

    def look_again(self, guild: int) -> None:
        """Called when a server's settings, permissions, bars or titles may have changed."""

    async def sweep(self) -> None:
        """Called daily: delete what has been kept long enough."""

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        """What to store about a Season that was played to its end. The core writes it once.

        `played` is the table as the Season finished, even if its deal is still secret. Two
        processes may be writing about one person, so add to a row, and do not overwrite it.
        """
        return ()

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        """For a result or a lobby, each time it is shown. A public post has no `reader`."""
        return ()

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        """Its part of /stats. `guild` is 0 outside a server, and a shared card has no `viewer`."""
        return Profile()

    async def line(self, spot: Spot, guild: int, user: int) -> Text | None:
        return None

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

    async def forget_server(self, guild: int) -> None:
        """Erase what its declaration does not of a server's data."""


class Organizer(Feature):
    """A feature that opens tables of its own. It takes their outcomes, and shows their results."""

    fixture: ClassVar[type[Fixture]]

    async def take_outcome(self, pending: Pending) -> None:
        """Act on one of its tables' outcomes, in a write that includes `pending.consumed`."""
        raise NotImplementedError

    async def secret_until(self, fixture: Fixture) -> float | None:
        """While others can still play this deal, when it should open."""
        return None

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        """What to show for one of its tables. A public post has no `reader`."""
        return usual


class Holders(NamedTuple):
    """Those who hold a title in a server. They may have left it, or be barred."""

    users: Sequence[int] = ()
    until: float = math.inf  # when time alone may change them


class Titled(Feature):
    """A feature that awards a title, which a role can follow."""

    title: ClassVar[Text]

    async def holders(self, guild: int) -> Holders:
        raise NotImplementedError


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
    def menus(self) -> Menus:
        each = (feature.menus for feature in self)
        return Menus._make([*chain(*parts)] for parts in zip(*each, strict=True))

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

    async def lines(self, spot: Spot, guild: int = 0, user: int = 0) -> list[Text]:
        return [line for feature in self if (line := await feature.line(spot, guild, user))]
