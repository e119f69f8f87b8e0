"""Testing decks in the search workers, which tables and hints need too."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from bot.features.decks.model import TEST_GAMES
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.pool import OverloadedError
from bot.runtime.quota import Quota
from bot.runtime.workers import Workers
from data.bonsai.cards import DECKS
from engine.bonsai.deckbuilding import play_ready_deck

MOST_AT_ONCE: Final = 2
_GAMES_A_JOB: Final = 2  # so that a rival's move waits only about a tenth of a second


class Trials:
    def __init__(self, workers: Workers, clock: Clock) -> None:
        self.quota = Quota(clock, 5, 10 * MINUTE)
        self._workers = workers
        self._running: set[int] = set()  # by user

    async def run(self, user: int, cards: Sequence[str]) -> dict[str, float]:
        """The wins against each ready deck. Every deck gets the same deals. May be overloaded."""
        if user in self._running or len(self._running) >= MOST_AT_ONCE:
            raise OverloadedError
        self._running.add(user)
        wins = dict.fromkeys(DECKS, 0.0)
        try:
            for index, ready in enumerate(DECKS):
                for first in range(index * TEST_GAMES, (index + 1) * TEST_GAMES, _GAMES_A_JOB):
                    job = partial(play_ready_deck, cards, ready, range(first, first + _GAMES_A_JOB))
                    wins[ready] += await self._workers.think(job, user)
        finally:
            self._running.remove(user)
        return wins
