"""A lobby's **Options**."""

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.games.catalog import GAMES
from bot.kit.menus import picked
from bot.kit.screen import Press
from bot.screens import lobby, post
from bot.table import opening
from bot.table.model import Table
from bot.table.opening import RequestedOptions
from cogs.base import Cog


class LobbyCog(Cog):
    @pressed("options")
    async def press_options(self, request: Request, press: Press) -> None:
        async with self.changing(request) as table:
            opening.require_options_open(table, request.user)
            if request.values:
                await self._set_option(table, request.user, press.arg, request.values)
        if table.match:  # With these options, it was full and started by itself.
            await self.core.hands.show(request, table, below=True)
        else:
            await request.show(post.on(table, lobby.options(table)))

    async def _set_option(self, table: Table, user: int, key: str, values: list[str]) -> None:
        """Apply what was picked from a menu of `lobby.options`."""
        game = GAMES[table.game]
        variations = {variation.key: variation.choices for variation in game.variations}
        match key:
            case "game":
                await self.core.opening.change_game(table, picked(lobby.GAME_TITLES, values))
            case "closed":
                closed = picked(lobby.CLOSED, values)
                await self.core.opening.close_to_others(table, user, closed=closed)
            case "pace":
                opening.grant(table, user, RequestedOptions(pace=picked(lobby.PACES, values)))
            case "seats":
                opening.grant(table, user, RequestedOptions(seats=int(values[0])))
            case "level":
                table.level = picked(lobby.LEVELS, values)
            case "hints":
                table.hints = picked(lobby.HINTS, values)
            case "seasons":
                table.seasons = int(values[0]) if values[0].isdecimal() else None
            case _ if key in variations:  # A menu may be from before the game was changed.
                table.options[key] = picked(variations[key], values)
