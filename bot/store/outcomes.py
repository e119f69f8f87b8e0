"""Seasons' outcomes, each waiting for a consumer to act on it exactly once.

An outcome is stored in the write that saves its table. A consumer deletes its copy in the write
that holds its own changes, so a crash at any point neither loses the outcome nor counts it twice.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.base import Store
from bot.store.documents import Documents
from bot.store.writing import Statement, checked, sql
from bot.table.outcome import Outcome

_OUTCOMES = Documents(Outcome, "outcomes", "outcome", owners="table_id")


class Pending(NamedTuple):
    id: int
    outcome: Outcome

    @property
    def consumed(self) -> Statement:
        """For the consumer's write. It fails if the outcome has been consumed already."""
        return checked("DELETE FROM outcomes WHERE id = ?", self.id)


def published(outcome: Outcome, rated_consumers: Sequence[str]) -> list[Statement]:
    """For the write that saves the outcome's table."""
    statement = "INSERT INTO outcomes (consumer, table_id, outcome) VALUES (?, ?, ?)"
    consumers = [*rated_consumers] if outcome.rated else []
    if outcome.fixture:
        consumers.append(outcome.fixture.organizer)
    return [sql(statement, each, outcome.table, outcome.model_dump_json()) for each in consumers]


class OutcomeStore(Store):
    async def waiting(self, consumer: str, *, anywhere: bool) -> list[Pending]:
        """Those in this process's servers, the oldest first.

        With `anywhere`, also those of all private tables, whose results any process may show.
        """
        ours = f"(owner IS NOT NULL OR {self._mine})" if anywhere else self._mine
        where = (
            f"consumer = ? AND EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND {ours})"
            " ORDER BY id"
        )
        found = await _OUTCOMES.select(self._db, "id", where, consumer)
        return [Pending(*each) for each in found.items()]
