"""/tournament, and the buttons of a tournament's post."""

from datetime import datetime
from functools import partial
from typing import ClassVar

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
    NAME_LENGTH,
    Format,
    TournamentPlan,
    TournamentRefusalError,
)
from bot.features.tournaments.screens import hall, post, private, words
from bot.features.tournaments.screens.pictures import draw_tournament
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.menus import picked
from bot.kit.moments import Understood, moment_text, understand
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button, Press
from bot.kit.text import joined, when
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.table.choices import ServerSettings
from bot.table.model import Pace, Venue
from bot.table.names import appearance, one_line, without_links
from cogs.base import FeatureCog

LONGEST_START = 100  # characters, which is the most that a suggestion may have
FORMAT_CHOICES = [
    app_commands.Choice(name=str(name), value=key.value) for key, name in words.FORMATS.items()
]


class TournamentsCog(FeatureCog[Tournaments]):
    refusals: ClassVar = {TournamentRefusalError: WORDS.refusal}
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
        name=N_("What it is called, on its posts and in the hall of fame"),
    )
    @app_commands.choices(game=GAME_CHOICES, format=FORMAT_CHOICES, pace=PACE_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        game: str = DEFAULT_GAME,
        format: str = Format.KNOCKOUT.value,
        pace: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        starts: app_commands.Range[str, 1, LONGEST_START] | None = None,
        name: app_commands.Range[str, 1, NAME_LENGTH] | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            settings = await require_may_create(request, self.core)
            if rounds and format != Format.SWISS:
                raise TournamentRefusalError("rounds_need_swiss")
            name, at_pace = event_name(name) if name else "", Pace(pace or settings.pace)
            plan = TournamentPlan(game, Format(format), at_pace, rounds or 0, name)
            moments, question = self._start_times(starts, settings) if starts else Understood([])
            if question:
                answers = (_start_button(at, plan) for at in moments)
                raise RefusalError(question, *answers)
            await self._create(request, plan, moments[0].timestamp() if moments else None)

    @create.autocomplete("starts")
    async def suggest_start(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._starts_offered(interaction.guild_id or 0, typed), "")

    @pressed("tournament-create")
    async def press_create(self, request: Request, press: Press) -> None:
        settings = await require_may_create(request, self.core)
        moment, game, format_, pace, rounds, *name = press.arg.split()
        [starts] = self._start_times(f"<t:{moment}>", settings).moments
        plan = TournamentPlan(game, Format(format_), Pace(pace), int(rounds), " ".join(name))
        await self._create(request, plan, starts.timestamp())

    @group.command(description=N_("Show the tournament's bracket or standings, to you alone."))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._run_on_meant(request, "tournament-page")

    @group.command(description=N_("Leave the tournament."))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._run_on_meant(request, "tournament-leave", player=request.user)

    @group.command(description=N_("Take a player out of the tournament. Needs Manage Events."))
    @app_commands.describe(member=N_("They cannot join it again"))
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as request:
            require_organiser(request)
            await self._run_on_meant(request, "tournament-remove", f" {member.id}", member.id)

    @pressed("tournament-remove")
    async def press_remove(self, request: Request, press: Press) -> None:
        require_organiser(request)
        id_, user = press.arg.split()
        await self.feature.service.remove(id_, int(user), by=request.user)
        await request.show(tr("{name} is out of the tournament.", name=f"<@{user}>"))

    @group.command(description=N_("Call the tournament off. Needs Manage Events."))
    async def cancel(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            require_organiser(request)
            await self._run_on_meant(request, "tournament-ask-cancel")

    @pressed("tournament-ask-cancel")
    async def press_ask_cancel(self, request: Request, press: Press) -> None:
        tournament = await self.feature.service.get(press.arg)
        entries.require_open(tournament)
        await request.show(private.confirm_cancel(tournament))

    @pressed("tournament-cancel")
    async def press_cancel(self, request: Request, press: Press) -> None:
        require_organiser(request)
        async with self.feature.service.change(press.arg) as tournament:
            progress.cancel(tournament)
        await request.show(tr("The tournament is cancelled."))

    @pressed("tournament-join")
    async def press_join(self, request: Request, press: Press) -> None:
        """During the check-in it says **Check in**, which also joins whoever has not."""
        async with self.feature.service.change(press.arg) as tournament:
            if not entries.check_in(tournament, request.user):
                entries.join(tournament, request.person)
                if again := self._joinings.take(request.user):
                    raise TournamentRefusalError("joined_often", when=when(again))
        await request.show(private.joined_screen(tournament, request.user))

    @pressed("tournament-leave")
    async def press_leave(self, request: Request, press: Press) -> None:
        tournament = await self.feature.service.get(press.arg)
        entries.require_may_leave(tournament, request.user)
        if tournament.rounds:
            await request.show(private.confirm_leave(tournament))
        else:
            await self.press_quit(request, press)

    @pressed("tournament-quit")
    async def press_quit(self, request: Request, press: Press) -> None:
        await self.feature.service.leave(press.arg, request.user)
        await request.show(tr("You have left the tournament."))

    @pressed("tournament-start")
    async def press_start(self, request: Request, press: Press) -> None:
        require_organiser(request)
        async with self.feature.service.change(press.arg) as tournament:
            progress.start(tournament, self.core.clock.now())
            if request.venue.channel == tournament.channel:
                _require_fit_channel(request)
        await request.show(tr("The tournament has started. Each player is pinged at their table."))

    @pressed("tournament-options")
    async def press_options(self, request: Request, press: Press) -> None:
        require_organiser(request)
        id_, _, key = press.arg.partition(" ")
        async with self.feature.service.change(id_) as tournament:
            entries.require_sign_up(tournament)
            for variation in GAMES[tournament.game].variations:
                if variation.key == key:
                    tournament.options[key] = picked(variation.choices, request.values)
            if key == private.FINAL:
                tournament.final_seasons = picked(private.final_lengths(tournament), request.values)
        await request.show(private.options_screen(tournament))

    @pressed("tournament-mine")
    async def press_mine(self, request: Request, press: Press) -> None:
        tournament = await self.feature.service.get(press.arg)
        entries.require_open(tournament)
        await request.tell(private.own_screen(tournament, request.user))

    @pressed("tournament-page")
    async def press_page(self, request: Request, press: Press) -> None:
        id_, _, page = press.arg.partition(" ")
        tournament, number = await self.feature.service.get(id_), int(page or 0)
        drawing = partial(draw_tournament, tournament, number)
        picture = await self.draw(request, drawing) if tournament.rounds else None
        await request.show(post.post_screen(tournament, picture, number))

    @pressed(hall.BUTTON.verb)
    async def press_hall(self, request: Request, press: Press) -> None:
        titles = await self.feature.hall_of_fame(self.core.members.server_of(request))
        page = int(press.arg) if press.arg.isdecimal() else 0
        await request.show(hall.hall_screen(titles, page, self.core.features.menus.boards))

    @commands.Cog.listener()
    async def on_messages_gone(self, venue: Venue, messages: set[int]) -> None:
        await self.feature.service.messages_deleted(venue, messages)

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.feature.service.channel_deleted(venue)

    async def _run_on_meant(
        self, request: Request, verb: str, rest: str = "", player: int = 0
    ) -> None:
        """Press `verb` for the tournament that a command means, or ask which."""
        here = _channel_of(request)
        if not (meant := await self.feature.service.nearest(request.guild, here)):
            raise TournamentRefusalError("none_here")
        if meant[0].channel != here:
            places = joined({f"<#{each.channel}>": None for each in meant}, "or")
            raise TournamentRefusalError("elsewhere", places=places)
        meant = [each for each in meant if entries.is_in(each, player)] or meant
        if len(meant) > 1:  # A league's night may share its channel with a cup.
            offers = (Button(words.plain_title(t, t.name), verb, t.id + rest) for t in meant)
            raise RefusalError(tr("Which tournament do you mean?"), *offers)
        await self.core.router.forward(request, Press(verb, arg=meant[0].id + rest))

    async def _create(self, request: Request, plan: TournamentPlan, starts: float | None) -> None:
        if again := self._creations.take(request.guild):
            raise TournamentRefusalError("opened_often", when=when(again))
        await self.feature.service.create(request.venue, plan, starts)
        told = (
            WORDS.say("opened_timed", time=f"<t:{int(starts)}:F>")
            if starts
            else WORDS.say("opened")
        )
        await request.show(told)

    def _start_times(self, typed: str, settings: ServerSettings) -> Understood:
        """Those of its readings at which a tournament can start. Refuses if there is none."""
        now = self.core.clock.now()
        moments, question = understand(typed, now, settings.zone)
        if not (coming := [at for at in moments if at.timestamp() > now]):
            raise TournamentRefusalError("start_has_passed")
        if not (soon := [at for at in coming if at.timestamp() <= now + LONGEST_SIGN_UP]):
            raise TournamentRefusalError("start_too_far", days=LONGEST_SIGN_UP // DAY)
        return Understood(soon, question)

    async def _starts_offered(self, guild: int, typed: str) -> dict[str, str]:
        """Enter takes the first. So in doubt that is the question, which keeps what was typed."""
        moments, question = self._start_times(typed, await self.core.choices.of_server(guild))
        asked = {typed[:LONGEST_START]: str(question)} if question else {}
        return asked | {f"<t:{at.timestamp():.0f}>": moment_text(at) for at in moments}


def _start_button(at: datetime, plan: TournamentPlan) -> Button:
    arg = " ".join(map(str, (int(at.timestamp()), *plan)))
    return Button(moment_text(at, short=True), "tournament-create", arg)


def _channel_of(request: Request) -> int:
    """A thread counts as its channel."""
    channel = request.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else request.venue.channel


def event_name(typed: str) -> str:
    """Refuses a name that could not be shown as it was typed."""
    name = " ".join(one_line(typed).split())
    if not appearance(name) or len(name) > NAME_LENGTH or without_links(name) != name:
        raise TournamentRefusalError("bad_name", most=NAME_LENGTH)
    return name


def require_organiser(request: Request) -> None:
    if not (request.manager or request.interaction.permissions.manage_events):
        raise TournamentRefusalError("not_an_organiser")


async def require_may_create(request: Request, core: Core) -> ServerSettings:
    require_organiser(request)
    _require_fit_channel(request)
    settings = await core.choices.of_server(request.guild)
    request.require_play_allowed(settings)
    return settings


def _require_fit_channel(request: Request) -> None:
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise TournamentRefusalError("not_a_text_channel")
    if problem := why_cannot_host(request.interaction.app_permissions):
        raise RefusalError(problem)
    request.require_can_post()
