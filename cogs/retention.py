"""Noting the servers that add and remove the bot, for the retention of their data."""

import discord
from discord.ext import commands

from cogs.base import Cog


class RetentionCog(Cog):
    @commands.Cog.listener()
    @commands.Cog.listener("on_guild_available")  # if it joined while the gateway was down
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.app.client.is_ready():  # The first sweep notes those that come earlier.
            await self.app.retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.app.retention.left(guild.id)
