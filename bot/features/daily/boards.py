"""A server's leaderboards of the daily deal, by day and by month."""

from dataclasses import dataclass

from bot.chat.members import BOARD_DEPTH
from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.board_screens import BoardPage, day_board, month_board
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.model import BoardRow
from bot.features.daily.store import DailyStore
from bot.kit.screen import Part


@dataclass
class DailyBoards:
    """Only those who belong to the server count. A `page` of None is the viewer's."""

    core: Core
    store: DailyBoardStore
    days: DailyStore

    async def day(self, guild: int, day: int, viewer: int, page: int | None) -> list[Part]:
        await self.core.outcomes.deliver(daily.NAME)
        rows = await self.core.members.among(guild, await self.store.day(guild, day))
        deal, today = await self.days.deal(day), daily.day_at(self.core.clock.now())
        return day_board(BoardPage.of(rows, viewer, page), day, deal.par if deal else None, today)

    async def month(self, guild: int, month: int, viewer: int, page: int | None) -> list[Part]:
        rows = await self.core.members.among(guild, await self.store.month(guild, month))
        winners, today = await self._winners(guild), daily.day_at(self.core.clock.now())
        return month_board(BoardPage.of(rows, viewer, page), month, winners, today)

    async def _winners(self, guild: int) -> dict[int, list[BoardRow]]:
        """By month, the latest first."""
        undecided = daily.undecided_month(self.core.clock.now())
        months = range(undecided - daily.KEPT_MONTHS, undecided)
        leaders = await self.store.leaders(guild, months, BOARD_DEPTH)
        rows = await self.core.members.among(guild, leaders)
        by_month = {m: [row for row in rows if row.period == m] for m in reversed(months)}
        return {month: daily.winners(rows) for month, rows in by_month.items() if rows}
