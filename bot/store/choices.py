"""Servers' settings and people's preferences."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from bot.runtime.locks import Locks
from bot.runtime.shards import ALL, Shards
from bot.store.base import Store
from bot.store.database import Database
from bot.store.documents import Documents
from bot.store.errors import ConflictError, NewerError, StoreError
from bot.table.choices import Preferences, ServerSettings

ChoicesT = TypeVar("ChoicesT", bound=BaseModel)

ATTEMPTS = 10  # at saving a change, while other processes keep changing the same row


class _ChoiceStore(Store, Generic[ChoicesT]):
    """One JSON document for each owner. Those who never chose anything have no row.

    A choice that only a newer release understands counts as not made, and stays in the document.
    """

    documents: Documents[ChoicesT]

    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        super().__init__(database, shards)
        self._locks = Locks()
        # The owners who may have a row. Every press asks, so this spares most of them a query.
        self._choosers: set[int] = set()
        self._listed = False

    async def get(self, owner: int) -> ChoicesT:
        documents, key = self.documents, self.documents.owners
        if self._is_only_writer(owner):
            if not self._listed:
                query = f"SELECT {key} FROM {documents.table} WHERE {self._mine}"
                self._choosers.update(await self._db.rows(int, query))
                self._listed = True
            if owner not in self._choosers:
                return documents.model()
        _, choices, _ = await self._load(owner)
        return choices

    @asynccontextmanager
    async def change(self, owner: int) -> AsyncIterator[ChoicesT]:
        """Saves only the fields that the block changes, since another process may change others."""
        self._choosers.add(owner)
        async with self._locks[owner]:
            choices = await self.get(owner)
            before = choices.model_copy(deep=True)
            yield choices
            changes = {name: value for name, value in choices if value != getattr(before, name)}
            for _ in range(ATTEMPTS):
                if await self._save(owner, changes):
                    return
            raise ConflictError

    async def _load(self, owner: int) -> tuple[str | None, ChoicesT, dict[str, Any]]:
        """The document as it is stored, the choices in it, and its fields that are unknown."""
        documents = self.documents
        query = f"SELECT {documents.column} FROM {documents.table} WHERE {documents.owners} = ?"
        if (stored := await self._db.row(str, query, owner)) is not None:
            try:
                return stored, documents.read(stored), {}
            except NewerError as error:
                known = json.loads(stored)
                unknown = {name: known.pop(name) for name in error.fields}
                return stored, documents.model.model_validate(known), unknown
            except ValidationError:
                await documents.set_aside(self._db, stored)
        return None, documents.model(), {}

    async def _save(self, owner: int, changes: dict[str, Any]) -> bool:
        """False if the row changes between reading and writing it."""
        stored, choices, unknown = await self._load(owner)
        fields = {name: value for name, value in unknown.items() if name not in changes}
        fields |= choices.model_copy(update=changes).model_dump(mode="json", exclude_defaults=True)
        document = json.dumps(fields, separators=(",", ":"))
        table, key, column = self.documents.table, self.documents.owners, self.documents.column
        statement = (
            f"INSERT INTO {table} VALUES (?, ?) ON CONFLICT ({key})"
            f" DO UPDATE SET {column} = excluded.{column} WHERE {table}.{column} = ?"
        )
        return await self._db.claim(statement, owner, document, stored or "")

    def _is_only_writer(self, owner: int) -> bool:
        """Whether no other process can have given this owner a row."""
        return self._shards.alone


class SettingsStore(_ChoiceStore[ServerSettings]):
    documents = Documents(ServerSettings, "servers", "settings", owners="guild")

    def _is_only_writer(self, owner: int) -> bool:
        return self._shards.owns(owner)


class PreferenceStore(_ChoiceStore[Preferences]):
    documents = Documents(Preferences, "people", "preferences", owners='"user"')

    async def quiet_until(self, user: int, now: float) -> float | None:
        """When their quiet hours end, if they are in them."""
        with suppress(StoreError):  # The message for them may be that the database is down.
            if quiet := (await self.get(user)).quiet:
                return quiet.until(now)
        return None
