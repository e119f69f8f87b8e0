"""A tournament's channel: its post, and a sign and a thread for each of its tables.

A request for a bare thread has no nonce, and discord.py repeats one that fails with a 5xx. So each
thread is made from a message, its sign, which does have a nonce and can carry only one thread.
"""

import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord

from bot.chat.client import Client
from bot.chat.components import Layout
from bot.chat.errors import NETWORK_ERRORS, Code, is_file_refused
from bot.chat.languages import Languages
from bot.chat.permissions import granted_in, may_read_history, titles
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.ports import ChannelGoneError, NotNowError, Sent
from bot.features.tournaments.screens import post
from bot.features.tournaments.screens.pictures import draw_tournament
from bot.kit.screen import Screen
from bot.kit.text import joined
from bot.runtime.language import tr
from bot.runtime.workers import Workers

T = TypeVar("T")

LOOK_BACK = 100  # messages
TO_POST = discord.Permissions(view_channel=True, send_messages=True)
NEEDED = TO_POST | discord.Permissions(
    read_message_history=True, create_public_threads=True, send_messages_in_threads=True
)


def why_cannot_host(granted: discord.Permissions | None) -> str:
    """Names what is known to be missing, or is empty."""
    missing = titles(NEEDED & ~granted) if granted is not None else []
    if not missing:
        return ""
    return tr(
        "To run a tournament here, I need {permissions}.",
        permissions=joined(f"**{title}**" for title in missing),
    )


@dataclass
class TournamentChannel:
    client: Client
    languages: Languages
    workers: Workers

    async def picture(
        self, tournament: Tournament, page: int = 0, user: int | None = None
    ) -> bytes | None:
        if not tournament.rounds:
            return None
        return await self.workers.draw(partial(draw_tournament, tournament, page), user)

    async def send_post(self, tournament: Tournament) -> Sent:
        key, champion = f"{tournament.id}-{tournament.post.serial}", post.champion_user(tournament)
        async with self._calling(tournament, TO_POST) as channel:
            if found := await self._find(channel, key):
                return Sent(found, earlier=True)
            sent = await self._with_post(tournament, partial(_send, channel, key, champion))
            return Sent(sent, earlier=False)

    async def edit_post(self, tournament: Tournament, message: int) -> bool:
        async with self._calling(tournament, TO_POST) as channel:

            async def edit(screen: Screen) -> None:
                layout = Layout(screen)
                await channel.get_partial_message(message).edit(
                    view=layout,
                    attachments=layout.files,
                    allowed_mentions=_mentions(post.champion_user(tournament)),
                )

            try:
                await self._with_post(tournament, edit)
            except discord.HTTPException as error:
                if error.code not in (Code.MESSAGE_GONE, Code.TOO_MANY_EDITS):
                    raise
                return False
            return True

    async def delete(self, tournament: Tournament, message: int) -> None:
        async with self._calling(tournament, TO_POST) as channel:
            with suppress(discord.NotFound):
                await channel.get_partial_message(message).delete()

    async def send_sign(self, tournament: Tournament, number: int) -> int:
        lost = tournament.heats[number].signs_lost
        key = f"{tournament.id}-{len(tournament.rounds)}-{number}-{lost}"
        async with self._calling(tournament, NEEDED) as channel:
            found = await self._find(channel, key)
            return found or await _send(channel, key, None, post.sign_screen(tournament, number))

    async def make_thread(self, tournament: Tournament, number: int, sign: int) -> bool:
        async with self._calling(tournament, NEEDED) as channel:
            if channel.get_thread(sign):
                return True
            try:
                name = post.thread_name(tournament, number)
                await channel.create_thread(name=name, message=discord.Object(sign))
            except discord.HTTPException as error:
                if error.code not in (Code.HAS_THREAD, Code.MESSAGE_GONE):
                    raise
                return error.code == Code.HAS_THREAD
            return True

    @asynccontextmanager
    async def _calling(
        self, tournament: Tournament, needed: discord.Permissions
    ) -> AsyncIterator[discord.TextChannel]:
        server = self.client.get_guild(tournament.guild)
        if server is None or server.unavailable:
            raise NotNowError("its server is out of reach")
        channel = server.get_channel(tournament.channel)
        if not isinstance(channel, discord.TextChannel):
            raise ChannelGoneError
        granted = granted_in(channel)
        if granted is not None and (missing := titles(needed & ~granted)):
            raise NotNowError(f"the bot lacks {joined(missing)}")  # A 403 counts toward a ban.
        try:
            async with self.languages.of_server(tournament.guild):
                yield channel
        except NETWORK_ERRORS as error:
            if getattr(error, "code", None) == Code.CHANNEL_GONE:
                raise ChannelGoneError from None
            raise NotNowError(repr(error)) from None

    async def _with_post(self, tournament: Tournament, call: Callable[[Screen], Awaitable[T]]) -> T:
        """Make the call. If Discord refuses the picture, make it again in words."""
        guild, channel = tournament.guild, tournament.channel
        problem = why_cannot_host(granted_in(self.client.cached_channel(guild, channel)))
        picture = await self.picture(tournament) if self.client.may_attach(guild, channel) else None
        try:
            return await call(post.post_screen(tournament, picture, problem=problem))
        except discord.HTTPException as error:
            if picture is None or not is_file_refused(error):
                raise
            self.client.upload_limits.note(guild, error)
            return await call(post.post_screen(tournament, None, problem=problem))

    async def _find(self, channel: discord.TextChannel, key: str) -> int | None:
        """An earlier send that went unrecorded. Its nonce is remembered for only a few minutes."""
        if may_read_history(channel):
            async for message in channel.history(limit=LOOK_BACK):
                marks = [getattr(component, "id", None) for component in message.components]
                if message.author == self.client.user and _mark(key) in marks:
                    return message.id
        return None


async def _send(channel: discord.TextChannel, key: str, pinged: int | None, screen: Screen) -> int:
    layout = Layout(screen, mark=_mark(key))
    message = await channel.send(
        view=layout,
        files=layout.files,
        nonce=key,
        allowed_mentions=_mentions(pinged),
        silent=not pinged,
    )
    return message.id


def _mentions(user: int | None) -> discord.AllowedMentions:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user)] if user else []
    return mentions


def _mark(key: str) -> int:
    """The id of a message's first component: within 31 bits, and above Discord's own."""
    return zlib.crc32(key.encode()) >> 2 | 1 << 30
