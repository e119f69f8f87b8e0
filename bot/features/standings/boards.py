"""Leaderboards and places, among the people who still belong to the server."""

from dataclasses import dataclass

from bot.chat.members import BOARD_DEPTH, Members
from bot.features.standings.model import Ranked
from bot.features.standings.screens import LeaderboardPage
from bot.features.standings.service import StandingsService
from bot.features.standings.store import StandingStore
from bot.kit.pages import PAGE_SIZE, Page


@dataclass
class BoardService:
    """Someone who has left keeps their standing, and so is back on the board when they return."""

    standings: StandingsService
    store: StandingStore
    members: Members

    async def board(self, guild: int, game: str, viewer: int, page: int | None) -> LeaderboardPage:
        """A `page` of None is the one with the viewer on it."""
        own = (await self.standings.of(viewer, guild)).get(game)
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
        return LeaderboardPage(
            game, shown, rows, own and _among_members(viewer, own, top, names), own_page
        )

    async def stats(self, guild: int, user: int) -> dict[str, Ranked]:
        """A person's standings on a server, by game."""
        games = await self.standings.of(user, guild)
        ahead = {
            game: await self.store.leaders(guild, game, min(BOARD_DEPTH, (ranked.rank or 1) - 1))
            for game, ranked in games.items()
        }
        others = (other for leaders in ahead.values() for other in leaders)
        names = await self.members.names(guild, [user, *others]) if games else {}
        return {game: _among_members(user, games[game], ahead[game], names) for game in games}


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
