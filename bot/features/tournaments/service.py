"""What people do to a tournament. `Rounds` does the rest."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.core import Core
from bot.features.tournaments import entries, progress
from bot.features.tournaments.model import (
    LONG_FINALS,
    LONGEST_SIGN_UP,
    MOST_OPEN,
    CheckIn,
    Night,
    Tournament,
    TournamentPlan,
    TournamentRefusalError,
)
from bot.features.tournaments.rounds import Rounds
from bot.features.tournaments.store import TournamentStore
from bot.games.catalog import GAMES
from bot.runtime.locks import Locks
from bot.table.model import Pace, Venue
from engine.randomness import derive


@dataclass
class TournamentService:
    core: Core
    store: TournamentStore
    rounds: Rounds
    _servers: Locks = field(default_factory=Locks)

    async def create(
        self,
        venue: Venue,
        plan: TournamentPlan,
        starts: float | None,
        night: Night | None = None,
        id_: str = "",
    ) -> Tournament:
        """A league's `night` takes no slot, in its channel or its server. An id is used once."""
        core, game = self.core, GAMES[plan.game]
        settings, secret = await core.store.settings.get(venue.guild), core.new_secret()
        tournament = Tournament(
            id=id_ or derive(secret, "tournament")[:10],
            guild=venue.guild,
            channel=venue.channel,
            name=plan.name,
            night=night,
            game=plan.game,
            size=game.default_seats,
            format=plan.format,
            pace=plan.pace,
            length=plan.rounds or None,
            final_seasons=LONG_FINALS.get(plan.game, 1),
            options={
                option.key: value
                for option in game.server_variations
                if (value := option.value(settings)) != option.default
            },
            secret=secret,
            due=starts or core.clock.now() + LONGEST_SIGN_UP,
            checkpoint=core.timeline.checkpoint(venue.guild),
            timed=starts is not None,
            check_in=CheckIn.LATER if starts and plan.pace is Pace.LIVE else CheckIn.NONE,
        )
        async with self._servers[venue.guild]:
            others = [t for t in await self.store.open_in(venue.guild) if not (night or t.night)]
            if any(other.channel == venue.channel for other in others):
                raise TournamentRefusalError("channel_taken")
            if len(others) >= MOST_OPEN:
                raise TournamentRefusalError("too_many_open", most=MOST_OPEN)
            await self.store.save(tournament)
        self.rounds.wake(tournament.id)
        return tournament

    async def get(self, id_: str) -> Tournament:
        return await self.store.get(id_)

    async def nearest(self, guild: int, channel: int) -> list[Tournament]:
        """The channel's open ones, or else its latest, or else the server's open ones."""
        in_server = await self.store.open_in(guild)
        if here := [each for each in in_server if each.channel == channel]:
            return here
        latest = await self.store.latest_in(guild, channel)
        return [latest] if latest else in_server

    @asynccontextmanager
    async def change(self, id_: str) -> AsyncIterator[Tournament]:
        async with self.store.change(id_) as tournament:
            yield tournament
        self.rounds.wake(id_)

    async def leave(self, id_: str, user: int) -> None:
        async with self.change(id_) as tournament:
            entries.leave(tournament, user)
        await self.rounds.heats.unseat(tournament, user)

    async def remove(self, id_: str, user: int, *, by: int) -> None:
        async with self.change(id_) as tournament:
            entries.remove(tournament, user)
        await self.rounds.heats.unseat(tournament, user, by=by)

    async def channel_deleted(self, venue: Venue) -> None:
        for found in await self._open_at(venue):
            async with self.change(found.id) as tournament:
                progress.cancel(tournament)

    async def messages_deleted(self, venue: Venue, messages: Collection[int]) -> None:
        for found in await self._open_at(venue):
            if found.post.message in messages:
                async with self.change(found.id) as tournament:
                    tournament.call += 1

    async def _open_at(self, venue: Venue) -> list[Tournament]:
        if venue.channel not in self.rounds.channels:  # Most deletions need no query.
            return []
        return [each for each in await self.store.open_in(venue.guild) if each.venue == venue]
