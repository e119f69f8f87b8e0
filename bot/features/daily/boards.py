"""Reading the daily deal's results: one person's, and a server's by day and by month."""

from dataclasses import dataclass

from bot.chat.members import BOARD_DEPTH, Members
from bot.features.daily import model as daily
from bot.features.daily.board_screens import BoardPage
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.judge import DailyJudge
from bot.features.daily.model import BoardRow
from bot.features.daily.screens import DayResult
from bot.features.daily.store import DailyStore
from bot.kit.pages import PAGE_SIZE, Page
from bot.services.outcomes import Outcomes


@dataclass
class DailyBoards:
    """Only those who belong to the server count. A `page` of None is the viewer's."""

    store: DailyStore
    boards: DailyBoardStore
    judge: DailyJudge
    outcomes: Outcomes
    members: Members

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
            place = await self._place(guild, day, user)
        return DayResult(day, score, deal.par, deal.closed, attempt, place)

    async def day(self, guild: int, day: int, viewer: int, page: int | None) -> BoardPage:
        await self.outcomes.deliver(daily.NAME)
        return await self._ranking(guild, await self.boards.day(guild, day), viewer, page)

    async def month(self, guild: int, month: int, viewer: int, page: int | None) -> BoardPage:
        return await self._ranking(guild, await self.boards.month(guild, month), viewer, page)

    async def par(self, day: int) -> int | None:
        deal = await self.store.deal(day)
        return deal.par if deal else None

    async def winners(self, guild: int, now: float) -> dict[int, list[BoardRow]]:
        """By month, the latest first. A month is won once its last day has closed."""
        undecided = daily.month_of(daily.last_due(now) + 1)
        months = range(undecided - daily.KEPT_MONTHS, undecided)
        rows = await self.members.among(
            guild, await self.boards.leaders(guild, months, BOARD_DEPTH)
        )
        by_month = {m: [row for row in rows if row.period == m] for m in reversed(months)}
        return {month: daily.winners(rows) for month, rows in by_month.items() if rows}

    async def _place(self, guild: int, day: int, user: int) -> tuple[int, int] | None:
        """And out of how many. None if the person has no place in this server."""
        placed = daily.placed(await self.members.among(guild, await self.boards.day(guild, day)))
        return next(((place, len(placed)) for place, row in placed if row.user == user), None)

    async def _ranking(
        self, guild: int, rows: list[BoardRow], viewer: int, page: int | None
    ) -> BoardPage:
        placed = daily.placed(await self.members.among(guild, rows))
        own = next((n for n, (_, row) in enumerate(placed) if row.user == viewer), None)
        shown = Page.of(len(placed), (own or 0) // PAGE_SIZE if page is None else page)
        listed = sorted({*range(len(placed))[shown.span], *([] if own is None else [own])})
        return BoardPage(shown, [placed[n] for n in listed], viewer)
