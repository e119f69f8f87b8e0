"""Giving each Season's outcome to the features that wait for it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.jobs import Jobs
from bot.services.features import Feature, Features, Organizer
from bot.store.errors import ConflictError
from bot.store.outcomes import OutcomeStore, Pending


@dataclass
class Outcomes:
    """A run takes the outcomes that were waiting when it began, so later ones delay nobody."""

    store: OutcomeStore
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

    def paused(self, name: str) -> asyncio.Lock:
        """While it is held, this feature is given no outcome."""
        return self.jobs.lock(_job(name))

    def _takers(self) -> list[Feature]:
        return [f for f in self.features if f.takes_rated_seasons or isinstance(f, Organizer)]

    async def _deliver(self, feature: Feature) -> None:
        waiting = await self.store.waiting(feature.name, anywhere=isinstance(feature, Organizer))
        for group in _independent_groups(waiting):
            # Together, so that their writes share a commit.
            takings = (_give(feature, pending) for pending in group)
            for error in filter(None, await asyncio.gather(*takings, return_exceptions=True)):
                raise error


def _job(name: str) -> str:
    return f"delivery of outcomes to {name}"


async def _give(feature: Feature, pending: Pending) -> None:
    with suppress(ConflictError):  # Its table has just been deleted, or another process took it.
        await feature.take_outcome(pending)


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
