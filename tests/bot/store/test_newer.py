"""What a newer release has stored, as an older process meets it during a rolling upgrade."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime.clock import HOUR
from bot.runtime.shards import Shards
from bot.store import snapshots
from bot.store.choices import PreferenceStore, SettingsStore
from bot.store.database import Database
from bot.store.errors import NewerError
from bot.store.writing import sql
from bot.table.model import Pace
from tests.club import open_club

NEWER = "saved by a newer version"
RELEASED = Path(__file__).parents[2] / "released"


async def rewrite(club, table, column, change):
    """Returns the rows as they then are."""
    for (stored,) in club.sql(f"SELECT {column} FROM {table}"):
        change(document := json.loads(stored))
        statement = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
        await club.app.database.write(sql(statement, json.dumps(document), stored))
    rows = club.sql(f"SELECT * FROM {table}")
    assert rows
    return rows


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.update(format=3, seats="another shape"),
        lambda table: table.update(game="chess"),
        lambda table: table.update(pace="blitz"),
        lambda table: table.update(spectators=[1]),
        lambda table: table["seats"][0].update(team=2),
        lambda table: table["match"].update(variation="frost"),
    ],
    ids=["format", "game", "value", "field", "field of a seat", "field of a Match"],
)
async def test_a_newer_table_is_left_untouched_and_plays_on_once_it_is_understood(tmp_path, change):
    async with open_club(tmp_path) as club:
        hand = await club.ann.slash("sow")
        [(snapshot,)] = club.sql("SELECT snapshot FROM tables")
        rows = await rewrite(club, "tables", "snapshot", change)
        assert NEWER in (await club.ann.press(hand, "Tend")).text
        assert NEWER in (await club.bo.slash("sow")).text
        await club.ann.slash("games")
        await club.restart()
        await club.wait(HOUR)
        assert club.sql("SELECT * FROM tables") == rows

        await club.app.database.write(sql("UPDATE tables SET snapshot = ?", snapshot))
        assert "Week 2" in (await club.ann.slash("tend")).text


async def test_a_newer_season_and_a_newer_standing_are_not_deleted(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        for _ in range(8):
            await club.ann.slash("tend")
        table = await club.table()
        rows = await rewrite(club, "seasons", "snapshot", lambda season: season.update(format=3))
        with pytest.raises(NewerError):
            await club.app.store.erasure.anonymize_seasons(table.id, club.ann.id)
        assert club.sql("SELECT * FROM seasons") == rows

        rows = await rewrite(club, "standings", "standing", lambda row: row.update(title="Sage"))
        assert NEWER in (await club.ann.slash("stats")).text
        assert club.sql("SELECT * FROM standings") == rows


@pytest.mark.parametrize(
    "change", ["version = 2", "snapshot = '{\"frost\":1,' || substr(snapshot, 2)"]
)
async def test_a_newer_plant_is_said_to_be_newer(tmp_path, change):
    async with open_club(tmp_path) as club:
        await club.ann.slash("community care")
        await club.app.database.write(sql(f"UPDATE community_plants SET {change}"))
        assert NEWER in (await club.bo.slash("community care")).text


async def test_unknown_settings_count_as_unset_and_outlast_other_changes(tmp_path):
    stored = {"pace": "blitz", "level": "grandmaster", "zone": "Europe/Oslo", "repost": True}
    async with Database.open(tmp_path / "a.db") as database:
        await database.write(sql("INSERT INTO servers VALUES (1, ?)", json.dumps(stored)))
        async with SettingsStore(database).change(1) as settings:
            assert (settings.pace, settings.repost) == (Pace.LIVE, True)
            settings.pace, settings.repost = Pace.RELAXED, False
            settings.options["purse"] = 30
        assert await database.row(json.loads, "SELECT settings FROM servers") == {
            "pace": "relaxed",
            "level": "grandmaster",
            "zone": "Europe/Oslo",
            "options": {"purse": 30},
        }


@pytest.mark.parametrize("stored", [None, {"theme": "dark"}])
async def test_two_shards_keep_each_others_changes_of_preference(tmp_path, stored):
    async def switch(shard, **changes):
        async with PreferenceStore(database, Shards.parse(f"{shard}/2")).change(1) as preferences:
            await both_have_read.wait()
            for name, value in changes.items():
                setattr(preferences, name, value)

    both_have_read = asyncio.Barrier(2)
    async with Database.open(tmp_path / "a.db") as database:
        if stored:
            await database.write(sql("INSERT INTO people VALUES (1, ?)", json.dumps(stored)))
        await asyncio.gather(switch(0, pings=False), switch(1, dm=True))
        kept = await database.row(json.loads, "SELECT preferences FROM people")
    assert kept == {**(stored or {}), "pings": False, "dm": True}


@pytest.mark.parametrize("release", ["0.1", "0.2"])
async def test_nothing_that_an_older_release_stored_is_taken_for_newer(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((RELEASED / release / "database.sql").read_text(encoding="utf-8"))
    async with Database.open(tmp_path / "old.db") as database:
        query = "SELECT snapshot FROM tables UNION ALL SELECT snapshot FROM seasons"
        assert len(await database.rows(snapshots.parse, query)) >= 8
