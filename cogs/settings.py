"""/settings for a server, and /preferences for a person."""

import discord
from discord import app_commands

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.community import settings as community
from bot.features.daily import board_screens as daily_boards
from bot.kit.menus import picked
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, tr
from bot.screens import choices, languages
from bot.table.choices import ServerSettings
from cogs.base import Cog

_OPTIONS = {option.key: option for option in (*choices.GAME_OPTIONS, community.QUORUM)}


class SettingsCog(Cog):
    @app_commands.command(description=N_("Choose where and how this server plays."))
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            _require_manager(request)
            await _show_settings(request, await self.app.store.settings.get(request.guild))

    @app_commands.command(
        description=N_(
            "Choose your language, text-only mode, and how you hear that it is your Turn."
        )
    )
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await request.show(
                choices.preferences_screen(await self.app.store.preferences.get(request.user))
            )

    @pressed("setting")
    async def press_setting(self, request: Request, press: Press) -> None:
        _require_manager(request)
        async with self.app.store.settings.change(request.guild) as settings:
            _change(settings, press.arg, request.values)
        await _show_settings(request, settings)

    @pressed("preference")
    async def press_preference(self, request: Request, press: Press) -> None:
        async with self.app.store.preferences.change(request.user) as preferences:
            language = press.arg == languages.MENU
            menu = languages.choices() if language else choices.PREFERENCES[press.arg][1]
            setattr(preferences, press.arg, picked(menu, request.values))
            preferences.locale = request.interaction.locale.value
            preferences.dm_refused &= not preferences.dm
        await self.app.languages.follow_reader(request.interaction)
        await request.show(choices.preferences_screen(preferences))


def _change(settings: ServerSettings, menu: str, values: list[str]) -> None:
    if menu == "channels":
        settings.channels = [int(channel) for channel in values]
    elif menu == languages.MENU:
        settings.language = picked(languages.choices(), values)
    elif menu == community.HOME_MENU:
        community.set_home(settings, next(map(int, values), None))
    elif menu == daily_boards.MORNING_MENU:
        settings.morning = next(map(int, values), None)
    elif menu in _OPTIONS:
        settings.options[menu] = picked(_OPTIONS[menu].choices, values)
    else:
        setattr(settings, menu, picked(choices.SETTINGS[menu][1], values))


async def _show_settings(request: Request, settings: ServerSettings) -> None:
    settings.channels = request.existing(settings.channels)
    more = [*daily_boards.settings_menus(settings), *community.menus(settings)]
    await request.show(choices.settings_screen(settings, more))


def _require_manager(request: Request) -> None:
    if request.guild and not request.manager:
        raise RefusalError(tr("Settings need **Manage Server**. Your own are in `/preferences`."))
