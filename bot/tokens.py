"""Interactions kept for as long as their tokens can still edit or delete a message."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from bot.background import now

T = TypeVar("T")

TOKEN_SECONDS = 14 * 60  # a minute short of Discord's limit


class WhileTokenLasts(Generic[T]):
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[float, T]] = {}  # oldest first

    def keep(self, key: Hashable, value: T) -> None:
        self._kept.pop(key, None)
        self._kept[key] = (now() + TOKEN_SECONDS, value)
        while self._kept[oldest := next(iter(self._kept))][0] < now():
            del self._kept[oldest]

    def get(self, key: Hashable) -> T | None:
        expires, value = self._kept.get(key, (0, None))
        return value if expires > now() else None

    def drop(self, key: Hashable) -> None:
        self._kept.pop(key, None)
