"""Recording the daily deal's scores, and working out par and accuracy in the background.

What is still to do follows from the database, so neither overload nor a restart loses any of it.
"""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.model import Attempt
from bot.features.daily.store import DailyStore
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.pool import OverloadedError
from bot.store.outcomes import Pending
from bot.table import solo
from bot.table.model import Table
from engine.game import Match

log = logging.getLogger(__name__)

JOB = "judging of the daily deal"
AHEAD_JOB = "judging of daily Turns in play"
PATIENCE_SECONDS = 1.5
MOST_AHEAD = 4000  # tables; any others are judged when they finish


@dataclass
class DailyJudge:
    """It gives the search pool one job at a time, at a lower priority than tables' moves."""

    core: Core
    store: DailyStore

    def __post_init__(self) -> None:
        self.search = self.core.workers.search
        self._searching = asyncio.Lock()
        # Both by table id, oldest first. Losing either only leaves more to judge at the finish.
        self._moved: dict[str, Match[Any]] = {}
        self._known_costs: dict[str, list[float]] = {}

    def start(self) -> None:
        self.core.jobs.start(JOB, self._work)

    def judge_ahead(self, table: Table) -> None:
        """Judge an attempt's Turns so far, while its player thinks about the next."""
        behind = len(self._known_costs.get(table.id, ())) < (table.turn - 1) // table.size
        if table.match and behind and not daily.is_practice(table):
            _keep(self._moved, table.id, table.match)
            self.core.jobs.start(AHEAD_JOB, self._work_ahead)

    async def wait_briefly(self) -> None:
        """Long enough to judge an attempt that has just finished."""
        self.start()
        await self.core.jobs.wait(JOB, PATIENCE_SECONDS)

    async def record_score(self, pending: Pending) -> None:
        outcome = pending.outcome
        if outcome.fixture and outcome.results and (entry := outcome.entries.get(solo.CHAIR)):
            score = outcome.results[solo.CHAIR].score
            await self.store.finish(pending, entry.user, int(outcome.fixture.key), score)
            self.start()
        else:
            await self.core.store.outcomes.consume(pending)

    async def _work(self) -> None:
        await self._set_pars()
        if not self.core.tasks.stopping and (attempts := await self.store.unjudged()):
            # Together, so that their writes share commits.
            errors = await asyncio.gather(*map(self._judge, attempts), return_exceptions=True)
            for error in filter(None, errors):
                raise error
            self.start()  # There may be more than one batch.

    async def _work_ahead(self) -> None:
        while self._moved and not self.core.tasks.stopping:
            table_id = next(iter(self._moved))
            await self._costs_so_far(table_id, self._moved.pop(table_id))

    async def _set_pars(self) -> None:
        size = GAMES[DEFAULT_GAME].default_seats
        while not self.core.tasks.stopping and (deal := await self.store.without_par()):
            work = partial(daily.play_for_par, DEFAULT_GAME, size, deal.seed)
            await self.store.set_par(deal, *await self.search.run(work, private=True))

    async def _judge(self, attempt: Attempt) -> None:
        deal = await self.store.deal(attempt.day)
        if deal and deal.par is not None and attempt.score is not None:
            points = daily.points(attempt.score, deal.par) if attempt.ranked else None
            await self.store.judge(attempt, await self._costs(attempt), points)
            self._known_costs.pop(attempt.table, None)

    async def _costs(self, attempt: Attempt) -> list[float]:
        """Empty if the Season is gone or the coach fails, so that it holds up no other."""
        table = await self.core.store.tables.season(attempt.table, 1)
        if not (table and table.match):
            return []
        self._moved.pop(table.id, None)
        try:
            return await self._costs_so_far(table.id, table.match)
        except OverloadedError:
            raise
        except Exception:
            log.exception("The coach failed at table %s.", table.id)
            return []

    async def _costs_so_far(self, table_id: str, match: Match[Any]) -> list[float]:
        review = GAMES[DEFAULT_GAME].review
        assert review
        async with self._searching:
            known = self._known_costs.get(table_id, [])
            rest = partial(daily.turn_costs, partial(review, match, solo.CHAIR, len(known)))
            costs = known + await self.search.run(rest, private=True)
            _keep(self._known_costs, table_id, costs)
            return costs


def _keep(by_table: dict[str, Any], table_id: str, value: object) -> None:
    by_table[table_id] = value
    if len(by_table) > MOST_AHEAD:
        del by_table[next(iter(by_table))]
