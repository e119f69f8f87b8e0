"""Showing the hub: its pictures, its public post, and the welcome to a new server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.chat.delivery import Content, Delivery
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.languages import Languages
from bot.chat.permissions import granted_in, why_cannot_post
from bot.games.catalog import GAMES
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.cover import Banner, Cover
from bot.kit.screen import Picture, Screen
from bot.runtime.workers import Workers
from bot.screens.hub import Listing, hub_screen, listing
from bot.services.features import Features
from bot.store.stores import Stores
from bot.table.model import Venue

log = logging.getLogger(__name__)


@dataclass
class Hub:
    delivery: Delivery
    features: Features
    store: Stores
    languages: Languages
    workers: Workers
    # Whether a feature answers mentions in this server's channel. That feature sets it.
    is_taken: Callable[[int, int], Awaitable[bool]] | None = None

    def __post_init__(self) -> None:
        self._drawn: dict[Cover | Banner, Picture] = {}
        self._drawing = asyncio.Lock()

    @property
    def games(self) -> list[Listing]:
        return [*map(listing, GAMES), *self.features.menus.games]

    async def picture(self, cover: Cover | Banner) -> Picture | None:
        """Drawn once, when first wanted. None if the painters are too busy just now."""
        async with self._drawing:
            if cover not in self._drawn and (drawn := await self.workers.draw(cover.draw)):
                self._drawn[cover] = Picture(
                    f"cover.{EXTENSION}", drawn, cover.alt_text, ornament=True
                )
        return self._drawn.get(cover)

    async def screen(self, *, pictures: bool, mine: str = "", manager: bool = False) -> Screen:
        games = self.games
        banner = await self.picture(Banner(tuple(g.cover for g in games))) if pictures else None
        return hub_screen(games, banner, self.features.menus.buttons, mine=mine, manager=manager)

    async def post(self, venue: Venue, *, spoken: bool = False) -> None:
        """Post it for everyone. Nothing is kept of the message, whose buttons say it all."""
        may_attach = self.delivery.client.may_attach(venue.guild, venue.channel)
        screen = await self.screen(pictures=may_attach and not spoken)
        await self.delivery.send(venue, Content(screen, spoken=spoken))

    async def greet(self, venue: Venue, user: int) -> None:
        """Answer someone who has mentioned the bot, or sent it a DM."""
        spoken, languages = (await self.store.preferences.get(user)).text_only, self.languages
        async with languages.of_server(venue.guild) if venue.guild else languages.of_person(user):
            with suppress(*NETWORK_ERRORS):
                await self.post(venue, spoken=spoken)

    async def welcome(self, guild: discord.Guild) -> None:
        """Post it in a server that has just added the bot. It is tried once at most."""
        if (channel := _welcome_channel(guild)) and await self.store.limits.take_welcome(guild.id):
            try:
                async with self.languages.of_server(guild.id):
                    await self.post(Venue(guild=guild.id, channel=channel.id))
            except NETWORK_ERRORS as error:
                log.warning("The hub could not be posted in new server %d: %s", guild.id, error)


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
