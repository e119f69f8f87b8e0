"""The daily deal, as the core sees it."""

from dataclasses import replace

from bot.chat.members import IDS_PER_REQUEST
from bot.core import Core
from bot.features.daily import habit_screens, model, screens
from bot.features.daily.board_screens import BOARD, MORNING
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.boards import DailyBoards
from bot.features.daily.calendar import DailyCalendar
from bot.features.daily.fixture import DailyFixture
from bot.features.daily.judge import DailyJudge
from bot.features.daily.mornings import Mornings
from bot.features.daily.reminder_store import ReminderStore
from bot.features.daily.reminders import DailyReminders
from bot.features.daily.results import DailyResults
from bot.features.daily.service import DailyService
from bot.features.daily.store import DailyStore
from bot.kit.profile import Profile
from bot.kit.screen import Screen
from bot.kit.text import duration
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import lazy
from bot.screens.choices import SettingsPage
from bot.services.features import Holders, Menus, Organizer, Reader, Spot, Titled
from bot.store.outcomes import Pending
from bot.table.fixture import Fixture
from bot.table.model import Table


class DailyDeal(Organizer, Titled):
    name = model.NAME
    cogs = ("cogs.daily:DailyCog",)
    fixture = DailyFixture
    periods = (("period", model.KEPT_DAYS), ("idle_period", model.IDLE_DAYS))
    title = lazy("Last month's winner of the daily deal")
    menus = Menus(
        buttons=[screens.DAILY],
        boards=[BOARD],
        settings=[SettingsPage(screens.DAILY.label, [MORNING])],
    )

    @classmethod
    def rules(cls) -> Book:
        return table_pages(read_topics("daily", model=model, grace=duration(model.GRACE)))

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = store = DailyStore(core.database, core.shards)
        self.board_store = board_store = DailyBoardStore(core.database, core.shards)
        self.judge = DailyJudge(core, store)
        self.service = DailyService(core, store, self.judge)
        self.results = DailyResults(core, store, board_store, self.judge)
        self.boards = DailyBoards(core, board_store, store)
        self.mornings = Mornings(core, board_store, store)
        self.calendar = DailyCalendar(core, store, self.mornings)
        self.reminders = DailyReminders(core, ReminderStore(core.database), store)

    async def start(self, *, restored: bool) -> None:
        if restored:  # Today's deal may have been played since, even if the backup lacks it.
            await self.store.add_deal(self.service.today(), self.core.new_secret(), closed=False)
            await self.store.mark_restored()
            await self.reminders.store.skip(self.service.today())

    def resume(self) -> None:
        self.judge.start()
        self.core.jobs.start("closing of the daily deal", self.calendar.close_days)
        if self.core.shards.leads:
            self.core.jobs.start("reminding of the daily deal", self.reminders.send_due)

    async def sweep(self) -> None:
        cutoff = self.core.timeline.cutoff(model.IDLE_DAYS * DAY)
        await self.reminders.store.drop_idle_since(model.day_at(cutoff))

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        await self.core.outcomes.deliver(self.name)
        days, best = await self.store.days(user), await self.store.best_streak(user)
        return habit_screens.profile(days, best, self.service.today(), own=viewer == user)

    async def holders(self, guild: int) -> Holders:
        members = self.core.members
        month = model.undecided_month(self.core.clock.now())
        rows = (await self.board_store.month(guild, month - 1))[:IDS_PER_REQUEST]
        await members.refresh(guild, (row.user for row in rows))
        users = [row.user for row in model.winners(await members.among(guild, rows))]
        return Holders(users, until=model.closes_at(model.days_in(month)[-1]))

    async def take_outcome(self, pending: Pending) -> None:
        await self.judge.record_score(pending)

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        return await self.mornings.problem(guild) if spot is Spot.PROBLEMS else None

    async def secret_until(self, fixture: Fixture) -> float | None:
        deal = await self.store.deal(int(fixture.key))
        return model.closes_at(deal.day) if deal and not deal.closed else None

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        assert reader
        assert table.fixture
        day = int(table.fixture.key)
        if table.ended:
            return await self.results.screen(reader, day, table)
        self.judge.judge_ahead(table)
        heading = screens.heading(table, day, self.service.today())
        return replace(usual, parts=[heading, *usual.parts])
