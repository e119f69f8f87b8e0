"""Changing a server's plant: lock, load, apply the rules, save. No Discord.

A server's actions run one at a time. Each has a serial number, from which its dice follow.
Its news is saved with it, for the Announcer to show.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.core import Core
from bot.features.community.feats import FEATS, Change
from bot.features.community.model import (
    CUT_COSTS,
    Action,
    ForbiddenError,
    GardenView,
    PlantDeniedError,
    perform,
)
from bot.features.community.news import PlantNews
from bot.features.community.settings import HOME, QUORUM
from bot.features.community.store import CommunityStore, StoredGarden, recording
from bot.features.feats.feature import Feats
from bot.kit.feats import Feat
from bot.runtime.clock import DAY
from bot.runtime.locks import Locks
from bot.table.model import Person
from bot.table.names import without_links
from engine.community import plant
from engine.community.plant import Feature
from engine.community.reasons import RuleError
from engine.randomness import Stream


class ActionResult(NamedTuple):
    view: GardenView  # after the action
    news: PlantNews
    feats: list[Feat[Change]]  # those that it has earned


class GardenService:
    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = CommunityStore(core.database, core.shards)
        self._feats = core.features.get(Feats)
        self._locks = Locks()

    def today(self) -> int:
        return int(self.core.clock.now() // DAY)

    async def sow(self, guild: int, person: Person) -> bool:
        """Returns False if the server has its plant already."""
        async with self._locks[guild]:
            if await self.store.has(guild):
                return False
            sown = PlantNews(serial=0, user=person.id, who=person.name, at=self.core.clock.now())
            await self.store.sow(StoredGarden(guild, self.core.new_secret(), self.today()), sown)
            return True

    async def view(self, stored: StoredGarden, user: int) -> GardenView:
        quorum = QUORUM.value(await self.core.store.settings.get(stored.guild))
        return await self.store.view(stored, user, self.today(), quorum)

    async def act(self, guild: int, person: Person, action: Action) -> ActionResult:
        if self.core.tasks.stopping:
            raise PlantDeniedError("restarting")
        async with self._locks[guild]:
            stored = await self.store.load(guild)
            if await self.store.is_outdated(guild, action, person.id, self.today()):
                raise PlantDeniedError("old_button")
            view, before = await self.view(stored, person.id), dict(stored.garden.plant)
            stored.serial += 1
            try:
                event = perform(action, view, Stream(stored.secret, f"deed:{stored.serial}"))
            except RuleError as error:
                cell = action.cell if action.task else None
                raise ForbiddenError(error, view, action.task, cell) from None
            after = stored.garden.plant
            changes = plant.changes(before, after)
            news = PlantNews(
                serial=stored.serial,
                user=person.id,
                who=person.name,
                at=self.core.clock.now(),
                event=event,
                own_words=without_links(action.own_words),
                changed=[cell for cell, new in changes if new] or [cell for cell, _ in changes],
                first_fruit=action.task == Feature.FRUIT and Feature.FRUIT not in before.values(),
            )
            reached = [feat for feat in FEATS if feat.measure(Change(event, after))]
            earned = await self._feats.earning(person.id, reached) if reached else {}
            records = recording(guild, action, view, news, changes)
            await self.store.save(stored, *records, *earned.values())
        spent = CUT_COSTS.get(action.task, 0)
        view = replace(view, serial=stored.serial, share_left=view.share_left - spent)
        return ActionResult(view, news, [*earned])

    async def home(self, guild: int) -> int | None:
        return HOME.value(await self.core.store.settings.get(guild))

    async def move_home(self, guild: int, old: int | None, new: int | None) -> None:
        """Does nothing if the home is no longer `old`."""
        if old != new and await self.home(guild) == old:
            async with self.core.store.settings.change(guild) as settings:
                if HOME.value(settings) == old:
                    HOME.set(settings, new)

    async def withdraw(self, guild: int, user: int) -> None:
        """Drop a person's vote for the next Era, and their claim to any free Branch."""
        async with self._locks[guild]:
            await self._release(guild, user)

    async def forget_person(self, user: int) -> list[int]:
        """Returns the servers in which they had played."""
        guilds = await self.store.guilds_of(user, ours=True)
        await self.store.forget_news_of(user)
        for guild in guilds:
            async with self._locks[guild]:
                if stored := await self._release(guild, user):
                    await self.store.leave_tickets(stored, await self.view(stored, user))
                await self.store.forget_person(guild, user)
        return guilds

    async def _release(self, guild: int, user: int) -> StoredGarden | None:
        """None if there is no plant, or it is unreadable."""
        with suppress(PlantDeniedError):
            stored = await self.store.load(guild)
            stored.garden.forget(user)
            stored.serial += 1  # so that the day's post is made again, without them
            await self.store.save(stored)
            return stored
        return None
