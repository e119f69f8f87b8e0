"""Getting a private table's one message ready."""

from dataclasses import dataclass
from functools import partial

from bot.chat.request import Request
from bot.games.catalog import GAMES
from bot.kit.screen import Screen
from bot.runtime.language import Text
from bot.runtime.workers import Workers
from bot.screens import post
from bot.screens.private import private_screen, shows_picture
from bot.services.features import Features
from bot.store.choices import SettingsStore
from bot.store.tables import TableStore
from bot.table.model import Phase, Table


@dataclass
class PrivateTables:
    tables: TableStore
    settings: SettingsStore
    workers: Workers
    features: Features

    async def screen(self, request: Request, table: Table, step: str, note: Text | None) -> Screen:
        reader = await request.reader()
        played, picture = table, None
        if table.phase is Phase.BETWEEN:
            played = await self.tables.season(table.id, table.season) or table
        if played.match and shows_picture(table, step) and reader.pictures:
            view = played.match.view(None)
            draw = partial(GAMES[table.game].picture, view, post.picture_names(played))
            picture = await self.workers.draw(draw, request.user)
        chatter = (await self.settings.get(table.venue.guild)).chatter
        usual = private_screen(table, played, picture, step, note=note, chatter=chatter)
        organizer = self.features.organizer_of(table)
        return await organizer.screen(table, usual, reader) if organizer else usual
