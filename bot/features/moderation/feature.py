"""What moderators do: removing people from tables, barring them, and resetting ratings."""

from contextlib import suppress
from functools import partial

from bot.core import Core
from bot.features.moderation.model import (
    LOG_DAYS,
    MOST_BARS,
    Act,
    Bar,
    Measure,
    ModerationRefusalError,
)
from bot.features.moderation.store import ModerationStore, logged
from bot.features.standings.feature import Standings
from bot.kit.text import Name
from bot.runtime.clock import DAY
from bot.runtime.language import number
from bot.runtime.locks import Locks
from bot.services.features import Feature
from bot.store.erasure import DatedRows
from bot.store.errors import UnreadableTableError
from bot.table import removal
from bot.table.model import Person, Table, Venue
from bot.table.refusal import NoTableError, TableRefusalError

SECOND_LOOK_SECONDS = 30


class Moderation(Feature):
    """It fills the core's `bars`. It resets ratings, so it comes after Standings."""

    name = "moderation"
    cogs = ("cogs.moderation:ModerationCog",)
    periods = (("period", LOG_DAYS),)

    def __init__(self, core: Core) -> None:
        self.core, self.store = core, ModerationStore(core.database, core.shards)
        self.standings = core.features.get(Standings)
        self._locks = Locks()  # by server

    async def start(self, *, restored: bool) -> None:
        for guild, user, reason in await self.store.reasons():
            self.core.bars.reasons[guild][user] = reason

    def resume(self) -> None:
        self.core.jobs.start("removal of barred players", self._finish_bars)

    async def sweep(self) -> None:
        log = DatedRows("moderation_log", "at", self.core.shards.sql)
        await self.core.retention.expire(log, LOG_DAYS * DAY)

    async def forget_server(self, guild: int) -> None:
        self.core.bars.reasons.pop(guild, None)

    async def log(self, guild: int) -> list[Act]:
        return await self.store.log(guild)

    async def bars(self, guild: int) -> list[Bar]:
        return await self.store.bars(guild)

    async def remove(self, venue: Venue, by: Person, whom: Person | str, reason: str) -> Table:
        """Remove a member, or the guest of this name."""
        now, action = self.core.clock.now(), Measure.REMOVE
        # The entry is logged as the table is saved, when a guest's host is known.
        async with self.core.tables.change_at(venue, alongside=lambda _: logged(act)) as table:
            if isinstance(whom, Person):
                removal.remove_person(table, whom.id, by.id)
            else:
                names = {seat.user: seat.name for seat in table.seats if not seat.guest}
                host = removal.remove_guest(table, whom, by.id)
                whom, action = Person(host, names.get(host, "")), Measure.REMOVE_GUEST
            act: Act = Act(venue.guild, now, action, *by, *whom, reason, venue.channel)
        return table

    async def bar(self, guild: int, by: Person, member: Person, reason: str) -> int:
        """Returns how many tables they were removed from. Barring again gives the new reason."""
        core, now = self.core, self.core.clock.now()
        async with self._locks[guild]:
            if len(core.bars.reasons[guild].keys() - {member.id}) >= MOST_BARS:
                raise ModerationRefusalError("too_many_bars", most=number(MOST_BARS))
            await self.store.bar(Act(guild, now, Measure.BAR, *by, *member, reason))
            core.bars.reasons[guild][member.id] = reason
        # A command of theirs that was already under way may yet seat them.
        again = partial(self._unseat_if_barred, guild, member.id)
        core.jobs.schedule(f"bar of {member.id} in {guild}", now + SECOND_LOOK_SECONDS, again)
        for feature in core.features:
            await feature.withdraw(guild, member.id)
        core.features.look_again(guild)
        return await self._unseat(guild, member.id, by.id)

    async def unbar(self, guild: int, by: Person, member: Person) -> None:
        async with self._locks[guild]:
            if not self.core.bars.is_barred(guild, member.id):
                raise ModerationRefusalError("not_barred", name=Name(member.name))
            await self.store.unbar(Act(guild, self.core.clock.now(), Measure.UNBAR, *by, *member))
            del self.core.bars.reasons[guild][member.id]
        self.core.features.look_again(guild)

    async def reset(self, guild: int, by: Person, game: str, member: Person | None) -> None:
        """Reset the member's rating in a game, or else everyone's."""
        act = Act(guild, self.core.clock.now(), Measure.RESET_BOARD, *by, game=game)
        if member:
            act = act._replace(
                action=Measure.RESET_ENTRY, member=member.id, member_name=member.name
            )
        await self.standings.reset_ratings(guild, game, act.member, logged(act))

    async def _finish_bars(self) -> None:
        """Finish any bar that a crash cut off before its person had left every table."""
        for guild, user in await self.store.barred_sitters():
            await self._unseat_if_barred(guild, user)

    async def _unseat_if_barred(self, guild: int, user: int) -> None:
        if self.core.bars.is_barred(guild, user):
            await self._unseat(guild, user, None)

    async def _unseat(self, guild: int, user: int, moderator: int | None) -> int:
        removed = 0
        for found in await self.core.store.tables.open_of(user, guild):
            if found.fixture and found.fixture.portable:
                continue
            # They may have left it already, or it may have ended since it was listed.
            with suppress(TableRefusalError, NoTableError, UnreadableTableError):
                async with self.core.tables.change(found.id) as table:
                    removal.remove_person(table, user, moderator)
                removed += 1
        return removed
