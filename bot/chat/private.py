"""Getting a private table's one message ready."""

from dataclasses import dataclass

from bot.chat.request import Request
from bot.games.catalog import GAMES
from bot.kit.game import board_picture
from bot.kit.screen import Picture, Screen
from bot.runtime.language import Text
from bot.runtime.workers import Workers
from bot.screens import post
from bot.screens.extras import with_extras
from bot.screens.private import private_screen
from bot.services.features import Features, Reader
from bot.services.outcomes import Outcomes
from bot.store.stores import Stores
from bot.table.model import Table


@dataclass
class PrivateTables:
    store: Stores
    workers: Workers
    features: Features
    outcomes: Outcomes

    async def screen(self, request: Request, table: Table, step: str, note: Text | None) -> Screen:
        reader = await request.reader()
        played, picture = await self.store.tables.as_played(table), None
        # A later step has no picture, so that it is answered without an upload.
        if played.match and not (step or table.ended) and reader.pictures:
            picture = await self.workers.draw(post.drawing(played), request.user)
        chatter = (await self.store.settings.get(table.venue.guild)).chatter
        usual = private_screen(table, played, picture, step, note=note, chatter=chatter)
        organizer = self.features.organizer_of(table)
        screen = await organizer.screen(table, usual, reader) if organizer else usual
        finished = played.match and played.match.to_act is None
        # A Match that was ended by hand has shown its last result already.
        if finished and not step and (table.on_last_season or not table.ended):
            return with_extras(screen, await self.outcomes.extras(played, reader))
        return screen

    async def ending(self, table: Table | None, reader: Reader) -> Picture | str | None:
        """How a Season ended, in a picture or else in words. None unless it was played out."""
        if not (table and table.match and table.match.to_act is None):
            return None
        game, view, names = GAMES[table.game], table.match.view(None), post.names(table)
        drawn = reader.pictures and await self.workers.draw(post.drawing(table), reader.user)
        return board_picture(drawn, game.board(view, names)) if drawn else game.news(view, names)
