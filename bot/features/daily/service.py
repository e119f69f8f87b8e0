"""Playing the daily deal: beginning an attempt, resuming it, and practising on a past day."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.fixture import DailyFixture
from bot.features.daily.judge import DailyJudge
from bot.features.daily.model import Attempt, DailyDeniedError, DealOfDay
from bot.features.daily.store import DailyStore
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.text import when
from bot.runtime.clock import MINUTE
from bot.runtime.locks import Locks
from bot.runtime.quota import Quota
from bot.store.errors import ConflictError, UnreadableTableError
from bot.store.tables import Alongside
from bot.store.writing import Write
from bot.table.model import Pace, Person, Table, Venue
from bot.table.names import seat_name
from bot.table.opening import RequestedOptions
from bot.table.refusal import TooOftenError


@dataclass
class DailyService:
    """`guild` is the server in which someone asks, or 0."""

    core: Core
    store: DailyStore
    judge: DailyJudge

    def __post_init__(self) -> None:
        # By user, so that a double press resumes. It is the database that allows one attempt.
        self._locks = Locks()
        self._practices = Quota(self.core.clock, 12, 10 * MINUTE)

    def today(self) -> int:
        return daily.day_at(self.core.clock.now())

    async def play(self, guild: int, person: Person, day: int | None = None) -> Table | Attempt:
        """The table to play at, or else the attempt or the unranked game that is over.

        Without a `day` it is today's. Yesterday's comes first if it is under way, for the streak.
        """
        async with self._locks[person.id]:
            today = self.today()
            if day is None:
                late = await self.store.attempt(person.id, today - 1)
                if late and (table := await self._resume(guild, person, late)):
                    return table
                day = today
            if attempt := await self.store.attempt(person.id, day):
                return await self._resume(guild, person, attempt) or attempt
            deal = await self._deal(day)
            if day == today and not deal.closed:
                return await self._begin(guild, person, deal)
            return await self._practise(guild, person, deal, again=False)

    async def practise(self, guild: int, person: Person, day: int) -> Table:
        async with self._locks[person.id]:
            return await self._practise(guild, person, await self._deal(day), again=True)

    async def _deal(self, day: int) -> DealOfDay:
        """A day's deal is made when it is first asked for."""
        today = self.today()
        if day not in daily.kept_days(today):
            raise DailyDeniedError("not_kept")
        while not (deal := await self.store.deal(day)):
            # Nobody has begun it, so if its day is past nobody can be finishing it.
            await self.store.add_deal(day, self.core.new_secret(), closed=day < today)
            self.judge.start()
        return deal

    async def _resume(self, guild: int, person: Person, attempt: Attempt) -> Table | None:
        table = None
        if attempt.score is None:
            with suppress(UnreadableTableError):
                table = await self.core.opening.resume(attempt.table, person)
        if table or attempt.day == self.today():
            await self.store.enter(guild, _as_listed(person), attempt.day)
        return table

    async def _begin(self, guild: int, person: Person, deal: DealOfDay) -> Table:
        def alongside(table: Table) -> Write:
            return [
                *self.store.beginning(deal, person.id, table.id),
                *self.store.entering(guild, _as_listed(person), deal.day),
            ]

        venue = Venue(guild=guild, owner=person.id, slot=daily.slot(deal.day, practice=False))
        try:
            return await self._start(venue, person, deal, alongside)
        except ConflictError:
            raise DailyDeniedError("spent", when=when(daily.ends_at(deal.day))) from None

    async def _practise(self, guild: int, person: Person, deal: DealOfDay, *, again: bool) -> Table:
        """Unless asked to play `again`, it returns a table that has been played to the end."""
        if not deal.closed:
            raise DailyDeniedError("not_yet_open", when=when(daily.closes_at(deal.day)))
        venue = Venue(guild=guild, owner=person.id, slot=daily.slot(deal.day, practice=True))
        table_id = await self.core.store.tables.id_at(venue)
        if table_id and (table := await self.core.opening.resume(table_id, person)):
            return table
        if not again and (finished := await self.core.store.tables.finished_at(venue)):
            return finished
        if allowed_at := self._practices.take(person.id):
            raise TooOftenError(allowed_at)
        return await self._start(venue, person, deal)

    async def _start(
        self, venue: Venue, person: Person, deal: DealOfDay, ranked: Alongside | None = None
    ) -> Table:
        """Every option is named, so that no server's settings apply."""
        game = GAMES[DEFAULT_GAME]
        requested = RequestedOptions(
            DEFAULT_GAME,
            daily.RIVALS,
            game.default_seats,
            Pace.LIVE,
            seasons=1,
            options={option.key: option.default for option in game.server_options},
            hints=not ranked,
        )
        fixture = DailyFixture(key=str(deal.day))
        return await self.core.opening.start(
            venue, [person], requested, seed=deal.seed, fixture=fixture, alongside=ranked
        )


def _as_listed(person: Person) -> Person:
    return Person(person.id, seat_name(person.name))
