"""Showing and changing a server's settings, and a person's preferences."""

from dataclasses import dataclass

from bot.chat.languages import follow_reader
from bot.chat.request import Request
from bot.kit.menus import picked
from bot.kit.zones import picked_zone
from bot.runtime.clock import Clock
from bot.screens.choices import (
    QUIET_HOURS,
    Setting,
    SettingsPage,
    own_settings,
    preferences_screen,
    quiet_choices,
    settings_screen,
    table_settings,
)
from bot.screens.refusals import outdated
from bot.services.features import Features
from bot.store.stores import Stores
from bot.table.choices import ServerSettings


@dataclass
class ChoiceMenus:
    store: Stores
    features: Features
    clock: Clock

    async def of_server(self, guild: int) -> ServerSettings:
        return await self.store.settings.get(guild)

    async def show_settings(self, request: Request, key: str = "language") -> None:
        """The page that holds this setting."""
        settings = await self.store.settings.get(request.guild)
        settings.channels = request.existing(settings.channels)
        settings.free_text = settings.repeats_words(automod=request.automod)
        pages = self._pages()
        await request.show(settings_screen(settings, pages, _find(pages, key)[0]))

    async def change_setting(self, request: Request, key: str) -> None:
        async with self.store.settings.change(request.guild) as settings:
            _find(self._pages(), key)[1].choose(settings, request.values)
        self.features.look_again(request.guild)
        await self.show_settings(request, key)

    async def show_preferences(self, request: Request) -> None:
        preferences = await self.store.preferences.get(request.user)
        await request.show(preferences_screen(preferences, self.clock.now()))

    async def change_preference(self, request: Request, key: str) -> None:
        values, now = request.values, self.clock.now()
        async with self.store.preferences.change(request.user) as preferences:
            if key == "time_zone":
                preferences.set_quiet(picked_zone(values), preferences.quiet_from, now)
            elif key == QUIET_HOURS:
                preferences.set_quiet(preferences.time_zone, picked(quiet_choices(), values), now)
            else:
                own_settings()[key].choose(preferences, values)
            preferences.locale = request.interaction.locale.value
            preferences.dm_refused &= not preferences.dm
        await follow_reader(request.interaction, self.store.preferences)
        await request.show(preferences_screen(preferences, now))

    def _pages(self) -> list[SettingsPage]:
        """Features that give a page the same title share it."""
        pages: dict[str, list[Setting]] = {}
        for page in (*table_settings(), *self.features.menus.settings):
            pages.setdefault(str(page.title), []).extend(page.settings)
        return [SettingsPage(title, settings) for title, settings in pages.items()]


def _find(pages: list[SettingsPage], key: str) -> tuple[SettingsPage, Setting]:
    for page in pages:
        for setting in page.settings:
            if setting.key == key:
                return page, setting
    raise outdated()
