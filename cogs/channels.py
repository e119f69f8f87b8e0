"""What happens in a channel besides commands: talk, mentions, deletions, changes of access."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat.errors import NETWORK_ERRORS
from bot.chat.permissions import granted_in, why_cannot_post
from bot.table.model import Venue
from cogs.base import Cog

GREETING_SECONDS = 60  # The hub is tall, and must not bury a channel.


class ChannelsCog(Cog):
    async def cog_load(self) -> None:
        by_channel = commands.BucketType.channel
        self._greetings = commands.CooldownMapping.from_cooldown(1, GREETING_SECONDS, by_channel)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral or message.author == self.app.client.user:
            return
        self.app.post_watch.message_came(message.channel.id)
        asked = message.guild is None or self.app.client.is_addressed(message)
        if asked and message.guild:
            home = await self.app.gardens.home(message.guild.id)
            channel = self.app.client.cached_channel(message.guild.id, message.channel.id)
            shut_out = why_cannot_post(channel, granted_in(channel))  # A 403 counts toward a ban.
            barred = self.app.moderation.why_barred(message.guild.id, message.author.id) is not None
            # In its home, the Community Garden answers.
            asked = message.channel.id != home and not (shut_out or barred)
        if asked and not self._greetings.update_rate_limit(message):
            await self._greet(message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._messages_went(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._messages_went(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.tables.end_at(Venue(guild=channel.guild.id, channel=channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.app.tables.end_at(Venue(guild=event.guild_id, channel=event.thread_id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.app.posts.retry(event.thread_id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.app.posts.retry(thread.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # With no members intent, only the bot's own.
    async def permissions_changed(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.app.posts.retry(changed.guild.id)
        self.app.announcer.access_changed(changed.guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.app.posts.retry(guild.id)

    async def _greet(self, message: discord.Message) -> None:
        languages, guild, user = self.app.languages, message.guild, message.author.id
        spoken = (await self.app.store.preferences.get(user)).text_only
        async with languages.of_server(guild.id) if guild else languages.of_person(user):
            with suppress(*NETWORK_ERRORS):
                await self.app.hub.post(message.channel, spoken=spoken)

    async def _messages_went(self, channel: int, messages: set[int]) -> None:
        if table_id := self.app.post_watch.messages_went(channel, messages):
            await self.app.tables.post_again(table_id)
