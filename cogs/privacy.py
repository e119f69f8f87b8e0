"""/forget, and noting the servers that add and remove the bot, whose data is kept for a while."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.errors import REFUSALS
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, EVEN_IF_BARRED, pressed
from bot.kit.phrases import Message
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Press, Screen, Style
from bot.kit.stored import CORE, declaration
from bot.kit.text import lines
from bot.runtime.language import N_, lazy, tr, tr_n
from bot.services.features import Features
from bot.store.errors import StoreError
from cogs.base import Cog

log = logging.getLogger(__name__)

DELETE = Button(lazy("Delete my data"), "forget", style=Style.DANGER)


class PrivacyCog(Cog):
    @app_commands.command(
        description=N_("Delete everything that I have stored about you."),
        extras=ANYWHERE | EVEN_IF_BARRED,
    )
    async def forget(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await request.show(_question(self.core.features))

    @pressed("forget", even_if_barred=True)
    async def press_forget(self, request: Request, press: Press) -> None:
        try:
            await self.core.retention.forget_person(request.user)
        except (StoreError, *REFUSALS) as error:
            # The usual "that did not happen" would be untrue of a deletion half done.
            log.warning("A deletion was cut short: %s", error)
            message = tr(
                "I was interrupted, and some of your data is still here. Try again shortly."
            )
            raise RefusalError(message, DELETE) from None
        await request.show(
            lines(
                tr("Your data is deleted. If you play again, you start afresh."),
                self._backup_note(),
                self._bar_note(request),
            )
        )

    @commands.Cog.listener()
    @commands.Cog.listener("on_guild_available")  # if it joined while the gateway was down
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.core.client.is_ready():  # The first sweep notes those that come earlier.
            await self.core.retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.core.retention.left(guild.id)

    def _backup_note(self) -> str:
        if (days := self.core.database.backup_days) is None:
            return tr("-# If my host keeps backups, it stays in those until they are deleted.")
        return tr_n(
            "-# It stays in my backups for {count} more day.",
            "-# It stays in my backups for {count} more days.",
            days,
        )

    def _bar_note(self, request: Request) -> str | None:
        reason = self.core.bars.why_barred(request.interaction.guild_id or 0, request.user)
        return (
            None
            if reason is None
            else tr("-# This server's bar stays, with your id and its reason.")
        )


def _question(features: Features) -> Screen:
    names = [CORE, *(feature.name for feature in features)]
    deleted = [Message(line).filled({}) for name in names for line in declaration(name).forget]
    return Screen(
        [
            lines(
                "### " + tr("Delete your data?"),
                tr("On every server, and for good:"),
                *(f"- {each}" for each in deleted),
            ),
            "-# " + tr("Messages already posted stay on Discord."),
            [DELETE, Button(tr("Keep it"), "dismiss")],
        ],
        Accent.CLAY,
    )
