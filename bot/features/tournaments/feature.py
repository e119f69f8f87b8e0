"""Tournaments, as the core sees them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.core import Core
from bot.features.tournaments import entries
from bot.features.tournaments.download import own_part
from bot.features.tournaments.fixture import TournamentFixture
from bot.features.tournaments.heats import deal_may_be_known
from bot.features.tournaments.model import (
    MOST_PLAYERS,
    NAME,
    Title,
    TitleKind,
    TournamentRefusalError,
)
from bot.features.tournaments.rounds import Rounds
from bot.features.tournaments.scoring import WIN
from bot.features.tournaments.screens import hall, messages, private
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.store import TournamentStore
from bot.kit.profile import Profile
from bot.kit.screen import Screen
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import lazy
from bot.services.features import Holders, Menus, Organizer, Reader, Spot, Titled
from bot.store.erasure import DatedRows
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
        self.core, self.store = core, TournamentStore(core.database, core.shards, core.clock)
        self.rounds = Rounds(core, self.store)
        self.service = TournamentService(core, self.store, self.rounds)

    def resume(self) -> None:
        self.core.jobs.start("start of tournaments", self.rounds.resume)

    async def sweep(self) -> None:
        over = DatedRows("tournaments", "updated_at", f"open = 0 AND {self.core.shards.sql}")
        await self.core.retention.expire(over, self.core.retention.periods.match_days * DAY)

    async def take_outcome(self, pending: Pending) -> None:
        """It only prompts a look at the tables, since one that is deleted has no outcome."""
        assert pending.outcome.fixture
        self.rounds.wake(pending.outcome.fixture.key)
        await self.core.store.outcomes.consume(pending)

    async def withdraw(self, guild: int, user: int) -> None:
        for tournament in await self.store.open_in(guild):
            self.rounds.wake(tournament.id)

    async def download(self, user: int) -> dict[str, list[dict[str, object]]]:
        return {"tournaments": [own_part(each, user) for each in await self.store.entered_by(user)]}

    async def servers_naming(self, user: int) -> Iterable[int]:
        return (await self.store.naming(user)).values()

    async def forget_member(self, user: int) -> None:
        named = await self.store.naming(user)
        for id_ in (id_ for id_, guild in named.items() if self.core.shards.owns(guild)):
            with suppress(TournamentRefusalError):  # It has been deleted.
                async with self.store.change(id_) as tournament:
                    entries.forget(tournament, user)
                    # An old post is left as it is.
                    if not (tournament.open or tournament.post.is_behind(tournament.revision)):
                        current = {"revision": tournament.revision + 1}
                        tournament.post = tournament.post.model_copy(update=current)
                if tournament.open:
                    self.rounds.wake(id_)
        await self.store.forget_person(user)

    async def hall_of_fame(self, guild: int) -> list[Title]:
        """The titles of those who still belong to the server, the latest first."""
        return await self.core.members.among(guild, await self.store.titles_in(guild))

    async def holders(self, guild: int) -> Holders:
        return Holders(await self.store.latest_champion(guild, TitleKind.CUP))

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        titles = [title for title in await self.store.titles_in(guild) if title.user == user]
        return hall.profile(titles)

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        if spot is not Spot.MY_GAMES:
            return None
        return private.games_text(await self.store.open_in(guild), user)

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        assert table.fixture
        if not table.ended:
            return usual
        try:
            tournament, heat = await self.rounds.results.of_table(table.fixture.key, table)
        except TournamentRefusalError:  # It has been deleted.
            return usual
        over = messages.table_over(tournament, heat, table.id, dealt_again=deal_may_be_known(table))
        return replace(usual, parts=over)
