"""Keeping stats and ratings up to date from Seasons' outcomes, and reading them."""

from dataclasses import dataclass

from bot.features.standings import model
from bot.features.standings.model import Ranked
from bot.features.standings.store import StandingStore
from bot.games.catalog import GAMES
from bot.services.outcomes import Outcomes
from bot.store.outcomes import Pending
from bot.store.writing import Write

NAME = "standings"


@dataclass
class StandingsService:
    """Each read first waits for the Seasons that have finished to be counted."""

    store: StandingStore
    outcomes: Outcomes

    async def of(self, user: int, guild: int) -> dict[str, Ranked]:
        """A person's standings on a server, by game. Play outside a server has no places."""
        await self.outcomes.deliver(NAME)
        own = await self.store.of(user, guild)
        return {
            game: Ranked(
                own[game], await self.store.rank(guild, game, own[game]) if guild else None
            )
            for game in GAMES
            if game in own
        }

    async def count_rated(self, guild: int, game: str) -> int:
        await self.outcomes.deliver(NAME)
        return await self.store.count_rated(guild, game)

    async def reset_ratings(
        self, guild: int, game: str, user: int | None, alongside: Write
    ) -> None:
        """Reset one person's rating, or else everyone's."""
        await self.outcomes.deliver(NAME)
        async with self.outcomes.paused(NAME):
            await self.store.reset_ratings(guild, game, user, alongside)

    async def count(self, pending: Pending) -> None:
        outcome = pending.outcome
        users = [entry.user for entry in outcome.entries.values()]
        changed = model.updated(
            outcome,
            await self.store.among(users, outcome.guild, outcome.game),
            await self.store.finishers(outcome.table),
            {stat.key: stat.count for stat in GAMES[outcome.game].stats},
        )
        await self.store.save(pending, changed, model.finishers(outcome))
