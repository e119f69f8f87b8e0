"""Keeping stats and ratings up to date from Seasons' outcomes, and reading them."""

from collections.abc import Mapping

from bot.chat.members import BOARD_DEPTH
from bot.core import Core
from bot.features.standings import model
from bot.features.standings.model import LeaderboardPage, Ranked
from bot.features.standings.store import StandingStore
from bot.games.catalog import GAMES
from bot.kit.pages import PAGE_SIZE, Page
from bot.services.features import Feature
from bot.store.outcomes import Pending
from bot.store.writing import Write
from bot.table.model import Table
from bot.table.remarks import Record


class Standings(Feature):
    """Each read first waits for the Seasons that have finished to be counted.

    Someone who has left keeps their standing, and so is back on the board when they return.
    """

    name = "standings"
    cogs = ("cogs.standings:StandingsCog",)

    def __init__(self, core: Core) -> None:
        self.outcomes, self.members = core.outcomes, core.members
        self.store = StandingStore(core.database)
        core.outcomes.add_rater(self.name, self._count)
        core.remarks.records = self._records

    async def of(self, user: int, guild: int) -> dict[str, Ranked]:
        """A person's standings on a server, by game."""
        await self.outcomes.deliver(self.name)
        own = await self.store.of(user, guild)
        games = [game for game in GAMES if game in own]
        return {g: Ranked(own[g], await self.store.rank(guild, g, own[g])) for g in games}

    async def board(self, guild: int, game: str, viewer: int, page: int | None) -> LeaderboardPage:
        """A `page` of None is the one with the viewer on it."""
        own = (await self.of(viewer, guild)).get(game)
        top = await self.store.leaders(guild, game, BOARD_DEPTH)
        names = await self.members.names(guild, [*top, viewer])
        users = [user for user in top if not _gone(user, names)]
        own_page = users.index(viewer) // PAGE_SIZE if viewer in users else None
        shown = Page.of(len(users), (own_page or 0) if page is None else page)
        standings = await self.store.among(users[shown.span], guild, game)
        rows = {}
        for user in filter(standings.__contains__, users[shown.span]):
            rank = 1 + sum(points > top[user] for points in top.values())
            rows[user] = _among_members(user, Ranked(standings[user], rank), top, names)
        own = own and _among_members(viewer, own, top, names)
        return LeaderboardPage(game, shown, rows, own, own_page)

    async def stats(self, guild: int, user: int) -> dict[str, Ranked]:
        """A person's standings, placed among those who still belong to the server."""
        games = await self.of(user, guild)
        ahead = {
            game: await self.store.leaders(guild, game, min(BOARD_DEPTH, (ranked.rank or 1) - 1))
            for game, ranked in games.items()
        }
        others = (other for leaders in ahead.values() for other in leaders)
        names = await self.members.names(guild, [user, *others]) if games else {}
        return {game: _among_members(user, games[game], ahead[game], names) for game in games}

    async def count_rated(self, guild: int, game: str) -> int:
        await self.outcomes.deliver(self.name)
        return await self.store.count_rated(guild, game)

    async def reset_ratings(
        self, guild: int, game: str, user: int | None, alongside: Write
    ) -> None:
        """Reset one person's rating, or else everyone's."""
        await self.outcomes.deliver(self.name)
        async with self.outcomes.paused(self.name):
            await self.store.reset_ratings(guild, game, user, alongside)

    async def _count(self, pending: Pending) -> None:
        outcome = pending.outcome
        users = [entry.user for entry in outcome.entries.values()]
        before = await self.store.among(users, outcome.guild, outcome.game)
        changed = model.updated(outcome, before, await self.store.finishers(outcome.table))
        await self.store.save(pending, changed, model.finishers(outcome))

    async def _records(self, table: Table) -> Mapping[int, Mapping[str, Record]]:
        standings = await self.store.among(table.present, table.venue.guild, table.game)
        return {user: standing.rivals for user, standing in standings.items()}


def _gone(user: int, names: dict[int, str | None]) -> bool:
    return user in names and names[user] is None


def _among_members(
    user: int, ranked: Ranked, leaders: dict[int, int], names: dict[int, str | None]
) -> Ranked:
    """With today's name, and a place that leaves out the leaders who have gone."""
    standing = ranked.standing.model_copy(update={"name": names.get(user) or ranked.standing.name})
    if ranked.rank is None or _gone(user, names):
        return Ranked(standing, None)
    ahead = (other for other, points in leaders.items() if points > standing.rating.points)
    return Ranked(standing, ranked.rank - sum(_gone(other, names) for other in ahead))
