"""/tournament, and the buttons of a tournament's post."""

from typing import ClassVar, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.autocomplete import suggestions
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
    Tournament,
    TournamentRefusalError,
)
from bot.features.tournaments.screens import post, private, words
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.menus import picked
from bot.kit.moments import Understood, moment_text, understand
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button, Press
from bot.kit.text import Name, joined, when
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.table.choices import ServerSettings
from bot.table.model import Pace, Venue
from cogs.base import FeatureCog

LONGEST_START = 100  # characters, which is the most that a suggestion may have
_FORMAT_CHOICES = [
    app_commands.Choice(name=str(name), value=key.value) for key, name in words.FORMATS.items()
]


class _Plan(NamedTuple):
    """What `/tournament create` was given. A button carries it, while the time is asked about."""

    game: str
    format: Format
    pace: Pace
    rounds: int  # 0 unless chosen

    def __str__(self) -> str:
        return " ".join(map(str, self))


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
        starts=N_("Such as “in 2h” or “Friday 8pm UTC”. Or else start it yourself"),
    )
    @app_commands.choices(game=GAME_CHOICES, format=_FORMAT_CHOICES, pace=PACE_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        game: str = DEFAULT_GAME,
        format: str = Format.KNOCKOUT.value,
        pace: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        starts: app_commands.Range[str, 1, LONGEST_START] | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            settings = await self._require_may_create(request)
            if rounds and format != Format.SWISS:
                raise RefusalError(
                    tr("`rounds` is for `format:Swiss`. A knockout runs to its final.")
                )
            plan = _Plan(game, Format(format), Pace(pace or settings.pace), rounds or 0)
            moments, question = self._start_times(starts, settings) if starts else Understood([])
            if question:
                answers = (
                    Button(
                        moment_text(at, short=True),
                        "tournament-create",
                        f"{plan} {at.timestamp():.0f}",
                    )
                    for at in moments
                )
                raise RefusalError(question, *answers)
            await self._create(request, plan, moments[0].timestamp() if moments else None)

    @create.autocomplete("starts")
    async def suggest_start(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._starts_offered(interaction.guild_id or 0, typed), "")

    @pressed("tournament-create")
    async def press_create(self, request: Request, press: Press) -> None:
        settings = await self._require_may_create(request)
        game, format_, pace, rounds, moment = press.arg.split()
        [starts] = self._start_times(f"<t:{moment}>", settings).moments
        plan = _Plan(game, Format(format_), Pace(pace), int(rounds))
        await self._create(request, plan, starts.timestamp())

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
            await request.show(private.confirm_cancel(tournament))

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
        await request.show(private.joined_screen(tournament))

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
        await request.show(private.options_screen(tournament))

    @pressed("tournament-mine")
    async def press_mine(self, request: Request, press: Press) -> None:
        tournament = await self.feature.service.get(press.arg)
        entries.require_open(tournament)
        await request.tell(private.own_screen(tournament, request.user))

    @pressed("tournament-page")
    async def press_page(self, request: Request, press: Press) -> None:
        id_, _, page = press.arg.partition(" ")
        await self._show(request, await self.feature.service.get(id_), int(page or 0))

    @commands.Cog.listener()
    async def on_messages_gone(self, venue: Venue, messages: set[int]) -> None:
        await self.feature.service.messages_deleted(venue, messages)

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.feature.service.channel_deleted(venue)

    async def _show(self, request: Request, tournament: Tournament, page: int) -> None:
        wanted = await request.wants_pictures()
        picture = (
            await self.feature.channel.picture(tournament, page, request.user) if wanted else None
        )
        await request.show(post.post_screen(tournament, picture, page))

    async def _leave(self, request: Request, tournament: Tournament) -> None:
        entries.require_may_leave(tournament, request.user)
        if tournament.rounds:
            await request.show(private.confirm_leave(tournament))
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

    async def _require_may_create(self, request: Request) -> ServerSettings:
        _require_organiser(request)
        _require_fit_channel(request)
        settings = await self.core.choices.of_server(request.guild)
        request.require_play_allowed(settings)
        return settings

    async def _create(self, request: Request, plan: _Plan, starts: float | None) -> None:
        if again := self._creations.take(request.guild):
            raise RefusalError(
                tr("This server can open another tournament {when}.", when=when(again))
            )
        await self.feature.service.create(
            request.venue, plan.game, plan.format, plan.pace, plan.rounds or None, starts
        )
        await request.show(private.opened_text(starts))

    def _start_times(self, typed: str, settings: ServerSettings) -> Understood:
        """Those of its readings at which a tournament can start. Refuses if there is none."""
        now = self.core.clock.now()
        moments, question = understand(typed, now, settings.zone)
        if not (coming := [at for at in moments if at.timestamp() > now]):
            raise RefusalError(tr("That start time has passed. Try `in 2h`, or `20:00 UTC`."))
        if not (soon := [at for at in coming if at.timestamp() <= now + LONGEST_SIGN_UP]):
            raise RefusalError(
                tr("A tournament must start within {days} days.", days=LONGEST_SIGN_UP // DAY)
            )
        return Understood(soon, question)

    async def _starts_offered(self, guild: int, typed: str) -> dict[str, str]:
        """Enter takes the first. So in doubt that is the question, which keeps what was typed."""
        moments, question = self._start_times(typed, await self.core.choices.of_server(guild))
        asked = {typed[:LONGEST_START]: str(question)} if question else {}
        return asked | {f"<t:{at.timestamp():.0f}>": moment_text(at) for at in moments}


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
