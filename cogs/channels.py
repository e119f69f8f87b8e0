"""What happens in a channel besides commands: talk, mentions, deletions, changes of access."""

import discord
from discord.ext import commands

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
        if message.flags.ephemeral or message.author == self.core.client.user:
            return
        venue = Venue(guild=message.guild.id if message.guild else 0, channel=message.channel.id)
        self.core.posts.watch.message_came(venue.channel)
        asked = not venue.guild or await self._asks_for_hub(message, venue)
        if asked and not self._greetings.update_rate_limit(message):
            await self.core.hub.greet(venue, message.author.id)

    @commands.Cog.listener()
    async def on_messages_gone(self, venue: Venue, messages: set[int]) -> None:
        if table_id := self.core.posts.watch.messages_went(venue.channel, messages):
            await self.core.tables.post_again(table_id)

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.core.tables.end_at(venue)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.core.posts.retry(event.thread_id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.core.posts.retry(thread.id)

    @commands.Cog.listener()
    async def on_access_changed(self, guild: int) -> None:
        self.core.posts.retry(guild)
        self.core.features.look_again(guild)

    async def _asks_for_hub(self, message: discord.Message, venue: Venue) -> bool:
        core = self.core
        if not core.client.is_addressed(message) or core.bars.is_barred(
            venue.guild, message.author.id
        ):
            return False
        if core.hub.is_taken and await core.hub.is_taken(venue.guild, venue.channel):
            return False
        channel = core.client.cached_channel(venue.guild, venue.channel)
        return not why_cannot_post(channel, granted_in(channel))  # A 403 counts toward a ban.
