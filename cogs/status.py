"""/status, for a server's managers and for the bot's owner."""

from collections import Counter
from functools import partial

import discord
from discord import app_commands

from bot.chat.permissions import why_cannot_post_for
from bot.chat.request import Request
from bot.chat.router import EVEN_IF_BARRED, pressed
from bot.features.status import screens
from bot.features.status.chart import draw_weeks
from bot.features.status.feature import StatusReports
from bot.features.status.model import Activity
from bot.features.status.problems import problems
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.refusal import RefusalError
from bot.kit.screen import Part, Picture, Press
from bot.runtime.clock import DAY
from bot.runtime.language import N_, Text, tr
from cogs.base import FeatureCog


class StatusCog(FeatureCog[StatusReports]):
    @app_commands.command(
        description=N_("See how much this server plays, and whether anything is wrong."),
        extras=EVEN_IF_BARRED,
    )
    @app_commands.default_permissions(manage_guild=True)
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            if request.in_server and request.manager:
                await self._show_server(request)
            else:
                await self.press_all(request, Press(screens.ALL_SERVERS.verb))

    @pressed(screens.ALL_SERVERS.verb, even_if_barred=True)
    async def press_all(self, request: Request, press: Press) -> None:
        core, store, today = self.core, self.feature.store, self.feature.today
        if not await core.client.is_owner(request.interaction.user):
            raise RefusalError(tr("`/status` is for a server in which you have **Manage Server**."))
        database, since = core.database, core.clock.now() - DAY
        trouble, backup = await database.trouble(), database.last_backup
        found = screens.database_problems(trouble, backup.error if backup else None)
        if core.contact is None:
            found.append(tr("**Privacy** gives players no contact. Set `ROOT_RIVALS_CONTACT`."))
        errors = Counter(kind for at, kind in core.metrics.recent_errors if at > since)
        upkeep = screens.upkeep(await database.size(), backup, errors)

        names = {guild.id: guild.name for guild in core.client.guilds}
        servers = [(names.get(id_, str(id_)), games) for id_, games in await store.servers(today)]
        activity, page = await store.activity(None, today), int(press.arg or 0)
        chart = await self._chart(request, activity)
        await request.show(screens.owner_screen(activity, chart, found, upkeep, servers, page))

    async def _show_server(self, request: Request) -> None:
        core, store = self.core, self.feature.store
        activity = await store.activity(request.guild, self.feature.today)
        if core.client.has_left(request.guild):
            found: list[Text] = [why_cannot_post_for(request.interaction) or ""]
        else:
            in_play = await store.channels_in_play(request.guild)
            found = [problem async for problem in problems(core, request.venue, in_play)]
        owner = await core.client.is_owner(request.interaction.user)
        chart = await self._chart(request, activity)
        await request.show(screens.server_screen(activity, chart, found, owner=owner))

    async def _chart(self, request: Request, activity: Activity) -> Part:
        words = screens.weeks_in_words(activity.weeks)
        drawn = await self.draw(request, partial(draw_weeks, activity.weeks)) if words else None
        return Picture(f"weeks.{EXTENSION}", drawn, words) if drawn else words
