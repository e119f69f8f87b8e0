"""Keeping stats and ratings up to date from Seasons' outcomes, and reading them."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.features.moderation.model import Act
from bot.features.standings import model as standings
from bot.features.standings.model import Ranked
from bot.features.standings.store import StandingStore
from bot.games.catalog import GAMES
from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks
from bot.store.errors import ConflictError, StoreError
from bot.store.outcomes import Consumer, OutcomeStore, Pending

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


@dataclass
class StandingsService:
    store: StandingStore
    outcomes: OutcomeStore
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        # One outcome at a time, since each builds on the ratings that the last one left.
        self._counting = asyncio.Lock()

    def catch_up_soon(self) -> None:
        self.tasks.start(self._catch_up_or_retry())

    async def catch_up(self) -> None:
        """Count every outcome that is waiting."""
        async with self._counting:
            while pending := await self.outcomes.oldest(Consumer.STANDINGS):
                with suppress(ConflictError):  # Its table has just been deleted.
                    await self._count(pending)

    async def of(self, user: int, guild: int) -> dict[str, Ranked]:
        """A person's standings on a server, by game."""
        await self.catch_up()
        return {
            game: Ranked(standing, await self.store.rank(guild, game, standing))
            for game, standing in (await self.store.of(user, guild)).items()
        }

    async def count_rated(self, guild: int, game: str) -> int:
        await self.catch_up()
        return await self.store.count_rated(guild, game)

    async def reset_ratings(self, act: Act) -> None:
        """Reset the member's rating, or else everyone's."""
        await self.catch_up()
        async with self._counting:
            await self.store.reset_ratings(act)

    async def _catch_up_or_retry(self) -> None:
        try:
            await self.catch_up()
        except StoreError as error:
            log.warning("Ratings are not up to date (%s); next try in %d s.", error, RETRY_SECONDS)
            at = self.clock.now() + RETRY_SECONDS
            self.tasks.set_alarm("standings", at, self._catch_up_or_retry)

    async def _count(self, pending: Pending) -> None:
        outcome = pending.outcome
        users = [entry.user for entry in outcome.entries.values()]
        changed = standings.updated(
            outcome,
            await self.store.among(users, outcome.guild, outcome.game),
            await self.store.finishers(outcome.table),
            {stat.key: stat.count for stat in GAMES[outcome.game].stats},
        )
        await self.store.save(pending, changed, standings.finishers(outcome))
