"""A saved deck, and a list that is not saved yet."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from data.bonsai.cards import CARDS, LIMITS
from engine.randomness import derive

MOST_DECKS: Final = 20  # so that a person's decks fit in one menu
MOST_DRAFTS: Final = 3
DRAFT_DAYS: Final = 7
NAME_LIMIT: Final = 32
TEST_GAMES: Final = 40  # against each ready deck


class SavedDeck(NamedTuple):
    id: int
    name: str
    cards: tuple[str, ...]  # empty until it is first saved
    unsaved: tuple[str, ...] | None = None  # the builder's cards, the latest added last
    games: int = 0
    wins: int = 0

    @property
    def working(self) -> tuple[str, ...]:
        """What the builder shows. It leaves out what a host's card file no longer allows."""
        allowed: list[str] = []
        for key in self.cards if self.unsaved is None else self.unsaved:
            if key in CARDS and allowed.count(key) < LIMITS.copies:
                allowed.append(key)
        return tuple(allowed[: LIMITS.deck_size])

    @property
    def version(self) -> str:
        """Tells whether the builder's cards are still those that a screen showed."""
        return derive("deck", *self.working)[:8]

    @property
    def is_legal(self) -> bool:
        """Not before it is first saved, nor if a host's card file has outdated it."""
        return not LIMITS.broken_by(Counter(self.cards), CARDS)

    @property
    def is_draft(self) -> bool:
        return self.unsaved is not None or not self.is_legal

    @property
    def is_full(self) -> bool:
        return len(self.working) >= LIMITS.deck_size

    def building(self, cards: Sequence[str]) -> "SavedDeck":
        return self._replace(unsaved=None if tuple(sorted(cards)) == self.cards else tuple(cards))

    def with_copies(self, key: str, copies: int) -> "SavedDeck":
        """As many as there is room for: the request may come from an older screen."""
        others = [card for card in self.working if card != key]
        copies = min(copies, LIMITS.copies, LIMITS.deck_size - len(others)) if key in CARDS else 0
        return self.building(others + [key] * copies)

    def saved(self) -> "SavedDeck":
        cards = tuple(sorted(self.working))
        return self._replace(cards=cards, unsaved=None) if self.is_full else self


class SharedDeck(NamedTuple):
    user: int
    name: str  # empty if its post leaves the name out
    cards: str  # their keys, with spaces between


class Draft(NamedTuple):
    """What was typed into the form."""

    id: int  # A later draft has a greater one.
    name: str
    text: str
    editing: int | None  # the id of the deck that it may replace

    @property
    def address(self) -> str:
        return f"draft {self.id}"
