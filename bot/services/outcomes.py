"""Giving each Season's outcome to the features that wait for it, and asking what they add."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.jobs import Jobs
from bot.screens.extras import Extra
from bot.services.features import Feature, Features, Organizer, Reader
from bot.store.errors import ConflictError, StoreError
from bot.store.outcomes import OutcomeStore, Pending
from bot.store.tables import TableStore
from bot.table.model import Table

PATIENCE_SECONDS = 1  # how long a result waits for the features to take its Season


@dataclass
class Outcomes:
    """A run takes the outcomes that were waiting when it began, so later ones delay nobody."""

    store: OutcomeStore
    tables: TableStore
    features: Features
    jobs: Jobs

    def deliver_soon(self) -> None:
        for feature in self._takers():
            self.jobs.start(_job(feature.name), partial(self._deliver, feature))

    async def deliver(self, name: str | None = None) -> None:
        """Wait until this feature, or else every one, has taken the outcomes stored so far."""
        for feature in self._takers():
            if name in (None, feature.name):
                await self.jobs.run(_job(feature.name), partial(self._deliver, feature))

    async def extras(self, played: Table, reader: Reader | None) -> list[Extra]:
        """What the features add to a result. One that is held up does not hold up the result."""
        takers = (feature.name for feature in self.features if feature.takes_finished_seasons)
        await asyncio.gather(*(self.jobs.wait(_job(name), PATIENCE_SECONDS) for name in takers))
        extras: list[Extra] = []
        for feature in self.features:
            with suppress(StoreError):
                extras += await feature.extras(played, reader)
        return extras

    def paused(self, name: str) -> asyncio.Lock:
        """While it is held, this feature is given no outcome."""
        return self.jobs.lock(_job(name))

    def _takers(self) -> list[Feature]:
        return [f for f in self.features if f.takes_rated_seasons or _shows_results(f)]

    async def _deliver(self, feature: Feature) -> None:
        waiting = await self.store.waiting(feature.name, anywhere=_shows_results(feature))
        for group in _independent_groups(waiting):
            # Together, so that their writes share a commit.
            takings = (self._give(feature, pending) for pending in group)
            for error in filter(None, await asyncio.gather(*takings, return_exceptions=True)):
                raise error

    async def _give(self, feature: Feature, pending: Pending) -> None:
        outcome = pending.outcome
        own = outcome.fixture and outcome.fixture.organizer == feature.name
        with suppress(ConflictError):  # Its table has been deleted, or another process took it.
            if own or not feature.takes_finished_seasons:
                await feature.take_outcome(pending)
            else:
                played = await self.tables.season(outcome.table, outcome.season)
                changes = await feature.take_season(outcome, played) if played else ()
                await self.store.consume(pending, changes)


def _job(name: str) -> str:
    return f"delivery of outcomes to {name}"


def _shows_results(feature: Feature) -> bool:
    return feature.takes_finished_seasons or isinstance(feature, Organizer)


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
