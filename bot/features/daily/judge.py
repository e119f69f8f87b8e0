"""Recording the daily deal's scores, and working out par and accuracy in the background.

What is still to do follows from the database, so neither overload nor a restart loses any of it.
"""

import logging
from dataclasses import dataclass
from functools import partial

from bot.features.daily import model as daily
from bot.features.daily.model import Attempt
from bot.features.daily.store import DailyStore
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.jobs import Jobs
from bot.runtime.pool import OverloadedError, Pool
from bot.runtime.tasks import Tasks
from bot.store.outcomes import Pending
from bot.store.tables import TableStore

log = logging.getLogger(__name__)

JOB = "judging of the daily deal"
PATIENCE_SECONDS = 1.5
SHORT_QUEUE = 5  # attempts; behind more, a result is shown at once and its accuracy follows


@dataclass
class DailyJudge:
    """It gives the search pool one job at a time, at a lower priority than tables' moves."""

    store: DailyStore
    tables: TableStore
    search: Pool
    tasks: Tasks
    jobs: Jobs

    def start(self) -> None:
        self.jobs.start(JOB, self._work)

    async def wait_briefly(self) -> None:
        """Long enough for a quiet bot to judge an attempt that has just finished."""
        self.start()
        if len(await self.store.unjudged()) <= SHORT_QUEUE:
            await self.jobs.wait(JOB, PATIENCE_SECONDS)

    async def record_score(self, pending: Pending) -> None:
        outcome = pending.outcome
        if outcome.fixture and outcome.results and (entry := outcome.entries.get(daily.CHAIR)):
            score = outcome.results[daily.CHAIR].score
            await self.store.finish(pending, entry.user, int(outcome.fixture.key), score)
            self.start()
        else:
            await self.store.discard(pending)

    async def _work(self) -> None:
        await self._set_pars()
        for attempt in await self.store.unjudged():
            if not self.tasks.stopping:
                await self._judge(attempt)
                self.start()  # There may be more than one batch.

    async def _set_pars(self) -> None:
        size = GAMES[DEFAULT_GAME].default_seats
        while not self.tasks.stopping and (deal := await self.store.without_par()):
            work = partial(daily.play_for_par, DEFAULT_GAME, size, deal.seed)
            await self.store.set_par(deal, *await self.search.run(work, private=True))

    async def _judge(self, attempt: Attempt) -> None:
        deal = await self.store.deal(attempt.day)
        if deal and deal.par is not None and attempt.score is not None:
            points = daily.points(attempt.score, deal.par) if attempt.ranked else None
            await self.store.judge(attempt, await self._costs(attempt), points)

    async def _costs(self, attempt: Attempt) -> list[float]:
        """Empty if the Season is gone or the coach fails, so that it holds up no other."""
        table = await self.tables.season(attempt.table, 1)
        if not (table and table.match and (review := GAMES[table.game].review)):
            return []
        try:
            turns = await self.search.run(partial(review, table.match, daily.CHAIR), private=True)
        except OverloadedError:
            raise
        except Exception:
            log.exception("The coach failed at table %s.", table.id)
            return []
        return [round(turn.cost, 2) for turn in turns]
