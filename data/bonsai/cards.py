"""The shipped card set: cards.toml and decks.toml, read and checked."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import ConfigDict, Field, TypeAdapter, with_config

from data.bonsai.vocabulary import Card, Count, Kind, key_of, require
from data.card_files import Keyword, Line, reading

FOLDER: Final = Path(__file__).parent


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Limits:
    deck_size: Count
    copies: Count
    rounds: Count
    # hand sizes in turn order, by the number of players
    opening_hands: dict[int, tuple[Count, ...]]

    def __post_init__(self) -> None:
        sizes = {players: len(hands) for players, hands in self.opening_hands.items()}
        require(sizes == {2: 2, 3: 3, 4: 4}, "opening_hands needs a hand for each of 2, 3 and 4")

    def broken_by(self, counts: Mapping[str, int], cards: Mapping[str, Card]) -> str | None:
        """The first limit that a deck breaks, given its copies of each card."""
        for key, count in counts.items():
            if key not in cards:
                return f"there is no card {key[:40]!r}"
            if count > self.copies:
                return f"it has {count} copies of {cards[key].name}, and the limit is {self.copies}"
        if (size := sum(counts.values())) != self.deck_size:
            return f"it must have exactly {self.deck_size} cards, and it has {size}"
        return None


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class ReadyDeck:
    key: Keyword[str]
    name: Line
    emoji: Line
    plan: Annotated[Line, Field(max_length=100)]
    copies: dict[str, Count]  # keyed by the card's name

    def __post_init__(self) -> None:
        require(re.fullmatch("[a-z]{3,12}", self.key), "its key must be 3 to 12 letters, a to z")

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(sorted(key_of(name) for name in Counter(self.copies).elements()))


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class _DeckFile:
    limits: Limits
    deck: Annotated[list[ReadyDeck], Field(min_length=1)]


def read_cards(path: Path) -> dict[str, Card]:
    """Read the cards, by key. Raises DataFileError, naming the first card at fault."""
    cards: dict[str, Card] = {}
    with reading(path) as data:
        TypeAdapter(dict[Kind, list[dict[str, Any]]]).validate_python(data)
        entries = {kind: [{"kind": kind, **entry} for entry in data[kind]] for kind in data}
        for card in chain(*TypeAdapter(dict[str, list[Card]]).validate_python(entries).values()):
            require(card.key not in cards, f"{card.name}: another card has that name")
            cards[card.key] = card
        require(cards, "it has no card")
    return cards


def read_decks(path: Path, cards: Mapping[str, Card]) -> tuple[Limits, dict[str, ReadyDeck]]:
    decks: dict[str, ReadyDeck] = {}
    with reading(path) as data:
        file = TypeAdapter(_DeckFile).validate_python(data)
        for deck in file.deck:
            problem = file.limits.broken_by(Counter(deck.cards), cards)
            require(not problem, f"{deck.name}: {problem}")
            require(deck.key not in decks, f"{deck.name}: another deck has that key")
            decks[deck.key] = deck
    return file.limits, decks


CARDS: Final = read_cards(FOLDER / "cards.toml")
LIMITS, DECKS = read_decks(FOLDER / "decks.toml", CARDS)
TREES: Final = frozenset(key for key, card in CARDS.items() if card.kind is Kind.TREE)
