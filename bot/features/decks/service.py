"""Saving and building Bonsai! decks. A list that is not saved is kept for a while, as a draft."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from bot.features.decks.model import MOST_DECKS, NAME_LIMIT, Draft, SavedDeck, SharedDeck
from bot.features.decks.store import DeckStore
from bot.games.bonsai.decklist import DeckListError, Problem, read_deck
from bot.kit.text import clipped
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.table.names import one_line
from bot.table.refusal import ReasonError
from engine.randomness import derive


class NotSaved(NamedTuple):
    """With no `problems`, the name is empty or taken, or else there is no room."""

    problems: Sequence[Problem] = ()
    name: str = ""
    taken_by: SavedDeck | None = None


class DeckError(ReasonError):
    pass


@dataclass
class DeckService:
    store: DeckStore
    clock: Clock

    def __post_init__(self) -> None:
        self._changing = Locks()  # by user, so that of two quick taps neither is lost

    async def of(self, user: int) -> list[SavedDeck]:
        return await self.store.of(user)

    async def get(self, user: int, address: str) -> SavedDeck:
        for deck in await self.of(user):
            if str(deck.id) == address:
                return deck
        raise DeckError("gone")

    async def start(self, user: int, name: str, cards: Sequence[str] = ()) -> SavedDeck:
        """A new deck, with a number after a name that is taken. An equal deck is not made twice."""
        async with self._changing[user]:
            decks = await self.of(user)
            for deck in decks:
                if deck.cards == tuple(cards) and deck.unsaved is None:
                    return deck
            taken = {deck.name.casefold() for deck in decks}
            stem = clipped(name, NAME_LIMIT - len(f" {MOST_DECKS}"))
            names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
            free = next(name for name in names if name.casefold() not in taken)
            if made := await self.store.save(user, free, cards):
                return made
        raise DeckError("no_room", most=MOST_DECKS)

    async def change(
        self, user: int, address: str, how: Callable[[SavedDeck], SavedDeck]
    ) -> SavedDeck:
        async with self._changing[user]:
            return await self.store.update(how(await self.get(user, address)))

    async def share(self, deck: SharedDeck) -> str:
        """Returns the code by which it can be copied."""
        code = derive(str(deck.user), deck.name, deck.cards)[:24]
        await self.store.share(code, deck, self.clock.now())
        return code

    async def shared(self, code: str) -> SharedDeck | None:
        return await self.store.shared(code)

    async def drafts(self, user: int) -> list[Draft]:
        return await self.store.drafts(user)

    async def draft(self, user: int, address: str) -> Draft | None:
        return next((each for each in await self.drafts(user) if each.address == address), None)

    async def delete(self, user: int, deck: SavedDeck) -> None:
        await self.store.delete(user, deck.id)

    async def save(self, user: int, draft: Draft, fixing: int | None) -> SavedDeck | NotSaved:
        """Replaces no deck but `draft.editing`. `fixing` is an earlier draft of the same list."""
        outcome = await self._try_saving(user, draft)
        if not isinstance(outcome, SavedDeck):
            await self.store.keep_draft(user, draft, self.clock.now(), instead_of=fixing)
        elif fixing is not None:
            await self.store.delete_draft(user, fixing)
        return outcome

    async def _try_saving(self, user: int, draft: Draft) -> SavedDeck | NotSaved:
        try:
            title, cards = await asyncio.to_thread(read_deck, draft.text)
        except DeckListError as error:
            return NotSaved(error.args)
        if not (name := clipped(one_line(draft.name) or one_line(title), NAME_LIMIT)):
            return NotSaved()
        other = await self.store.named(user, name)
        for deck in await self.of(user):
            # At most the name is new, so the deck and its draft stay. A new list is another deck.
            if deck.id == draft.editing and deck.cards == cards and other in (None, deck):
                return await self.change(user, str(deck.id), lambda deck: deck._replace(name=name))
        if saved := await self.store.save(user, name, cards, replacing=draft.editing):
            return saved
        return NotSaved(name=name, taken_by=other)
