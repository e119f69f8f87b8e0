"""Noticing what is done to a server's Events."""

import discord
from discord.ext import commands

from bot.features.events.feature import Events
from cogs.base import FeatureCog


class EventsCog(FeatureCog[Events]):
    @commands.Cog.listener("on_scheduled_event_create")
    @commands.Cog.listener("on_scheduled_event_update")
    @commands.Cog.listener("on_scheduled_event_delete")
    async def on_change(self, event: discord.ScheduledEvent, *_: object) -> None:
        self.feature.look_again(event.guild_id)
