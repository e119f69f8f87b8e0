"""Leagues, as the core sees them."""

from bot.chat.permissions import granted_in
from bot.core import Core
from bot.features.leagues.event import LISTED, LeagueEvent
from bot.features.leagues.model import NAME
from bot.features.leagues.posts import LeaguePosts
from bot.features.leagues.scoring import POINTS
from bot.features.leagues.service import LeagueService
from bot.features.leagues.store import LeagueStore
from bot.features.tournaments.channel import why_cannot_host
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import TitleKind
from bot.kit.text import labelled, lines
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import lazy, lazy_as
from bot.screens.choices import SettingsPage
from bot.services.features import Holders, Menus, Spot, Titled
from bot.store.erasure import DatedRows


class Leagues(Titled):
    name = NAME
    cogs = ("cogs.leagues:LeaguesCog",)
    title = lazy("The league's champion")
    menus = Menus(settings=[SettingsPage(lazy_as("settings page", "Events and roles"), [LISTED])])

    @classmethod
    def rules(cls) -> Book:
        first, second, third, *_ = POINTS
        return table_pages(read_topics("leagues", first=first, second=second, third=third))

    def __init__(self, core: Core) -> None:
        self.core, self.tournaments = core, core.features.get(Tournaments)
        self.store = store = LeagueStore(core.database, core.shards)
        self.posts = LeaguePosts(store, self.tournaments, core)
        self.event = LeagueEvent(core, store)
        self.service = LeagueService(store, self.posts, self.event, self.tournaments, core)

    def resume(self) -> None:
        self.core.jobs.start("start of leagues", self.service.wake_all)

    def look_again(self, guild: int) -> None:
        self.service.wake(guild)

    async def sweep(self) -> None:
        ended = DatedRows("leagues", "updated_at", f"ended = 1 AND {self.core.shards.sql}")
        await self.core.retention.expire(ended, self.core.retention.periods.match_days * DAY)

    async def holders(self, guild: int) -> Holders:
        return Holders(await self.tournaments.store.latest_champion(guild, TitleKind.LEAGUE))

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        if spot is not Spot.PROBLEMS:
            return None
        told = [self.event.problem(guild)]
        if (league := await self.store.get(guild)) and league.running:
            channel = self.core.client.cached_channel(guild, league.venue.channel)
            if problem := why_cannot_host(granted_in(channel)):
                told.append(labelled(f"<#{league.venue.channel}>", problem))
        return lines(*told)
