"""/forget."""

import logging

import discord
from discord import app_commands

from bot.chat.errors import REFUSALS
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Press, Screen, Style
from bot.kit.text import lines
from bot.runtime.language import N_, lazy, tr
from bot.store.errors import StoreError
from cogs.base import Cog

log = logging.getLogger(__name__)

DELETE = Button(lazy("Delete my data"), "forget", style=Style.DANGER)
QUESTION = Screen(
    [
        lazy(
            "### Delete your data?\n"
            "On every server, and for good:\n"
            "- your stats, ratings and preferences\n"
            "- your titles, and your name and place in tournaments\n"
            "- your decks, and your name in Community Gardens\n"
            "- the Matches you played alone, and your daily deals and their streak\n"
            "- your name and your guests' in other Matches, where a rival takes your seat\n"
            "- your name in moderators' logs"
        ),
        lazy(
            "-# Messages already posted stay on Discord, and a server's bar on you stays too."
            " You get no second attempt at today's deal."
        ),
        [DELETE, Button(lazy("Keep it"), "dismiss")],
    ],
    Accent.CLAY,
)


class PrivacyCog(Cog):
    @app_commands.command(description=N_("Delete everything that I have stored about you."))
    async def forget(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await request.show(QUESTION)

    @pressed("forget")
    async def press_forget(self, request: Request, press: Press) -> None:
        try:
            await self.app.retention.forget_person(request.user)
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
                self._bar_note(request),
            )
        )

    def _bar_note(self, request: Request) -> str | None:
        reason = self.app.moderation.why_barred(request.interaction.guild_id or 0, request.user)
        return (
            None
            if reason is None
            else tr("-# This server's bar stays, with your id and its reason.")
        )
