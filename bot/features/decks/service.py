"""Saving Bonsai! decks. A list that is not saved is kept for a while, as a draft."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.features.decks.model import NAME_LIMIT, Draft, SavedDeck
from bot.features.decks.store import DeckStore
from bot.games.bonsai import decklists
from bot.kit.text import clipped
from bot.runtime.clock import Clock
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
    clock: Clock

    async def of(self, user: int) -> list[SavedDeck]:
        return await self.store.of(user)

    async def drafts(self, user: int) -> list[Draft]:
        return await self.store.drafts(user)

    async def delete(self, user: int, deck: SavedDeck) -> None:
        await self.store.delete(user, deck.id)

    async def save(self, user: int, draft: Draft, *, fixing: int | None = None) -> Outcome:
        """Replaces no deck but `draft.editing`. `fixing` is an earlier draft of the same list."""
        outcome = await self._try_saving(user, draft)
        if not isinstance(outcome, SavedDeck):
            await self.store.keep_draft(user, draft, self.clock.now(), instead_of=fixing)
        elif fixing is not None:
            await self.store.delete_draft(user, fixing)
        return outcome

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
