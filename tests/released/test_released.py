"""What a release stored must open in every later one. Add a folder a release; never edit one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app import App
from bot.features.community.feature import CommunityGarden
from bot.features.decks.feature import Decks
from bot.features.standings.feature import Standings
from bot.store.database import Database
from bot.table.model import Mover
from bot.table.outcome import Stake
from engine.catalog import RULES

HERE = Path(__file__).parent


def named(path):
    return str(path.relative_to(HERE))


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.json")), ids=named)
def test_a_record_still_follows_from_its_seed(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    playback = RULES[record["game"]].replay(record)
    assert (playback.to_act, playback.commitment) == (None, record["commitment"])


async def test_a_database_of_0_1_opens_whole_and_its_matches_play_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "0.1/database.sql").read_text(encoding="utf-8"))
    async with Database.open(tmp_path / "old.db") as database:
        app = App(database)
        store = app.store
        ids = await database.rows(str, "SELECT id FROM tables")
        tables = [await store.tables.get(id_) for id_ in ids]
        assert len(tables) >= 4
        for table in tables:
            assert len((await store.tables.season(table.id, 1)).match.public_history()) > 1
            assert table.tallies[1].stake is Stake.HELD
            table.play(table.to_act, table.match.legal_moves(table.to_act)[0], Mover.PERSON)
            await store.tables.save(table, 0)

        guild, ann = table.venue.guild, table.people[0]
        settings, preferences = await store.settings.get(guild), await store.preferences.get(ann)
        assert (settings.options["purse"], preferences.pings) == (30, False)
        assert await app.features.get(CommunityGarden).service.home(guild)
        stats = (await app.features.get(Standings).store.of(ann, guild))["root-rivals"].stats
        assert stats == {"gold": {"GP": 13}, "plants": {"bamboo": 1, "rose": 2}}
        assert [len(deck.cards) for deck in await app.features.get(Decks).store.of(ann)] == [40]
        assert await app.features.get(CommunityGarden).store.load(guild)
        assert len(await app.features.get(CommunityGarden).store.carers(guild)) == 2
