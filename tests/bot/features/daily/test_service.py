"""The daily deal with a wrong clock, a restored backup, and a second process."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.app import App
from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.runtime.clock import DAY, HOUR
from bot.store.database import Database
from bot.store.sqlite import inspection
from bot.table import moves
from bot.table.model import Person, Table
from bot.table.refusal import SecretSeasonError
from tests.bot.services.offline import ManualClock

ANN, BO = Person(1, "Ann"), Person(2, "Bo")
GUILD = 7


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    manual = ManualClock()  # at 08:00 UTC
    monkeypatch.setattr("bot.core.Clock", lambda source: manual)
    return manual


@asynccontextmanager
async def running(path):
    async with Database.open(path) as database:
        app = App(database)
        await app.timeline.load_at_startup()
        restored = await app.store.recovery.is_restore_pending()
        await app.features.get(DailyDeal).start(restored=restored)
        await app.store.recovery.settle_restore()
        await app.timeline.save()
        app.features.get(DailyDeal).resume()
        yield app
        await app.stop()


async def wait(app, seconds):
    """Only the calendar's alarms matter here."""
    app.clock.moment += seconds
    await app.features.get(DailyDeal).calendar.close_days()
    await app.tasks.idle()


async def finish(app, person):
    table = await app.features.get(DailyDeal).service.play(GUILD, person)
    while not table.ended:
        async with app.tables.change(table.id) as table:
            moves.play(table, person.id, "tend")
    await app.tasks.idle()
    return table


async def test_two_processes_give_one_attempt(tmp_path):
    async with running(tmp_path / "a.db") as app:
        other = App(app.database)
        tries = (
            bot.features.get(DailyDeal).service.play(guild, ANN)
            for guild, bot in enumerate((app, other), 1)
        )
        found = await asyncio.gather(*tries, return_exceptions=True)
        assert len({table.id for table in found if isinstance(table, Table)}) == 1
        assert await app.store.tables.count_open() == 1
        await other.stop()


async def test_a_deal_that_has_been_shown_is_not_ranked_when_the_clock_goes_back(tmp_path, clock):
    async with running(tmp_path / "a.db") as app:
        table = await finish(app, ANN)
        await wait(app, DAY)
        await app.seasons.finished(table.id, 1)
        clock.jump(-DAY)
        assert daily.is_practice(await app.features.get(DailyDeal).service.play(GUILD, BO))


async def test_a_brief_leap_forward_opens_nothing_and_leaves_nothing(tmp_path, clock):
    async with running(tmp_path / "a.db") as app:
        table = await finish(app, ANN)
        clock.jump(400 * DAY)
        future = daily.day_of(await finish(app, BO))
        await wait(app, HOUR)
        with pytest.raises(SecretSeasonError):
            await app.seasons.finished(table.id, 1)
        clock.jump(-400 * DAY)
        assert not daily.is_practice(await app.features.get(DailyDeal).service.play(GUILD, BO))
        await wait(app, 2 * DAY)
        assert await app.features.get(DailyDeal).store.deal(future) is None
        assert (
            await app.features.get(DailyDeal).board_store.month(GUILD, daily.month_of(future)) == []
        )
        assert (await app.features.get(DailyDeal).store.attempt(ANN.id, daily.day_of(table))).ranked


@pytest.mark.sqlite
async def test_an_attempt_that_a_restore_undid_is_not_ranked_the_second_time(tmp_path):
    async with running(tmp_path / "a.db") as app:
        day = daily.day_of(await finish(app, ANN))
        inspection.copy(tmp_path / "a.db", tmp_path / "backup.db")
        await finish(app, BO)
    async with running(tmp_path / "backup.db") as app:
        await finish(app, BO)
        assert [
            row.name for row in await app.features.get(DailyDeal).board_store.day(GUILD, day)
        ] == ["Ann"]
        assert (await app.features.get(DailyDeal).store.attempt(BO.id, day)).streak == 1
        await wait(app, DAY)
        await finish(app, BO)
        assert (await app.features.get(DailyDeal).store.attempt(BO.id, day + 1)).ranked


@pytest.mark.sqlite
async def test_a_backup_from_before_the_days_deal_gives_no_second_ranked_attempt(tmp_path):
    async def is_ranked(app):
        day = daily.day_of(await finish(app, ANN))
        return (await app.features.get(DailyDeal).store.attempt(ANN.id, day)).ranked

    async with running(tmp_path / "a.db") as app:
        inspection.copy(tmp_path / "a.db", tmp_path / "backup.db")
        assert await is_ranked(app)
    async with running(tmp_path / "backup.db"):
        pass  # A restart does not forget the restore.
    async with running(tmp_path / "backup.db") as app:
        assert not await is_ranked(app)
        await wait(app, DAY)
    async with running(tmp_path / "backup.db") as app:
        assert await is_ranked(app)


async def test_a_server_that_is_forgotten_takes_its_results_along(tmp_path):
    async with running(tmp_path / "a.db") as app:
        day = daily.day_of(await finish(app, ANN))
        await app.features.get(DailyDeal).store.close(day)
        boards = app.features.get(DailyDeal).board_store

        async def kept():
            month = await boards.month(GUILD, daily.month_of(day))
            return [
                len(rows)
                for rows in (await boards.day(GUILD, day), month, await boards.servers_owed())
            ]

        assert await kept() == [1, 1, 1]
        await app.store.erasure.delete_server(GUILD, app.features.declared_tables)
        assert await kept() == [0, 0, 0]


async def test_days_are_kept_for_90_days_and_months_for_a_year(tmp_path):
    async with running(tmp_path / "a.db") as app:
        day = daily.day_of(await finish(app, ANN))
        for age, attempt, total in ((89, 1, 1), (90, 0, 1), (365, 0, 1), (397, 0, 0)):
            await wait(app, (day + age - app.features.get(DailyDeal).service.today()) * DAY)
            month = await app.features.get(DailyDeal).board_store.month(GUILD, daily.month_of(day))
            assert (
                bool(await app.features.get(DailyDeal).store.attempt(ANN.id, day)),
                len(month),
            ) == (
                attempt,
                total,
            )
