"""Tournaments, as the core sees them."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import Core
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.download import own_part
from bot.features.tournaments.fixture import TournamentFixture
from bot.features.tournaments.heats import HeatTables, deal_may_be_known
from bot.features.tournaments.model import (
    MOST_PLAYERS,
    NAME,
    Title,
    TitleKind,
    TournamentRefusalError,
)
from bot.features.tournaments.results import HeatResults
from bot.features.tournaments.rounds import Rounds
from bot.features.tournaments.scoring import WIN
from bot.features.tournaments.screens import hall, messages, private
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.store import TournamentStore
from bot.kit.profile import Profile
from bot.kit.screen import Screen
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import lazy, tr
from bot.services.features import Holders, Menus, Organizer, Reader, Spot, Titled
from bot.store.outcomes import Pending
from bot.table.model import Table


class Tournaments(Organizer, Titled):
    name = NAME
    cogs = ("cogs.tournaments:TournamentsCog",)
    fixture = TournamentFixture
    title = lazy("The winner of the latest tournament")
    menus = Menus(boards=[hall.BUTTON])

    @classmethod
    def rules(cls) -> Book:
        return table_pages(read_topics("tournaments", most=MOST_PLAYERS, points=WIN))

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = store = TournamentStore(core.database, core.shards)
        self.channel = TournamentChannel(
            core.delivery, core.languages, core.workers, core.reminders
        )
        changes = TournamentChanges(store, core.clock)
        heats = HeatTables(
            store,
            core.store.tables,
            core.tables,
            core.opening,
            core.rivals,
            core.posts,
            core.new_secret,
        )
        self.results = HeatResults(
            changes, store, heats, core.tables, core.bars, core.members, core.tasks
        )
        self.rounds = Rounds(
            changes,
            store,
            heats,
            self.results,
            core.tables,
            self.channel,
            core.timeline,
            core.clock,
            core.jobs,
        )
        self.rounds.watchers.append(core.features.look_again)
        self.service = TournamentService(
            changes,
            store,
            core.store.settings,
            self.rounds,
            heats,
            core.timeline,
            core.clock,
            core.new_secret,
        )

    def resume(self) -> None:
        self.core.jobs.start("start of tournaments", self.service.resume)

    async def sweep(self) -> None:
        retention = self.core.retention
        await retention.expire(self.store.finished_rows, retention.periods.match_days * DAY)

    async def take_outcome(self, pending: Pending) -> None:
        """It only prompts a look at the tables, since one that is deleted has no outcome."""
        assert pending.outcome.fixture
        self.rounds.wake(pending.outcome.fixture.key)
        await self.core.store.outcomes.consume(pending)

    async def withdraw(self, guild: int, user: int) -> None:
        await self.service.withdraw_barred(guild, user)

    async def download(self, user: int) -> dict[str, list[dict[str, object]]]:
        return {"tournaments": [own_part(each, user) for each in await self.store.entered_by(user)]}

    async def servers_naming(self, user: int) -> Iterable[int]:
        return await self.store.servers_naming(user)

    async def forget_member(self, user: int) -> None:
        await self.service.forget_person(user)

    async def hall_of_fame(self, guild: int) -> list[Title]:
        """The titles of those who still belong to the server, the latest first."""
        return await self.core.members.among(guild, await self.store.titles_in(guild))

    async def holders(self, guild: int) -> Holders:
        return Holders(await self.store.latest_champion(guild, TitleKind.CUP))

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        told = private.titles_text(await self.store.titles(user, guild))
        return Profile(titles=[tr("Tournament champion")], lines=[told]) if told else Profile()

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        match spot:
            case Spot.MY_GAMES:
                return private.games_text(await self.store.open_in(guild), user)
        return None

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        assert table.fixture
        if not table.ended:
            return usual
        try:
            tournament, heat = await self.results.of_table(table.fixture.key, table)
        except TournamentRefusalError:  # It has been deleted.
            return usual
        over = messages.table_over(tournament, heat, table.id, dealt_again=deal_may_be_known(table))
        return replace(usual, parts=over)
