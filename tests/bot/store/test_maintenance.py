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
        await database.maintain(None)
        assert "restore a backup" in str(await database.trouble())
    assert "failed its check" in caplog.text
    caplog.clear()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 13")
    with pytest.raises(DatabaseOpenError, match="it is damaged"):
        await Database.open(path).__aenter__()


async def test_a_running_bot_backs_up_beside_its_database(path):
    async with Database.open(path) as database, asyncio.timeout(30):
        maintaining = asyncio.create_task(database.maintain(Backups(1, None)))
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
