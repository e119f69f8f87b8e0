"""The Log button and /export: what has been played."""

import json

import discord
from discord import app_commands

from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.games.catalog import GAMES
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button, Download, Press, Screen
from bot.kit.text import paginate
from bot.runtime.language import N_, tr
from bot.screens import post
from bot.screens.seasons import SEASONS
from bot.table.model import Table
from cogs.base import Cog

PAGE_LIMIT = 3800


class RecordsCog(Cog):
    @app_commands.command(
        description=N_("Download a finished Season, hands and shuffle included."), extras=ANYWHERE
    )
    @app_commands.describe(season=N_("Which Season of the Match; the latest if you leave it out"))
    async def export(
        self,
        interaction: discord.Interaction,
        season: app_commands.Range[int, 1, 9999] | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            table = await self.core.seasons.latest(request.user, request.place, season)
            await self._export(request, table)

    @pressed("export")
    async def press_export(self, request: Request, press: Press) -> None:
        await self._export(request, await self.core.seasons.finished(press.table, int(press.arg)))

    @pressed("log")
    async def press_log(self, request: Request, press: Press) -> None:
        season, *page = map(int, press.arg.split())
        table = await self.core.seasons.finished_or_current(press.table, season)
        assert table.match
        paragraphs = GAMES[table.game].log(table.match.view(None), post.names(table))
        pages = paginate(paragraphs or [tr("Nobody has moved yet.")], PAGE_LIMIT)
        shown = min(page[0], len(pages) - 1) if page else len(pages) - 1
        turning = [
            Button(label, "log", f"{season} {to}")
            for label, to in ((tr("Earlier"), shown - 1), (tr("Later"), shown + 1))
            if 0 <= to < len(pages)
        ]
        await request.show(post.aside(table, [pages[shown], turning]))

    async def _export(self, request: Request, table: Table) -> None:
        assert table.match
        if not request.can_attach:
            raise RefusalError(tr("I lack the **Attach Files** permission here, which that needs."))
        await self.core.seasons.disclose(table)
        # A record has one name for each chair, so it lists everyone who sat there.
        occupants = [
            " / ".join([*(former.name for former in table.occupied_before(chair)), seat.name])
            for chair, seat in enumerate(table.seats)
        ]
        record = table.match.record(occupants)
        content = json.dumps(record, ensure_ascii=False, indent=1).encode()
        title = GAMES[table.game].title
        heading = SEASONS.about(table.game, "export", game=title, number=table.season)
        use = tr("`root-rivals replay` shows it, and checks every card against the shuffle's seed.")
        about = f"**{heading}.** {use}"
        await request.tell(Screen([about, Download(f"{table.game}-{table.season}.json", content)]))
