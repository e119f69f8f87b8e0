"""The base of every cog."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, ClassVar, Generic

import discord
from discord.ext import commands

from bot.chat.chooser import CouldAct
from bot.chat.request import Request
from bot.core import Core
from bot.kit.refusal import RefusalError
from bot.services.features import FeatureT
from bot.table.model import Table


class Cog(commands.Cog):
    def __init__(self, core: Core) -> None:
        self.core = core

    def answering(
        self, interaction: discord.Interaction[Any], *, modal: bool = False
    ) -> AbstractAsyncContextManager[Request]:
        return self.core.router.answering(interaction, modal=modal)

    async def draw(self, request: Request, picture: Callable[[], bytes]) -> bytes | None:
        """None if the reply must do with words."""
        wanted = await request.wants_pictures()
        return await self.core.workers.draw(picture, request.user) if wanted else None

    @asynccontextmanager
    async def changing(self, request: Request, could: CouldAct = None) -> AsyncIterator[Table]:
        """The table that the request is about, for a change that must be shown."""
        venue = await self.core.chooser.venue_to_play_at(request, could)
        async with self.core.tables.change_at(
            venue, actor=request.person, expected=request.table_id
        ) as table:
            yield table


class FeatureCog(Cog, Generic[FeatureT]):
    # For each error in which the feature gives a reason as data, what puts it into words.
    refusals: ClassVar[Mapping[type[Exception], Callable[[Any], RefusalError]]] = {}

    def __init__(self, core: Core, feature: FeatureT) -> None:
        super().__init__(core)
        self.feature = feature
