"""Giving each Season's outcome to the features that wait for it, and asking what they add."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from bot.runtime.jobs import Jobs
from bot.screens.extras import Extra
from bot.services.features import Feature, Features, Organizer, Reader
from bot.store.errors import ConflictError, StoreError
from bot.store.outcomes import OutcomeStore, Pending
from bot.store.tables import TableStore
from bot.table.model import Table

# It acts on an outcome, in a write that includes `pending.consumed`.
Taker: TypeAlias = Callable[[Pending], Awaitable[None]]

PATIENCE_SECONDS = 1  # how long a result waits for the features to take its Season


@dataclass
class Outcomes:
    """A run takes the outcomes that were waiting when it began, so later ones delay nobody."""

    store: OutcomeStore
    tables: TableStore
    features: Features
    jobs: Jobs

    def __post_init__(self) -> None:
        self._takers: dict[str, Taker] = {}  # by feature

    def add(self, feature: Feature) -> None:
        if isinstance(feature, Organizer):
            self.tables.fixtures[feature.name] = feature.fixture
            self._takers[feature.name] = feature.take_outcome
        elif feature.takes_finished_seasons:
            self.tables.consumers.finished.append(feature.name)
            self._takers[feature.name] = partial(self._give_season, feature)

    def add_rater(self, name: str, take: Taker) -> None:
        """`take` gets every rated outcome of this process's servers, even an unfinished one."""
        self.tables.consumers.rated.append(name)
        self._takers[name] = take

    def deliver_soon(self) -> None:
        for name in self._takers:
            self.jobs.start(_job(name), partial(self._deliver, name))

    async def deliver(self, *names: str) -> None:
        """Wait until these features, or else all, have taken the outcomes stored so far."""
        for name in names or self._takers:
            await self.jobs.run(_job(name), partial(self._deliver, name))

    async def extras(self, played: Table, reader: Reader | None) -> list[Extra]:
        """What the features add to a result. One that is held up does not hold up the result."""
        takers = self.tables.consumers.finished
        await asyncio.gather(*(self.jobs.wait(_job(name), PATIENCE_SECONDS) for name in takers))
        extras: list[Extra] = []
        for feature in self.features:
            with suppress(StoreError):
                extras += await feature.extras(played, reader)
        return extras

    def paused(self, name: str) -> asyncio.Lock:
        """While it is held, this feature is given no outcome."""
        return self.jobs.lock(_job(name))

    async def _deliver(self, name: str) -> None:
        waiting = await self.store.waiting(name, anywhere=name not in self.tables.consumers.rated)
        for group in _independent_groups(waiting):
            # Together, so that their writes share a commit.
            for error in await asyncio.gather(
                *map(self._takers[name], group), return_exceptions=True
            ):
                # A conflict means that its table has been deleted, or another process took it.
                if error and not isinstance(error, ConflictError):
                    raise error

    async def _give_season(self, feature: Feature, pending: Pending) -> None:
        outcome = pending.outcome
        played = await self.tables.season(outcome.table, outcome.season)
        changes = await feature.take_season(outcome, played) if played else ()
        await self.store.consume(pending, changes)


def _job(name: str) -> str:
    return f"delivery of outcomes to {name}"


def _independent_groups(waiting: list[Pending]) -> list[list[Pending]]:
    """Those that share a person or a table stay in order: each rating builds on the last."""
    groups: list[list[Pending]] = []
    next_free: dict[int | str, int] = {}
    for pending in waiting:
        keys: list[int | str] = [entry.user for entry in pending.outcome.entries.values()]
        keys.append(pending.outcome.table)
        place = max(next_free.get(key, 0) for key in keys)
        if place == len(groups):
            groups.append([])
        groups[place].append(pending)
        next_free.update(dict.fromkeys(keys, place + 1))
    return groups
