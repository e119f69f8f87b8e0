"""/league, and the buttons of a league's post."""

from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.autocomplete import suggestions
from bot.chat.options import GAME_CHOICES, PACE_CHOICES
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.leagues import screens
from bot.features.leagues.feature import Leagues
from bot.features.leagues.model import FEWEST_NIGHTS, MOST_NIGHTS, USUAL_NIGHTS, LeagueRefusalError
from bot.features.leagues.schedule import Weekly
from bot.features.tournaments.model import NAME_LENGTH, Format, TournamentPlan
from bot.games.catalog import DEFAULT_GAME
from bot.kit.moments import moment_text, weekly_readings
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.kit.text import joined
from bot.runtime.language import N_, tr
from bot.table.model import Pace, Venue
from cogs.base import FeatureCog
from cogs.tournaments import (
    FORMAT_CHOICES,
    LONGEST_START,
    event_name,
    require_may_create,
    require_organiser,
)


class LeaguesCog(FeatureCog[Leagues]):
    refusals: ClassVar = {LeagueRefusalError: screens.WORDS.refusal}
    group = app_commands.Group(
        name="league", description=N_("A weekly night that runs itself."), guild_only=True
    )

    @group.command(description=N_("Hold a tournament here every week. Needs Manage Events."))
    @app_commands.describe(
        name=N_("What it is called, on its posts and in the hall of fame"),
        starts=N_("A weekday and a time, such as “Friday 20:00 Europe/London”"),
        game=N_("Root Rivals, unless you pick another"),
        format=N_("Swiss, unless you pick a knockout"),
        pace=N_("How long a Turn may take"),
        nights=N_("How many nights decide a champion. Usually 8"),
    )
    @app_commands.choices(game=GAME_CHOICES, format=FORMAT_CHOICES, pace=PACE_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, NAME_LENGTH],
        starts: app_commands.Range[str, 1, LONGEST_START],
        game: str = DEFAULT_GAME,
        format: str = Format.SWISS.value,
        pace: str = Pace.LIVE.value,
        nights: app_commands.Range[int, FEWEST_NIGHTS, MOST_NIGHTS] = USUAL_NIGHTS,
    ) -> None:
        async with self.answering(interaction) as request:
            await require_may_create(request, self.core)
            plan = TournamentPlan(game, Format(format), Pace(pace), name=event_name(name))
            weekly, *others = readings = await self._readings(request.guild, starts)
            if others:
                times = joined((f"`{each.clock:%H:%M}`" for each in readings), "or")
                raise RefusalError(tr("Which time do you mean? Write {times}.", times=times))
            league = await self.feature.service.create(request.venue, plan, weekly, nights)
            first = f"<t:{league.starts:.0f}:F>"
            await request.show(tr("The league is set. Its first night is {date}.", date=first))

    @create.autocomplete("starts")
    async def suggest_start(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._starts_offered(interaction.guild_id or 0, typed), "")

    @group.command(description=N_("Show the league's next night, its table and its champions."))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_page(request, Press("", arg="0"))

    @group.command(description=N_("Skip the league's next night. Needs Manage Events."))
    async def skip(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            require_organiser(request)
            league = await self.feature.service.get(request.guild)
            starts = await self.feature.service.night_to_skip(league)
            await request.show(screens.confirm_skip(league, starts))

    @group.command(description=N_("End the league. Needs Manage Events."))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            require_organiser(request)
            await request.show(screens.confirm_end(await self.feature.service.get(request.guild)))

    @pressed("league-page")
    async def press_page(self, request: Request, press: Press) -> None:
        league = await self.feature.service.get(self.core.members.server_of(request))
        pictures, page = await request.wants_pictures(), int(press.arg)
        await request.show(
            await self.feature.posts.screen(league, pictures=pictures, page=page, user=request.user)
        )

    @pressed("league-csv")
    async def press_csv(self, request: Request, press: Press) -> None:
        league = await self.feature.service.get(self.core.members.server_of(request))
        if not request.can_attach:
            raise RefusalError(tr("I lack the **Attach Files** permission here, which that needs."))
        await request.tell(screens.table_file(league, await self.feature.posts.table(league)))

    @pressed("league-skip")
    async def press_skip(self, request: Request, press: Press) -> None:
        require_organiser(request)
        id_, starts = press.arg.split()
        await self.feature.service.skip(request.guild, id_, float(starts))
        await request.show(tr("That night is skipped."))

    @pressed("league-end")
    async def press_end(self, request: Request, press: Press) -> None:
        require_organiser(request)
        await self.feature.service.end(request.guild, press.arg)
        await request.show(tr("This league has ended."))

    @pressed("league-resume")
    async def press_resume(self, request: Request, press: Press) -> None:
        require_organiser(request)
        await self.feature.service.unpause(request.guild, press.arg)
        await self.press_page(request, Press("", arg="0"))

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.feature.service.channel_deleted(venue)

    @commands.Cog.listener("on_scheduled_event_create")
    @commands.Cog.listener("on_scheduled_event_update")
    @commands.Cog.listener("on_scheduled_event_delete")
    async def on_event_changed(self, event: discord.ScheduledEvent, *_: object) -> None:
        self.feature.event.wake(event.guild_id)

    async def _readings(self, guild: int, typed: str) -> list[Weekly]:
        zone = (await self.core.choices.of_server(guild)).zone
        return [Weekly(*reading) for reading in weekly_readings(typed, zone)]

    async def _starts_offered(self, guild: int, typed: str) -> dict[str, str]:
        """The first night, if it is clear. Otherwise Enter keeps what was typed."""
        weekly, *others = await self._readings(guild, typed)
        first = weekly.local(weekly.next_after(self.core.clock.now()))
        return {} if others else {typed[:LONGEST_START]: moment_text(first)}
