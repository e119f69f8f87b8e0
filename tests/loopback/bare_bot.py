"""A discord.py bot that only acknowledges: the least that answering an interaction can cost.

`/sow` posts a button to press, and every press is deferred.
"""

import os
import sys

import discord
from discord import app_commands, ui


class BareBot(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(sow)

    async def setup_hook(self):
        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.defer()


@app_commands.command(description="Post a button.")
async def sow(interaction: discord.Interaction):
    view = ui.LayoutView().add_item(ui.ActionRow(ui.Button(label="Press", custom_id="press")))
    view.stop()
    await interaction.response.send_message(view=view)


if __name__ == "__main__":
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        sys.exit("The bare bot runs only against the loopback Discord: start it with BotProcess.")
    BareBot().run(os.environ["DISCORD_TOKEN"])
