"""The calls to Discord that send, edit, find and delete a table's post."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

import discord

from bot.chat.client import Client
from bot.chat.components import ClassicLayout, Layout
from bot.chat.errors import Code, is_file_refused
from bot.chat.interaction_tokens import MessageHandle
from bot.chat.permissions import granted_in, may_read_history, why_cannot_post
from bot.chat.posts.content import Content
from bot.chat.posts.plan import Sent
from bot.chat.uploads import has_files
from bot.kit.screen import Press, Screen
from bot.runtime.expiring import Expiring
from bot.screens import ping
from bot.store.posts import Post
from bot.table.model import Table, Venue

T = TypeVar("T")

# The id of a post's first component is MARK plus the table's revision, so it says what it shows.
MARK = 1000
LOOK_BACK = 100  # messages


class CannotPostError(Exception):
    """The bot knows, without trying, that it may not post in a table's venue."""


@dataclass
class PostSender:
    client: Client
    handles: Expiring[MessageHandle]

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
        channel = channel or await guild.fetch_channel(venue.channel)
        if problem := why_cannot_post(channel, granted_in(channel)):
            raise CannotPostError(problem)
        return isinstance(channel, discord.Thread) and channel.archived

    async def send(self, table: Table, post: Post, content: Content) -> Sent:
        """Send the message that follows `post`. Its nonce makes a repeated send harmless."""
        pings = content.pings if post.call != table.call else []

        async def send(screen: Screen) -> Sent:
            if pings:
                screen = replace(screen, parts=[content.notification, *screen.parts])
            form = ClassicLayout if pings else Layout
            layout = form(screen, spoken=content.spoken, mark=MARK + table.revision)
            message = await self._channel(table.venue).send(
                layout.content,
                view=layout,  # type: ignore[call-overload]  # It expects no content beside a Layout.
                files=layout.files,
                nonce=f"{table.id}-{post.serial}",
                allowed_mentions=_mentions(pings),
                silent=not pings,
            )
            sent = Sent(message.id, _revision(message) or table.revision)
            if isinstance(layout, ClassicLayout) and not layout.whole:
                await self.edit(table, sent.message, content)
            return sent

        return await self._deliver(send, table, content)

    async def edit(self, table: Table, message: int, content: Content) -> bool:
        """Returns False if the message is gone, or its thread has just been archived."""

        async def edit_by(method: Callable[..., Awaitable[object]]) -> bool:
            # Always Components V2, the one form that any post can be edited into.
            async def edit(screen: Screen) -> bool:
                screen = ping.mentioning(screen, content.pings)
                layout = Layout(screen, spoken=content.spoken, mark=MARK + table.revision)
                await method(
                    content=None,
                    view=layout,
                    attachments=layout.files,
                    allowed_mentions=_mentions(content.pings),  # kept, and not notified again
                )
                return True

            return await self._deliver(edit, table, content)

        if handle := self.handles.get(message):
            with suppress(discord.HTTPException):
                return await edit_by(handle.edit_original)
            self.handles.drop(message)
        try:
            return await edit_by(self._channel(table.venue).get_partial_message(message).edit)
        except discord.HTTPException as error:
            if error.code not in (Code.MESSAGE_GONE, Code.THREAD_ARCHIVED):
                raise
        return False

    async def delete(self, venue: Venue, message: int) -> None:
        if handle := self.handles.get(message):
            self.handles.drop(message)
            with suppress(discord.HTTPException):
                return await handle.delete()
        return await self._channel(venue).get_partial_message(message).delete()

    async def find(self, table: Table, post: Post) -> list[Sent]:
        """The table's messages that are newer than the recorded one.

        A nonce prevents a duplicate for only a few minutes, so after downtime this is the only way.
        """
        found: list[Sent] = []
        if not may_read_history(self.client.cached_channel(table.venue.guild, table.venue.channel)):
            return found
        with suppress(discord.Forbidden):
            async for message in self._channel(table.venue).history(limit=LOOK_BACK):
                ours = message.author == self.client.user and not message.flags.ephemeral
                revision = _revision(message) if ours and message.id > (post.message or 0) else None
                if revision and _table_of(message) == table.id:
                    found.append(Sent(message.id, revision))
        return found

    def _channel(self, venue: Venue) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(venue.channel)

    async def _deliver(
        self, call: Callable[[Screen], Awaitable[T]], table: Table, content: Content
    ) -> T:
        """Make the call. If Discord refuses the picture, make it again in words."""
        try:
            return await call(content.screen)
        except discord.HTTPException as error:
            if not (has_files(content.screen) and is_file_refused(error)):
                raise
            self.client.upload_limits.note(table.venue.guild, error)
            return await call(content.in_words(error.code == Code.MISSING_PERMISSION))


def _mentions(users: list[int]) -> discord.AllowedMentions:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user) for user in users]
    return mentions


def _revision(message: discord.Message) -> int | None:
    mark: int | None = getattr(message.components[0], "id", None) if message.components else None
    return mark - MARK if mark and mark > MARK else None


def _table_of(message: discord.Message) -> str | None:
    for item in discord.ui.LayoutView.from_message(message).walk_children():
        if isinstance(item, discord.ui.Button) and (press := Press.parse(item.custom_id or "")):
            return press.table
    return None
