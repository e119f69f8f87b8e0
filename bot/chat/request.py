"""One command or press: who made it and where, and answering it privately."""

from contextlib import suppress
from typing import Any, cast

import discord

from bot.chat.components import FORM_LABEL_LIMIT, OPTION_LIMIT
from bot.chat.permissions import why_cannot_post_for
from bot.chat.responder import Reply, Responder
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press, Screen
from bot.kit.text import clipped, joined
from bot.runtime.language import Text, tr
from bot.services.features import Reader
from bot.store.choices import PreferenceStore
from bot.store.errors import StoreError
from bot.table.choices import ServerSettings
from bot.table.model import Person, Venue


def venue_of(interaction: discord.Interaction[Any]) -> Venue:
    """For autocomplete, which has no Request. In a DM, it is a venue that never has a table."""
    return Venue(guild=interaction.guild_id or 0, channel=interaction.channel_id or 0)


def home_guild_of(interaction: discord.Interaction[Any]) -> int:
    """The server in which play counts: 0 in a DM, or where only the person has added the bot."""
    own_install = interaction.is_user_integration() and not interaction.is_guild_integration()
    return 0 if own_install else interaction.guild_id or 0


class Request:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        responder: Responder,
        preferences: PreferenceStore,
        came: float,
    ) -> None:
        self.interaction = interaction
        self.came = came
        self.user = interaction.user.id
        self.person = Person(self.user, interaction.user.display_name)
        self.table_id = ""  # the one that a press names
        self.on_private_screen = responder.on_private_screen
        self._responder = responder
        self._preferences = preferences

    @property
    def guild(self) -> int:
        """Refuses unless `in_server`, as `venue` does."""
        if not self.in_server:
            raise RefusalError(
                tr("That needs a server that has added me. Here, `/sow` starts a private game.")
            )
        return self.home_guild

    @property
    def in_server(self) -> bool:
        """False in a DM, and where only the person has installed the bot."""
        return bool(self.home_guild)

    @property
    def home_guild(self) -> int:
        """The server in which private play here counts, or 0."""
        return home_guild_of(self.interaction)

    @property
    def place(self) -> Venue:
        """Like `venue`, but outside a server it is one that never has a table."""
        return self.venue if self.in_server else Venue(guild=0)

    def private_venue(self, slot: str) -> Venue:
        return Venue(guild=self.home_guild, owner=self.user, slot=slot)

    @property
    def venue(self) -> Venue:
        return Venue(guild=self.guild, channel=cast(int, self.interaction.channel_id))

    @property
    def values(self) -> list[str]:
        """What was picked from a select menu, or typed into a form's fields."""
        data = cast(dict[str, Any], self.interaction.data)
        typed = [label["component"]["value"] for label in data.get("components", ())]
        return typed or list(data.get("values", ()))

    @property
    def manager(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    @property
    def moderator(self) -> bool:
        return self.manager or self.interaction.permissions.manage_messages

    @property
    def automod(self) -> bool:
        """Whether the server has AutoMod rules."""
        server = self.interaction.guild
        return server is not None and "AUTO_MODERATION" in server.features

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    def existing(self, channels: list[int]) -> list[int]:
        """Those of the server's channels that are not known to have been deleted."""
        server = self.interaction.client.get_guild(self.guild)
        if server is None or server.unavailable:
            return channels
        return [channel for channel in channels if server.get_channel(channel)]

    def require_can_post(self) -> None:
        """Refuse, naming the cause, if the bot could not post in this channel."""
        if self.guild and (problem := why_cannot_post_for(self.interaction)):
            raise RefusalError(problem)

    def require_play_allowed(self, settings: ServerSettings) -> None:
        """Refuse if the server plays only in other channels. A thread counts as its channel."""
        here = {self.venue.channel, getattr(self.interaction.channel, "parent_id", None)}
        allowed = self.existing(settings.channels)
        if allowed and here.isdisjoint(allowed):
            places = joined((f"<#{channel}>" for channel in allowed), "or")
            raise RefusalError(tr("This server plays in {places}. Try there.", places=places))

    async def wants_pictures(self) -> bool:
        """Whether a private reply may carry a picture."""
        if self.interaction.client.uploads.are_stopped(self.interaction.guild_id or 0):
            return False
        return self.can_attach and not (await self._preferences.get(self.user)).text_only

    async def reader(self) -> Reader:
        return Reader(self.user, self.home_guild, await self.wants_pictures())

    async def ask(self, title: Text, press: Press, *fields: discord.ui.Label[Any]) -> None:
        """Open a form, whose answers come back as `press`. The route must be marked `modal`."""
        form = discord.ui.Modal(title=clipped(title, FORM_LABEL_LIMIT), custom_id=str(press))
        for field in fields:
            field.text = clipped(field.text, FORM_LABEL_LIMIT)
            field.description = field.description and clipped(field.description, OPTION_LIMIT)
            form.add_item(field)
        await self._responder.open_form(form)

    async def show(self, screen: Screen | Text, *, below: bool = False) -> Reply:
        """Answer privately. If a private screen was pressed, the answer replaces it.

        With `below`, the answer moves to the bottom of the channel, under what was just posted.
        """
        if below:
            return await self._responder.send_below(_screen(screen), spoken=await self._spoken())
        return await self._responder.send(
            _screen(screen), spoken=await self._spoken(), in_place=True
        )

    async def tell(self, screen: Screen | Text) -> Reply:
        """Answer privately, and leave the screen that was pressed as it is."""
        return await self._responder.send(
            _screen(screen), spoken=await self._spoken(), in_place=False
        )

    async def defer(self) -> None:
        """Acknowledge now. The router does so by itself when an answer is slow."""
        await self._responder.defer()

    async def dismiss(self) -> None:
        """Answer with nothing, and remove the private screen that was pressed."""
        await self._responder.dismiss()

    async def _spoken(self) -> bool:
        with suppress(StoreError):  # The answer may be that the database is down.
            return (await self._preferences.get(self.user)).text_only
        return False


def _screen(screen: Screen | Text) -> Screen:
    return screen if isinstance(screen, Screen) else Screen([screen])
