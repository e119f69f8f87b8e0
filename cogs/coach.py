"""/hint, /review and /replay, and their buttons."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands

from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.learning import coach
from bot.features.learning.feature import Learning
from bot.features.learning.replay import replay_screen
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.kit.text import joined
from bot.runtime.language import N_, tr
from bot.runtime.pool import OverloadedError
from bot.runtime.searching import hints
from bot.runtime.workers import OneAtATimeError
from bot.screens import post
from bot.screens.directory import TYPED
from bot.screens.hand import STALE
from bot.table import moves
from bot.table.model import Table
from cogs.base import FeatureCog
from engine.randomness import derive

T = TypeVar("T")

_Season = app_commands.Range[int, 1, 9999]
_WHICH_SEASON = N_("Which Season or game of the Match; the latest if you leave it out")


class CoachCog(FeatureCog[Learning]):
    @app_commands.command(
        description=N_("See the best moves for your Turn, and give up rating gains."),
        extras=ANYWHERE,
    )
    async def hint(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_hint(request, None)

    @app_commands.command(
        description=N_("Go over your Turns in a finished Season with the coach."), extras=ANYWHERE
    )
    @app_commands.describe(season=_WHICH_SEASON)
    async def review(self, interaction: discord.Interaction, season: _Season | None = None) -> None:
        async with self.answering(interaction) as request:
            table = await self.core.seasons.latest(request.user, request.place, season, own=True)
            await self._review(request, table)

    @app_commands.command(
        description=N_("Step through a finished game, move by move."), extras=ANYWHERE
    )
    @app_commands.describe(season=_WHICH_SEASON)
    async def replay(self, interaction: discord.Interaction, season: _Season | None = None) -> None:
        async with self.answering(interaction) as request:
            table = await self.core.seasons.latest(request.user, request.place, season)
            await self._replay(request, table)

    @pressed("review")
    async def press_review(self, request: Request, press: Press) -> None:
        season, *chair = map(int, press.arg.split())
        await self._review(request, await self.core.seasons.finished(press.table, season), *chair)

    @pressed("replay")
    async def press_replay(self, request: Request, press: Press) -> None:
        season, *rest = (*press.arg.split(), *request.values)
        table = await self.core.seasons.finished(press.table, int(season))
        await self._replay(request, table, int(rest[-1]) if rest else 0)

    @pressed("hint")
    async def press_hint(self, request: Request, press: Press | None) -> None:
        """A press in the hand means that a shared device has been passed already."""
        async with self.core.hands.at_table(request) as table:
            moves.require_hint(table, request.user)
        assert table.match
        chair, asked = table.chair_for(request.user), (table.id, table.turn)
        if press and (press.table, press.turn) != asked:
            await self.core.hands.show(request, table, note=STALE)
            return
        if (not press or press.arg == TYPED) and (
            len(table.chairs_of(request.user)) > 1 or table.seats[chair].guest
        ):
            await request.show(coach.pass_screen(table, chair))
            return

        seed = derive(table.secret, "hint", table.turn)
        search = partial(hints, table.game, table.match.view(chair), seed, table.opposition)
        advised = await self._think(request, search)
        # The table was unlocked during the search, and may have moved on.
        async with self.core.hands.at_table(request) as table:
            current = (table.id, table.turn) == asked
            table.hinted |= current
        if current:
            await request.show(coach.hint_screen(table, chair, advised[: coach.HINTED_MOVES]))
        else:
            await self.core.hands.show(request, table, note=STALE)

    async def _review(self, request: Request, table: Table, chair: int | None = None) -> None:
        assert table.match
        game, replay = GAMES[table.game], buttons.replay(table.season)
        if game.review is None:
            covered = joined(other.title for other in GAMES.values() if other.review)
            message = tr(
                "The coach reviews only {games}. You can watch this one again, though.",
                games=covered,
            )
            raise RefusalError(message, replay, table=table.id)
        movers = await self.core.seasons.movers(table)
        chairs = coach.reviewable_chairs(table, request.user, movers)
        if not chairs:
            message = tr(
                "I have no Turns of yours from this one to review. You can watch it, though."
            )
            raise RefusalError(message, replay, table=table.id)
        chair = chair if chair is not None and chair in chairs else chairs[0]
        judged = await self._think(request, partial(game.review, table.match, chair, 0))
        own = coach.own_turns(table, chair, judged, movers[chair])
        review = coach.Review(table, chair, own, len(judged) - len(own))
        chart = await self.draw(request, review.chart)
        await request.show(review.screen(chart, [other for other in chairs if other != chair]))

    async def _replay(self, request: Request, table: Table, at: int = 0) -> None:
        assert table.match
        history = await asyncio.to_thread(table.match.public_history)
        names = post.picture_names(table, history[at])
        picture = await self.draw(request, partial(GAMES[table.game].picture, history[at], names))
        await request.show(replay_screen(table, history, at, picture))

    async def _think(self, request: Request, work: Callable[[], T]) -> T:
        try:
            return await self.core.workers.think(work, request.user)
        except OneAtATimeError:
            message = tr("I am still working on your last request. Ask again once it has arrived.")
            raise RefusalError(message) from None
        except OverloadedError:
            message = tr(
                "The coach is busy just now, and nothing has changed. Ask again in a moment."
            )
            raise RefusalError(message) from None
