"""/sow, /seat and /leave: starting, joining and leaving a table."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.options import GAME_CHOICES, LEVEL_CHOICES, PACE_CHOICES
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.core import Core
from bot.games.catalog import DEFAULT_GAME
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.kit.text import Name, lines, when
from bot.runtime.clock import MINUTE
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.screens.directory import described
from bot.screens.seats import LEFT, seated_screen
from bot.table import opening, seating
from bot.table.model import PRIVATE_ID, Pace, Person, Phase, Table
from bot.table.names import NAME_LIMIT
from bot.table.opening import RequestedOptions
from bot.table.refusal import TableRefusalError
from cogs.base import Cog
from engine.game import Level

_DESCRIPTIONS = {
    "game": N_("Root Rivals, unless you pick another"),
    "level": N_("How well the rivals play"),
    "seats": N_("How many play, rivals included"),
    "pace": N_("How long a Turn may take when several people play"),
}


class SeatsCog(Cog):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._invitations = Quota(core.clock, 4, 10 * MINUTE)

    @app_commands.command(
        description=N_("Start a game now. Rivals fill the empty chairs."), extras=ANYWHERE
    )
    @app_commands.describe(**_DESCRIPTIONS, private=N_("Play in one message that only you can see"))
    @app_commands.choices(game=GAME_CHOICES, level=LEVEL_CHOICES, pace=PACE_CHOICES)
    async def sow(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        level: str | None = None,
        seats: app_commands.Range[int, 2, 4] | None = None,
        pace: str | None = None,
        private: bool = False,
    ) -> None:
        async with self.answering(interaction) as request:
            await self._sow(request, _requested(game, level, seats, pace), private=private)

    @app_commands.command(description=N_("Take a seat, and wait for friends before starting."))
    @app_commands.describe(
        **_DESCRIPTIONS,
        guest=N_("Seat someone who shares your device, under this name"),
        seasons=N_("End the Match after this many Seasons or games"),
        invite=N_("Keep a chair for this person, and ping them"),
        invite2=N_("Another person to invite"),
        invite3=N_("Another person to invite"),
        closed=N_("Let only the people you invite join"),
    )
    @app_commands.choices(game=GAME_CHOICES, level=LEVEL_CHOICES, pace=PACE_CHOICES)
    async def seat(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        guest: str | None = None,
        level: str | None = None,
        seats: app_commands.Range[int, 2, 4] | None = None,
        pace: str | None = None,
        seasons: app_commands.Range[int, 1, opening.MOST_SEASONS] | None = None,
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        closed: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            requested = replace(
                _requested(game, level, seats, pace), seasons=seasons, closed=closed
            )
            invited = self._invited(request, [u for u in (invite, invite2, invite3) if u])
            await self._take_seat(request, requested, guest, invited=invited)

    @app_commands.command(
        description=N_("Give up your seat. A stand-in plays it until you are back.")
    )
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_leave(request, Press("leave"))

    @pressed("leave")
    async def press_leave(self, request: Request, press: Press) -> None:
        venue = await self.core.chooser.venue(request, lambda table: not table.venue.private)
        if venue.private:
            raise RefusalError(tr("A private table waits for you in `/games`. `/end` ends it."))
        async with self.core.tables.change_at(venue, expected=press.table) as table:
            left = seating.leave(table, request.user)
        await request.show(lines(described(table), LEFT[left]))

    @pressed("sow")
    async def press_sow(self, request: Request, press: Press) -> None:
        await self._sow(request, RequestedOptions(press.arg))

    @pressed("sow-private")
    async def press_sow_private(self, request: Request, press: Press) -> None:
        await self._sow(request, RequestedOptions(press.arg), private=True)

    @pressed("seat")
    async def press_seat(self, request: Request, press: Press) -> None:
        await self._take_seat(request, RequestedOptions(), expected=press.table)

    @pressed("guest", modal=True)
    async def press_guest(self, request: Request, press: Press) -> None:
        name = discord.ui.TextInput[discord.ui.Modal](custom_id="name", max_length=NAME_LIMIT)
        field = discord.ui.Label[discord.ui.Modal](
            text=tr("Your guest's name"),
            description=tr("They play on your device."),
            component=name,
        )
        await request.ask(tr("Seat a guest"), press._replace(verb="guest-named"), field)

    @pressed("guest-named")
    async def guest_named(self, request: Request, press: Press) -> None:
        await self._take_seat(request, RequestedOptions(), request.values[0], press.table)

    @pressed("rival")
    async def press_rival(self, request: Request, press: Press) -> None:
        async with self.changing(request) as table:
            seating.require_before_deal(table, press.turn)
            seating.seat_rival(table, request.user, int(press.arg))
        if table.venue.private:
            await self.core.hands.show(request, table)

    @pressed("back")
    async def press_back(self, request: Request, press: Press) -> None:
        async with self.changing(request) as table:
            await self.core.opening.come_back(table, request.user)
        if table.phase is Phase.PLAYING or table.venue.private:
            await self.core.hands.show(request, table, below=True)
        else:
            await request.show(tr("Welcome back."))

    @pressed("start")
    async def press_start(self, request: Request, press: Press) -> None:
        async with self.changing(request) as table:
            if not seating.promised(table, request.user):
                seating.require_present(table, request.user)
            seating.require_before_deal(table, press.turn)
            opening.start(table, request.user)
        await self.core.hands.show(request, table, below=True)

    @pressed(buttons.REMATCH.verb)
    async def press_rematch(self, request: Request, press: Press) -> None:
        """Like **Play again**, but in any channel, and it invites the same people."""
        here = await self.core.chooser.table_here(request.interaction)
        if here and not press.table.startswith(PRIVATE_ID):
            raise RefusalError(
                tr("This channel already has a table. Ask for the rematch in another one.")
            )
        await self.press_new(request, press)

    @pressed("new")
    async def press_new(self, request: Request, press: Press) -> None:
        """On an ended Match's post: another game, or the same one with all the same options."""
        requested = RequestedOptions(press.arg)
        if ended := await self.core.chooser.named(press.table):
            requested = RequestedOptions.after(ended, press.arg, request.user)
        if press.table.startswith(PRIVATE_ID):
            await self._sow(request, requested, private=True)
        elif not ended or await self.core.chooser.table_here(request.interaction):
            await self._take_seat(request, requested)
        elif ended.match and ended.people == [request.user]:
            await self._sow(request, requested)
        else:
            same = requested.closed or press.verb == buttons.REMATCH.verb
            invited = await self._same_company(request, ended) if same else []
            await self._take_seat(request, requested, invited=invited)

    @pressed("thread")
    async def press_thread(self, request: Request, press: Press) -> None:
        venue = (await self.core.threads.own_table(request, press.arg)).venue
        await request.show(tr("Your table is waiting in {thread}.", thread=f"<#{venue.channel}>"))

    async def _sow(
        self, request: Request, requested: RequestedOptions, *, private: bool = False
    ) -> None:
        if private or not request.in_server:
            venue = request.private_venue(requested.game or DEFAULT_GAME)
        else:
            request.require_can_post()
            venue = request.venue
        check = None if venue.private else request.require_play_allowed
        table = await self.core.opening.sow(venue, request.person, requested, check=check)
        if table.empty_chairs and not venue.private:
            told = tr("A chair is empty. Fill it from the table's panel, or end the Match there.")
            await request.show(told)
        else:
            await self.core.hands.show(request, table, below=True)

    async def _take_seat(
        self,
        request: Request,
        requested: RequestedOptions,
        guest: str | None = None,
        expected: str = "",
        invited: Sequence[Person] = (),
    ) -> None:
        if expected:
            venue = await self.core.chooser.venue_to_play_at(request)
        else:
            request.require_can_post()
            venue = request.venue
        try:
            table, how = await self.core.opening.take_seat(
                venue,
                request.person,
                requested,
                guest=guest,
                automod=request.automod,
                invited=invited,
                expected=expected,
                check=request.require_play_allowed,
            )
        except TableRefusalError as refusal:
            if refusal.reason != "full" or guest is not None or invited:
                raise
            await self._overflow(request, refusal.table)
            return
        playing = table.phase is Phase.PLAYING and request.user in table.present
        for_own_hand = how.how == "in_lobby" or (guest is None and not invited)
        if venue.private or (playing and for_own_hand):
            await self.core.hands.show(request, table, below=True)
        else:
            await request.show(seated_screen(table, how))

    async def _overflow(self, request: Request, full: Table) -> None:
        try:
            channel = (await self.core.threads.overflow(request, full)).venue.channel
        except RefusalError as refusal:
            raise RefusalError(f"{tr('Every chair here is taken.')} {refusal}") from None
        told = tr(
            "Every chair here is taken, so you have a seat in {thread}.", thread=f"<#{channel}>"
        )
        await request.show(told)

    def _invited(self, request: Request, users: list[discord.User]) -> list[Person]:
        if any(user.bot for user in users):
            raise RefusalError(
                tr("A bot can't take a seat. Rivals fill the chairs that stay empty.")
            )
        for user in users:
            if self.core.bars.is_barred(request.guild, user.id):
                raise RefusalError(
                    tr("{name} can't play on this server.", name=Name(user.display_name))
                )
        return self._within_quota(request, [Person(user.id, user.display_name) for user in users])

    async def _same_company(self, request: Request, ended: Table) -> list[Person]:
        """A table's other players, less those who no longer belong to the server."""
        others = {s.user: s.name for s in ended.seats if s.user and not s.guest}
        others.pop(request.user, None)
        names = others | await self.core.members.names(request.guild, others)
        return self._within_quota(request, [Person(u, name) for u, name in names.items() if name])

    def _within_quota(self, request: Request, invited: list[Person]) -> list[Person]:
        if invited and (again := self._invitations.take(request.user)):
            raise RefusalError(tr("You can invite more people {when}.", when=when(again)))
        return invited


def _requested(
    game: str | None, level: str | None, seats: int | None, pace: str | None
) -> RequestedOptions:
    return RequestedOptions(
        game, Level(level) if level else None, seats, Pace(pace) if pace else None
    )
