"""Seasons' outcomes, each waiting for a consumer to act on it exactly once.

An outcome is stored in the write that saves its table. A consumer deletes its copy in the write
that holds its own changes, so a crash at any point neither loses the outcome nor counts it twice.
"""

from typing import NamedTuple

from bot.store.base import Store
from bot.store.documents import Documents
from bot.store.writing import Statement, Write, checked, sql
from bot.table.outcome import Outcome

_OUTCOMES = Documents(Outcome, "outcomes", "outcome", owners="table_id")


class Pending(NamedTuple):
    id: int
    outcome: Outcome

    @property
    def consumed(self) -> Statement:
        """For the consumer's write. It fails if the outcome has been consumed already."""
        return checked("DELETE FROM outcomes WHERE id = ?", self.id)


class Consumers(NamedTuple):
    """Features' names. A table's organizer gets its outcomes without being listed."""

    rated: list[str]  # of every outcome that counts toward ratings
    finished: list[str]  # of every Season that was played to its end


def published(outcome: Outcome, consumers: Consumers) -> list[Statement]:
    """For the write that saves the outcome's table."""
    statement = "INSERT INTO outcomes (consumer, table_id, outcome) VALUES (?, ?, ?)"
    names = {
        *(consumers.rated if outcome.rated else ()),
        *(consumers.finished if outcome.results else ()),
        *([outcome.fixture.organizer] if outcome.fixture else ()),
    }
    document = outcome.model_dump_json()
    return [sql(statement, name, outcome.table, document) for name in sorted(names)]


class OutcomeStore(Store):
    async def consume(self, pending: Pending, changes: Write = ()) -> None:
        await self._db.write(pending.consumed, *changes)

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
