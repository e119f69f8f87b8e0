"""/daily, and the buttons of its results."""

from datetime import date
from functools import partial

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Press, Screen
from bot.kit.text import dated
from bot.runtime.language import N_, lazy, tr
from bot.table.model import Table
from cogs.base import Cog


class DailyCog(Cog):
    @app_commands.command(name="daily", description=N_("Play today's deal: the same for everyone."))
    @app_commands.describe(day=N_("A past day, to look back on it or play it unranked"))
    async def play(self, interaction: discord.Interaction, day: str | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._play(request, None if day is None else self._parse(day))

    @play.autocomplete("day")
    async def suggest_day(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._past_days(), current)

    @pressed(buttons.DAILY.verb)
    async def press_daily(self, request: Request, press: Press) -> None:
        await self._play(request, int(press.arg) if press.arg else None)

    @pressed("daily-practice")
    async def press_practice(self, request: Request, press: Press) -> None:
        table = await self.app.daily.practise(request.home_guild, request.person, int(press.arg))
        await self.app.hands.show(request, table)

    @pressed("daily-share")
    async def press_share(self, request: Request, press: Press) -> None:
        card = await self.app.daily_boards.card(request.home_guild, request.user, int(press.arg))
        if not card or not card.attempt or card.score is None:
            raise RefusalError(screens.NOT_KEPT)
        if card.attempt.costs is None:
            raise RefusalError(screens.STILL_JUDGING)
        line = partial(screens.shared_line, card)
        if request.in_server:
            await self.app.sharing.share(
                request, lambda: Screen([line(), [screens.PLAY_TODAY]], Accent.GOLD)
            )
        else:
            await request.tell(Screen([line(), tr("-# Copy it, and paste it wherever you like.")]))

    @pressed("daily-lines")
    async def press_lines(self, request: Request, press: Press) -> None:
        table = await self._own(request, press)
        await self.app.daily.require_revealed(table)
        day = daily.day_of(table)
        deal = None if day is None else await self.app.store.daily.deal(day)
        if not deal or deal.seed != table.seed or not table.match or table.match.to_act is not None:
            raise RefusalError(screens.NOT_KEPT)
        if deal.par is None:
            raise RefusalError(tr("The master is still playing this deal. Try again in a moment."))
        mine, masters = (
            list(daily.own_turns(table.game, table.size, deal.seed, moves))
            for moves in (await self.app.store.tables.moves(table), deal.par_moves)
        )
        await request.show(screens.lines_screen(table, deal.par, mine, masters))

    async def _play(self, request: Request, day: int | None) -> None:
        found = await self.app.daily.play(request.home_guild, request.person, day)
        table = found if isinstance(found, Table) else await self.app.store.tables.get(found.table)
        if table:
            await self.app.hands.show(request, table)
        elif not isinstance(found, Table):
            await request.show(await self.app.daily_screens.result(request, found.day, None))

    async def _own(self, request: Request, press: Press) -> Table:
        table = await self.app.store.tables.get(press.table)
        if table is None or table.venue.owner != request.user:
            raise RefusalError(screens.NOT_KEPT, screens.PLAY_TODAY)
        return table

    def _parse(self, text: str) -> int:
        today, text = self.app.daily.today(), text.strip().casefold()
        days = {lazy("today"): today, lazy("yesterday"): today - 1}
        named = {name.casefold(): days[word] for word in days for name in (str(word), word.english)}
        try:
            return named[text] if text in named else daily.day_on(date.fromisoformat(text))
        except ValueError:
            raise RefusalError(screens.no_such_day(today)) from None

    async def _past_days(self) -> dict[str, str]:
        today = self.app.daily.today()
        days = map(daily.date_of, range(today - 1, today - daily.KEPT_DAYS, -1))
        return {str(on): dated(on, "MMMMEEEEd") for on in days}
