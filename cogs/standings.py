"""/stats and /leaderboard."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.daily import board_screens as daily_boards
from bot.features.standings import screens
from bot.games.catalog import DEFAULT_GAME
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, tr
from bot.table.model import Person
from cogs.base import Cog

_DAILY = app_commands.Choice(name=str(buttons.DAILY.label), value=screens.DAILY)


class StandingsCog(Cog):
    @app_commands.command(description=N_("Seasons, trophies and ratings on this server."))
    @app_commands.describe(member=N_("Yours, unless you pick someone else"))
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as request:
            person = Person(member.id, member.display_name) if member else request.person
            await self._show_stats(request, person)

    @app_commands.command(description=N_("This server's best gardeners."))
    @app_commands.describe(game=N_("Root Rivals, unless you pick another"))
    @app_commands.choices(game=[*GAME_CHOICES, _DAILY])
    async def leaderboard(self, interaction: discord.Interaction, game: str = DEFAULT_GAME) -> None:
        async with self.answering(interaction) as request:
            await self.press_leaderboard(request, Press("", arg=game))

    @pressed("stats")
    async def press_stats(self, request: Request, press: Press) -> None:
        await self._show_stats(request, request.person)

    @pressed("leaderboard")
    async def press_leaderboard(self, request: Request, press: Press) -> None:
        game, _, page = (press.arg or request.values[0]).partition(" ")
        if game == screens.DAILY:
            await self._show_daily(request, "day", self.app.daily.today(), 0)
            return
        wanted = None if page == screens.OWN_PAGE else int(page or 0)
        board = await self.app.boards.board(self._server(request), game, request.user, wanted)
        await request.show(screens.leaderboard_screen(board, request.user))

    @pressed("daily-board")
    async def press_daily_board(self, request: Request, press: Press) -> None:
        span, number, page = press.arg.split()
        wanted = None if page == screens.OWN_PAGE else int(page)
        await self._show_daily(request, span, int(number), wanted)

    @pressed("ratings")
    async def press_ratings(self, request: Request, press: Press) -> None:
        await request.tell(screens.ratings_screen())

    @pressed("share-stats")
    async def share_stats(self, request: Request, press: Press) -> None:
        if not (games := await self.app.boards.stats(self._server(request), int(press.arg))):
            raise RefusalError(tr("Those stats have been deleted since."))
        titles = await self.app.store.tournaments.titles(int(press.arg), request.guild)
        await self.app.sharing.share(request, partial(screens.shared_stats, games, titles))

    @pressed("share-board")
    async def share_board(self, request: Request, press: Press) -> None:
        game, page = press.arg.split()
        board = await self.app.boards.board(self._server(request), game, request.user, int(page))
        await self.app.sharing.share(
            request, partial(screens.shared_leaderboard, board, request.user)
        )

    async def _show_daily(self, request: Request, span: str, number: int, page: int | None) -> None:
        """`number` is that of a day or a month, as `span` says."""
        boards, guild, today = self.app.daily_boards, self._server(request), self.app.daily.today()
        if span == "day":
            ranking = await boards.day(guild, number, request.user, page)
            screen = daily_boards.day_screen(ranking, number, await boards.par(number), today)
        else:
            ranking = await boards.month(guild, number, request.user, page)
            winners = await boards.winners(guild, self.app.clock.now())
            screen = daily_boards.month_screen(ranking, number, winners, today)
        await request.show(screen)

    async def _show_stats(self, request: Request, person: Person) -> None:
        if request.in_server:
            games = await self.app.boards.stats(self._server(request), person.id)
            titles = await self.app.store.tournaments.titles(person.id, request.guild)
            await request.show(screens.stats_screen(person, games, titles))
        elif person.id == request.user:
            games = await self.app.standings.of(request.user, request.home_guild)
            await request.show(screens.private_stats(games))
        else:
            raise RefusalError(
                tr("Play outside a server is private. Ask me in a server you share.")
            )

    def _server(self, request: Request) -> int:
        """Also notes that the asker is in it, so one who has just returned sees their place."""
        if not request.in_server:
            raise RefusalError(tr("Each server has its own standings. Ask me in one."))
        self.app.members.seen(request.guild, request.person)
        return request.guild
