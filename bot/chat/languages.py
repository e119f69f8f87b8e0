"""The language of a message: its reader's if it is private, and the server's if it is public."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.runtime.language import load, nearest, speak, speaking
from bot.store.choices import PreferenceStore, SettingsStore
from bot.store.errors import StoreError
from data.translations import Language

PATIENCE_SECONDS = 0.5  # A press is not yet acknowledged, and must not wait for a slow database.


async def follow_reader(
    interaction: discord.Interaction[Any], preferences: PreferenceStore
) -> None:
    """For the rest of this task, speak the language of whoever made the interaction."""
    chosen = None
    with suppress(StoreError, TimeoutError):  # The answer may be that the database is down.
        async with asyncio.timeout(PATIENCE_SECONDS):
            chosen = (await preferences.get(interaction.user.id)).language
    speak(load(chosen) if chosen else nearest(interaction.locale.value))


@dataclass
class Languages:
    settings: SettingsStore
    preferences: PreferenceStore
    client: discord.Client

    @asynccontextmanager
    async def of_server(self, guild: int) -> AsyncIterator[None]:
        with speaking(await self._server_language(guild)):
            yield

    @asynccontextmanager
    async def of_person(self, user: int, guild: int = 0) -> AsyncIterator[None]:
        """For a DM, which Discord gives no language. Failing all else, it is the server's."""
        preferences = await self.preferences.get(user)
        if preferences.language:
            language = load(preferences.language)
        elif preferences.locale:
            language = nearest(preferences.locale)
        else:
            language = await self._server_language(guild)
        with speaking(language):
            yield

    async def _server_language(self, guild: int) -> Language:
        if chosen := (await self.settings.get(guild)).language:
            return load(chosen)
        server = self.client.get_guild(guild)
        return nearest(server.preferred_locale.value if server else "en")
