"""The screens that follow an attempt: its result, and the master's line beside it."""

from dataclasses import dataclass

from bot.chat.private import PrivateTables
from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.features.daily.boards import DailyBoards
from bot.features.daily.model import Attempt, DailyDeniedError, DailyReason
from bot.features.daily.store import DailyStore
from bot.kit.screen import Screen
from bot.runtime.clock import Clock
from bot.services.features import Reader
from bot.services.seasons import Seasons
from bot.store.tables import TableStore
from bot.table import solo
from bot.table.model import Table


@dataclass
class DailyResults:
    store: DailyStore
    boards: DailyBoards
    tables: TableStore
    seasons: Seasons
    private: PrivateTables
    clock: Clock

    async def of_attempt(self, reader: Reader, attempt: Attempt) -> Screen:
        return await self.result(reader, attempt.day, await self.tables.get(attempt.table))

    async def result(self, reader: Reader, day: int, table: Table | None) -> Screen:
        """`table` has ended, or is None if it has been deleted."""
        practice, today = None, daily.day_at(self.clock.now())
        ending = await self.private.ending(table, reader)
        if table and table.match and daily.is_practice(table):
            if table.match.to_act is not None:
                given_up = screens.DayResult(day, None, None, closed=True, attempt=None, place=None)
                return screens.result_screen(given_up, table, None, today)
            practice = table.match.results()[solo.CHAIR].score
        card = await self.boards.card(reader.guild, reader.user, day, practice=practice)
        if card is None:
            raise DailyDeniedError(DailyReason.NOT_KEPT)
        return screens.result_screen(card, table, ending, today)

    async def masters_line(self, table_id: str, user: int) -> Screen:
        table = await self.seasons.finished(table_id, 1)
        day = daily.day_of(table)
        deal = None if day is None else await self.store.deal(day)
        if not deal or deal.seed != table.seed or table.venue.owner != user:
            raise DailyDeniedError(DailyReason.NOT_KEPT)
        if deal.par is None:
            raise DailyDeniedError(DailyReason.NO_PAR_YET)
        mine, masters = (
            list(solo.own_turns(daily.dealt(table.game, table.size, deal.seed), moves))
            for moves in (await self.tables.moves(table), deal.par_moves)
        )
        return screens.lines_screen(table, deal.par, mine, masters)
