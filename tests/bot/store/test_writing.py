"""Transactions that share a commit."""

import asyncio

import pytest

from bot.store.database import Database
from bot.store.errors import ConflictError, StoreError
from bot.store.writing import checked, marks, sql


def inserting(*users):
    return [sql("INSERT INTO people VALUES (?, ?)", user, "x" * 5000) for user in users]


async def commit(database, *writes):
    errors = await asyncio.gather(*(database.write(*w) for w in writes), return_exceptions=True)
    stored = await database.rows(int, 'SELECT "user" FROM people ORDER BY "user"')
    return [error and type(error) for error in errors], stored


async def test_one_that_fails_is_undone_whole_and_spoils_no_other(tmp_path, on_both):
    mistaken = [*inserting(5), checked('DELETE FROM people WHERE "user" = 99')]
    async with Database.open(tmp_path / "db") as database:
        errors, stored = await commit(
            database, inserting(1), inserting(2, 1), mistaken, inserting(3, 4)
        )
    assert errors == [None, StoreError, ConflictError, None]
    assert stored == [1, 3, 4]


@pytest.mark.sqlite
async def test_when_the_database_is_full_only_what_is_stored_is_reported_stored(tmp_path):
    async with Database.open(tmp_path / "db") as database:
        pages = await database.row(int, "PRAGMA page_count")
        await database._writer.execute_fetchall(f"PRAGMA max_page_count = {pages + 4}")
        errors, stored = await commit(database, *map(inserting, range(10)))
        assert StoreError in errors
        assert stored == [user for user, error in enumerate(errors) if not error]
        assert await commit(database, inserting(10)) == ([None], [*stored, 10])


@pytest.mark.sqlite
async def test_nothing_is_stored_after_sqlite_has_ended_the_transaction_itself(tmp_path):
    ending = sql("INSERT OR ROLLBACK INTO people VALUES (1, '')")  # as a full disk may
    async with Database.open(tmp_path / "db") as database:
        outcome = await commit(database, [*inserting(1), ending, *inserting(2)], inserting(3))
    assert outcome == ([StoreError, None], [3])


async def test_text_and_numbers_come_back_as_they_went_in_and_in_one_order(tmp_path, on_both):
    names = ["", "a\0b", "a\1\1", "a\1\2", "a", "B", "é", "🌱", "'); --", "\\x00", "$1 ? %s", "\\"]
    rows = [(2**63 - 1 - n, name, 0.1 + n * 1e9) for n, name in enumerate(names)]
    async with Database.open(tmp_path / "db") as database:
        await database.write(*(sql("INSERT INTO bars VALUES (1, ?, ?, '?', ?)", *r) for r in rows))
        query = """SELECT "user", name, at FROM bars WHERE reason = '?' ORDER BY name"""
        assert await database.rows(lambda *row: row, query) == sorted(rows, key=lambda r: r[1])
        for user, name, _ in rows:
            assert await database.rows(int, 'SELECT "user" FROM bars WHERE name = ?', name) == [
                user
            ]
        assert not await database.exists(f"SELECT 1 FROM bars WHERE name IN ({marks([])})")


async def test_a_value_that_cannot_be_stored_spoils_only_its_own_write(tmp_path, on_both):
    half_a_pair = [*inserting(4), sql("INSERT INTO people VALUES (5, ?)", "\ud83c")]
    async with Database.open(tmp_path / "db") as database:
        outcome = await commit(database, half_a_pair, inserting(2**63), inserting(1))
    assert outcome == ([StoreError, StoreError, None], [1])
