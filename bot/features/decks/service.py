"""Saving Bonsai! decks. A list that is not saved is kept for a while, as a draft."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.features.decks.screens import DRAFT_DAYS, NAME_LIMIT, Draft, SavedDeck
from bot.features.decks.store import DeckStore
from bot.games.bonsai import decklists
from bot.kit.text import clipped
from bot.runtime.clock import DAY, HOUR, Clock
from bot.runtime.tasks import Tasks
from bot.services.timeline import Timeline
from bot.table.names import one_line
from engine.bonsai.decklist import DeckListError, Problem


class Unreadable(NamedTuple):
    problems: tuple[Problem, ...]


class NameTaken(NamedTuple):
    by: SavedDeck


class Nameless:
    pass


class NoRoom:
    pass


Outcome: TypeAlias = SavedDeck | Unreadable | NameTaken | Nameless | NoRoom


@dataclass
class DeckService:
    store: DeckStore
    timeline: Timeline
    clock: Clock
    tasks: Tasks

    async def save(self, user: int, draft: Draft, *, fixing: int | None = None) -> Outcome:
        """Replaces no deck but `draft.editing`. `fixing` is an earlier draft of the same list."""
        outcome = await self._try_saving(user, draft)
        if not isinstance(outcome, SavedDeck):
            await self.store.keep_draft(user, draft, self.clock.now(), instead_of=fixing)
        elif fixing is not None:
            await self.store.delete_draft(user, fixing)
        return outcome

    async def sweep_hourly(self) -> None:
        self.tasks.set_alarm("drafts", self.clock.now() + HOUR, self.sweep_hourly)
        await self.store.delete_drafts_before(self.timeline.before_last(DRAFT_DAYS * DAY))

    async def _try_saving(self, user: int, draft: Draft) -> Outcome:
        try:
            title, cards = await asyncio.to_thread(decklists.read, draft.text)
        except DeckListError as error:
            return Unreadable(error.problems)
        if not (name := clipped(one_line(draft.name) or one_line(title), NAME_LIMIT)):
            return Nameless()
        if deck := await self.store.save(user, name, cards, replacing=draft.editing):
            return deck
        other = await self.store.named(user, name)
        return NameTaken(other) if other else NoRoom()
