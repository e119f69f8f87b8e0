"""/help and /games: finding a game, and finding a table."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.permissions import lacking_to_post
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button, Press
from bot.kit.text import lines
from bot.runtime.language import N_, tr
from bot.screens import directory, hub
from bot.screens.past import past_screen
from bot.services.features import Spot
from bot.table.choices import ServerSettings
from bot.table.model import Table
from cogs.base import Cog

IN_THE_HUB = 2  # of a person's tables, and of others'


class HubCog(Cog):
    @app_commands.command(
        description=N_("See all the games, and play or learn one."), extras=ANYWHERE
    )
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_hub(request, Press("hub"))

    @app_commands.command(
        description=N_("List your tables, and tables with a free chair."), extras=ANYWHERE
    )
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_games(request, Press(buttons.MY_GAMES.verb))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.core.hub.welcome(guild)

    @pressed(buttons.ALL_GAMES.verb)
    async def press_hub(self, request: Request, press: Press) -> None:
        tables = await self.core.directory.first_of_each(request, IN_THE_HUB)
        screen = await self.core.hub.screen(
            pictures=await request.wants_pictures(),
            mine=directory.in_brief(tables),
            manager=request.in_server and request.manager,
        )
        await request.show(screen)

    @pressed(hub.LEARN.verb)
    async def press_learn(self, request: Request, press: Press) -> None:
        await request.show(hub.learn_screen(self.core.hub.games))

    @pressed("hub-play")
    async def press_play(self, request: Request, press: Press) -> None:
        wanted = await request.wants_pictures()
        cover = await self.core.hub.picture(GAMES[press.arg].cover) if wanted else None
        try:
            here = await self._table_here(request)
        except RefusalError as why:
            await request.show(hub.only_privately(press.arg, cover, str(why)))
        else:
            await request.show(hub.ways_to_play(press.arg, cover, here, request.user))

    @pressed(hub.POST.verb)
    async def press_post(self, request: Request, press: Press) -> None:
        if not request.manager:
            raise RefusalError(tr("Posting the hub needs **Manage Server**."))
        request.require_can_post()
        async with self.core.languages.of_server(request.guild):
            await self.core.hub.post(request.venue)
        await request.show(hub.POSTED)

    @pressed(buttons.MY_GAMES.verb)
    async def press_games(self, request: Request, press: Press) -> None:
        await self._list(request, press, mine=True)

    @pressed(buttons.OPEN_TABLES.verb)
    async def press_open_tables(self, request: Request, press: Press) -> None:
        await self._list(request, press, mine=False)

    @pressed(buttons.PAST_MATCHES.verb)
    async def press_past(self, request: Request, press: Press) -> None:
        await request.show(past_screen(await self.core.directory.past(request), request.values))

    async def _table_here(self, request: Request) -> Table | None:
        """Refuses where there can be no public play."""
        if not request.in_server:
            raise RefusalError(directory.NO_SERVER)
        request.require_can_post()
        here = await self.core.chooser.table_here(request.interaction)
        if here is None:
            _require_place_to_play(request, await self.core.choices.of_server(request.guild))
        return here

    async def _list(self, request: Request, press: Press, *, mine: bool) -> None:
        start = int(press.arg or 0)
        entries, more = await self.core.directory.page(request, start, directory.PAGE, mine=mine)
        note = directory.what_is_missing(entries, mine=mine, in_server=request.in_server)
        if start:
            note = None if entries else tr("There are no more tables on this page.")
        elif mine and request.in_server:
            others = await self.core.features.lines(Spot.MY_GAMES, request.guild, request.user)
            note = lines(*others) or note
        turning = [Button(tr("More"), press.verb, str(start + directory.PAGE))] if more else []
        offers = [buttons.PAST_MATCHES] if mine else []
        if request.in_server:
            offers += [buttons.OPEN_TABLES] if mine else []
            offers += self.core.features.menus.server_buttons
        await request.show(directory.page_screen(entries, note, [*turning, *offers]))


def _require_place_to_play(request: Request, settings: ServerSettings) -> None:
    """A hub may be pinned among announcements. Tables open there only if the server plays there."""
    request.require_play_allowed(settings)
    interaction = request.interaction
    read_only = lacking_to_post(interaction.channel, interaction.permissions).value
    if read_only and not request.existing(settings.channels):
        raise RefusalError(
            tr("This channel is for reading. For friends, type `/help` where you can talk.")
        )
