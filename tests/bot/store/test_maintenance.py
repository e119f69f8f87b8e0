"""What is done to an SQLite file beside a running bot."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.runtime.settings import Backups
from bot.store.database import Database
from bot.store.errors import DatabaseOpenError
from bot.store.sqlite import inspection
from bot.store.sqlite.backups import back_up_if_due
from tests.bot.cli.test_transfer import RELEASED, dump

pytestmark = pytest.mark.sqlite


@pytest.fixture
async def path(tmp_path):
    async with Database.open(path := tmp_path / "bot[1].db"):
        return path


def damage(path):
    path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192)


async def test_damage_is_found_after_the_start_but_before_any_migration(path, caplog):
    damage(path)
    async with Database.open(path) as database:
        assert await database.trouble() is None
        await database.maintain()
        assert "restore a backup" in str(await database.trouble())
    assert "failed its check" in caplog.text
    caplog.clear()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 13")
    with pytest.raises(DatabaseOpenError, match="it is damaged"):
        await Database.open(path).__aenter__()


async def test_a_running_bot_backs_up_beside_its_database(path):
    async with Database.open(path, backups=Backups(1, None)) as database, asyncio.timeout(30):
        maintaining = asyncio.create_task(database.maintain())
        while not (made := [*path.parent.glob("backups/*.db")]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        maintaining.cancel()
    assert not inspection.summarize(made[0]).outdated


def test_only_the_last_few_are_kept_and_none_gives_way_to_a_failure(path, tmp_path, caplog):
    def after(day):
        back_up_if_due(path, Backups(2, folder), day)
        return sorted(each.name.removeprefix("bot[1]-daily-") for each in folder.iterdir())

    folder = tmp_path / "safe"
    (folder / ".bot[1]-daily-20251231.db-draft").mkdir(parents=True)
    (folder / "mine.db").touch()
    after(date(2099, 1, 1))
    assert after(date(2026, 1, 1)) == ["20260101.db", "20990101.db", "mine.db"]
    assert after(date(2026, 1, 2)) == ["20260101.db", "20260102.db", "mine.db"]
    assert after(date(2026, 1, 3)) == ["20260102.db", "20260103.db", "mine.db"]
    damage(path)
    assert after(date(2026, 1, 4)) == ["20260102.db", "20260103.db", "mine.db"]
    assert "daily backup" in caplog.text
    caplog.clear()


def test_no_backup_outlasts_its_days_though_the_bot_ran_on_few_of_them(path):
    def after(day):
        back_up_if_due(path, Backups(7, None), date(2026, 1, day))
        return sorted(each.name.removeprefix("bot[1]-") for each in folder.iterdir())

    (folder := path.with_name("backups")).mkdir()
    (folder / "bot[1]-v4-20260101.db").touch()
    (folder / "bot[1]-v4-20260101.db-unfinished-x").mkdir()
    after(1)
    assert after(7) == ["daily-20260101.db", "daily-20260107.db", "v4-20260101.db"]
    assert after(8) == ["daily-20260107.db", "daily-20260108.db"]


async def test_a_database_is_upgraded_only_once_it_is_backed_up(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript(RELEASED.read_text(encoding="utf-8"))
    before = dump(path)
    (folder := tmp_path / "backups").touch()
    with pytest.raises(DatabaseOpenError, match="not upgraded, because its backup"):
        await Database.open(path, backups=Backups(7, None)).__aenter__()
    assert dump(path) == before
    folder.unlink()
    for where in (path, path, tmp_path / "new.db"):
        async with Database.open(where, backups=Backups(7, None)):
            pass
    [backup] = folder.iterdir()
    assert backup.name.startswith("old-v4-")
    assert dump(backup) == before != dump(path)


async def test_the_writer_waits_for_the_disk_itself(path):
    async with Database.open(path) as database:
        for pragma, wanted in {"synchronous": 2, "fullfsync": 1, "secure_delete": 1}.items():
            assert await database._writer.execute_fetchall(f"PRAGMA {pragma}") == [(wanted,)]
