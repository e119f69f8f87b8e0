"""Getting a private table's one message ready."""

from dataclasses import dataclass
from functools import partial

from bot.chat.request import Request
from bot.features.daily import model as daily
from bot.features.daily.results import DailyScreens
from bot.games.catalog import GAMES
from bot.kit.screen import Screen
from bot.runtime.language import Text
from bot.runtime.workers import Workers
from bot.screens import post
from bot.screens.private import private_screen, shows_picture
from bot.store.choices import SettingsStore
from bot.store.tables import TableStore
from bot.table.model import Phase, Table


@dataclass
class PrivateTables:
    tables: TableStore
    settings: SettingsStore
    workers: Workers
    daily_screens: DailyScreens

    async def screen(self, request: Request, table: Table, step: str, note: Text | None) -> Screen:
        if (day := daily.day_of(table)) is None:
            return await self._plain(request, table, step, note)
        if table.ended:
            return await self.daily_screens.result(request, day, table)
        return self.daily_screens.headed(await self._plain(request, table, step, note), table, day)

    async def _plain(self, request: Request, table: Table, step: str, note: Text | None) -> Screen:
        played, picture = table, None
        if table.phase is Phase.BETWEEN:
            played = await self.tables.season(table.id, table.season) or table
        if played.match and shows_picture(table, step) and await request.wants_pictures():
            view = played.match.view(None)
            draw = partial(GAMES[table.game].picture, view, post.picture_names(played))
            picture = await self.workers.draw(draw, request.user)
        chatter = (await self.settings.get(table.venue.guild)).chatter
        return private_screen(table, played, picture, step, note=note, chatter=chatter)
