"""A bound on how often one person may do something."""

from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring


class Quota:
    """Allows `most` uses in any `seconds`. It is kept in memory, so a restart resets it."""

    def __init__(self, clock: Clock, most: int, seconds: float) -> None:
        self._clock = clock
        self._most = most
        self._seconds = seconds
        self._uses: Expiring[list[float]] = Expiring(clock, seconds)

    def take(self, user: int) -> float | None:
        """Use one. If none is left, use nothing and return the moment when one will be."""
        now = self._clock.now()
        uses = [use for use in self._uses.get(user) or () if now - self._seconds < use <= now]
        if len(uses) >= self._most:
            return uses[0] + self._seconds
        self._uses.keep(user, [*uses, now], now)
        return None

    def give_back(self, user: int) -> None:
        """Undo the latest use, which came to nothing."""
        if uses := self._uses.get(user):
            uses.pop()
