"""Answering one interaction privately: in its first response, if the answer is ready in time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.components import Layout
from bot.chat.errors import NETWORK_ERRORS, Code
from bot.chat.interaction_tokens import MessageHandle
from bot.chat.uploads import Uploads, has_files
from bot.kit.screen import Screen

# A picture goes in the first response if it should upload within this time. An answer begins within
# a second or is deferred, so that leaves a third second to spare.
UPLOAD_SECONDS = 1

_QUIET = discord.AllowedMentions.none()


class Reply(NamedTuple):
    """A private message, and the way to delete it later."""

    message: int | None
    handle: MessageHandle


class Responder:
    """Discord takes exactly one first response, within 3 seconds. Later answers cost a call more.

    `on_acknowledged` is called after the first response, with whether that was a deferral.
    """

    def __init__(
        self, interaction: discord.Interaction[Any], on_acknowledged: Callable[[bool], None]
    ) -> None:
        self._interaction = interaction
        self._on_acknowledged = on_acknowledged
        source = interaction.message
        self.on_private_screen = bool(source and source.flags.ephemeral)
        self._first_response = asyncio.Lock()
        self._acknowledged = False
        self._deferring = False  # a deferral was tried, and may have arrived though it failed
        self._answering = False  # the same, for an answer
        self._expired: discord.HTTPException | None = None
        self._thinking = False  # a deferred command's "thinking…" is still to be filled
        # Whether the token's original message is a private one that the next answer may replace.
        self._replaceable = self.on_private_screen

    async def defer(self) -> None:
        """Acknowledge without answering, unless that is already done."""
        is_command = self._interaction.message is None
        defer = partial(self._interaction.response.defer, ephemeral=True, thinking=is_command)
        async with self._first_response:
            if not self._acknowledged:
                self._deferring = True
                await twice_if_broken(partial(self._respond, defer, deferring=True))
                self._thinking = is_command

    async def open_form(self, form: discord.ui.Modal) -> None:
        """Only the first response can be a form."""
        form.stop()  # so that discord.py does not keep it
        await twice_if_broken(
            partial(self._respond, partial(self._interaction.response.send_modal, form))
        )

    async def send(self, screen: Screen, *, spoken: bool, in_place: bool) -> Reply:
        """`in_place` replaces the private screen that was pressed, if one was."""
        uploads: Uploads = self._interaction.client.uploads
        send = partial(uploads.send, screen=screen, guild=self._interaction.guild_id or 0)
        if has_files(screen) and uploads.expected_seconds(screen) > UPLOAD_SECONDS:
            await self.defer()
        async with self._first_response:
            if not (self._acknowledged or self._deferring):
                return await send(partial(self._answer_first, spoken=spoken, in_place=in_place))
        await self.defer()
        return await send(partial(self._answer_later, spoken=spoken, in_place=in_place))

    async def send_below(self, screen: Screen, *, spoken: bool) -> Reply:
        """Answer at the bottom of the channel, in place of a private screen higher up."""
        if self.on_private_screen:
            await self.defer()  # Only a deferral leaves this token able to delete that screen.
        async with self._first_response:
            thinking = self._thinking
        if thinking:
            await self.dismiss()  # or Discord would put the answer in its place
        reply = await self.send(screen, spoken=spoken, in_place=False)
        if self.on_private_screen:
            await self.dismiss()
        return reply

    async def dismiss(self) -> None:
        """Remove a command's "thinking…", or the private screen that was pressed."""
        await self.defer()
        if self._thinking or self._replaceable:
            self._thinking = self._replaceable = False
            with suppress(*NETWORK_ERRORS):
                await twice_if_broken(self._interaction.delete_original_response)

    async def _answer_first(self, screen: Screen, *, spoken: bool, in_place: bool) -> Reply:
        response, source = self._interaction.response, self._interaction.message
        if in_place and self._replaceable and source:
            view = Layout(screen, spoken=spoken)
            with suppress(discord.NotFound):  # It was dismissed meanwhile, so send a new one.
                await self._respond(
                    partial(
                        response.edit_message,
                        view=view,
                        attachments=view.files,
                        allowed_mentions=_QUIET,
                    )
                )
                return Reply(source.id, MessageHandle(self._interaction))
        view = Layout(screen, spoken=spoken)
        sent = await self._respond(
            partial(
                response.send_message,
                view=view,
                files=view.files,
                ephemeral=True,
                allowed_mentions=_QUIET,
            )
        )
        self._replaceable = False
        handle = MessageHandle(self._interaction)
        if sent is None:  # Without its id, a press on this message would pass for one on another.
            with suppress(*NETWORK_ERRORS):
                return Reply((await self._interaction.original_response()).id, handle)
        return Reply(sent.message_id if sent else None, handle)

    async def _answer_later(self, screen: Screen, *, spoken: bool, in_place: bool) -> Reply:
        interaction = self._interaction
        if self._thinking or (in_place and self._replaceable):
            view = Layout(screen, spoken=spoken)
            with suppress(discord.NotFound):  # It was dismissed meanwhile, so send a new one.
                edited = await interaction.edit_original_response(
                    view=view, attachments=view.files, allowed_mentions=_QUIET
                )
                self._thinking = False
                return Reply(edited.id, MessageHandle(interaction))
        view = Layout(screen, spoken=spoken)
        sent = await interaction.followup.send(
            view=view, files=view.files, ephemeral=True, allowed_mentions=_QUIET, wait=True
        )
        return Reply(sent.id, MessageHandle(interaction, sent.id))

    async def _respond(
        self,
        call: Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]],
        *,
        deferring: bool = False,
    ) -> discord.InteractionCallbackResponse[Any] | None:
        """Make the first response. Returns None if it worked, but Discord's reply was lost."""
        if self._expired:  # Each further call would count toward a ban.
            raise self._expired
        response = None
        self._answering |= not deferring
        try:
            response = await call()
        except discord.HTTPException as error:
            if error.code == Code.TOO_LATE:
                self._expired = error
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
            deferring &= not self._answering  # What arrived earlier may have been the answer.
        self._acknowledged = True
        self._on_acknowledged(deferring)
        return response
