"""Showing the hub: its pictures, its public post, and the welcome to a new server."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bot.chat.client import Client
from bot.chat.components import Layout
from bot.chat.errors import NETWORK_ERRORS, is_file_refused
from bot.chat.languages import Languages
from bot.chat.permissions import granted_in, why_cannot_post
from bot.chat.uploads import has_files, without_files
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.cover import Cover
from bot.kit.screen import Picture, Screen
from bot.runtime.workers import Workers
from bot.screens.hub import Listing, hub_screen
from bot.store.welcomes import WelcomeStore

if TYPE_CHECKING:
    from discord.abc import MessageableChannel

log = logging.getLogger(__name__)


@dataclass
class Hub:
    games: Sequence[Listing]
    client: Client
    welcomes: WelcomeStore
    languages: Languages
    workers: Workers

    def __post_init__(self) -> None:
        self._covers: dict[Cover, Picture] = {}
        self._drawing = asyncio.Lock()

    async def cover(self, cover: Cover) -> Picture | None:
        """Drawn once, when first wanted. None if the painters are too busy just now."""
        async with self._drawing:
            if cover not in self._covers and (drawn := await self.workers.draw(cover.draw)):
                name = f"cover-{len(self._covers)}.{EXTENSION}"
                self._covers[cover] = Picture(name, drawn, cover.alt_text, ornament=True)
        return self._covers.get(cover)

    async def screen(self, *, pictures: bool, mine: str = "", manager: bool = False) -> Screen:
        games = []
        for game in self.games:
            picture = await self.cover(game.cover) if pictures else None
            pictures = picture is not None  # Busy painters are not waited for five times over.
            games.append((game, picture))
        return hub_screen(games, mine=mine, manager=manager)

    async def post(self, channel: "MessageableChannel", *, spoken: bool = False) -> None:
        """Post it for everyone. Nothing is kept of the message, whose buttons say it all."""
        guild = channel.guild.id if channel.guild else None
        may_attach = guild is None or self.client.may_attach(guild, channel.id)
        screen = await self.screen(pictures=may_attach and not spoken)
        try:
            await _send(channel, Layout(screen, spoken=spoken))
        except discord.HTTPException as error:
            if not (has_files(screen) and is_file_refused(error)):
                raise
            self.client.upload_limits.note(guild, error)
            await _send(channel, Layout(without_files(screen)))

    async def welcome(self, guild: discord.Guild) -> None:
        """Post it in a server that has just added the bot. It is tried once at most."""
        if (channel := _welcome_channel(guild)) and await self.welcomes.claim(guild.id):
            try:
                async with self.languages.of_server(guild.id):
                    await self.post(channel)
            except NETWORK_ERRORS as error:
                log.warning("The hub could not be posted in new server %d: %s", guild.id, error)


async def _send(channel: "MessageableChannel", layout: Layout) -> None:
    await channel.send(view=layout, files=layout.files, silent=True)


def _welcome_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where everyone may talk, and so play. Failing that, the server's channel for greetings."""
    for_talk = (
        channel
        for channel in filter(None, (guild.system_channel, *guild.text_channels))
        if not channel.is_news() and channel.permissions_for(guild.default_role).send_messages
    )
    for channel in filter(None, (*for_talk, guild.system_channel)):
        if (granted := granted_in(channel)) and not why_cannot_post(channel, granted):
            return channel
    return None
