import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

import pytest

from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.features.daily.judge import DailyJudge
from bot.games.catalog import GAMES
from bot.kit.screen import Screen
from bot.runtime.pool import Pool
from bot.services.features import Reader
from bot.table import solo
from bot.table.model import Person
from engine.root_rivals.rivals import coach
from tests.bot.services.offline import offline
from tests.bot.services.rush import LONGEST, endless_outcomes
from tests.tables import ANN, BO


@pytest.fixture
def judged(monkeypatch):
    """The Weeks that the coach is asked about. Its search runs in a thread, with no memory."""
    weeks, verdict = [], coach._verdict.__wrapped__
    monkeypatch.setattr(coach, "_verdict", lambda v, move: weeks.append(v.week) or verdict(v, move))
    monkeypatch.setattr("bot.runtime.workers.Process", ThreadPoolExecutor)
    return weeks


async def play(services, person, turns):
    """Show the table before each Turn, and think until the bot has nothing left to do."""
    feature = services.app.features.get(DailyDeal)
    table = await feature.service.play(1, person)
    for _ in range(turns):
        await feature.screen(table, Screen([]), Reader(person.id, 1, pictures=False))
        await services.tasks.idle()
        table = await services.move(table)
    return table


async def assert_judged_as_a_review_would(services, table):
    await services.tasks.idle()
    store = services.app.features.get(DailyDeal).store
    attempt = await store.attempt(table.venue.owner, daily.day_of(table))
    turns = GAMES[table.game].review(table.match, solo.CHAIR)
    assert attempt.costs == [round(turn.cost, 2) for turn in turns]
    assert len(set(attempt.costs)) > 2


async def test_each_turn_is_judged_once_while_the_player_thinks(tmp_path, judged):
    async with offline(tmp_path) as services:
        await play(services, ANN, 7)
        assert judged == [1, 2, 3, 4, 5, 6]
        table = await play(services, ANN, 1)
        await services.tasks.idle()
        assert judged == [1, 2, 3, 4, 5, 6, 7, 8]
        await assert_judged_as_a_review_would(services, table)


async def test_a_restart_during_an_attempt_changes_no_cost(tmp_path, judged):
    async with offline(tmp_path) as services:
        await play(services, ANN, 4)
    async with offline(tmp_path) as services:
        await assert_judged_as_a_review_would(services, await play(services, ANN, 4))


async def test_turns_that_an_overloaded_coach_missed_are_judged_later(tmp_path, judged):
    async with offline(tmp_path) as services:
        await play(services, ANN, 3)
        judge = services.app.features.get(DailyDeal).judge
        judge.search = Pool(ThreadPoolExecutor, queue=0, seconds=60)
        table = await play(services, ANN, 5)
        await services.tasks.idle()
        assert judged == [1, 2]
        judge.search = services.app.workers.search
        await services.wait(10)
        await assert_judged_as_a_review_would(services, table)


async def test_an_attempt_that_was_crowded_out_is_judged_whole(tmp_path, judged, monkeypatch):
    monkeypatch.setattr("bot.features.daily.judge.MOST_AHEAD", 1)
    async with offline(tmp_path) as services:
        await play(services, ANN, 7)
        await play(services, BO, 2)
        judged.clear()
        table = await play(services, ANN, 1)
        await services.tasks.idle()
        assert judged == [1, 2, 3, 4, 5, 6, 7, 8]
        await assert_judged_as_a_review_would(services, table)


async def test_many_who_finish_together_all_see_their_accuracy(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.features.daily.judge.PATIENCE_SECONDS", 60)
    async with offline(tmp_path) as services:
        app = services.app
        feature = app.features.get(DailyDeal)
        async with app.outcomes.paused(daily.NAME):
            starts = [await feature.service.play(1, Person(n, "Ann")) for n in range(1, 9)]
            tables = [await services.finish_season(table) for table in starts]
        results = await asyncio.gather(
            *(feature.screen(t, None, Reader(t.venue.owner, 1, pictures=False)) for t in tables)
        )
        assert all("Accuracy" in result.parts[0] for result in results)


async def test_a_result_is_shown_while_later_ones_keep_arriving(tmp_path, monkeypatch):
    monkeypatch.setattr(DailyJudge, "_work", AsyncMock(return_value=None))  # It takes seconds.
    async with offline(tmp_path) as services:
        app = services.app
        feature = app.features.get(DailyDeal)
        async with app.outcomes.paused(daily.NAME):
            table = await services.finish_season(await feature.service.play(1, ANN))
            arrived = await endless_outcomes(app, daily.NAME)
        result = await feature.screen(table, None, Reader(ANN.id, 1, pictures=False))
        assert 0 < len(arrived) < LONGEST
        assert "**1st** of 1" in result.parts[0]
