"""Reading rows that each hold one JSON document, without letting a bad one block the rest."""

import logging
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from bot.store import newer
from bot.store.database import Database
from bot.store.writing import sql

log = logging.getLogger(__name__)

ModelT = TypeVar("ModelT", bound=BaseModel)


@dataclass(frozen=True)
class Documents(Generic[ModelT]):
    """A column of documents. One that is unreadable is moved to `set_aside`, and logged.

    One that a newer release wrote stays where it is, and raises NewerError.
    """

    model: type[ModelT]
    table: str
    column: str
    owners: str  # the columns that say whose a row is, which `set_aside` has too
    retired: tuple[str, ...] = ()  # the fields that only older releases wrote

    async def select(
        self, db: Database, key: str, where: str, *values: object
    ) -> dict[Any, ModelT]:
        """The documents that match, in order, by their `key` column."""
        query = f"SELECT {key}, {self.column} FROM {self.table} WHERE {where}"
        while True:
            found = {}
            for name, document in await db.rows(lambda *row: row, query, *values):
                try:
                    found[name] = self.read(document)
                except ValidationError:
                    await self.set_aside(db, document)
                    break  # and ask again, since another row may now be within a LIMIT
            else:
                return found

    def read(self, document: str) -> ModelT:
        return newer.read(self.model.model_validate_json, document, self.retired)

    async def set_aside(self, db: Database, document: str) -> None:
        # Matching by content spares a row that has been repaired or replaced since it was read.
        rows = f"FROM {self.table} WHERE CAST({self.column} AS TEXT) = CAST(? AS TEXT)"
        keep = (
            f"INSERT INTO set_aside (source, {self.owners}, document)"
            f" SELECT ?, {self.owners}, {self.column} {rows}"
        )
        await db.write(sql(keep, self.table, document), sql(f"DELETE {rows}", document))
        log.error(
            "A row of %s is unreadable, and has been moved to set_aside. To put it back, see"
            " Repairs in docs/reliability.md.",
            self.table,
        )
