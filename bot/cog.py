"""The base of every cog."""

from typing import TYPE_CHECKING

from discord.ext import commands

if TYPE_CHECKING:
    from bot.client import RootRivals


class Cog(commands.Cog):
    def __init__(self, bot: "RootRivals") -> None:
        self.bot = bot

    @classmethod
    async def setup(cls, bot: "RootRivals") -> None:
        """A cog's module ends with `setup = TheCog.setup`, which discord.py calls to load it."""
        await bot.add_cog(cls(bot))
