"""Posting a private screen in the channel, because its reader asked."""

from collections.abc import Callable

import discord

from bot.chat.components import Layout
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


class Sharing:
    def __init__(self, settings: SettingsStore, languages: Languages, clock: Clock) -> None:
        self._settings = settings
        self._languages = languages
        self._quota = Quota(clock, 3, 10 * MINUTE)

    async def share(self, request: Request, make: Callable[[], Screen]) -> None:
        """Post a screen under the person's name, pinging nobody, in place of the private screen."""
        interaction = request.interaction
        channel, own = interaction.channel, interaction.permissions
        locked = isinstance(channel, discord.Thread) and channel.locked and not own.manage_threads
        if locked or lacking_to_post(channel, own).value:
            raise RefusalError(tr("You can't post in this channel, so I can't share that for you."))
        request.require_can_post()
        request.require_play_allowed(await self._settings.get(request.guild))
        if again := self._quota.take(request.user):
            raise RefusalError(tr("You can share again {when}.", when=when(again)))
        async with self._languages.of_server(request.guild):
            screen, by = make(), tr("Shared by {name}", name=Name(request.person.name))
            layout = Layout(Screen([*screen.parts, f"-# {by}"], screen.accent))
        await interaction.client.get_partial_messageable(request.venue.channel).send(
            view=layout, nonce=interaction.id, silent=True
        )
        await request.dismiss()
