"""The privacy notice, a person's download, /forget, and noting the servers that come and go."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.errors import REFUSALS
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, EVEN_IF_BARRED, pressed
from bot.core import Core
from bot.kit.refusal import RefusalError
from bot.kit.screen import Download, Press, Screen
from bot.kit.text import lines, when
from bot.runtime.clock import HOUR
from bot.runtime.language import N_, tr
from bot.runtime.quota import Quota
from bot.screens import privacy
from bot.services.downloads import Downloads
from bot.store.errors import StoreError
from cogs.base import Cog

log = logging.getLogger(__name__)

DOWNLOADS_AN_HOUR = 5  # Each reads every table that the person has sat at.


class PrivacyCog(Cog):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._downloads = Downloads(core.store, core.seasons, core.features)
        self._quota = Quota(core.clock, DOWNLOADS_AN_HOUR, HOUR)

    @property
    def _facts(self) -> privacy.PrivacyFacts:
        core = self.core
        return privacy.PrivacyFacts(
            core.features.periods, core.retention.periods, core.database.backup_days, core.contact
        )

    @app_commands.command(
        description=N_("Delete everything that I have stored about you."),
        extras=ANYWHERE | EVEN_IF_BARRED,
    )
    async def forget(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await request.show(privacy.question(self._facts))

    @pressed(privacy.PRIVACY.verb, even_if_barred=True)
    async def press_notice(self, request: Request, press: Press) -> None:
        await request.show(privacy.notice_screen(self._facts, int(press.arg or 0)))

    @pressed(privacy.DOWNLOAD.verb, even_if_barred=True)
    async def press_download(self, request: Request, press: Press) -> None:
        if not request.can_attach:
            raise RefusalError(
                tr("I can't attach files here. Send me `/help` in a direct message, and ask there.")
            )
        if (next_at := self._quota.take(request.user)) is not None:
            raise RefusalError(tr("You can download your data again {when}.", when=when(next_at)))
        about = tr(
            "This is your data, from every server. It leaves out cards in play, deals that are"
            " still secret, and what you share with others, such as a tournament's bracket."
        )
        content = await self._downloads.of(request.user)
        await request.tell(Screen([about, Download("my-data.json", content)]))

    @pressed(privacy.ASK_TO_DELETE.verb, even_if_barred=True)
    async def press_ask(self, request: Request, press: Press) -> None:
        await request.show(privacy.question(self._facts))

    @pressed(privacy.DELETE.verb, even_if_barred=True)
    async def press_forget(self, request: Request, press: Press) -> None:
        try:
            await self.core.retention.forget_person(request.user)
        except (StoreError, *REFUSALS) as error:
            # The usual "that did not happen" would be untrue of a deletion half done.
            log.warning("A deletion was cut short: %s", error)
            message = tr(
                "I was interrupted, and some of your data is still here. Try again shortly."
            )
            raise RefusalError(message, privacy.DELETE) from None
        barred = self.core.bars.is_barred(request.interaction.guild_id or 0, request.user)
        done = tr("Your data is deleted. If you play again, you start afresh.")
        bar = tr("-# This server's bar stays, with your id and its reason.") if barred else None
        await request.show(lines(done, privacy.backup_note(self._facts.backup_days), bar))

    @commands.Cog.listener()
    @commands.Cog.listener("on_guild_available")  # if it joined while the gateway was down
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.core.client.is_ready():  # The first sweep notes those that come earlier.
            await self.core.retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.core.retention.left(guild.id)
