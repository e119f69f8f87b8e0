"""Seasons' outcomes, each waiting for a consumer to act on it exactly once.

An outcome is stored in the write that saves its table. A consumer deletes its copy in the write
that holds its own changes, so a crash at any point neither loses the outcome nor counts it twice.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.documents import Documents
from bot.store.writing import Statement, checked, sql
from bot.table.outcome import Organizer, Outcome

_OUTCOMES = Documents(Outcome, "outcomes", "outcome", owners="table_id")


class Consumer(StrEnum):
    STANDINGS = auto()


class Pending(NamedTuple):
    id: int
    outcome: Outcome

    @property
    def consumed(self) -> Statement:
        """For the consumer's write. It fails if the outcome has been consumed already."""
        return checked("DELETE FROM outcomes WHERE id = ?", self.id)


def published(outcome: Outcome) -> list[Statement]:
    """For the write that saves the outcome's table."""
    statement = "INSERT INTO outcomes (consumer, table_id, outcome) VALUES (?, ?, ?)"
    consumers: list[Consumer | Organizer] = [*Consumer] if outcome.rated else []
    if outcome.fixture:
        consumers.append(outcome.fixture.organizer)
    return [sql(statement, each, outcome.table, outcome.model_dump_json()) for each in consumers]


class OutcomeStore:
    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self._db = database
        self._mine = shards.sql

    async def oldest(self, consumer: Consumer | Organizer) -> Pending | None:
        """In this process's servers, since each rating builds on the last.

        Any process may record a daily score, which it must at once to show the result.
        """
        mine = f"EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND {self._mine})"
        where = "consumer = ?" if consumer is Organizer.DAILY else f"consumer = ? AND {mine}"
        found = await _OUTCOMES.select(self._db, "id", f"{where} ORDER BY id LIMIT 1", consumer)
        return Pending(*found.popitem()) if found else None
