"""What organisers do to a league, and the job that runs it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.errors import NETWORK_ERRORS, Code
from bot.core import Core
from bot.features.leagues import progress
from bot.features.leagues.event import LeagueEvent
from bot.features.leagues.model import League, LeagueRefusalError, LeagueState
from bot.features.leagues.posts import LeaguePosts
from bot.features.leagues.schedule import Weekly
from bot.features.leagues.store import LeagueStore
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import Night, Stage, TournamentPlan
from bot.features.tournaments.progress import cancel
from bot.runtime.clock import HOUR
from bot.runtime.jobs import NotNowError
from bot.runtime.locks import Locks
from bot.table.model import Venue
from engine.randomness import derive


@dataclass
class LeagueService:
    store: LeagueStore
    posts: LeaguePosts
    event: LeagueEvent
    tournaments: Tournaments
    core: Core

    def __post_init__(self) -> None:
        self._locks = Locks()  # by server. None is held while Discord is called.

    async def get(self, guild: int, id_: str = "") -> League:
        """With an id, a later league is refused."""
        league = await self.store.get(guild)
        if not league or id_ not in ("", league.id):
            raise LeagueRefusalError("none_here")
        return league

    async def create(self, venue: Venue, plan: TournamentPlan, at: Weekly, nights: int) -> League:
        id_, now = derive(self.core.new_secret(), "league")[:10], self.core.clock.now()
        league = League(
            id=id_, venue=venue, plan=plan, weekly=at, nights=nights, starts=at.next_after(now)
        )
        async with self._locks[venue.guild]:
            if (old := await self.store.get(venue.guild)) and old.state is not LeagueState.ENDED:
                raise LeagueRefusalError("one_already")
            await self.store.save(league, now)
        self.wake(venue.guild)
        return league

    async def night_to_skip(self, league: League) -> float:
        """The next that has not begun."""
        if not league.running:
            raise LeagueRefusalError("not_running")
        night = await self.tournaments.store.find(league.night_id)
        if night and night.stage is Stage.SIGN_UP:
            return league.starts
        passed = [*league.passed, league.starts] if night else league.passed
        return league.weekly.next_after(self.core.clock.now(), passed)

    async def skip(self, guild: int, id_: str, starts: float) -> None:
        async with self._change(guild, id_) as league:
            if starts in league.skipped:
                return
            if starts != await self.night_to_skip(league):
                raise LeagueRefusalError("night_begun")
            if starts == league.starts:
                await self._close_sign_up(league)
            league.skipped.append(starts)
            league.news += 1

    async def end(self, guild: int, id_: str) -> None:
        """A night that has begun plays on, as a tournament by itself."""
        async with self._change(guild, id_) as league:
            if league.state is not LeagueState.ENDED:
                await self._close_sign_up(league)
                progress.set_state(league, LeagueState.ENDED)

    async def unpause(self, guild: int, id_: str) -> None:
        async with self._change(guild, id_) as league:
            if league.state is LeagueState.PAUSED:
                progress.set_state(league, LeagueState.RUNNING)
                progress.plan_next(league, self.core.clock.now())

    async def channel_deleted(self, venue: Venue) -> None:
        if (league := await self.store.get(venue.guild)) and league.venue == venue:
            await self.end(venue.guild, league.id)

    async def wake_all(self) -> None:
        for guild in await self.store.guilds():
            self.wake(guild)

    def wake(self, guild: int) -> None:
        if not self.core.tasks.stopping:
            self.core.jobs.start(_job(guild), partial(self._run, guild))

    @asynccontextmanager
    async def _change(self, guild: int, id_: str) -> AsyncIterator[League]:
        async with self._locks[guild]:
            yield (league := await self.get(guild, id_))
            await self.store.save(league, self.core.clock.now())
        self.wake(guild)

    async def _close_sign_up(self, league: League) -> None:
        if await self.tournaments.store.find(league.night_id):
            async with self.tournaments.service.change(league.night_id) as night:
                if night.stage is Stage.SIGN_UP:
                    cancel(night)

    async def _run(self, guild: int) -> float | None:
        """All of it follows from what is stored, so it can be cut off anywhere and run again."""
        with suppress(LeagueRefusalError):  # The server has none, or none any more.
            league = await self._catch_up(guild)
            try:
                return await self._open_and_post(league)
            except discord.NotFound as error:
                if error.code != Code.CHANNEL_GONE:
                    raise
                async with self._change(guild, league.id) as stored:  # It has nowhere to say so.
                    stored.state = LeagueState.ENDED
                    stored.posted, stored.crown_owed = stored.news, False
            finally:
                self.event.wake(guild)
        return None

    async def _catch_up(self, guild: int) -> League:
        """Score the night if it is over, and find the next."""
        async with self._locks[guild]:
            league, now = await self.get(guild), self.core.clock.now()
            before, places = league.model_dump(), []
            night = await self.tournaments.store.find(league.night_id)
            if league.running and not night:
                progress.plan_next(league, now)
            elif league.running and night and not night.open:
                places = progress.close_night(league, night, now)
            if league.model_dump() != before:
                await self.store.save(league, now, places)
        return league

    async def _open_and_post(self, league: League) -> float | None:
        """Returns when to look again."""
        guild, opens = league.venue.guild, league.weekly.day_before(league.starts)
        if league.crown_owed:
            await self.posts.crown(league)
        if league.posted < league.news:
            try:
                await self.posts.send(league)
            except (NotNowError, *NETWORK_ERRORS):
                if (self.core.jobs.failing_for(_job(guild)) or 0) < HOUR:
                    raise
            async with self._change(guild, league.id) as stored:
                stored.posted, stored.crown_owed = league.news, False
            self.core.features.look_again(guild)  # It may have a new champion.
        if not league.running or self.core.clock.now() < opens:
            return opens if league.running else None
        if not await self.tournaments.store.find(league.night_id):
            await self.core.delivery.check_venue(league.venue)
            async with self._locks[guild]:
                if await self.store.get(guild) == league:  # Any change has woken another run.
                    night = Night(league.night_number, league.starts)
                    await self.tournaments.service.create(
                        league.venue, league.plan, league.starts, night, league.night_id
                    )
        # The tournament says when it is over, unless it is deleted.
        return self.core.clock.now() + HOUR


def _job(guild: int) -> str:
    return f"league of server {guild}"
