"""Transactions that share a commit."""

import asyncio
import sqlite3

from bot.store.database import Database


def inserting(*users):
    def work(db):
        for user in users:
            db.execute("INSERT INTO people VALUES (?, ?)", (user, "x" * 5000))

    return work


async def commit(database, *works):
    errors = await asyncio.gather(*map(database.atomically, works), return_exceptions=True)
    stored = [user for (user,) in await database.rows("SELECT user FROM people ORDER BY user")]
    return [error and type(error) for error in errors], stored


async def test_one_that_fails_is_undone_whole_and_spoils_no_other(tmp_path):
    def mistaken(db):
        inserting(5)(db)
        raise RuntimeError

    async with Database.open(tmp_path / "db") as database:
        errors, stored = await commit(
            database, inserting(1), inserting(2, 1), mistaken, inserting(3, 4)
        )
    assert errors == [None, sqlite3.IntegrityError, RuntimeError, None]
    assert stored == [1, 3, 4]


async def test_when_the_database_is_full_only_what_is_stored_is_reported_stored(tmp_path):
    async with Database.open(tmp_path / "db") as database:
        [(pages,)] = await database.rows("PRAGMA page_count")
        await database._writer.execute_fetchall(f"PRAGMA max_page_count = {pages + 4}")
        errors, stored = await commit(database, *map(inserting, range(10)))
        assert sqlite3.OperationalError in errors
        assert stored == [user for user, error in enumerate(errors) if not error]
        assert await commit(database, inserting(10)) == ([None], [*stored, 10])
