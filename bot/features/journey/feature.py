"""The journey, as the core sees it."""

from collections.abc import Sequence

from bot.core import Core
from bot.features.journey import screens
from bot.features.journey.fixture import NAME, StageFixture
from bot.features.journey.service import JourneyService, stage_of
from bot.features.journey.stages import read_stages
from bot.kit.profile import Profile, Tile
from bot.kit.screen import Screen
from bot.runtime.language import tr
from bot.screens.extras import Extra
from bot.services.features import Menus, Organizer, Reader
from bot.store.outcomes import Pending
from bot.table.model import Table

read_stages()  # A broken file stops the bot here, and not at someone's press.


class Journey(Organizer):
    name = NAME
    cogs = ("cogs.journey:JourneyCog",)
    fixture = StageFixture
    menus = Menus(buttons=[screens.JOURNEY])

    def __init__(self, core: Core) -> None:
        self.core = core
        self.service = JourneyService(core)

    async def take_outcome(self, pending: Pending) -> None:
        await self.service.count_try(pending)

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        alone = table.match and len(table.people) == 1 and not table.fixture
        return [Extra(button=screens.JOURNEY, suggestion=True)] if alone else []

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        progress = await self.service.progress(user)
        return Profile(
            figures=[Tile(tr("Stars"), screens.tally(progress))] if progress.total else [],
            titles=[str(screens.TITLE)] if progress.finished else [],
        )

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        assert reader
        if not (stage := stage_of(table)):
            return usual
        if not table.ended:
            # Only before the first move, so that a move costs no query.
            progress = None if table.tallies else await self.service.progress(reader.user)
            return screens.in_play(table, stage, usual, progress.nudge(stage) if progress else None)
        ending = await self.core.private.ending(table, reader)
        return screens.result(table, stage, await self.service.progress(reader.user), ending)
