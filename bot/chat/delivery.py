"""The one way to send, edit, find and delete a public message."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.client import Client
from bot.chat.components import ClassicLayout, Layout, hashed_id
from bot.chat.errors import Code
from bot.chat.interaction_tokens import MessageHandle
from bot.chat.permissions import granted_in, may_read_history, why_cannot_post
from bot.kit.screen import Screen
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import NotNowError
from bot.screens import ping
from bot.store.choices import PreferenceStore
from bot.table.model import Venue

T = TypeVar("T")

# A message says what it is in the ids of its first two components: FIRST_REVISION plus the revision
# that it shows, and a hash of its subject. Both are above the ids that Discord gives out.
FIRST_REVISION = 1000
LOOK_BACK = 100  # messages
CLOCK_ERROR = MINUTE  # between ours and Discord's


class CannotPostError(NotNowError):
    """The bot knows, without trying, that it may not post there."""


class Content(NamedTuple):
    screen: Screen
    subject: str = ""  # what it is about, by which `find` knows it
    revision: int = 0
    spoken: bool = False  # in text-only mode
    pings: Sequence[int] = ()
    notification: str = ""  # what the phones of those who are pinged show
    # The same without its picture, given whether Discord refused that for lack of a permission.
    # By default, the picture's alt text takes its place.
    in_words: Callable[[bool], Screen] | None = None


class Sent(NamedTuple):
    message: int
    revision: int  # the one that it shows


@dataclass
class Delivery:
    client: Client
    handles: Expiring[MessageHandle]  # by message, from presses on it; each saves a limited call
    preferences: PreferenceStore
    clock: Clock

    async def check_venue(self, venue: Venue) -> bool:
        """Raise if a post would get a 403, since those count toward a ban.

        Returns whether the venue is an archived thread.
        """
        guild = self.client.get_guild(venue.guild)
        if guild is None and self.client.is_ready():
            raise CannotPostError("The bot is no longer in that server.")
        if guild is None or guild.unavailable:
            return False
        # Archived threads are not cached.
        channel = guild.get_channel_or_thread(venue.channel)
        channel = channel or await twice_if_broken(partial(guild.fetch_channel, venue.channel))
        if problem := why_cannot_post(channel, granted_in(channel)):
            raise CannotPostError(problem)
        return isinstance(channel, discord.Thread) and channel.archived

    async def send_once(
        self, venue: Venue, content: Content, *, unsure: bool, since: float | None = None
    ) -> int | None:
        """Send the one message about this subject. None if it was sent before, and is deleted.

        Say `unsure` if an earlier try may have succeeded, and if it is known, `since` when.
        """
        found = await self.find(venue, content.subject, since) if unsure else []
        sent = found[0] if found else await self.send(venue, content, nonce=content.subject)
        return sent.message if sent else None

    async def send(self, venue: Venue, content: Content, nonce: str = "") -> Sent | None:
        """For a few minutes, Discord answers a repeated nonce with the earlier message.

        Returns None if that message has been deleted. Nobody is pinged in their quiet hours.
        """
        now = self.clock.now()
        awake = [u for u in content.pings if not await self.preferences.quiet_until(u, now)]
        content = content._replace(pings=awake)
        nonce = nonce or secrets.token_hex(8)
        notifies = bool(content.pings and content.notification)

        async def send(screen: Screen) -> Sent:
            if notifies:
                screen = replace(screen, parts=[content.notification, *screen.parts])
            form = ClassicLayout if notifies else Layout
            layout = form(screen, spoken=content.spoken, marks=_marks(content))
            message = await self._channel(venue).send(
                layout.content,
                view=layout,  # type: ignore[call-overload]  # It expects no content beside a Layout.
                files=layout.files,
                nonce=nonce,
                allowed_mentions=_mentions(content.pings),
                silent=not content.pings,
            )
            if isinstance(layout, ClassicLayout) and not layout.whole:
                await self.edit(venue, message.id, content)
            return Sent(message.id, _revision(message, content.subject) or content.revision)

        try:
            return await self._call(send, venue, content)
        except discord.NotFound as error:
            if error.code != Code.MESSAGE_GONE:
                raise
            return None

    async def edit(self, venue: Venue, message: int, content: Content) -> bool:
        """Returns False if the message is gone, or can no longer be edited."""

        # Always Components V2, the one form that any post can be edited into.
        async def edit(method: Callable[..., Awaitable[object]], screen: Screen) -> bool:
            screen = ping.mentioning(screen, content.pings)
            layout = Layout(screen, spoken=content.spoken, marks=_marks(content))
            await method(
                content=None,
                embeds=[],  # Discord may have added a link's preview to a classic post.
                view=layout,
                attachments=layout.files,
                allowed_mentions=_mentions(content.pings),  # kept, and not notified again
            )
            return True

        if handle := self.handles.get(message):
            # Discord may refuse by a token what it takes by the channel, so keep the picture.
            with suppress(discord.HTTPException):
                by_token = partial(edit, handle.edit_original)
                return await self.client.uploads.send_whole(by_token, content.screen)
            self.handles.drop(message)
        try:
            return await self._call(
                partial(edit, self._message(venue, message).edit), venue, content
            )
        except discord.HTTPException as error:
            closed = (Code.THREAD_ARCHIVED, Code.TOO_MANY_EDITS, Code.NOT_AUTHOR)
            if error.code not in (Code.MESSAGE_GONE, *closed):
                raise
        return False

    async def delete(self, venue: Venue, message: int) -> None:
        if handle := self.handles.get(message):
            self.handles.drop(message)
            with suppress(discord.HTTPException):
                return await twice_if_broken(handle.delete)
        return await twice_if_broken(self._message(venue, message).delete)

    async def find(self, venue: Venue, subject: str, since: float | None = None) -> list[Sent]:
        """The messages about a subject, among the channel's latest or else the first `since` then.

        A nonce prevents a duplicate for only a few minutes, so after downtime this is the only way.
        """
        after = datetime.fromtimestamp(since - CLOCK_ERROR, UTC) if since else None

        async def look() -> list[Sent]:
            return [
                Sent(message.id, revision)
                async for message in self._channel(venue).history(limit=LOOK_BACK, after=after)
                if message.author == self.client.user and not message.flags.ephemeral
                if (revision := _revision(message, subject)) is not None
            ]

        if may_read_history(self.client.cached_channel(venue.guild, venue.channel)):
            with suppress(discord.Forbidden):
                return await twice_if_broken(look)
        return []

    async def _call(
        self, call: Callable[[Screen], Awaitable[T]], venue: Venue, content: Content
    ) -> T:
        return await self.client.uploads.send(call, content.screen, venue.guild, content.in_words)

    def _channel(self, venue: Venue) -> discord.abc.Messageable:
        cached = self.client.cached_channel(venue.guild, venue.channel)
        if isinstance(cached, discord.abc.Messageable):
            return cached
        return self.client.get_partial_messageable(venue.channel)

    def _message(self, venue: Venue, message: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(venue.channel).get_partial_message(message)


def _mentions(users: Sequence[int]) -> discord.AllowedMentions:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user) for user in users]
    return mentions


def _marks(content: Content) -> tuple[int, ...]:
    return (
        (FIRST_REVISION + content.revision, hashed_id(content.subject)) if content.subject else ()
    )


def _revision(message: discord.Message, subject: str) -> int | None:
    """The revision that a message shows, if it is about this subject."""
    match message.components:
        case [discord.Container(id=int(mark)) | discord.ActionRow(id=int(mark)) as first, *_]:
            if getattr(first.children[0], "id", None) == hashed_id(subject):
                return mark - FIRST_REVISION
    return None
