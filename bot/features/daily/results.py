"""The daily deal's part of a private table's message: a heading, and at the end the result."""

from dataclasses import dataclass, replace
from functools import partial

from bot.chat.request import Request
from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.features.daily.boards import DailyBoards
from bot.games.catalog import GAMES
from bot.kit.game import board_picture
from bot.kit.refusal import RefusalError
from bot.kit.screen import Picture, Screen
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.screens import post
from bot.table.model import Table


@dataclass
class DailyScreens:
    boards: DailyBoards
    workers: Workers
    clock: Clock

    def headed(self, screen: Screen, table: Table, day: int) -> Screen:
        return replace(screen, parts=[screens.heading(table, day, self._today()), *screen.parts])

    async def result(self, request: Request, day: int, table: Table | None) -> Screen:
        """`table` has ended, or is None if it has been deleted."""
        practice, picture = None, None
        if table and table.match and table.match.to_act is None:
            picture = await self._picture(request, table)
            if daily.is_practice(table):
                practice = table.match.results()[daily.CHAIR].score
        elif table and daily.is_practice(table):
            given_up = screens.DayResult(day, None, None, closed=True, attempt=None, place=None)
            return screens.result_screen(given_up, table, None, self._today())
        card = await self.boards.card(request.home_guild, request.user, day, practice=practice)
        if card is None:
            raise RefusalError(screens.NOT_KEPT, screens.PLAY_TODAY)
        return screens.result_screen(card, table, picture, self._today())

    async def _picture(self, request: Request, table: Table) -> Picture | None:
        assert table.match
        if not await request.wants_pictures():
            return None
        game, view = GAMES[table.game], table.match.view(None)
        draw = partial(game.picture, view, post.picture_names(table))
        drawn = await self.workers.draw(draw, request.user)
        return board_picture(drawn, game.board(view, post.names(table))) if drawn else None

    def _today(self) -> int:
        return daily.day_at(self.clock.now())
