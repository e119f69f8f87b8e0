"""Posting a private screen in the channel, because its reader asked."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.chat.delivery import Content, Delivery
from bot.chat.languages import Languages
from bot.chat.permissions import lacking_to_post
from bot.chat.request import Request
from bot.kit.refusal import RefusalError
from bot.kit.screen import Screen
from bot.kit.text import Name, when
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.language import tr
from bot.runtime.quota import Quota
from bot.store.choices import SettingsStore


@dataclass
class Sharing:
    delivery: Delivery
    settings: SettingsStore
    languages: Languages
    clock: Clock

    def __post_init__(self) -> None:
        self._quota = Quota(self.clock, 3, 10 * MINUTE)

    async def share(self, request: Request, make: Callable[[], Screen]) -> None:
        """Post a screen under the person's name, pinging nobody, in place of the private screen."""
        await self.require_may_post(request)
        await self.post(request, make)

    async def post(self, request: Request, make: Callable[[], Screen]) -> None:
        """The rest of `share`, for a caller that has something to store once it may post."""
        async with self.languages.of_server(request.guild):
            screen, by = make(), tr("Shared by {name}", name=Name(request.person.name))
            signed = Screen([*screen.parts, f"-# {by}"], screen.accent)
            await self.delivery.send(request.venue, Content(signed))
        await request.dismiss()

    async def require_may_post(self, request: Request) -> None:
        """Refuse unless the bot may post here for this person. It uses up one of their shares."""
        interaction = request.interaction
        channel, own = interaction.channel, interaction.permissions
        locked = isinstance(channel, discord.Thread) and channel.locked and not own.manage_threads
        if locked or lacking_to_post(channel, own).value:
            raise RefusalError(tr("You can't post in this channel, so I can't share that for you."))
        request.require_can_post()
        request.require_play_allowed(await self.settings.get(request.guild))
        if again := self._quota.take(request.user):
            raise RefusalError(tr("You can share again {when}.", when=when(again)))
