"""Servers' settings and people's preferences."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

from pydantic import BaseModel

from bot.runtime.locks import Locks
from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.documents import Documents
from bot.store.writing import sql
from bot.table.choices import Preferences, ServerSettings

ChoicesT = TypeVar("ChoicesT", bound=BaseModel)


class _ChoiceStore(Generic[ChoicesT]):
    """One JSON document for each owner. Those who never chose anything have no row."""

    documents: Documents[ChoicesT]

    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self._db = database
        self._shards = shards
        self._locks = Locks()
        # The owners who may have a row. Every press asks, so this spares most of them a query.
        self._choosers: set[int] = set()
        self._listed = False

    async def get(self, owner: int) -> ChoicesT:
        documents, key = self.documents, self.documents.owners
        if self._is_only_writer(owner):
            if not self._listed:
                query = f"SELECT {key} FROM {documents.table} WHERE {self._shards.sql}"
                self._choosers.update(await self._db.rows(int, query))
                self._listed = True
            if owner not in self._choosers:
                return documents.model()
        found = await documents.select(self._db, key, f"{key} = ?", owner)
        return found.get(owner) or documents.model()

    @asynccontextmanager
    async def change(self, owner: int) -> AsyncIterator[ChoicesT]:
        self._choosers.add(owner)
        async with self._locks[owner]:
            choices = await self.get(owner)
            yield choices
            table, key, column = self.documents.table, self.documents.owners, self.documents.column
            await self._db.write(
                sql(
                    f"INSERT INTO {table} VALUES (?, ?)"
                    f" ON CONFLICT ({key}) DO UPDATE SET {column} = excluded.{column}",
                    owner,
                    choices.model_dump_json(exclude_defaults=True),
                )
            )

    def _is_only_writer(self, owner: int) -> bool:
        """Whether no other process can have given this owner a row."""
        return self._shards.alone


class SettingsStore(_ChoiceStore[ServerSettings]):
    documents = Documents(ServerSettings, "servers", "settings", owners="guild")

    def _is_only_writer(self, owner: int) -> bool:
        return self._shards.owns(owner)


class PreferenceStore(_ChoiceStore[Preferences]):
    documents = Documents(Preferences, "people", "preferences", owners='"user"')
