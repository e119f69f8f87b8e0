"""What two processes with a shard each do alone, and what they leave to each other."""

import asyncio

import pytest

from bot.app import App
from bot.features.community.feature import CommunityGarden
from bot.features.community.model import Action, ActionKind, ForbiddenError
from bot.features.standings.feature import Standings
from bot.runtime.clock import DAY
from bot.services import retention
from bot.store.errors import ConflictError
from bot.table import deadlines, moves
from bot.table.model import Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import NoTableError
from tests.bot.services.shards import EVEN, ODD, finish, two_shards
from tests.tables import ANN


@pytest.fixture
async def pair(tmp_path, on_both):
    async with two_shards(tmp_path) as apps:
        yield apps


def has_alarm(app, table):
    return f"clock of table {table.id}" in app.tasks._alarms


async def sow(app, guild, person=ANN):
    return await app.opening.sow(
        Venue(guild=guild, owner=person.id, slot="s"), person, RequestedOptions()
    )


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
    standings = other.features.get(Standings)
    assert not await standings.of(ANN.id, 0)
    assert len(await owner.store.shard_jobs.waiting()) == 1, "not one for each move"
    await owner.shard_jobs.run()
    await owner.tasks.idle()
    assert (await standings.of(ANN.id, 0))[table.game].standing.seasons == 1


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
    community = owner.features.get(CommunityGarden)
    await community.service.sow(ODD, ANN)
    await community.service.act(ODD, ANN, Action(ActionKind.CARE))

    with monkeypatch.context() as impatient:
        impatient.setattr(retention, "OWNERS_SECONDS", retention.POLL_SECONDS)
        with pytest.raises(NoTableError):  # The owner is away.
            await asked.retention.forget_person(ANN.id)
    assert (await owner.store.tables.get(table.id)).version == table.version
    await owner.shard_jobs.run()
    await asked.retention.forget_person(ANN.id)

    assert not await owner.store.tables.get(table.id)
    assert not await community.store.carers(ODD)
    with pytest.raises(ForbiddenError):  # Being forgotten buys no second care.
        await community.service.act(ODD, ANN, Action(ActionKind.CARE))


async def test_limits_are_counted_together(pair):
    limits = [app.store.limits for app in pair]
    assert sum(await asyncio.gather(*(each.take_identify(100.0, 5) for each in limits))) == 1
    assert [await limits[1].take_identify(now, 5) for now in (104.0, 105.0)] == [False, True]
    assert [await each.take_reminder(ANN.id, 100.0, 1) for each in limits] == [True, False]
    assert await limits[1].take_reminder(ANN.id, 100.0 + DAY, 1)
    assert sum(len(app.pacer._starts) for app in pair) <= 45
