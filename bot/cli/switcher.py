"""The demo's /goto. The simulator's page shows one channel, and has no way into a thread."""

import discord
from discord import app_commands
from simcord import ChannelHandle
from simcord.preview import Preview

from bot.app import App
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.kit.screen import Button, Press, Screen

MOST_THREADS = 15  # the newest


class Switcher:
    def __init__(self, app: App, preview: Preview) -> None:
        self._app = app
        self._preview = preview
        self._home = preview.channel

    async def install(self) -> None:
        @app_commands.command(description="In the demo: go to a thread, or back to the channel.")
        async def goto(interaction: discord.Interaction) -> None:
            async with self._app.router.answering(interaction) as request:
                places = [Button(each.name or "", "goto", str(each.id)) for each in self._places()]
                await request.show(Screen(["Where to?", places]))

        self._app.router.add_routes(self)
        self._app.client.tree.add_command(goto)
        await self._app.client.tree.sync()

    @pressed("goto")
    async def press_goto(self, request: Request, press: Press) -> None:
        await request.dismiss()
        place = next((each for each in self._places() if str(each.id) == press.arg), self._home)
        self._preview.channel = place
        # The simulator has no public way to move an open page, which is why its version is pinned.
        for page in self._preview._pages.values():  # noqa: SLF001
            page.channel_id, page.target_id, page.window_end_id = place.id, None, None

    def _places(self) -> list[ChannelHandle]:
        return [self._home, *self._home.threads[-MOST_THREADS:]]
