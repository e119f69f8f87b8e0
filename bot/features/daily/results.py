"""The screens that follow an attempt: its result, and the master's line beside it."""

from dataclasses import dataclass

from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.judge import DailyJudge
from bot.features.daily.model import Attempt, DailyDeniedError
from bot.features.daily.screens import DayResult
from bot.features.daily.store import DailyStore
from bot.kit.screen import Screen
from bot.services.features import Reader
from bot.table import solo
from bot.table.model import Table


@dataclass
class DailyResults:
    core: Core
    store: DailyStore
    boards: DailyBoardStore
    judge: DailyJudge

    async def of_attempt(self, guild: int, user: int, day: int) -> DayResult:
        await self.core.outcomes.deliver(daily.NAME)
        attempt = await self.store.attempt(user, day)
        if attempt and attempt.score is not None and attempt.costs is None:
            await self.judge.wait_briefly()
            attempt = await self.store.attempt(user, day)
        if not (attempt and (deal := await self.store.deal(day))):
            raise DailyDeniedError("not_kept")
        rows = await self.core.members.among(guild, await self.boards.day(guild, day))
        places = ((place, len(rows)) for place, row in daily.placed(rows) if row.user == user)
        return DayResult(day, attempt.score, deal.par, deal.closed, attempt, next(places, None))

    async def look_back(self, reader: Reader, attempt: Attempt) -> Screen:
        table = await self.core.store.tables.get(attempt.table)
        return await self.screen(reader, attempt.day, table)

    async def screen(self, reader: Reader, day: int, table: Table | None) -> Screen:
        """`table` has ended, or is None if it has been deleted."""
        ending = await self.core.private.ending(table, reader)
        if table and table.match and daily.is_practice(table):
            score = table.match.results()[solo.CHAIR].score if table.match.to_act is None else None
            if not (deal := await self.store.deal(day)):
                raise DailyDeniedError("not_kept")
            result = DayResult(day, score, deal.par, closed=True)
        else:
            result = await self.of_attempt(reader.guild, reader.user, day)
        return screens.result_screen(result, table, ending, daily.day_at(self.core.clock.now()))

    async def masters_line(self, table_id: str, user: int) -> Screen:
        table = await self.core.seasons.finished(table_id, 1)
        day = daily.day_of(table)
        deal = None if day is None else await self.store.deal(day)
        if not deal or deal.seed != table.seed or table.venue.owner != user:
            raise DailyDeniedError("not_kept")
        if deal.par is None:
            raise DailyDeniedError("no_par_yet")
        mine, masters = (
            list(solo.own_turns(daily.dealt(table.game, table.size, deal.seed), moves))
            for moves in (await self.core.store.tables.moves(table), deal.par_moves)
        )
        return screens.lines_screen(table, deal.par, mine, masters)
