"""A month of daily deals for 30 people, through midnights and kills, against a plain ledger.

The searches take most of a real month's time, so here par is `normal`'s, and the coach is lenient.
"""

import asyncio
import re
from collections import defaultdict
from random import Random
from types import SimpleNamespace

import pytest

from bot.features.daily import model as daily
from bot.features.daily.board_screens import MORNING
from bot.features.daily.feature import DailyDeal
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.pool import OverloadedError, Pool
from bot.runtime.searching import ChosenMove
from bot.runtime.workers import Workers
from bot.table import deadlines, moves, solo
from bot.table.model import Person, Table
from engine.catalog import RULES
from engine.game import Level
from tests.club import open_club

STYLES = 3


@pytest.fixture(autouse=True)
def quick_and_often_overloaded(monkeypatch):
    players, chance = RULES[DEFAULT_GAME].players, Random(0)

    async def run(pool, work, *, private=False):
        await asyncio.sleep(0)
        if chance.random() < 0.02:
            raise OverloadedError
        return work()

    async def move(workers, game, level, view, seed):
        return ChosenMove(players[level](view, seed), level)

    monkeypatch.setattr(Pool, "run", run)
    monkeypatch.setattr(Workers, "move", move)
    monkeypatch.setitem(players, Level.MASTER, players[Level.NORMAL])
    monkeypatch.setattr(GAMES[DEFAULT_GAME], "review", lambda *_: [SimpleNamespace(cost=0)] * 8)


async def play(club, person, turns=8):
    """Use /daily's service, and play this many Turns. Returns the score, if that finishes it."""
    table = await club.app.features.get(DailyDeal).service.play(club.guild.id, person)
    async with club.app.tables.change(table.id) as table:
        deadlines.attend(table, person.id)
        for _ in range(turns):
            if table.to_act is not None:
                player = RULES[DEFAULT_GAME].players[Level.EASY]
                style = str(person.id % STYLES)
                moves.play(table, person.id, player(table.match.view(solo.CHAIR), style))
                await club.app.rivals.play(table)
    return table.match.results()[solo.CHAIR].score if table.ended else None


async def test_a_month(tmp_path):
    async with open_club(tmp_path) as club:
        chance, guild = Random(1), club.guild.id
        people = [Person(club.join(f"P{n}").id, f"P{n}") for n in range(30)]
        month = daily.month_of(
            club.app.features.get(DailyDeal).service.today()
        )  # The simulator starts on its first day.
        days = daily.days_in(month)
        silent = days[20]
        scores = defaultdict(dict)  # by person and day
        async with club.app.store.settings.change(guild) as settings:
            MORNING.set(settings, club.channel.id)

        async def until(moment, *, down=False):
            seconds = moment - club.app.clock.now()
            await (club.restart(down_for=seconds) if down else club.wait(seconds))

        async def finish(day, players):
            found = await asyncio.gather(*(play(club, person) for person in players))
            for person, score in zip(players, found, strict=True):
                scores[person][day] = score

        for day in days:
            await until(day * DAY + 23 * HOUR)
            if day == silent:
                continue
            regular, *others = people
            quitter, late, forgotten, *rest = chance.sample(others, chance.randint(8, 16))
            await finish(day, [regular, *rest])
            for person in (quitter, late, forgotten):
                await play(club, person, turns=3)
            if day % 6 == 0:  # while the results are being judged
                await club.restart()
            if day % 10 == 0:
                await club.app.retention.forget_person(forgotten.id)
                scores.pop(forgotten, None)
                with pytest.raises(daily.DailyDeniedError, match="spent"):
                    await play(club, forgotten)
            assert not isinstance(
                await club.app.features.get(DailyDeal).service.play(guild, regular), Table
            )
            await until(daily.ends_at(day) + HOUR, down=day % 7 == 0)
            await finish(day, [late])
            await until(daily.closes_at(day) + 10 * MINUTE, down=day % 5 == 0)

            by_style = {(p.id % STYLES, own[day]) for p, own in scores.items() if day in own}
            assert len(by_style) == len(dict(by_style))  # The same moves gave the same score.
            finishers = sum(day in own for own in scores.values())
            assert f"{finishers} people finished here" in club.post.text

        assert len(club.posts()) == len(days) - 1
        assert not any(club.pings())
        assert f"streak: **{days[-1] - silent} days**" in club.post.text
        assert (
            await club.app.features.get(DailyDeal).store.attempt(regular.id, days[-1])
        ).streak == len(days) - 1  # The silent day is forgiven.

        pars = dict(club.sql("SELECT day, par FROM daily_days"))
        earned = {
            person.id: sorted(max(0, 50 + score - pars[day]) for day, score in own.items())
            for person, own in scores.items()
        }
        rows = await club.app.features.get(DailyDeal).board_store.month(guild, month)
        assert {r.user: r.value for r in rows} == {u: sum(p[-25:]) for u, p in earned.items()}
        assert f"goes to {rows[0].name}" in club.post.text
        board = await club.ann.press(await club.ann.slash("leaderboard", game="daily"), "By month")
        winners = board.text.partition("Past winners")[2]
        assert re.search(rf"{rows[0].name}\b.* · {rows[0].value:,}\b", winners)
