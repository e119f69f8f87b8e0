"""/stats and /leaderboard."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.standings import screens
from bot.features.standings.card import draw_card
from bot.features.standings.feature import Standings
from bot.features.standings.model import LeaderboardPage, Ranked
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.profile import Profile
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, tr
from bot.screens.boards import OWN_PAGE
from bot.table.model import Person
from bot.table.names import FALLBACK_NAME
from bot.table.opening import RequestedOptions
from cogs.base import FeatureCog


class StandingsCog(FeatureCog[Standings]):
    async def cog_load(self) -> None:
        boards = self.core.features.menus.boards
        more = (app_commands.Choice(name=str(board.label), value=board.arg) for board in boards)
        app_commands.choices(game=[*GAME_CHOICES, *more])(self.leaderboard)

    @app_commands.command(
        description=N_("Seasons, trophies and ratings on this server."), extras=ANYWHERE
    )
    @app_commands.describe(member=N_("Yours, unless you pick someone else"))
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as request:
            person = Person(member.id, member.display_name) if member else request.person
            await self._show_stats(request, person)

    @app_commands.command(description=N_("This server's best gardeners."))
    @app_commands.describe(game=N_("Root Rivals, unless you pick another"))
    async def leaderboard(self, interaction: discord.Interaction, game: str = DEFAULT_GAME) -> None:
        async with self.answering(interaction) as request:
            await self.press_leaderboard(request, Press("", arg=game))

    @pressed("stats")
    async def press_stats(self, request: Request, press: Press) -> None:
        await self._show_stats(request, request.person)

    @pressed(screens.MORE.verb)
    async def press_more(self, request: Request, press: Press) -> None:
        games = await self._games(request, user := int(press.arg))
        await request.show(screens.records_screen(games, own=user == request.user))

    @pressed("leaderboard")
    async def press_leaderboard(self, request: Request, press: Press) -> None:
        game, _, page = (press.arg or request.values[0]).partition(" ")
        boards = self.core.features.menus.boards
        if game not in GAMES:
            verb = next((board.verb for board in boards if board.arg == game), "")
            await self.core.router.forward(request, Press(verb))
            return
        wanted = None if page == OWN_PAGE else int(page or 0)
        board = await self._board(request, game, wanted)
        await request.show(screens.leaderboard_screen(board, request.user, boards))

    @pressed("ratings")
    async def press_ratings(self, request: Request, press: Press) -> None:
        await request.tell(screens.ratings_screen())

    @pressed(screens.RIVALS.verb)
    async def press_rivals(self, request: Request, press: Press) -> None:
        games = await self.feature.of(request.user, request.home_guild)
        await request.show(screens.rivals_screen(games))

    @pressed("play-rival")
    async def play_rival(self, request: Request, press: Press) -> None:
        requested = RequestedOptions(press.arg, rival=request.values[0])
        table = await self.core.opening.sow_apart(request.home_guild, request.person, requested)
        await self.core.hands.show(request, table)

    @pressed("share-stats")
    async def share_stats(self, request: Request, press: Press) -> None:
        guild, user = self.core.members.server_of(request), int(press.arg)
        name = (await self.core.members.names(guild, [user])).get(user, FALLBACK_NAME)
        if name is None:
            raise RefusalError(tr("They no longer play on this server, so I can't share that."))
        async with self.core.languages.of_server(guild):
            stats = await self._stats(request, Person(user, name), None)
        if stats.blank:
            raise RefusalError(tr("Those stats have been deleted since."))
        await self.core.sharing.share(request, partial(screens.shared_stats, stats))

    @pressed("share-board")
    async def share_board(self, request: Request, press: Press) -> None:
        game, page = press.arg.split()
        board = await self._board(request, game, int(page))
        screen = partial(screens.shared_leaderboard, board, request.user)
        await self.core.sharing.share(request, screen)

    async def _board(self, request: Request, game: str, page: int | None) -> LeaderboardPage:
        guild = self.core.members.server_of(request)
        return await self.feature.board(guild, game, request.user, page)

    async def _show_stats(self, request: Request, person: Person) -> None:
        if person.id != request.user and not request.in_server:
            raise RefusalError(
                tr("Play outside a server is private. Ask me in a server you share.")
            )
        stats = await self._stats(request, person, request.user)
        await request.show(screens.stats_screen(stats, in_server=request.in_server))

    async def _games(self, request: Request, user: int) -> dict[str, Ranked]:
        if not request.in_server:
            return await self.feature.of(request.user, 0)
        return await self.feature.stats(self.core.members.server_of(request), user)

    async def _stats(self, request: Request, person: Person, viewer: int | None) -> screens.Stats:
        guild, user, members = request.home_guild, person.id, self.core.members
        games = await self._games(request, user)
        # A profile follows its person across servers, so only their own servers may see it.
        stranger = user != request.user and not (await members.names(guild, [user])).get(user)
        profile = Profile() if stranger else await self.core.features.profile(guild, user, viewer)
        stats = screens.Stats(person, games, profile)
        drawing = partial(draw_card, person.name, games, profile.figures, profile.titles)
        return stats if stats.blank else stats._replace(card=await self.draw(request, drawing))
