"""A database that fails, or holds rows that cannot be read."""

import errno
import re
import sqlite3
from functools import partial
from pathlib import Path

import pytest

from bot.kit.stored import CORE, declaration
from bot.runtime.shards import ALL
from bot.store import database
from bot.store.database import Database
from bot.store.errors import DatabaseOpenError, StoreError
from bot.store.sqlite import inspection
from bot.store.sqlite.faults import diagnosed
from bot.store.stores import Stores
from bot.store.writing import sql
from bot.table.choices import Preferences, ServerSettings
from bot.table.model import Mover, Person, Venue
from bot.table.opening import RequestedOptions
from tests.bot.services.offline import offline

pytestmark = pytest.mark.sqlite

RELIABILITY = Path(__file__).parents[3] / "docs" / "reliability.md"


@pytest.fixture
async def db(tmp_path):
    async with Database.open(tmp_path / "bot.db") as db:
        yield db


async def test_a_full_disk_is_named_and_is_trouble_until_a_write_succeeds(db):
    big = sql("INSERT INTO people VALUES (1, ?)", "x" * 100_000)
    await db.write(sql("PRAGMA max_page_count = 1"))
    with pytest.raises(StoreError, match="the disk is full"):
        await db.write(big)
    assert "Make room" in str(await db.trouble())
    await db.write(sql("PRAGMA max_page_count = 1000"), big)
    assert await db.trouble() is None


async def test_an_idle_database_that_turns_read_only_is_found_out_by_a_rare_probe(db, monkeypatch):
    await db._writer.execute("PRAGMA query_only = ON")
    assert await db.trouble() is None
    monkeypatch.setattr(database, "PROBE_SECONDS", 0)
    monkeypatch.setattr(database, "PROBE_AGAIN_SECONDS", 0)
    assert "read-only" in str(await db.trouble())
    await db._writer.execute("PRAGMA query_only = OFF")
    assert await db.trouble() is None


async def test_an_old_sqlite_is_refused_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 29, 0))
    with pytest.raises(DatabaseOpenError, match=r"needs SQLite 3\.30"):
        await Database.open(tmp_path / "bot.db").__aenter__()
    with pytest.raises(DatabaseOpenError, match=r"needs SQLite 3\.30"):
        inspection.summarize(tmp_path / "bot.db")
    assert not list(tmp_path.iterdir())


def test_an_sqlite_without_json_is_refused(tmp_path, monkeypatch):
    class WithoutJson(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace("json_patch", "absent"), *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutJson))
    with pytest.raises(DatabaseOpenError, match=r"with JSON, and this Python has .* without it"):
        inspection.summarize(tmp_path / "bot.db")


async def test_text_that_is_not_utf_8_is_spelt_out_and_can_be_found_again(db):
    damaged = b"\xffZebedee"
    [text] = await db.rows(lambda text: text, "SELECT CAST(? AS TEXT)", damaged)
    assert text == r"\xffZebedee"
    assert await db.exists("SELECT 1 WHERE CAST(? AS TEXT) = CAST(? AS TEXT)", text, damaged)


@pytest.mark.parametrize(
    ("number", "remedy"), [(errno.EACCES, "Let the bot's user write"), (errno.ENOSPC, "Make room")]
)
def test_a_file_that_cannot_be_made_has_a_remedy(number, remedy):
    assert remedy in str(diagnosed(OSError(number, "refused")))


async def test_only_a_backup_counts_as_restored(tmp_path):
    async with offline(tmp_path) as services:
        table = await services.opening.sow(
            Venue(guild=2, channel=3), Person(1, "Ann"), RequestedOptions()
        )
        inspection.copy(tmp_path / "offline.db", tmp_path / "copy.db")
    for name, restored in (("offline.db", []), ("copy.db", [table.id])):
        async with Database.open(tmp_path / name) as db:
            assert await Stores(db, ALL).recovery.restored_tables() == restored


async def test_unreadable_rows_give_way_and_can_be_put_back_as_the_manual_says(
    tmp_path, caplog, on_both
):
    async with offline(tmp_path) as services:
        db, store = services.database, services.app.store
        table = await services.opening.sow(
            Venue(guild=2, channel=3), Person(1, "Ann"), RequestedOptions()
        )
        table = await services.finish_season(table)
        await services.tasks.idle()
        table.report_outcome()
        await services.store.save(table, 0)
        async with store.settings.change(2) as settings, store.preferences.change(1) as preferences:
            settings.repost, preferences.pings = True, False

        async def read():
            return (
                await services.standings.store.of(1, 2),
                await store.settings.get(2),
                await store.preferences.get(1),
                (pending := await store.outcomes.waiting("standings", anywhere=False))
                and pending[0].outcome,
            )

        sound = await read()
        columns = {"standings": "standing", "servers": "settings", "people": "preferences"}
        for name, column in (columns | {"outcomes": "outcome"}).items():
            await db.write(sql(f"UPDATE {name} SET {column} = '!' || {column}"))
        assert await read() == ({}, ServerSettings(), Preferences(), [])
        assert (caplog.text.count("moved to set_aside"), "Ann" in caplog.text) == (4, False)
        caplog.clear()

        repairs = re.findall(
            r"^INSERT INTO .* FROM set_aside [^;]*", RELIABILITY.read_text("utf-8"), re.M
        )
        await db.write(
            sql("UPDATE set_aside SET document = substr(document, 2)"), *map(sql, repairs)
        )
        assert await read() == sound

        await store.erasure.unseat(table.id, 1)
        await store.erasure.delete_person(1, declaration(CORE).tables)
        assert await db.rows(str, "SELECT source FROM set_aside") == ["servers"]
        await store.erasure.delete_server(2, declaration(CORE).tables)
        assert not await db.exists("SELECT 1 FROM set_aside")


async def test_an_unreadable_move_keeps_its_place(tmp_path):
    async with offline(tmp_path) as services:
        table = await services.opening.sow(
            Venue(guild=2, channel=3), Person(1, "Ann"), RequestedOptions()
        )
        table = await services.move(await services.move(table))
        first = "SELECT min(id) FROM moves WHERE mover = 'person'"
        await services.database.write(sql(f"UPDATE moves SET mover = x'ff' WHERE id = ({first})"))
        assert (await services.store.movers(table))[0] == [Mover.STAND_IN, Mover.PERSON]
