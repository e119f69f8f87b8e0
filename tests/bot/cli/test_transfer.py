"""`root-rivals transfer`, and what the other commands say of PostgreSQL."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.features.decks.store import DeckStore
from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.postgres import ends
from bot.store.sqlite import inspection
from bot.store.stores import Stores
from bot.table.model import Mover
from tests import postgres as server

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.

RELEASED = Path(__file__).parents[2] / "released" / "0.1" / "database.sql"


@pytest.fixture
def old(tmp_path, monkeypatch):
    """The database of a bot of version 0.1 that has just been stopped."""
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript(RELEASED.read_text(encoding="utf-8") + "PRAGMA journal_mode = WAL;")
    return path


async def command(database, *arguments, **env):
    env |= {"ROOT_RIVALS_DATABASE": str(database), "DISCORD_TOKEN": ""}
    invoke, arguments = CliRunner().invoke, [*map(str, arguments)]
    result = await asyncio.to_thread(invoke, main, arguments, env=env, catch_exceptions=False)
    return result.output


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.iterdump())


def change(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


async def test_a_released_database_goes_there_and_back_whole_and_plays_on(old, postgres):
    url, back = postgres.fresh("template0"), old.with_name("back.db")
    change(old, "UPDATE sqlite_sequence SET seq = 7; UPDATE decks SET name = 'a' || char(0, 1)")
    before = old.read_bytes()
    printed = await command(old, "transfer", url)
    assert ("4 Matches" in printed, postgres.password in printed) == (True, False)
    assert old.read_bytes() == before
    assert "4 Matches" in await command(url, "transfer", back)
    async with Database.open(old), Database.open(back):
        assert dump(back) == dump(old)
    assert back.stat().st_mode & 0o077 == 0

    for where in (PostgresUrl(url), back):
        async with Database.open(where) as database:
            store = Stores(database, ALL)
            assert not await store.recovery.restored_tables()
            for id_ in await database.rows(str, "SELECT id FROM tables"):
                table = await store.tables.get(id_)
                earlier = await store.tables.moves(table)
                table.play(table.to_act, table.match.legal_moves(table.to_act)[0], Mover.PERSON)
                await store.tables.save(table, 0)
                assert (await store.tables.moves(table))[:-1] == earlier != []
            await DeckStore(database).save(1, "New", [])
            assert await database.rows(int, "SELECT id FROM decks ORDER BY id") == [1, 8]
            assert await database.row(str, "SELECT name FROM decks WHERE id = 1") == "a\0\1"


async def test_a_destination_with_data_or_a_database_in_use_is_refused(old, postgres_url):
    async with Database.open(old):
        assert "already running" in await command(old, "transfer", postgres_url)
    async with Database.open(PostgresUrl(postgres_url)):
        assert "Stop all its processes" in await command(old, "transfer", postgres_url)
        assert "Stop all its processes" in await command(postgres_url, "transfer", "new.db")
    server.sql(postgres_url, "INSERT INTO welcomes VALUES (5)")
    assert "already holds data" in await command(old, "transfer", postgres_url)
    assert "already holds data" in await command(postgres_url, "transfer", old)
    assert "There is no database" in await command("absent.db", "transfer", "new.db")
    assert not [*old.parent.glob("new*"), *old.parent.glob("absent*")]


async def test_a_copy_that_differs_or_fails_leaves_nothing(old, postgres, monkeypatch):
    url, add = postgres.fresh("template0"), ends._Server.add

    async def lossy(self, table, rows):
        await add(self, table, rows[1:] if table.name == "moves" else rows)

    with monkeypatch.context() as patched:
        patched.setattr(ends._Server, "add", lossy)
        assert "The copy of moves differs" in await command(old, "transfer", url)
    change(old, "UPDATE moves SET turn = 'x'")
    assert "moves has the wrong type" in await command(old, "transfer", url)
    assert not server.sql(url, "SELECT * FROM pg_tables WHERE schemaname = 'public'")


def test_a_transfer_that_is_killed_leaves_no_copy(old):
    killed_halfway = (
        "import asyncio, os, bot.cli.main, bot.store.sqlite.ends as ends\n"
        "ends._File.set_sequence_value = lambda _, table, last: (\n"
        "    os._exit(9) if table.name == 'decks' else asyncio.sleep(0))\n"
        "bot.cli.main.main(['transfer', 'new/new.db'])"
    )
    change(old, "UPDATE decks SET name = hex(zeroblob(4e6))")  # more than SQLite keeps in memory
    (new := old.with_name("new")).mkdir()
    env = os.environ | {"ROOT_RIVALS_DATABASE": str(old), "SQLITE_TMPDIR": str(new)}
    assert subprocess.run([sys.executable, "-c", killed_halfway], env=env).returncode == 9
    assert not [*new.iterdir()]


async def test_damaged_text_and_blobs_are_transferred_as_text(old, postgres_url):
    change(old, "UPDATE decks SET name = CAST(x'ff41' AS TEXT), folded = x'ff61'")
    assert "4 Matches" in await command(old, "transfer", postgres_url)
    assert server.sql(postgres_url, "SELECT name, folded FROM decks") == [(r"\xffA", r"\xffa")]


async def test_a_backup_or_a_dump_is_still_made_safe_wherever_it_is_restored(old, postgres):
    async def restored(url):
        async with Database.open(PostgresUrl(url)) as database:
            return len(await Stores(database, ALL).recovery.restored_tables())

    inspection.copy(old, backup := old.with_name("backup.db"))
    assert "a restored backup" in await command(backup, "doctor")
    assert "a restored backup" not in await command(old, "doctor")
    await command(backup, "transfer", url := postgres.fresh())
    assert await restored(url) == 4
    server.sql(url, "DELETE FROM restored_tables")
    server.sql(url, "VACUUM FULL FREEZE")
    assert await restored(url) == 0

    def dump_and_restore(copy):
        for tool in (["pg_dump", "-Fc", "-f", "dump", url], ["pg_restore", "-d", copy, "dump"]):
            subprocess.run([server.PROGRAMS / tool[0], *tool[1:]], check=True)

    dump_and_restore(copy := postgres.fresh("template0"))
    assert "a restored backup" in await command(copy, "doctor")
    assert await restored(copy) == 4
    assert "a restored backup" not in await command(copy, "doctor")


async def test_the_doctor_and_backup_know_postgresql_and_hide_its_password(old, postgres):
    url = postgres.fresh("template0")
    printed = [await command(url, "doctor")]
    async with Database.open(PostgresUrl(url), shards=Shards(0, 0, 2)):
        printed.append(await command(url, "doctor"))
    printed += [
        await command(f"{url}?options=-c%20default_transaction_read_only%3Don", "doctor"),
        await command(url, "backup"),
        await command(url, "backup", ROOT_RIVALS_KEEP_BACKUPS="3"),
        await command(url.replace("@", "x@"), "doctor"),
        await command(f"{url}x", "doctor"),
        await command(f"{url}?sslmode=no", "doctor"),
        await command(old, "transfer", old, url),
        await command(old, "transfer", url.replace("postgresql", "postgresql+asyncpg")),
        await command(old, "backup", url),
    ]
    causes = [
        "empty until",
        "this database as 2",
        "read-only",
        "pg_dump",
        "pg_dump",
        "user or password",
    ]
    causes += ["createdb", "sslmode", "only the destination", "like postgresql:", "transfer"]
    for words, cause in zip(printed, causes, strict=True):
        assert (cause in words, postgres.password in words) == (True, False), words


async def test_without_the_driver_the_extra_is_named(old, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("bot.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    printed = await command(old, "transfer", f"postgresql:///a?host={old.parent}")
    assert f"{sys.executable} -m pip install -c constraints.txt '.[postgres]'" in printed
