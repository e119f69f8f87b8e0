"""/daily, and the buttons of its results and boards."""

from datetime import date
from functools import partial
from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.daily import board_screens, screens
from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.features.daily.model import DailyDeniedError, DailyReason
from bot.kit.screen import Accent, Press, Screen
from bot.kit.text import dated
from bot.runtime.language import N_, lazy, tr
from bot.screens.boards import OWN_PAGE
from bot.table.model import Table
from cogs.base import FeatureCog


class DailyCog(FeatureCog[DailyDeal]):
    refusals: ClassVar = {DailyDeniedError: screens.refusal}

    @app_commands.command(
        name="daily", description=N_("Play today's deal: the same for everyone."), extras=ANYWHERE
    )
    @app_commands.describe(day=N_("A past day, to look back on it or play it unranked"))
    async def play(self, interaction: discord.Interaction, day: str | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._play(request, None if day is None else self._parse(day))

    @play.autocomplete("day")
    async def suggest_day(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._past_days(), current)

    @pressed(screens.DAILY.verb)
    async def press_daily(self, request: Request, press: Press) -> None:
        await self._play(request, int(press.arg) if press.arg else None)

    @pressed("daily-practice")
    async def press_practice(self, request: Request, press: Press) -> None:
        table = await self.feature.service.practise(
            request.home_guild, request.person, int(press.arg)
        )
        await self.core.hands.show(request, table)

    @pressed("daily-share")
    async def press_share(self, request: Request, press: Press) -> None:
        card = await self.feature.rankings.card(request.home_guild, request.user, int(press.arg))
        if not card or not card.attempt or card.score is None:
            raise DailyDeniedError(DailyReason.NOT_KEPT)
        if card.attempt.costs is None:
            raise DailyDeniedError(DailyReason.STILL_JUDGING)
        line = partial(screens.shared_line, card)
        if request.in_server:
            await self.core.sharing.share(
                request, lambda: Screen([line(), [screens.PLAY_TODAY]], Accent.GOLD)
            )
        else:
            await request.tell(Screen([line(), tr("-# Copy it, and paste it wherever you like.")]))

    @pressed("daily-lines")
    async def press_lines(self, request: Request, press: Press) -> None:
        await request.show(await self.feature.results.masters_line(press.table, request.user))

    @pressed(board_screens.BOARD.verb)
    async def press_todays_board(self, request: Request, press: Press) -> None:
        await self.press_board(request, press._replace(arg=f"day {self.feature.service.today()} 0"))

    @pressed("daily-board")
    async def press_board(self, request: Request, press: Press) -> None:
        """Its arg is "day" or "month", the number of one, and a page."""
        span, named, typed_page = press.arg.split()
        number, page = int(named), None if typed_page == OWN_PAGE else int(typed_page)
        boards, today = self.feature.rankings, self.feature.service.today()
        guild = self.core.members.server_of(request)
        if span == "day":
            ranking = await boards.day(guild, number, request.user, page)
            parts = board_screens.day_board(ranking, number, await boards.par(number), today)
        else:
            ranking = await boards.month(guild, number, request.user, page)
            winners = await boards.winners(guild, self.core.clock.now())
            parts = board_screens.month_board(ranking, number, winners, today)
        await request.show(board_screens.with_other_boards(parts, self.core.features.boards))

    async def _play(self, request: Request, day: int | None) -> None:
        found = await self.feature.service.play(request.home_guild, request.person, day)
        if isinstance(found, Table):
            await self.core.hands.show(request, found)
        else:
            await request.show(await self.feature.results.of_attempt(await request.reader(), found))

    def _parse(self, text: str) -> int:
        today, text = self.feature.service.today(), text.strip().casefold()
        days = {lazy("today"): today, lazy("yesterday"): today - 1}
        named = {name.casefold(): days[word] for word in days for name in (str(word), word.english)}
        try:
            return named[text] if text in named else daily.day_on(date.fromisoformat(text))
        except ValueError:
            raise DailyDeniedError(DailyReason.NO_SUCH_DAY, today) from None

    async def _past_days(self) -> dict[str, str]:
        today = self.feature.service.today()
        days = map(daily.date_of, range(today - 1, today - daily.KEPT_DAYS, -1))
        return {str(on): dated(on, "MMMMEEEEd") for on in days}
