"""What people do to a tournament. `Rounds` does the rest."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.features.tournaments import entries, progress
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.heats import HeatTables
from bot.features.tournaments.model import (
    LONG_FINALS,
    LONGEST_SIGN_UP,
    MOST_OPEN,
    CheckIn,
    Night,
    Tournament,
    TournamentPlan,
    TournamentReason,
    TournamentRefusalError,
)
from bot.features.tournaments.rounds import Rounds
from bot.features.tournaments.store import TournamentStore
from bot.games.catalog import GAMES
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.services.timeline import Timeline
from bot.store.choices import SettingsStore
from bot.table.model import Pace, Venue
from engine.randomness import derive


@dataclass
class TournamentService:
    changes: TournamentChanges
    store: TournamentStore
    settings: SettingsStore
    rounds: Rounds
    tables: HeatTables
    timeline: Timeline
    clock: Clock
    new_secret: Callable[[], str]

    def __post_init__(self) -> None:
        self._servers = Locks()
        self._channels: set[int] = set()  # where one has been open since the start

    async def resume(self) -> None:
        self._channels |= set(await self.store.open_channels())
        await self.rounds.resume()

    async def create(
        self,
        venue: Venue,
        plan: TournamentPlan,
        starts: float | None,
        night: Night | None = None,
        id_: str = "",
    ) -> Tournament:
        """A league's `night` takes no slot, in its channel or its server. An id is used once."""
        game = plan.game
        settings = await self.settings.get(venue.guild)
        secret, now = self.new_secret(), self.clock.now()
        tournament = Tournament(
            id=id_ or derive(secret, "tournament")[:10],
            guild=venue.guild,
            channel=venue.channel,
            name=plan.name,
            night=night,
            game=game,
            size=GAMES[game].default_seats,
            format=plan.format,
            pace=plan.pace,
            length=plan.rounds or None,
            final_seasons=LONG_FINALS.get(game, 1),
            options={
                option.key: value
                for option in GAMES[game].server_variations
                if (value := option.value(settings)) != option.default
            },
            secret=secret,
            due=starts or now + LONGEST_SIGN_UP,
            checkpoint=self.timeline.checkpoint(venue.guild),
            timed=starts is not None,
            check_in=CheckIn.LATER if starts and plan.pace is Pace.LIVE else CheckIn.NONE,
        )
        async with self._servers[venue.guild]:
            others = [t for t in await self.store.open_in(venue.guild) if not (night or t.night)]
            if any(other.channel == venue.channel for other in others):
                raise TournamentRefusalError(TournamentReason.CHANNEL_TAKEN)
            if len(others) >= MOST_OPEN:
                raise TournamentRefusalError(TournamentReason.TOO_MANY_OPEN)
            await self.store.save(tournament, now)
        self._channels.add(venue.channel)
        self.rounds.wake(tournament.id)
        return tournament

    async def get(self, id_: str) -> Tournament:
        return await self.changes.get(id_)

    @asynccontextmanager
    async def change(self, id_: str) -> AsyncIterator[Tournament]:
        async with self.changes.change(id_) as tournament:
            yield tournament
        self.rounds.wake(id_)

    async def leave(self, id_: str, user: int) -> None:
        async with self.change(id_) as tournament:
            entries.leave(tournament, user)
        await self.tables.unseat(tournament, user)

    async def remove(self, id_: str, user: int, *, by: int) -> None:
        async with self.change(id_) as tournament:
            entries.remove(tournament, user)
        await self.tables.unseat(tournament, user, by=by)

    async def latest_in(self, venue: Venue) -> Tournament | None:
        return await self.store.latest_in(venue.guild, venue.channel)

    async def open_in(self, guild: int) -> list[Tournament]:
        return await self.store.open_in(guild)

    async def channel_deleted(self, venue: Venue) -> None:
        for found in await self._open_at(venue):
            async with self.change(found.id) as tournament:
                progress.cancel(tournament)

    async def withdraw_barred(self, guild: int, user: int) -> None:
        for tournament in await self.store.open_in(guild):
            if entries.is_in(tournament, user):
                self.rounds.wake(tournament.id)

    async def messages_deleted(self, venue: Venue, messages: Collection[int]) -> None:
        for found in await self._open_at(venue):
            if found.post.message in messages:
                async with self.change(found.id) as tournament:
                    tournament.call += 1

    async def forget_person(self, user: int) -> None:
        for id_ in await self.store.naming(user):
            with suppress(TournamentRefusalError):
                async with self.changes.change(id_) as tournament:
                    shown = not tournament.post_is_behind
                    entries.forget(tournament, user)
                    if shown and not tournament.open:  # An old post is left as it is.
                        current = {"revision": tournament.revision + 1}
                        tournament.post = tournament.post.model_copy(update=current)
                if tournament.open:
                    self.rounds.wake(id_)
        await self.store.forget_person(user)

    async def _open_at(self, venue: Venue) -> list[Tournament]:
        if venue.channel not in self._channels:
            return []
        return [each for each in await self.store.open_in(venue.guild) if each.venue == venue]
