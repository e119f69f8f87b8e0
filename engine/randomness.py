"""Randomness derived from a secret seed, the same on every machine and Python version."""

import hashlib
import hmac
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# The source of a game's randomness: given a sorted pile, it returns the index of the card to take.
# Picking at each draw is as random as shuffling first, and leaves no deck order to keep secret.
Pick: TypeAlias = Callable[[Sequence[str]], int]


def derive(secret: str, *labels: str | int) -> str:
    """A seed for one purpose. Knowing it reveals neither the secret nor any other seed."""
    purpose = ":".join(map(str, labels))
    return hmac.new(secret.encode(), purpose.encode(), hashlib.sha256).hexdigest()


def season_seed(secret: str, number: int) -> str:
    return derive(secret, "season", number)


def commitment(seed: str) -> str:
    """The hash that is shown before play, so that the seed cannot be swapped afterwards."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Stream:
    """Numbers from SHA-256 of "seed:label:0", "seed:label:1" and so on."""

    def __init__(self, seed: str, label: str) -> None:
        self._prefix = f"{seed}:{label}:"
        self._count = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(f"{self._prefix}{self._count}".encode()).digest()
        self._count += 1
        # With 256 bits, the bias of taking a remainder is too small ever to show.
        return int.from_bytes(digest, "big") % limit

    def index(self, items: Sequence[object]) -> int:
        return self.below(len(items))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.index(items)]

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return [pile.pop(self.index(pile)) for _ in range(len(pile))]


def deal_pick(seed: str) -> Pick:
    return Stream(seed, "deal").index


def stacked(drawn: Iterable[str]) -> Pick:
    """Draws these cards in order, and after them whichever comes first in the pile."""
    coming = iter(drawn)
    return lambda pile: pile.index(next(coming, pile[0]))
