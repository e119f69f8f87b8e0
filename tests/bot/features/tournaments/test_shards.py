from unittest.mock import AsyncMock

import pytest

from bot.features.tournaments import entries
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import Format, TournamentPlan
from bot.games.catalog import DEFAULT_GAME
from bot.services import retention
from bot.store.errors import StoreError
from bot.table.model import Pace, Venue
from bot.table.refusal import NoTableError
from tests.bot.services.shards import ODD, two_shards
from tests.tables import ANN


@pytest.fixture
async def pair(tmp_path, on_both):
    async with two_shards(tmp_path) as apps:
        for app in apps:
            app.features.get(Tournaments).service.rounds.wake = lambda _: None
        yield apps


async def test_its_servers_owner_forgets_an_entrant(pair, monkeypatch):
    asked, owner = pair
    service, venue = owner.features.get(Tournaments).service, Venue(guild=ODD, channel=5)
    cup = await service.create(
        venue, TournamentPlan(DEFAULT_GAME, Format.KNOCKOUT, Pace.LIVE), None
    )
    async with service.change(cup.id) as cup:
        entries.join(cup, ANN)

    monkeypatch.setattr(retention, "OWNERS_SECONDS", retention.POLL_SECONDS)
    with pytest.raises(NoTableError):  # The owner is away.
        await asked.retention.forget_person(ANN.id)
    await owner.shard_jobs.run()
    assert "Ann" not in (await service.get(cup.id)).model_dump_json()


async def test_they_resume_though_the_database_was_away_at_a_takeover(pair, monkeypatch):
    app = pair[0]
    owed = AsyncMock(side_effect=[StoreError(), []])
    monkeypatch.setattr(app.features.get(Tournaments).store, "owed", owed)
    app.features.get(Tournaments).resume()
    await app.tasks.idle()
    [ring] = app.clock.alarms
    ring()
    await app.tasks.idle()
    assert owed.await_count == 2
