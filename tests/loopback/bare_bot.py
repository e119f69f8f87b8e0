"""A discord.py bot with no game: the least that an interaction, or a move, can cost.

`/sow` posts two buttons. Press is only deferred. Move makes a move's two calls: a private answer,
and an edit of the post with a ready picture.
"""

import os
import sys
from io import BytesIO

import discord
from discord import app_commands, ui

PICTURE = os.urandom(120_000)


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
        if interaction.type is not discord.InteractionType.component:
            return
        if interaction.data["custom_id"] == "Press":
            await interaction.response.defer()
        else:
            await interaction.response.send_message(view=buttons(), ephemeral=True)
            picture = discord.File(BytesIO(PICTURE), "table.jpg")
            view = buttons().add_item(ui.MediaGallery(discord.MediaGalleryItem(picture)))
            await interaction.message.edit(view=view, attachments=[picture])


def buttons():
    row = ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in ("Press", "Move")))
    view = ui.LayoutView().add_item(row)
    view.stop()
    return view


@app_commands.command(description="Post a button.")
async def sow(interaction: discord.Interaction):
    await interaction.response.send_message(view=buttons())


if __name__ == "__main__":
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        sys.exit("The bare bot runs only against the loopback Discord: start it with BotProcess.")
    BareBot().run(os.environ["DISCORD_TOKEN"])
