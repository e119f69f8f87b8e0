"""Two bots with a shard each, on one database and without Discord."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.app import App
from bot.features.community.actions import caring
from bot.features.community.feature import CommunityGarden
from bot.features.community.report import ActionKind
from bot.features.community.service import ForbiddenError
from bot.features.daily.feature import DailyDeal
from bot.features.daily.judge import DailyJudge
from bot.features.standings.feature import Standings
from bot.features.tournaments import entries
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import Format
from bot.runtime.clock import DAY, HOUR
from bot.runtime.shards import Shards
from bot.services import retention
from bot.store.database import Database
from bot.store.errors import ConflictError, StoreError
from bot.table import deadlines, moves
from bot.table.model import Pace, Person, Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import NoTableError
from tests.bot.services.offline import ManualClock

ANN, BO = Person(1, "Ann"), Person(2, "Bo")
EVEN, ODD = 2 << 22, 3 << 22  # servers on shards 0 and 1


@pytest.fixture
async def pair(tmp_path, monkeypatch, on_both):
    monkeypatch.setattr("bot.core.Clock", lambda source: ManualClock())
    async with Database.open(tmp_path / "a.db") as database:
        apps = [App(database, shards=Shards(shard, shard, 2)) for shard in (0, 1)]
        for app in apps:
            await app.timeline.load_at_startup()
            monkeypatch.setattr(
                app.features.get(Tournaments).service.rounds, "wake", lambda _: None
            )
        yield apps
        for app in apps:
            await app.stop()


def has_alarm(app, table):
    return f"clock of table {table.id}" in app.tasks._alarms


async def sow(app, guild, person=ANN):
    return await app.opening.sow(
        Venue(guild=guild, owner=person.id, slot="s"), person, RequestedOptions()
    )


async def finish(app, table):
    while table.to_act is not None:
        async with app.tables.change(table.id) as table:
            moves.play(table, ANN.id, "tend")


async def test_each_recalls_and_sweeps_only_its_own(pair, monkeypatch):
    first, second = pair
    own, other = await sow(first, EVEN), await sow(second, ODD)
    await first.store.erasure.set_left([EVEN, ODD], None)
    restarted = App(first.database, shards=first.shards)
    await restarted.tables.load_at_startup()
    assert (has_alarm(restarted, own), has_alarm(restarted, other)) == (True, False)

    monkeypatch.setattr(first.client, "is_ready", lambda: True)  # and in no server at all
    for _ in range(32):
        await first.retention.sweep()
        first.clock.moment += DAY
    assert not await first.store.tables.get(own.id)
    assert await first.store.tables.get(other.id)
    assert await second.store.erasure.memberships() == [(ODD, None)]
    assert not first.client.has_left(ODD)


async def test_a_choice_made_through_one_holds_in_the_other(pair):
    first, second = pair
    assert not (await second.store.preferences.get(ANN.id)).text_only
    assert (await second.store.settings.get(EVEN)).chatter
    async with first.store.preferences.change(ANN.id) as preferences:
        preferences.text_only = True
    async with first.store.settings.change(EVEN) as settings:
        settings.chatter = False
    assert (await second.store.preferences.get(ANN.id)).text_only
    assert not (await second.store.settings.get(EVEN)).chatter


async def test_a_private_table_played_elsewhere_gets_its_clock_and_stats_from_its_owner(pair):
    owner, other = pair
    table = await sow(other, 0)
    await owner.shard_jobs.run()
    assert (has_alarm(owner, table), has_alarm(other, table)) == (True, False)
    assert deadlines.wake_at(table) in owner.clock.alarms.values()

    await finish(other, table)
    assert not await other.features.get(Standings).service.of(ANN.id, 0)
    assert len(await owner.store.shard_jobs.waiting()) == 1, "not one for each move"
    await owner.shard_jobs.run()
    await owner.tasks.idle()
    assert (await other.features.get(Standings).service.of(ANN.id, 0))[
        table.game
    ].standing.seasons == 1


async def test_of_two_moves_for_one_turn_through_both_only_one_counts(pair):
    table = await sow(pair[0], 0)
    with pytest.raises(ConflictError):  # noqa: PT012
        async with pair[0].tables.change(table.id) as slower:
            moves.play(slower, ANN.id, "tend")
            async with pair[1].tables.change(table.id) as quicker:
                moves.play(quicker, ANN.id, "tend")
    query = "SELECT count(*) FROM moves WHERE mover = 'person'"
    assert await pair[0].database.row(int, query) == 1


async def test_each_owner_forgets_a_person_in_its_own_servers(pair, monkeypatch):
    asked, owner = pair
    table = await sow(owner, ODD)
    await owner.features.get(CommunityGarden).service.sow(ODD, ANN)
    await owner.features.get(CommunityGarden).service.act(ODD, ANN, ActionKind.CARE, caring())
    venue = Venue(guild=ODD, channel=5)
    cup = await owner.features.get(Tournaments).service.create(
        venue, table.game, Format.KNOCKOUT, Pace.LIVE, None, None
    )
    async with owner.features.get(Tournaments).service.change(cup.id) as cup:
        entries.join(cup, ANN)

    with monkeypatch.context() as impatient:
        impatient.setattr(retention, "OWNERS_SECONDS", retention.POLL_SECONDS)
        with pytest.raises(NoTableError):  # The owner is away.
            await asked.retention.forget_person(ANN.id)
    assert (await owner.store.tables.get(table.id)).version == table.version
    await owner.shard_jobs.run()
    await asked.retention.forget_person(ANN.id)

    assert not await owner.store.tables.get(table.id)
    assert not await owner.features.get(CommunityGarden).store.carers(ODD)
    assert (
        "Ann" not in (await owner.features.get(Tournaments).service.get(cup.id)).model_dump_json()
    )
    with pytest.raises(ForbiddenError):  # Being forgotten buys no second care.
        await owner.features.get(CommunityGarden).service.act(ODD, ANN, ActionKind.CARE, caring())


async def test_a_daily_deal_is_one_across_shards_and_closed_by_the_first(pair, monkeypatch):
    first, second = pair
    # Par and accuracy take seconds, and are tested elsewhere.
    monkeypatch.setattr(DailyJudge, "_costs", AsyncMock(return_value=[]))
    await first.features.get(DailyDeal).store.add_deal(
        today := first.features.get(DailyDeal).service.today(), "seed", closed=False
    )
    await first.features.get(DailyDeal).store.set_par(
        await first.features.get(DailyDeal).store.deal(today), 60, []
    )
    table = await second.features.get(DailyDeal).service.play(ODD, ANN)
    assert (await first.features.get(DailyDeal).service.play(EVEN, ANN)).id == table.id
    unfinished = await second.features.get(DailyDeal).service.play(ODD, BO)
    await finish(first, table)
    await first.tasks.idle()
    assert [len(await app.features.get(DailyDeal).store.unjudged()) for app in pair] == [0, 1]
    await second.shard_jobs.run()
    await second.tasks.idle()
    assert not await second.features.get(DailyDeal).store.unjudged()

    for app, open_days in ((second, 1), (first, 0)):
        app.clock.moment += 19 * HOUR
        app.features.get(DailyDeal).calendar.mornings.start_all = AsyncMock()
        await app.features.get(DailyDeal).calendar.close_days()
        assert len(await app.features.get(DailyDeal).store.open_days()) == open_days
    assert (await first.store.tables.get(unfinished.id)).ended
    owed = [await app.features.get(DailyDeal).board_store.servers_owed() for app in pair]
    assert owed == [[EVEN], [ODD]]


async def test_tournaments_resume_though_the_database_was_away_at_a_takeover(pair, monkeypatch):
    app = pair[0]
    owed = AsyncMock(side_effect=[StoreError(), []])
    monkeypatch.setattr(app.features.get(Tournaments).store, "owed", owed)
    app.features.get(Tournaments).resume()
    await app.tasks.idle()
    [ring] = app.clock.alarms
    ring()
    await app.tasks.idle()
    assert owed.await_count == 2


async def test_limits_are_counted_together(pair):
    limits = [app.store.limits for app in pair]
    assert sum(await asyncio.gather(*(each.take_identify(100.0, 5) for each in limits))) == 1
    assert [await limits[1].take_identify(now, 5) for now in (104.0, 105.0)] == [False, True]
    assert [await each.take_reminder(ANN.id, 100.0, 1) for each in limits] == [True, False]
    assert await limits[1].take_reminder(ANN.id, 100.0 + DAY, 1)
    assert sum(len(app.pacer._starts) for app in pair) <= 45
