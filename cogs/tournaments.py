"""/tournament, and the buttons of a tournament's post."""

from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.options import GAME_CHOICES, PACE_CHOICES
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.core import Core
from bot.features.tournaments import entries, progress
from bot.features.tournaments.channel import why_cannot_host
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import (
    LONGEST_SIGN_UP,
    MOST_ROUNDS,
    Format,
    Stage,
    Tournament,
    TournamentRefusalError,
)
from bot.features.tournaments.screens import post, words
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.menus import picked
from bot.kit.moments import read_moment
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Press, Screen, Style
from bot.kit.text import Name, joined, when
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.table.model import Pace, Venue
from cogs.base import FeatureCog

_FORMAT_CHOICES = [
    app_commands.Choice(name=str(name), value=key.value) for key, name in words.FORMATS.items()
]


class TournamentsCog(FeatureCog[Tournaments]):
    refusals: ClassVar = {TournamentRefusalError: words.refusal}
    group = app_commands.Group(
        name="tournament", description=N_("Tournaments that run themselves."), guild_only=True
    )

    def __init__(self, core: Core, feature: Tournaments) -> None:
        super().__init__(core, feature)
        self._creations = Quota(core.clock, 10, HOUR)  # by server
        self._joinings = Quota(core.clock, 5, 10 * MINUTE)

    @group.command(description=N_("Open a tournament's sign-up here. Needs Manage Events."))
    @app_commands.describe(
        game=N_("Root Rivals, unless you pick another"),
        format=N_("A knockout, unless you pick Swiss"),
        pace=N_("How long a Turn may take"),
        rounds=N_("For Swiss: how many rounds everyone plays"),
        starts=N_("Such as “in 2h”, “20:00 UTC” or a Discord timestamp. Or else press Start"),
    )
    @app_commands.choices(game=GAME_CHOICES, format=_FORMAT_CHOICES, pace=PACE_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        game: str = DEFAULT_GAME,
        format: str = Format.KNOCKOUT.value,
        pace: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        starts: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            _require_organiser(request)
            _require_fit_channel(request)
            settings = await self.core.choices.of_server(request.guild)
            request.require_play_allowed(settings)
            if rounds and format != Format.SWISS:
                raise RefusalError(
                    tr("`rounds` is for `format:Swiss`. A knockout runs to its final.")
                )
            moment = self._start_time(starts) if starts else None
            if again := self._creations.take(request.guild):
                raise RefusalError(
                    tr("This server can open another tournament {when}.", when=when(again))
                )
            chosen_pace = Pace(pace or settings.pace)
            await self.feature.service.create(
                request.venue, game, Format(format), chosen_pace, rounds, moment
            )
            await request.show(_opened(moment))

    @group.command(description=N_("Show the tournament's bracket or standings, to you alone."))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._show(request, await self._meant(request), 0)

    @group.command(description=N_("Leave the tournament."))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._leave(request, await self._meant(request))

    @group.command(description=N_("Take a player out of the tournament. Needs Manage Events."))
    @app_commands.describe(member=N_("They cannot join it again"))
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as request:
            _require_organiser(request)
            tournament = await self._meant(request)
            await self.feature.service.remove(tournament.id, member.id, by=request.user)
            await request.show(
                tr("{name} is out of the tournament.", name=Name(member.display_name))
            )

    @group.command(description=N_("Call the tournament off. Needs Manage Events."))
    async def cancel(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            _require_organiser(request)
            tournament = await self._meant(request)
            entries.require_open(tournament)
            if tournament.stage is Stage.SIGN_UP:
                await self.press_cancel(request, Press("", arg=tournament.id))
                return
            sure = Button(tr("Cancel it"), "tournament-cancel", tournament.id, style=Style.DANGER)
            question = tr("Cancel the tournament? Its tables will end, and nobody wins the title.")
            await request.show(
                Screen([question, [sure, Button(tr("Play on"), "dismiss")]], Accent.CLAY)
            )

    @pressed("tournament-cancel")
    async def press_cancel(self, request: Request, press: Press) -> None:
        _require_organiser(request)
        async with self.feature.service.change(press.arg) as tournament:
            progress.cancel(tournament)
        await request.show(tr("The tournament is cancelled."))

    @pressed("tournament-join")
    async def press_join(self, request: Request, press: Press) -> None:
        async with self.feature.service.change(press.arg) as tournament:
            entries.join(tournament, request.person)
            if again := self._joinings.take(request.user):
                raise RefusalError(
                    tr("You have joined often. You can join again {when}.", when=when(again))
                )
        await request.show(post.joined_screen(tournament))

    @pressed("tournament-leave")
    async def press_leave(self, request: Request, press: Press) -> None:
        await self._leave(request, await self.feature.service.get(press.arg))

    @pressed("tournament-quit")
    async def press_quit(self, request: Request, press: Press) -> None:
        await self.feature.service.leave(press.arg, request.user)
        await request.show(tr("You have left the tournament."))

    @pressed("tournament-start")
    async def press_start(self, request: Request, press: Press) -> None:
        _require_organiser(request)
        async with self.feature.service.change(press.arg) as tournament:
            progress.start(tournament, self.core.clock.now())
            if request.venue.channel == tournament.channel:
                _require_fit_channel(request)
        await request.show(tr("The tournament has started. Each player is pinged at their table."))

    @pressed("tournament-options")
    async def press_options(self, request: Request, press: Press) -> None:
        _require_organiser(request)
        id_, _, key = press.arg.partition(" ")
        async with self.feature.service.change(id_) as tournament:
            entries.require_sign_up(tournament)
            for variation in GAMES[tournament.game].variations:
                if variation.key == key:
                    tournament.options[key] = picked(variation.choices, request.values)
        await request.show(post.options_screen(tournament))

    @pressed("tournament-mine")
    async def press_mine(self, request: Request, press: Press) -> None:
        tournament = await self.feature.service.get(press.arg)
        entries.require_open(tournament)
        await request.tell(post.own_screen(tournament, request.user))

    @pressed("tournament-page")
    async def press_page(self, request: Request, press: Press) -> None:
        id_, _, page = press.arg.partition(" ")
        await self._show(request, await self.feature.service.get(id_), int(page or 0))

    @commands.Cog.listener()
    async def on_messages_gone(self, venue: Venue, messages: set[int]) -> None:
        await self.feature.service.messages_went(venue, messages)

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.feature.service.channel_went(venue)

    async def _show(self, request: Request, tournament: Tournament, page: int) -> None:
        wanted = await request.wants_pictures()
        picture = (
            await self.feature.channel.picture(tournament, page, request.user) if wanted else None
        )
        await request.show(post.post_screen(tournament, picture, page))

    async def _leave(self, request: Request, tournament: Tournament) -> None:
        if tournament.open and tournament.rounds and entries.is_in(tournament, request.user):
            sure = Button(tr("Leave"), "tournament-quit", tournament.id, style=Style.DANGER)
            question = tr("Leave the tournament? You can't come back into it.")
            await request.show(
                Screen([question, [sure, Button(tr("Stay"), "dismiss")]], Accent.CLAY)
            )
        else:
            await self.press_quit(request, Press("", arg=tournament.id))

    async def _meant(self, request: Request) -> Tournament:
        """This channel's latest. A thread counts as its channel."""
        service, channel = self.feature.service, _parent(request) or request.venue.channel
        if here := await service.latest_in(Venue(guild=request.guild, channel=channel)):
            return here
        if elsewhere := await service.open_in(request.guild):
            places = joined((f"<#{each.channel}>" for each in elsewhere), "or")
            raise RefusalError(
                tr("There is no tournament in this channel. Try in {places}.", places=places)
            )
        raise RefusalError(tr("There is no tournament here. `/tournament create` opens one."))

    def _start_time(self, typed: str) -> float:
        now = self.core.clock.now()
        moment = read_moment(typed, now)
        if moment <= now:
            raise RefusalError(tr("That start time has passed. Try `in 2h`, or `20:00 UTC`."))
        if moment > now + LONGEST_SIGN_UP:
            raise RefusalError(
                tr("A tournament must start within {days} days.", days=LONGEST_SIGN_UP // DAY)
            )
        return moment


def _opened(starts: float | None) -> str:
    if starts:
        return tr(
            "The sign-up is open. It starts {time}. To play too, press **Join**.",
            time=f"<t:{int(starts)}:F>",
        )
    return tr("The sign-up is open. Press **Start** when ready. To play too, press **Join**.")


def _parent(request: Request) -> int | None:
    channel = request.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def _require_organiser(request: Request) -> None:
    if not (request.manager or request.interaction.permissions.manage_events):
        raise RefusalError(tr("That needs the **Manage Events** or **Manage Server** permission."))


def _require_fit_channel(request: Request) -> None:
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise RefusalError(tr("A tournament needs a text channel, since each table gets a thread."))
    if problem := why_cannot_host(request.interaction.app_permissions):
        raise RefusalError(problem)
    request.require_can_post()
