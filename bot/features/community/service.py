"""Changing a server's plant: lock, load, apply the rules, save. No Discord.

A server's actions run one at a time. Each has a serial number, from which its dice follow.
Its news is saved with it, for the Announcer to show.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from bot.features.community import settings as options
from bot.features.community.feats import FEATS, Change
from bot.features.community.refusal import PlantDeniedError, PlantReason
from bot.features.community.report import ActionKind, PlantReport
from bot.features.community.screens.view import GardenView
from bot.features.community.store import (
    CommunityStore,
    Limit,
    LoggedAction,
    NamedCarer,
    PendingNews,
    StoredGarden,
)
from bot.features.feats.feature import Feats
from bot.kit.feats import Feat
from bot.runtime.clock import DAY, Clock
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.store.choices import SettingsStore
from bot.table.model import Person
from engine.community import plant
from engine.community.events import BugRemoved, Event, Fertilized, Grew, Pruned
from engine.community.garden import DAILY_SHARE
from engine.community.reasons import RuleError
from engine.randomness import Stream

Action: TypeAlias = Callable[[GardenView, Stream], Event]


class ActionResult(NamedTuple):
    event: Event
    view: GardenView  # after the action
    report: PlantReport
    feats: list[Feat[Change]]  # those that it has earned


class ForbiddenError(Exception):
    """A RuleError, with the garden in which it arose."""

    def __init__(self, error: RuleError, view: GardenView) -> None:
        super().__init__(error.reason)
        self.error = error
        self.view = view


@dataclass
class GardenService:
    store: CommunityStore
    settings: SettingsStore
    clock: Clock
    tasks: Tasks
    new_secret: Callable[[], str]
    feats: Feats

    def __post_init__(self) -> None:
        self._locks = Locks()

    def today(self) -> int:
        return int(self.clock.now() // DAY)

    async def has_plant(self, guild: int) -> bool:
        return await self.store.has(guild)

    async def sow(self, guild: int, person: Person) -> bool:
        """Returns False if the server has its plant already."""
        async with self._locks[guild]:
            if await self.store.has(guild):
                return False
            stored = StoredGarden(guild, self.new_secret(), self.today())
            sown = PendingNews(
                stored.serial, person.id, self.clock.now(), PlantReport(person.name, None)
            )
            await self.store.sow(stored, sown)
            return True

    async def load(self, guild: int) -> StoredGarden:
        if stored := await self.store.get(guild):
            return stored
        raise PlantDeniedError(PlantReason.NO_PLANT)

    async def view(self, stored: StoredGarden, user: int) -> GardenView:
        guild = stored.guild
        quorum = options.QUORUM.value(await self.settings.get(guild))
        carer = await self.store.carer(guild, user)
        today = self.today()
        if not carer.cares and await self.store.has_ticket(guild, user, today, Limit.CARE):
            carer.last_day = today
        return GardenView(stored.garden, stored.serial, today, quorum, user, carer)

    async def act(
        self,
        guild: int,
        person: Person,
        kind: ActionKind,
        action: Action,
        seen: int | None = None,
        own_words: str = "",
    ) -> ActionResult:
        """`seen` is the serial on the screen that was pressed, so that a screen acts only once."""
        if self.tasks.stopping:
            raise PlantDeniedError(PlantReason.RESTARTING)
        async with self._locks[guild]:
            stored = await self.load(guild)
            if seen is not None and await self.store.is_outdated(
                guild, seen, person.id, kind, self.today()
            ):
                raise PlantDeniedError(PlantReason.OLD_BUTTON)
            stored.serial += 1
            view, before = await self.view(stored, person.id), dict(stored.garden.plant)
            points = stored.garden.points
            try:
                event = action(view, Stream(stored.secret, f"deed:{stored.serial}"))
            except RuleError as error:
                raise ForbiddenError(error, replace(view, serial=stored.serial - 1)) from None
            wasted = isinstance(event, Grew | Fertilized) and not event.rolled.chains
            if wasted and await self.has_wasted(guild, person.id):
                raise PlantDeniedError(PlantReason.WASTED_TODAY, view)
            if isinstance(event, Pruned | BugRemoved):
                share = await self._share_left(guild, person.id)
                if points - stored.garden.points > share:
                    raise PlantDeniedError(PlantReason.CUT_TODAY, view)
            changes = plant.changes(before, stored.garden.plant)
            carer = NamedCarer(*person, view.carer) if kind is ActionKind.CARE else None
            report = PlantReport.of(person.name, event, view, changes, own_words)
            logged = LoggedAction(view.day, person.id, kind, changes, wasted)
            told = PendingNews(stored.serial, person.id, self.clock.now(), report)
            reached = [feat for feat in FEATS if feat.measure(Change(event, stored.garden.plant))]
            new = await self.feats.earning(person.id, reached) if reached else {}
            await self.store.save(stored, logged, carer, told, [*new.values()])
        return ActionResult(event, view, report, [*new])

    async def has_wasted(self, guild: int, user: int) -> bool:
        """Whether they have paid today for a roll that yields nothing. That is allowed once."""
        today = self.today()
        forgotten = await self.store.has_ticket(guild, user, today, Limit.WASTE)
        return forgotten or await self.store.has_wasted(guild, user, today)

    async def home(self, guild: int) -> int | None:
        return options.HOME.value(await self.settings.get(guild))

    async def move_home(self, guild: int, old: int | None, new: int | None) -> None:
        """Does nothing if the home is no longer `old`."""
        if old != new and await self.home(guild) == old:
            async with self.settings.change(guild) as settings:
                if options.HOME.value(settings) == old:
                    options.HOME.set(settings, new)

    async def withdraw(self, guild: int, user: int) -> None:
        """Drop a person's vote for the next Era, and their claim to any free Branch."""
        async with self._locks[guild]:
            await self._release(guild, user)

    async def forget_person(self, user: int) -> list[int]:
        """What they have used up today stays, as tickets, so that it cannot be used again.

        Returns the servers in which they had played.
        """
        today, guilds = self.today(), await self.store.guilds_of(user, ours=True)
        await self.store.forget_news_of(user)
        for guild in guilds:
            async with self._locks[guild]:
                used = [] if (await self.store.carer(guild, user)).may_care(today) else [Limit.CARE]
                if await self.store.has_wasted(guild, user, today):
                    used.append(Limit.WASTE)
                if await self.store.spent_on_cuts(guild, user, today):
                    used.append(Limit.CUT)
                await self._release(guild, user)
                await self.store.forget_person(guild, user, today, used)
        return guilds

    async def forget_server(self, guild: int) -> None:
        async with self._locks[guild]:
            await self.store.forget_server(guild)
        await self.move_home(guild, await self.home(guild), None)

    async def _share_left(self, guild: int, user: int) -> int:
        if await self.store.has_ticket(guild, user, self.today(), Limit.CUT):
            return 0
        return DAILY_SHARE - await self.store.spent_on_cuts(guild, user, self.today())

    async def _release(self, guild: int, user: int) -> None:
        with suppress(PlantDeniedError):  # There is no plant, or it is unreadable.
            stored = await self.load(guild)
            stored.garden.forget(user)
            stored.serial += 1  # so that the day's post is made again, without them
            await self.store.save(stored)
