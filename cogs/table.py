"""/hand, /table and /end, and the buttons of a table in play."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.chat.request import Request, venue_of
from bot.chat.router import ANYWHERE, pressed
from bot.core import Core
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Part, Press, Screen, Style
from bot.kit.text import lines, when
from bot.runtime.clock import MINUTE
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.screens import directory, post, private
from bot.screens.refusals import worded
from bot.screens.seasons import SEASONS
from bot.table import ending
from bot.table.model import Phase, Table
from bot.table.refusal import Absence, NoTableError, TableRefusalError
from cogs.base import Cog

_SURE = "sure"
_POINTERS = 3  # tables


class TableCog(Cog):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._reposts = Quota(core.clock, 5, MINUTE)

    @app_commands.command(description=N_("Show your hand, to you alone."), extras=ANYWHERE)
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request, self._pointing_the_way(request):
            await self.core.hands.open(request)

    @app_commands.command(
        description=N_("Bring the table down to the bottom of the channel."), extras=ANYWHERE
    )
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request, self._pointing_the_way(request):
            await self.press_table(request, Press("table"))

    @app_commands.command(
        description=N_("End this channel's Match, if the other players agree."), extras=ANYWHERE
    )
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_end(request, Press("end"))

    @pressed("hand")
    async def press_hand(self, request: Request, press: Press) -> None:
        await self.core.hands.open(request)

    @pressed(directory.AT)
    async def press_at(self, request: Request, press: Press) -> None:
        await self.core.router.forward(request, Press.parse(press.arg) or Press(""))

    @pressed("table")
    async def press_table(self, request: Request, press: Press) -> None:
        async with self.changing(request, lambda table: True) as table:
            if again := self._reposts.take(request.user):
                raise RefusalError(
                    tr("You can bring the table down again {when}.", when=when(again))
                )
            table.post_anew()
        if table.venue.private:
            await self.core.hands.show(request, table)
        elif await self.core.posts.has_new_post(table):
            await request.dismiss()
        else:
            await request.show(tr("Discord is slow just now. The table will follow."))

    @pressed("step")
    async def press_step(self, request: Request, press: Press) -> None:
        await self.core.hands.step(request, press)

    @pressed("move")
    async def press_move(self, request: Request, press: Press) -> None:
        await self.core.hands.move(request, press)

    @pressed("details")
    async def press_details(self, request: Request, press: Press) -> None:
        table = await self.core.seasons.finished_or_current(press.table, int(press.arg or 0))
        assert table.match
        details = GAMES[table.game].details(table.match.view(None), post.names(table))
        if table.venue.private:
            await request.show(private.details_screen(table, details))
        else:
            looks = post.other_looks(table) if table.match.to_act is None else None
            await request.tell(post.on(table, [details, looks]))

    @pressed("end")
    async def press_end(self, request: Request, press: Press) -> None:
        user, now, unconfirmed = request.user, self.core.clock.now(), False
        may_end_alone = partial(
            ending.may_end_alone, user=user, now=now, moderator=request.moderator
        )
        venue = await self.core.chooser.venue(
            request, lambda t: user in t.people or may_end_alone(t)
        )
        async with self.core.tables.change_at(venue, expected=press.table) as table:
            # One slip must not throw a Season away, or end other people's Match.
            costly = table.phase is Phase.PLAYING or table.people != [user]
            if press.arg == buttons.AGREE_TO_END.arg:
                ending.agree_to_end(table, user, now)
            elif press.arg == buttons.CLEAR.arg:
                ending.clear(table, user, now)
            elif may_end_alone(table) and costly and not _confirms(press, table):
                unconfirmed = True
            else:
                ending.ask_to_end(table, user, now, moderator=request.moderator)
        if unconfirmed:
            await request.show(_confirm_end(table, user))
        elif venue.private:
            await self.core.hands.show(request, table)
        elif not table.ended:
            asked = tr("I have asked the others. Unless one plays on, the Match will end.")
            await request.show(lines(directory.described(table), asked))
        elif request.on_private_screen or not press.table:
            await request.show(lines(directory.described(table), tr("The Match is over.")))

    @pressed("play-on")
    async def press_play_on(self, request: Request, press: Press) -> None:
        async with self.changing(request) as table:
            ending.play_on(table, request.user)

    @pressed("dismiss", even_if_barred=True)
    async def press_dismiss(self, request: Request, press: Press) -> None:
        await request.dismiss()

    @asynccontextmanager
    async def _pointing_the_way(self, request: Request) -> AsyncIterator[None]:
        """If the person has no table here, add to the refusal where they have one, or could."""
        try:
            yield
        except (NoTableError, TableRefusalError) as error:
            cause = error.absence if isinstance(error, NoTableError) else error.reason
            if cause not in (Absence.NONE_HERE, "no_seat"):
                raise
            entries, more = await self.core.directory.page(request, 0, _POINTERS)
            elsewhere = [e for e in entries if e.table.venue != venue_of(request.interaction)]
            await request.show(directory.signpost(worded(error), elsewhere, more=more))


def _confirms(press: Press, table: Table) -> bool:
    """An **End Match** from before this Season's deal does not confirm ending it."""
    current = bool(press.table) and press.turn == table.turn and not press.arg
    return current or press.arg == _SURE


def _confirm_end(table: Table, user: int) -> Screen:
    question = SEASONS.about(table.game, "call_off")
    if table.phase is not Phase.PLAYING:
        question = tr("End the Match for all its players?")
    quitting = table.present == [user] or ending.would_quit(table, user)
    if quitting and set(table.chairs_of(user)) & set(table.at_stake):
        question += " " + tr("If it is rated, it counts as a last place.")
    back = buttons.MY_HAND.verb if table.venue.private else "dismiss"
    answers = [
        replace(buttons.END_MATCH, arg=_SURE),
        Button(tr("Keep playing"), back, style=Style.GO),
    ]
    parts: list[Part] = [directory.described(table), table.words.confirm_end or question, answers]
    return post.on(table, parts, Accent.CLAY)
