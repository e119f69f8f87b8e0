"""The connection to Discord, and what its cache knows."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import discord
from discord import app_commands
from discord.abc import GuildChannel
from discord.ext import commands

from bot.chat.calls import LONGEST_RATE_LIMIT
from bot.chat.pacing import Pacer
from bot.chat.permissions import granted_in, invitation
from bot.chat.router import Router
from bot.chat.uploads import Uploads
from bot.runtime.shards import ALL, Shards, shard_of
from bot.table.model import Venue

log = logging.getLogger(__name__)


class Lifecycle(Protocol):
    async def start(self) -> None:
        """Called after logging in, before any event can come."""

    def resume(self) -> None:
        """Called once, when every shard is first ready."""

    def reconnected(self, shard: int) -> None:
        """Called when a shard that had lost the gateway has it again."""

    async def stop(self) -> None:
        """Called before disconnecting."""


class Tree(app_commands.CommandTree["Client"]):
    def add_command(self, command: Any, /, **options: Any) -> None:
        # A group's `guild_only` sets only an old field, which Discord ignores beside `contexts`.
        if command.guild_only:
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
        super().add_command(command, **options)

    async def interaction_check(self, interaction: discord.Interaction["Client"], /) -> bool:
        return await self.client.router.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Client"], error: app_commands.AppCommandError, /
    ) -> None:
        """Reports what fails before a handler runs, such as an outdated command or a flood."""
        await self.client.router.report(interaction, getattr(error, "original", error))


class Client(commands.AutoShardedBot):
    def __init__(
        self,
        lifecycle: Lifecycle,
        router: Router,
        pacer: Pacer,
        shards: Shards | None,
        wait_to_identify: Callable[[], Awaitable[None]],
    ) -> None:
        """Without `shards` it runs as many as Discord advises."""
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Message events show when a post is buried or deleted, and when the bot is mentioned.
            intents=discord.Intents(
                guilds=True, guild_messages=True, dm_messages=True, guild_scheduled_events=True
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            activity=discord.Game("/sow"),
            max_messages=None,
            http_trace=pacer.hook,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
        )
        if shards:
            self.shard_ids, self.shard_count = list(shards.ids), shards.count
        self._shards = shards or ALL
        self._wait_to_identify = wait_to_identify
        self.router = router
        self.uploads = Uploads()
        self._lifecycle = lifecycle
        self._disconnected_shards: set[int] = set()
        self._resumed = False

    async def setup_hook(self) -> None:
        await self._lifecycle.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._shards.alone:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await self._wait_to_identify()

    async def close(self) -> None:
        await self._lifecycle.stop()
        await super().close()

    async def on_ready(self) -> None:
        if not self._resumed:
            self._resumed = True
            assert self.application_id
            invite = invitation(self.application_id)
            log.info("Ready as %s. Invite me to a server: %s", self.user, invite)
            self._lifecycle.resume()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction["Client"]) -> None:
        await self.router.dispatch(interaction)

    # Cogs listen to these as `on_access_changed`, `on_venue_gone` and `on_messages_gone`.
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.dispatch("access_changed", guild.id)

    async def on_guild_channel_update(self, _: object, channel: GuildChannel) -> None:
        self.dispatch("access_changed", channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self.dispatch("access_changed", role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """With no members intent, only the bot's own."""
        self.dispatch("access_changed", member.guild.id)

    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        self.dispatch("venue_gone", Venue(guild=channel.guild.id, channel=channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.dispatch("venue_gone", Venue(guild=event.guild_id, channel=event.thread_id))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        venue = Venue(guild=event.guild_id or 0, channel=event.channel_id)
        self.dispatch("messages_gone", venue, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        venue = Venue(guild=event.guild_id or 0, channel=event.channel_id)
        self.dispatch("messages_gone", venue, event.message_ids)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """Forget a private thread that the bot was put out of, which discord.py would keep."""
        if thread.is_private():
            thread.guild._remove_thread(thread)  # noqa: SLF001 (no public call does it)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._disconnected_shards.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        if shard in self._disconnected_shards:
            self._disconnected_shards.remove(shard)
            self._lifecycle.reconnected(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    @property
    def user_installable(self) -> bool:
        """Whether the application had User Install enabled when the bot logged in."""
        return bool(self.application and self.application.user_integration_config)

    def shard_of(self, guild: int) -> int:
        return shard_of(guild, self.shard_count or 1)

    def hears(self, guild: int) -> bool:
        return self.shard_of(guild) not in self._disconnected_shards

    def reachable(self, guild: int) -> discord.Guild | None:
        """The server, if what the cache says of it is current."""
        server = self.get_guild(guild)
        return server if server and not server.unavailable and self.hears(guild) else None

    def hears_all(self) -> bool:
        return not self._disconnected_shards

    def guild_ids(self) -> list[int]:
        return [guild.id for guild in self.guilds]

    def has_left(self, guild: int) -> bool:
        # Once its shard is ready, a server is in the cache even if it is having an outage.
        known = self._shards.owns(guild) and self.is_ready() and self.hears(guild)
        return known and self.get_guild(guild) is None

    def is_addressed(self, message: discord.Message) -> bool:
        """Whether a message mentions the bot, or the role that Discord names after it."""
        role = message.guild and message.guild.self_role
        # Only a mention in the text counts, since a reply to a post mentions the bot too.
        named = self.user is not None and self.user.id in message.raw_mentions
        return not message.author.bot and (named or role in message.role_mentions)

    def cached_channel(self, guild: int, channel: int) -> GuildChannel | discord.Thread | None:
        """Like `get_channel`, but without searching every server."""
        server = self.get_guild(guild)
        return server.get_channel_or_thread(channel) if server else None

    def may_attach(self, guild: int, channel: int) -> bool:
        """False only if a file is known to be refused."""
        granted = granted_in(self.cached_channel(guild, channel))
        return not self.uploads.are_stopped(guild) and (granted is None or granted.attach_files)
