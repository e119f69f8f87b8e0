"""The path of every change to a tournament: lock, load, change, save."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.features.tournaments.model import Tournament, TournamentReason, TournamentRefusalError
from bot.features.tournaments.store import TournamentStore
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks


@dataclass
class TournamentChanges:
    store: TournamentStore
    clock: Clock

    def __post_init__(self) -> None:
        self._locks = Locks()

    async def get(self, id_: str) -> Tournament:
        if tournament := await self.store.get(id_):
            return tournament
        raise TournamentRefusalError(TournamentReason.OVER)

    @asynccontextmanager
    async def change(self, id_: str) -> AsyncIterator[Tournament]:
        """If the block raises, nothing is stored. It must not wait for Discord, or for a table."""
        async with self._locks[id_]:
            tournament = await self.get(id_)
            shown, before = _visible(tournament), tournament.model_dump()
            yield tournament
            if tournament.model_dump() != before:
                tournament.revision += _visible(tournament) != shown
                await self.store.save(tournament, self.clock.now())


def _visible(tournament: Tournament) -> dict[str, object]:
    return tournament.model_dump(exclude={"post", "checkpoint", "alerts"})
