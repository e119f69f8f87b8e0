"""/daily, and the buttons of its results and boards."""

from functools import partial
from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.autocomplete import choices
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.daily import board_screens, habit_screens, screens
from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.features.daily.model import DailyDeniedError
from bot.features.daily.typed import days_meant
from bot.kit.menus import picked
from bot.kit.screen import Accent, Press, Screen
from bot.runtime.language import N_, tr
from bot.screens.boards import OWN_PAGE, board_picker
from bot.table.model import Table
from cogs.base import FeatureCog

MOST_OFFERED = 3  # days to pick from, when what was typed could mean several


class DailyCog(FeatureCog[DailyDeal]):
    refusals: ClassVar = {DailyDeniedError: screens.refusal}

    @app_commands.command(
        name="daily", description=N_("Play today's deal: the same for everyone."), extras=ANYWHERE
    )
    @app_commands.describe(day=N_("A past day, to look back on it or play it unranked"))
    async def play(self, interaction: discord.Interaction, day: str | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._play(request, None if day is None else self._read_day(day))

    @play.autocomplete("day")
    async def suggest_day(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        today = self.feature.service.today()
        days = days_meant(current, today) if current.strip() else daily.kept_days(today)[1:]
        return choices({str(daily.date_of(day)): screens.weekday_text(day) for day in days})

    @pressed(screens.DAILY.verb)
    async def press_daily(self, request: Request, press: Press) -> None:
        if press.arg == screens.TODAY:
            await self._play(request, self.feature.service.today())
        else:
            await self._play(request, int(press.arg) if press.arg else None)

    @pressed("daily-practice")
    async def press_practice(self, request: Request, press: Press) -> None:
        guild, day = request.home_guild, int(press.arg)
        table = await self.feature.service.practise(guild, request.person, day)
        await self.core.hands.show(request, table)

    @pressed("daily-share")
    async def press_share(self, request: Request, press: Press) -> None:
        card = await self.feature.results.of_attempt(
            request.home_guild, request.user, int(press.arg)
        )
        if not card.attempt or card.score is None:
            raise DailyDeniedError("not_kept")
        if card.attempt.costs is None:
            raise DailyDeniedError("still_judging")
        line = partial(screens.shared_line, card)
        if request.in_server:
            await self.core.sharing.share(
                request, lambda: Screen([line(), [screens.PLAY_TODAY]], Accent.GOLD)
            )
        else:
            await request.tell(Screen([line(), tr("-# Copy it, and paste it wherever you like.")]))

    @pressed(screens.REMIND.verb, even_if_barred=True)
    async def press_remind(self, request: Request, press: Press) -> None:
        """The arg is empty to look, and otherwise comes from the menu or from Stop reminders."""
        reminders, people, user = self.feature.reminders, self.core.store.preferences, request.user
        if request.values:
            async with people.change(user) as preferences:
                preferences.locale = request.interaction.locale.value
            await reminders.choose(
                user, picked(dict.fromkeys([None, *range(24)], ""), request.values)
            )
        elif press.arg:
            await reminders.choose(user, None)
        hour, today = await reminders.store.hour_of(user), self.feature.service.today()
        screen = habit_screens.reminder_screen(hour, await people.get(user), today)
        await (request.show if request.values else request.tell)(screen)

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
        board = self.feature.boards.day if span == "day" else self.feature.boards.month
        parts = await board(self.core.members.server_of(request), number, request.user, page)
        others = board_picker(daily.NAME, self.core.features.menus.boards)
        await request.show(Screen([*parts, others, [screens.PLAY_TODAY]], Accent.GOLD))

    async def _play(self, request: Request, day: int | None) -> None:
        self.core.members.note_present(request)
        found = await self.feature.service.play(request.home_guild, request.person, day)
        if isinstance(found, Table):
            await self.core.hands.show(request, found)
        else:
            await request.show(await self.feature.results.look_back(await request.reader(), found))

    def _read_day(self, typed: str) -> int:
        today = self.feature.service.today()
        days = days_meant(typed, today)
        if not 0 < len(days) <= MOST_OFFERED:
            first, last = map(screens.date_text, (daily.kept_days(today)[-1], today))
            raise DailyDeniedError("no_such_day", first=first, last=last)
        if len(days) > 1:
            raise screens.which_day(days)
        return days[0]
