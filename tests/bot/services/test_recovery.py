"""The services after a jump of the clock, and after a restore."""

import itertools

import pytest

from bot.runtime.clock import DAY, HOUR
from bot.services.restore import recover_tables
from bot.store.posts import PostStore
from bot.store.writing import sql
from bot.table import ending
from bot.table.model import Person, Phase, Venue
from bot.table.opening import RequestedOptions
from engine.catalog import RULES
from tests.bot.services.offline import offline

ANN, BO = Person(1, "Ann"), Person(2, "Bo")
HERE, THERE = Venue(guild=1, channel=1), Venue(guild=1, channel=2)
DECADE = 3650 * DAY


@pytest.fixture
async def services(tmp_path):
    async with offline(tmp_path) as services:
        app = services.app
        await app.tables.load_at_startup()
        app.client.guild_ids, app.client.has_left = lambda: [1], lambda guild: guild != 1
        services.retention = app.retention
        await app.jobs.run("sweep", app.retention.sweep)
        yield services


async def jump(services, seconds):
    services.clock.jump(seconds)
    await services.tasks.idle()


@pytest.mark.parametrize("seconds", [-DECADE, -HOUR, HOUR, DECADE])
async def test_after_a_jump_a_turn_runs_out_in_the_usual_time(services, seconds):
    table = await services.opening.start(HERE, [ANN, BO], RequestedOptions())
    await jump(services, seconds)
    await services.wait(179)
    assert services.shown[table.id].turn == table.turn
    await services.wait(2)
    assert services.shown[table.id].turn > table.turn


async def test_a_vote_to_end_survives_a_clock_that_is_set_back(services):
    table = await services.opening.start(HERE, [ANN, BO], RequestedOptions())
    async with services.tables.change(table.id) as table:
        ending.ask_to_end(table, ANN.id, services.clock.now(), moderator=False)
    await jump(services, -DECADE)
    await services.wait(181)
    assert services.shown[table.id].ended


@pytest.mark.parametrize("error", [-DECADE, DECADE])
@pytest.mark.parametrize("dated_wrong", [False, True])
async def test_a_wrong_year_takes_nothing_early_and_keeps_nothing_for_ever(
    services, error, dated_wrong
):
    async def kept():
        """Matches, stakes in parked Seasons, and servers that have left."""
        counts = ("tables", "tables WHERE staked = 1", "memberships WHERE guild = 9")
        return [await services.database.row(int, f"SELECT count(*) FROM {c}") for c in counts]

    await jump(services, error if dated_wrong else 0)
    staked = await services.opening.sow(HERE, ANN, RequestedOptions())
    for _ in range(3):
        await services.move(staked)
    await services.opening.sow(THERE, BO, RequestedOptions())
    await services.tables.end_at(THERE)
    await services.retention.left(9)
    await services.wait(HOUR)
    await jump(services, 0 if dated_wrong else error)
    await services.wait(2 * DAY)
    await jump(services, -error)

    await services.wait(4 * DAY)
    assert await kept() == [2, 1, 1]
    await services.wait(23 * DAY)
    assert await kept() == [2, 0, 1]
    await services.wait(60 * DAY)
    assert await kept() == [2, 0, 0]
    await services.wait(6 * DAY)
    assert await kept() == [0, 0, 0]


async def restore(services):
    seeds = (f"fresh {number}" for number in itertools.count())
    await services.database.write(sql("INSERT INTO restored_tables SELECT id FROM tables"))
    await recover_tables(services.app.store, lambda: next(seeds), services.app.clock.now())


@pytest.mark.parametrize("game", RULES)
async def test_a_season_that_finished_before_the_backup_keeps_its_seed_and_the_next_is_fresh(
    services, game
):
    table = await services.opening.start(HERE, [ANN], RequestedOptions(game=game))
    while table.phase is Phase.PLAYING:
        async with services.tables.change(table.id) as table:
            await services.app.rivals.stand_in(table, table.to_act)
    names = [seat.name for seat in table.seats]
    record = table.match.record(names)
    table.match.next_season()
    known = table.match.seed

    await restore(services)
    table, _ = await services.opening.take_seat(HERE, BO, RequestedOptions())
    assert table.match.record(names) == record
    table = await services.opening.sow(HERE, ANN, RequestedOptions())
    assert (table.season, table.unrated) == (2, False)
    assert table.match.seed != known


async def test_a_restored_private_table_plays_on_unrated_and_gets_no_post(services):
    venue = Venue(guild=0, owner=ANN.id, slot="root-rivals")
    table = await services.opening.sow(venue, ANN, RequestedOptions())
    await restore(services)
    assert (await services.move(table)).unrated
    assert not await PostStore(services.database).active()


async def test_nobody_forfeits_a_restored_season(services):
    table = await services.opening.sow(HERE, ANN, RequestedOptions())
    for _ in range(3):
        await services.move(table)
    await restore(services)
    assert not (await services.move(table)).at_stake
    await services.tables.end_at(HERE)
    assert not await services.standings.of(ANN.id, HERE.guild)
