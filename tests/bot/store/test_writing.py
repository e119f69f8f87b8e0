"""Transactions that share a commit."""

import asyncio

from bot.store.database import Database
from bot.store.errors import ConflictError, StoreError
from bot.store.writing import checked, sql


def inserting(*users):
    return [sql("INSERT INTO people VALUES (?, ?)", user, "x" * 5000) for user in users]


async def commit(database, *writes):
    errors = await asyncio.gather(*(database.write(*w) for w in writes), return_exceptions=True)
    stored = await database.rows(int, "SELECT user FROM people ORDER BY user")
    return [error and type(error) for error in errors], stored


async def test_one_that_fails_is_undone_whole_and_spoils_no_other(tmp_path):
    mistaken = [*inserting(5), checked("DELETE FROM people WHERE user = 99")]
    async with Database.open(tmp_path / "db") as database:
        errors, stored = await commit(
            database, inserting(1), inserting(2, 1), mistaken, inserting(3, 4)
        )
    assert errors == [None, StoreError, ConflictError, None]
    assert stored == [1, 3, 4]


async def test_when_the_database_is_full_only_what_is_stored_is_reported_stored(tmp_path):
    async with Database.open(tmp_path / "db") as database:
        pages = await database.row(int, "PRAGMA page_count")
        database.backend._writer.execute(f"PRAGMA max_page_count = {pages + 4}")
        errors, stored = await commit(database, *map(inserting, range(10)))
        assert StoreError in errors
        assert stored == [user for user, error in enumerate(errors) if not error]
        assert await commit(database, inserting(10)) == ([None], [*stored, 10])
