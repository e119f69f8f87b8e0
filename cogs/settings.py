"""/settings for a server, and /preferences for a person."""

import discord
from discord import app_commands

from bot.chat.request import Request
from bot.chat.router import ANYWHERE, EVEN_IF_BARRED, pressed
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, tr
from bot.screens.choices import OWN_ZONES_VERB, ZONES_VERB, zones_screen
from cogs.base import Cog


class SettingsCog(Cog):
    @app_commands.command(
        description=N_("Choose where and how this server plays."), extras=EVEN_IF_BARRED
    )
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            require_manager(request)
            await self.core.choices.show_settings(request)

    @app_commands.command(
        description=N_(
            "Choose your language, text-only mode, and how you hear that it is your Turn."
        ),
        extras=ANYWHERE | EVEN_IF_BARRED,
    )
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.core.choices.show_preferences(request)

    @pressed("settings-page", even_if_barred=True)
    async def press_page(self, request: Request, press: Press) -> None:
        require_manager(request)
        await self.core.choices.show_settings(request, press.arg)

    @pressed("setting", even_if_barred=True)
    async def press_setting(self, request: Request, press: Press) -> None:
        require_manager(request)
        await self.core.choices.change_setting(request, press.arg)

    @pressed(ZONES_VERB, even_if_barred=True)
    async def press_zones(self, request: Request, press: Press) -> None:
        require_manager(request)
        await request.show(zones_screen(press.arg))

    @pressed(OWN_ZONES_VERB, even_if_barred=True)
    async def press_own_zones(self, request: Request, press: Press) -> None:
        await request.show(zones_screen(press.arg, own=True))

    @pressed("preferences", even_if_barred=True)
    async def press_preferences(self, request: Request, press: Press) -> None:
        await self.core.choices.show_preferences(request)

    @pressed("preference", even_if_barred=True)
    async def press_preference(self, request: Request, press: Press) -> None:
        await self.core.choices.change_preference(request, press.arg)


def require_manager(request: Request) -> None:
    if request.guild and not request.manager:
        raise RefusalError(tr("Settings need **Manage Server**. Your own are in `/preferences`."))
