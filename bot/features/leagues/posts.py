"""A league's table among those who still belong to the server, its champion, and its posts."""

from dataclasses import dataclass
from functools import partial

from bot.chat.delivery import Content
from bot.core import Core
from bot.features.leagues import scoring, screens
from bot.features.leagues.model import League
from bot.features.leagues.store import LeagueStore
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import Title, TitleKind
from bot.kit.screen import Screen
from bot.screens.ping import mentioning


@dataclass
class LeaguePosts:
    store: LeagueStore
    tournaments: Tournaments
    core: Core

    async def table(self, league: League) -> list[scoring.LeagueRow]:
        guild = league.venue.guild
        rows = scoring.table(await self.store.places(guild), league.counted)
        return await self.core.members.among(guild, rows)

    async def screen(
        self, league: League, *, pictures: bool, page: int | None = None, user: int | None = None
    ) -> Screen:
        """The public post, or with a `page`, this `user`'s own copy."""
        rows, titles = await self.table(league), await self._champions(league)
        drawing = partial(screens.draw_table, league, rows, page or 0)
        picture = await self.core.workers.draw(drawing, user) if pictures and rows else None
        night = await self.tournaments.store.find(league.night_id)
        told = screens.next_night_text(league, night, self.core.clock.now())
        return screens.league_screen(league, told, rows, titles, picture, page)

    async def crown(self, league: League) -> None:
        """It may be repeated."""
        guild = league.venue.guild
        await self.core.members.refresh(guild, (row.user for row in await self.store.places(guild)))
        for user, name, *_ in (await self.table(league))[:1]:
            won = league.plan.game, TitleKind.LEAGUE.value, league.plan.name
            now = self.core.clock.now()
            await self.store.award(Title(league.title_id, guild, user, *won, name, now))

    async def send(self, league: League) -> None:
        """Once for each piece of news."""
        core, venue = self.core, league.venue
        await core.delivery.check_venue(venue)
        titles = await self._champions(league) if league.crown_owed else []
        pings = await core.reminders.to_ping(t.user for t in titles if t.id == league.title_id)
        async with core.languages.of_server(venue.guild):
            pictures = core.client.may_attach(venue.guild, venue.channel)
            screen = await self.screen(league, pictures=pictures)
            content = Content(mentioning(screen, pings), league.news_id, pings=pings)
            await core.delivery.send_once(venue, content, unsure=True)

    async def _champions(self, league: League) -> list[Title]:
        titles = await self.tournaments.hall_of_fame(league.venue.guild)
        return [title for title in titles if title.kind == TitleKind.LEAGUE]
