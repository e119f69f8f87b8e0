"""Tables that an organizer opens."""

import pytest

from bot.store.errors import ConflictError
from bot.store.outcomes import OutcomeStore
from bot.store.writing import checked
from bot.table.fixture import Fixture
from bot.table.model import Pace, Person, Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import TableRefusalError
from tests.bot.services.offline import offline

ANN, BO, HERE = Person(1, "Ann"), Person(2, "Bo"), Venue(guild=1, channel=1)
FIXTURE = Fixture(organizer="a feature", key="1", rated=False)


async def test_it_admits_nobody_keeps_its_options_and_reports_to_its_organizer(tmp_path):
    async with offline(tmp_path) as bot:
        table = await bot.opening.start(HERE, [ANN], RequestedOptions(seasons=1), fixture=FIXTURE)
        for person, requested, more in (
            (BO, RequestedOptions(), {}),
            (ANN, RequestedOptions(), {"guest": "Gus"}),
            (ANN, RequestedOptions(), {"invited": [BO]}),
            (ANN, RequestedOptions(pace=Pace.RELAXED), {}),
        ):
            with pytest.raises(TableRefusalError):
                await bot.opening.take_seat(HERE, person, requested, **more)
        await bot.finish_season(table)
        [pending] = await OutcomeStore(bot.database).waiting(FIXTURE.organizer, anywhere=False)
        assert pending.outcome.fixture == FIXTURE
        assert await bot.standings.of(ANN.id, HERE.guild) == {}


async def test_rivals_keep_their_names_whoever_plays(tmp_path):
    async with offline(tmp_path) as bot:
        first = await bot.opening.start(HERE, [ANN], RequestedOptions(), seed="shared")
        namesake = Person(2, first.seats[1].name)
        there = Venue(guild=1, channel=2)
        second = await bot.opening.start(there, [namesake], RequestedOptions(), seed="shared")
        assert second.seats[1:] == first.seats[1:]


async def test_no_table_is_opened_if_what_goes_with_it_fails(tmp_path):
    async with offline(tmp_path) as bot:
        with pytest.raises(ConflictError):
            await bot.opening.start(
                HERE, [ANN], RequestedOptions(), alongside=lambda _: [checked("DELETE FROM people")]
            )
        assert await bot.store.id_at(HERE) is None
