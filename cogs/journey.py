"""/journey, and the buttons of its map and results."""

from functools import partial
from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.journey import screens
from bot.features.journey.feature import Journey
from bot.features.journey.picture import draw_map
from bot.features.journey.progress import LockedStageError
from bot.features.journey.service import stage_of
from bot.kit.screen import Press
from bot.runtime.language import N_
from cogs.base import FeatureCog


class JourneyCog(FeatureCog[Journey]):
    refusals: ClassVar = {LockedStageError: screens.refusal}

    @app_commands.command(
        description=N_("Travel Eephil's Sixteen: short puzzles to solve alone, for stars."),
        extras=ANYWHERE,
    )
    async def journey(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._show_map(request, "")

    @pressed(screens.JOURNEY.verb)
    async def press_map(self, request: Request, press: Press) -> None:
        await self._show_map(request, next(iter(request.values), press.arg))

    @pressed("journey-play")
    async def press_play(self, request: Request, press: Press, *, again: bool = False) -> None:
        table = await self.feature.service.play(
            request.home_guild, request.person, press.arg, again=again
        )
        await self.core.hands.show(request, table)

    @pressed("journey-again")
    async def press_again(self, request: Request, press: Press) -> None:
        await self.press_play(request, press, again=True)

    async def _show_map(self, request: Request, key: str) -> None:
        progress = await self.feature.service.progress(request.user)
        tables = await self.feature.service.under_way(request.user)
        begun = next((stage_of(table) for table in tables if table.tallies), None)
        stage = progress.open.get(key) or begun or progress.next()
        drawn = await self.draw(request, partial(draw_map, list(screens.stops(progress, stage))))
        await request.show(screens.map_screen(progress, stage, drawn, resumes=stage is begun))
