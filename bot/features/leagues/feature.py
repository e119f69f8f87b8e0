"""Leagues, as the core sees them."""

from bot.chat.permissions import granted_in
from bot.core import Core
from bot.features.leagues.model import NAME
from bot.features.leagues.posts import LeaguePosts
from bot.features.leagues.scoring import POINTS
from bot.features.leagues.service import LeagueService
from bot.features.leagues.store import LeagueStore
from bot.features.tournaments.channel import why_cannot_host
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import TitleKind
from bot.kit.profile import Profile
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import lazy, tr, tr_n
from bot.services.features import Holders, Spot, Titled


class Leagues(Titled):
    name = NAME
    cogs = ("cogs.leagues:LeaguesCog",)
    title = lazy("The league's champion")

    @classmethod
    def rules(cls) -> Book:
        first, second, third, *_ = POINTS
        return table_pages(read_topics("leagues", first=first, second=second, third=third))

    def __init__(self, core: Core) -> None:
        self.core, self.tournaments = core, core.features.get(Tournaments)
        self.store = LeagueStore(core.database, core.shards)
        self.posts = LeaguePosts(self.store, self.tournaments, core)
        self.service = LeagueService(self.store, self.posts, self.tournaments, core)
        self.tournaments.rounds.watchers.append(self.service.wake)

    def resume(self) -> None:
        self.core.jobs.start("start of leagues", self.service.wake_all)

    async def sweep(self) -> None:
        retention = self.core.retention
        await retention.expire(self.store.ended_rows, retention.periods.match_days * DAY)

    async def holders(self, guild: int) -> Holders:
        return Holders(await self.tournaments.store.latest_champion(guild, TitleKind.LEAGUE))

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        titles = await self.tournaments.store.titles_in(guild)
        if not (won := sum((t.user, t.kind) == (user, TitleKind.LEAGUE) for t in titles)):
            return Profile()
        told = tr_n("👑 {count} league title", "👑 {count} league titles", won)
        return Profile(titles=[tr("League champion")], lines=[told])

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        if spot is Spot.PROBLEMS and (league := await self.store.get(guild)) and league.running:
            channel = self.core.client.cached_channel(guild, league.venue.channel)
            if problem := why_cannot_host(granted_in(channel)):
                return f"<#{league.venue.channel}>: {problem}"
        return None
