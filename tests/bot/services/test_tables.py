"""Whole Matches through the services alone."""

import asyncio

import pytest

from bot.runtime.clock import MINUTE
from bot.store.errors import ConflictError
from bot.store.writing import sql
from bot.table import ending, seating
from bot.table.model import Mover, Phase, Venue
from bot.table.opening import RequestedOptions
from bot.table.posting import Happening, Notice
from bot.table.refusal import Absence, NoTableError, TableRefusalError
from tests.bot.services.offline import offline
from tests.tables import ANN, BO, VENUE, dealt


async def test_a_whole_match_with_a_missed_turn_a_vote_and_ratings(tmp_path):
    async with offline(tmp_path) as bot:
        for person in (ANN, BO):
            await bot.opening.take_seat(VENUE, person, RequestedOptions())
        table = await bot.opening.sow(VENUE, BO, RequestedOptions())
        sleeper = table.to_act
        await bot.wait(3 * MINUTE)
        assert Notice(Happening.TIMED_OUT, sleeper) in bot.shown[table.id].notices

        await bot.finish_season(table)
        async with bot.tables.change(table.id) as table:
            seating.start_season(table)
        await bot.finish_season(table)
        for person in (ANN, BO):
            async with bot.tables.change(table.id) as table:
                ending.ask_to_end(table, person.id, bot.clock.now(), moderator=False)

        assert (table.phase, table.season) == (Phase.ENDED, 2)
        standing, _ = (await bot.standings.of(ANN.id, VENUE.guild))["root-rivals"]
        assert (standing.seasons, standing.matches, standing.rated) == (2, 1, 2)
        with pytest.raises(NoTableError) as refused:
            await bot.move(table)
        assert refused.value.absence is Absence.OVER


async def test_tables_opened_with_one_seed_play_alike_and_are_otherwise_separate(tmp_path):
    async with offline(tmp_path) as bot:
        first, second = [
            await bot.finish_season(
                await bot.opening.start(
                    Venue(guild=7, channel=n), [ANN], RequestedOptions(), seed="day"
                )
            )
            for n in (1, 2)
        ]
        assert (first.match, first.seats) == (second.match, second.seats)
        assert first.id != second.id
        assert first.secret != second.secret
        with pytest.raises(TableRefusalError) as refused:
            await bot.opening.start(first.venue, [BO], RequestedOptions())
        assert refused.value.reason == "taken"


async def test_many_who_open_a_venue_at_once_sit_at_one_table(tmp_path):
    async with offline(tmp_path) as bot:
        await asyncio.gather(
            *(bot.opening.take_seat(VENUE, p, RequestedOptions()) for p in (ANN, BO))
        )
        [table] = bot.shown.values()
        assert table.people == [ANN.id, BO.id]


@pytest.mark.sqlite
async def test_an_outcome_outlives_a_failure_and_is_counted_once(tmp_path):
    block = "CREATE TRIGGER block BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'no'); END"
    async with offline(tmp_path) as bot:
        await bot.database.write(sql(block))
        await bot.finish_season(await bot.opening.sow(VENUE, ANN, RequestedOptions()))
    async with offline(tmp_path) as bot:
        await bot.database.write(sql("DROP TRIGGER block"))
        # Two consumers that share no lock, as two processes would be.
        await asyncio.gather(
            bot.app.outcomes.deliver(), type(bot)(bot.database).app.outcomes.deliver()
        )
        standing, _ = (await bot.standings.of(ANN.id, VENUE.guild))["root-rivals"]
        assert standing.seasons == 1


async def test_a_save_from_an_outdated_copy_stores_nothing_even_at_the_same_revision(tmp_path):
    async with offline(tmp_path) as bot:
        await bot.store.save(table := dealt(), 0)
        first, second = await bot.store.get(table.id), await bot.store.get(table.id)
        for copy in (first, second):
            copy.play(copy.to_act, "tend", Mover.PERSON)
        await bot.store.save(first, 0)
        assert first.revision == second.revision
        with pytest.raises(ConflictError):
            await bot.store.save(second, 0)
        with pytest.raises(ConflictError):
            await bot.store.save(dealt(), 0)
        assert await bot.database.rows(str, "SELECT move FROM moves") == ["tend"]
