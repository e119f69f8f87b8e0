"""What moderators do: removing people from tables, barring them, and resetting ratings."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.features.moderation.model import (
    MOST_BARS,
    Act,
    Action,
    Bar,
    NotBarredError,
    TooManyBarsError,
)
from bot.features.moderation.store import ModerationStore, logged
from bot.features.standings.service import StandingsService
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.locks import Locks
from bot.services.bars import Bars
from bot.services.features import Features
from bot.services.tables import TableService
from bot.store.errors import UnreadableTableError
from bot.store.tables import TableStore
from bot.table import removal
from bot.table.model import Person, Table, Venue
from bot.table.refusal import NoTableError, TableRefusalError

SECOND_LOOK_SECONDS = 30


@dataclass
class ModerationService:
    store: ModerationStore
    bars: Bars
    tables: TableService
    table_store: TableStore
    standings: StandingsService
    features: Features
    clock: Clock
    jobs: Jobs

    def __post_init__(self) -> None:
        self._locks = Locks()  # by server

    async def load_at_startup(self) -> None:
        for guild, user, reason in await self.store.reasons():
            self.bars.reasons[guild][user] = reason

    async def finish_bars(self) -> None:
        """Finish any bar that a crash cut off before its person had left every table."""
        for guild, user in await self.store.barred_sitters():
            await self._unseat_if_barred(guild, user)

    async def log(self, guild: int) -> list[Act]:
        return await self.store.log(guild)

    async def barred(self, guild: int) -> list[Bar]:
        return await self.store.bars(guild)

    async def remove(self, venue: Venue, moderator: Person, member: Person, reason: str) -> Table:
        act = Act(
            venue.guild, self.clock.now(), Action.REMOVE, moderator, member, reason, venue.channel
        )
        async with self.tables.change_at(venue, alongside=lambda _: logged(act)) as table:
            removal.remove_person(table, member.id, moderator.id)
        return table

    async def remove_guest(self, venue: Venue, moderator: Person, name: str, reason: str) -> Table:
        act = Act(
            venue.guild,
            self.clock.now(),
            Action.REMOVE_GUEST,
            moderator,
            None,
            reason,
            venue.channel,
        )
        # The log entry is made as the table is saved, when the guest's host is known.
        async with self.tables.change_at(venue, alongside=lambda _: logged(act)) as table:
            names = {seat.user: seat.name for seat in table.seats if not seat.guest}
            user = removal.remove_guest(table, name, moderator.id)
            act = act._replace(member=Person(user, names.get(user, "")))
        return table

    async def bar(self, guild: int, moderator: Person, member: Person, reason: str) -> int:
        """Returns how many tables they were removed from. Barring again gives the new reason."""
        async with self._locks[guild]:
            if len(self.bars.reasons[guild].keys() - {member.id}) >= MOST_BARS:
                raise TooManyBarsError
            act = Act(guild, self.clock.now(), Action.BAR, moderator, member, reason)
            await self.store.bar(member, act)
            self.bars.reasons[guild][member.id] = reason
        # A command of theirs that was already under way may yet seat them.
        again = partial(self._unseat_if_barred, guild, member.id)
        self.jobs.schedule(f"bar of {member.id} in {guild}", act.at + SECOND_LOOK_SECONDS, again)
        for feature in self.features:
            await feature.withdraw(guild, member.id)
        return await self._unseat(guild, member.id, moderator.id)

    async def unbar(self, guild: int, moderator: Person, member: Person) -> None:
        async with self._locks[guild]:
            if not self.bars.is_barred(guild, member.id):
                raise NotBarredError(member)
            act = Act(guild, self.clock.now(), Action.UNBAR, moderator, member)
            await self.store.unbar(member, act)
            del self.bars.reasons[guild][member.id]

    async def reset(self, guild: int, moderator: Person, game: str, member: Person | None) -> None:
        """Reset the member's rating in a game, or else everyone's."""
        action = Action.RESET_ENTRY if member else Action.RESET_BOARD
        act = Act(guild, self.clock.now(), action, moderator, member, game=game)
        await self.standings.reset_ratings(guild, game, member.id if member else None, logged(act))

    async def _unseat_if_barred(self, guild: int, user: int) -> None:
        if self.bars.is_barred(guild, user):
            await self._unseat(guild, user, None)

    async def _unseat(self, guild: int, user: int, moderator: int | None) -> int:
        removed = 0
        for found in await self.table_store.open_of(user, guild):
            if found.fixture and found.fixture.portable:
                continue
            # They may have left it already, or it may have ended since it was listed.
            with suppress(TableRefusalError, NoTableError, UnreadableTableError):
                async with self.tables.change(found.id) as table:
                    removal.remove_person(table, user, moderator)
                removed += 1
        return removed
