"""Opening tables, with the server's settings as their defaults."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.quota import Quota
from bot.services.tables import TableService
from bot.store.stores import Stores
from bot.store.tables import Alongside
from bot.table import opening, seating, solo
from bot.table.choices import ServerSettings
from bot.table.company import Seat
from bot.table.fixture import Fixture
from bot.table.model import PRIVATE_ID, Person, Phase, Table, Venue
from bot.table.names import FALLBACK_NAME, distinct, numbered_guest
from bot.table.opening import RequestedOptions
from bot.table.refusal import (
    Absence,
    NoTableError,
    TableRefusalError,
    TooManyTablesError,
    TooOftenError,
)
from bot.table.seating import Seating
from engine.randomness import derive

# Called before a new table is made. It raises if the server's settings do not allow one there.
Check: TypeAlias = Callable[[ServerSettings], None] | None


@dataclass
class OpeningService:
    tables: TableService
    store: Stores
    clock: Clock
    new_secret: Callable[[], str]

    def __post_init__(self) -> None:
        self._openings = Quota(self.clock, 12, 10 * MINUTE)

    async def sow(
        self, venue: Venue, person: Person, requested: RequestedOptions, *, check: Check = None
    ) -> Table:
        """Start a Season now, at the venue's table or at a new one."""
        async with self._open_or_join(venue, person, requested, check) as table:
            opening.sow(table, person, requested, self.clock.now())
        return table

    async def sow_apart(self, guild: int, person: Person, requested: RequestedOptions) -> Table:
        """At the person's private table that is as requested, or at a new one beside the rest."""
        own = [t for t in await self.store.tables.private_of(person.id, guild) if not t.fixture]
        fitting = [table.venue.slot for table in own if requested.is_met_by(table)]
        game, taken = requested.game or DEFAULT_GAME, [table.venue.slot for table in own]
        venue = Venue(guild=guild, owner=person.id, slot=(fitting or [distinct(game, taken)])[0])
        return await self.sow(venue, person, requested)

    async def take_seat(
        self,
        venue: Venue,
        person: Person,
        requested: RequestedOptions,
        *,
        guest: str | None = None,
        automod: bool = False,
        invited: Sequence[Person] = (),
        expected: str = "",
        check: Check = None,
    ) -> tuple[Table, Seating]:
        """Seat a person or their guest, at the venue's table or at a new one."""
        async with self._open_or_join(venue, person, requested, check, expected) as table:
            if guest is not None:
                settings = await self.store.settings.get(venue.guild)
                if not settings.repeats_words(automod=automod):
                    guest = numbered_guest(seat.name for seat in (*table.seats, *table.waiting))
            known = table.named_users
            seated = opening.take_seat(table, person, requested, self.clock.now(), guest, invited)
            if requested.closed:
                await self._require_few_held(table, person.id)
            await self._limit_pings(table, person.id, {each.id for each in invited} - known)
        return table, seated

    async def lobbies_around(self, venue: Venue) -> list[Table]:
        """The tables that wait for players in this channel, and in threads made for it."""
        own = await self.store.tables.open_at(venue)
        lobbies = await self.store.tables.waiting_beside(venue)
        return [own, *lobbies] if own and own.phase is Phase.GATHERING else lobbies

    async def join_lobby(self, lobby: Table, person: Person) -> Table:
        async with self.tables.change(lobby.id) as table:
            opening.join_lobby(table, person)
        return table

    async def open_beside(
        self, channel: int, venue: Venue, person: Person, requested: RequestedOptions
    ) -> Table:
        """Open a lobby in a thread that was just made in `channel`, and ping the person there."""
        async with self._open_or_join(venue, None, requested) as table:
            table.beside = channel
            seating.sit(table, person)
            table.post_anew(person.id)
        return table

    async def change_game(self, table: Table, key: str) -> None:
        """Turn a lobby that is being changed into one for another game."""
        if key != table.game:
            game, settings = GAMES[key], await self.store.settings.get(table.venue.guild)
            table.game, table.options = key, _server_options(key, settings)
            seats = max(game.default_seats, len(table.seats) + len(table.awaited))
            opening.grant(table, None, RequestedOptions(seats=seats))

    async def close_to_others(self, table: Table, user: int, *, closed: bool) -> None:
        """For a table that is being changed."""
        table.closed = closed
        await self._require_few_held(table, user)

    async def come_back(self, table: Table, user: int) -> None:
        """For a table that is being changed."""
        if table.is_away(user):
            seating.come_back(table, user)
            await self._require_few_held(table, user)
        seating.require_present(table, user)

    async def resume(self, table_id: str, person: Person) -> Table | None:
        """Bring a person back to a private table of theirs. None if it is over."""
        try:
            async with self.tables.change(table_id, actor=person) as table:
                await self.come_back(table, person.id)
        except NoTableError as error:
            if error.absence is Absence.RESTARTING:
                raise
            return None
        return table

    async def start(
        self,
        venue: Venue,
        people: Sequence[Person],
        requested: RequestedOptions,
        *,
        seed: str = "",
        fixture: Fixture | None = None,
        alongside: Alongside | None = None,
    ) -> Table:
        """Seat these people at a new table and deal, though none of them has asked just now.

        Tables that are given the same `seed` get the same deals. The venue must be free. If
        a statement from `alongside` fails, no table is opened.
        """
        async with self._open_or_join(
            venue, None, requested, seed=seed, alongside=alongside
        ) as table:
            if table.version:
                raise TableRefusalError("taken", table, game=requested.game or table.game)
            # People get their names last, so that these have no bearing on the rivals' names.
            table.seats = [Seat(name=f"{FALLBACK_NAME} {p.id}", user=p.id) for p in people]
            opening.grant(table, None, requested)  # Refuses if they do not fit.
            table.fixture = fixture
            seating.start_season(table)
            for person in people:
                seating.rename(table, person)
            if not venue.private:
                table.post_anew(*table.people)
        return table

    async def start_copy(
        self, dealt: Table, venue: Venue, person: Person, alongside: Alongside
    ) -> Table:
        """Like `start`, for one person at a private table, from a deal that has been made."""
        secret = self.new_secret()
        own = {"id": _table_id(venue, secret), "venue": venue, "secret": secret}
        copy = partial(dealt.model_copy, update=own, deep=True)
        async with self.tables.change_at(
            venue, actor=person, or_open=copy, alongside=alongside
        ) as table:
            table.seats[solo.CHAIR].user = person.id
        return table

    @asynccontextmanager
    async def _open_or_join(
        self,
        venue: Venue,
        actor: Person | None,
        requested: RequestedOptions,
        check: Check = None,
        expected: str = "",
        seed: str = "",
        alongside: Alongside | None = None,
    ) -> AsyncIterator[Table]:
        settings = await self.store.settings.get(venue.guild)

        def new_table() -> Table:
            if check:
                check(settings)
            if actor and (again := self._openings.take(actor.id)):
                raise TooOftenError(again)
            return _new_table(venue, requested, settings, self.new_secret(), seed)

        async with self.tables.change_at(
            venue, actor=actor, expected=expected, or_open=new_table, alongside=alongside
        ) as table:
            returning = actor and table.is_away(actor.id)
            yield table
            if actor and (returning or not table.version):
                await self._require_few_held(table, actor.id)

    async def _limit_pings(self, table: Table, by: int, invited: Iterable[int]) -> None:
        """Past the limits on pings between members, an invitation stands but pings nobody."""
        for user in invited:
            wanted = (await self.store.preferences.get(user)).pings
            if not (wanted and await self.store.limits.take_ping(by, user, self.clock.now())):
                table.called = table.newly_called = [u for u in table.called if u != user]

    async def _require_few_held(self, table: Table, user: int) -> None:
        now = self.clock.now()
        if opening.holds(table, user, now):
            others = await self.store.tables.open_of(user, table.venue.guild)
            held = [t.venue for t in others if t.id != table.id and opening.holds(t, user, now)]
            if len(held) >= opening.MOST_HELD:
                raise TooManyTablesError(held)


def _new_table(
    venue: Venue, requested: RequestedOptions, settings: ServerSettings, secret: str, seed: str
) -> Table:
    key = requested.game or DEFAULT_GAME
    table = Table(
        id=_table_id(venue, secret),
        venue=venue,
        game=key,
        seed=seed or secret,
        secret=secret,
        size=GAMES[key].default_seats,
        pace=settings.pace,
        level=settings.level,
        hints=requested.hints,
        options=_server_options(key, settings) | requested.options,
    )
    opening.grant(table, None, requested)
    return table


def _table_id(venue: Venue, secret: str) -> str:
    return (PRIVATE_ID if venue.private else "") + derive(secret, "table")[:12]


def _server_options(game: str, settings: ServerSettings) -> dict[str, int]:
    return {option.key: option.value(settings) for option in GAMES[game].server_options}
