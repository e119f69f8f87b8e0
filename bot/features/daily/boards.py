"""Reading the daily deal's results: one person's, and a server's by day and by month."""

from dataclasses import dataclass

from bot.features.daily import model as daily
from bot.features.daily.board_screens import Ranking
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.judge import DailyJudge
from bot.features.daily.model import BoardRow
from bot.features.daily.screens import DayResult
from bot.features.daily.store import DailyStore
from bot.kit.pages import PAGE_SIZE, Page
from bot.services.outcomes import Outcomes
from bot.services.ports import BOARD_DEPTH, Roster


@dataclass
class DailyBoards:
    """A `page` of None is the one with the viewer on it."""

    store: DailyStore
    boards: DailyBoardStore
    judge: DailyJudge
    outcomes: Outcomes
    roster: Roster

    async def card(
        self, guild: int, user: int, day: int, *, practice: int | None = None
    ) -> DayResult | None:
        """A person's attempt, or else this score from `practice`. None if it is no longer kept."""
        await self.outcomes.deliver(daily.NAME)
        attempt = None if practice is not None else await self.store.attempt(user, day)
        if attempt and attempt.score is not None and attempt.costs is None:
            await self.judge.wait_briefly()
            attempt = await self.store.attempt(user, day)
        deal = await self.store.deal(day)
        if not deal or (attempt is None and practice is None):
            return None
        score, place = attempt.score if attempt else practice, None
        if attempt and score is not None:
            place = await self.boards.place(guild, day, user, score)
        return DayResult(day, score, deal.par, deal.closed, attempt, place)

    async def day(self, guild: int, day: int, viewer: int, page: int | None) -> Ranking:
        await self.outcomes.deliver(daily.NAME)
        return await self._ranking(guild, await self.boards.day(guild, day), viewer, page)

    async def month(self, guild: int, month: int, viewer: int, page: int | None) -> Ranking:
        return await self._ranking(guild, await self.boards.month(guild, month), viewer, page)

    async def par(self, day: int) -> int | None:
        deal = await self.store.deal(day)
        return deal.par if deal else None

    async def winners(self, guild: int, now: float) -> dict[int, list[BoardRow]]:
        """By month, the latest first. A month is won once its last day has closed."""
        undecided = daily.month_of(daily.last_due(now) + 1)
        months = reversed(range(undecided - daily.KEPT_MONTHS, undecided))
        return {m: rows for m in months if (rows := await self.boards.winners(guild, m))}

    async def _ranking(
        self, guild: int, rows: list[BoardRow], viewer: int, page: int | None
    ) -> Ranking:
        """Among those who are still in the server, by the names that they have now."""
        names = await self.roster.names(guild, [row.user for row in rows[:BOARD_DEPTH]])
        named = ((row, names.get(row.user, row.name)) for row in rows)
        placed = daily.placed([row._replace(name=name) for row, name in named if name is not None])
        own = next((n for n, (_, row) in enumerate(placed) if row.user == viewer), None)
        shown = Page.of(len(placed), (own or 0) // PAGE_SIZE if page is None else page)
        listed = sorted({*range(len(placed))[shown.span], *([] if own is None else [own])})
        return Ranking(shown, [placed[n] for n in listed], viewer)
