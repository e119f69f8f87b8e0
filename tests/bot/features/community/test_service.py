"""Thirty people at once, on real SQLite."""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from bot.app import App
from bot.features.community.feature import CommunityGarden
from bot.features.community.model import (
    REMOVE_BUG,
    Action,
    ActionKind,
    ForbiddenError,
    PlantDeniedError,
)
from bot.features.community.service import ActionResult
from bot.runtime.pool import OverloadedError
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.writing import sql
from bot.table.model import Person
from engine.community.garden import Garden
from engine.community.plant import Feature
from tests.bot.features.community.gardens import garden_of, plant_in
from tests.club import secrets
from tests.engine.community.plants import drawn

GUILD = 7
PEOPLE = [Person(number, f"P{number}") for number in range(1, 31)]
ANN = PEOPLE[0]
CARE, GROW = Action(ActionKind.CARE), Action(ActionKind.GROW)
TALL = " ".join(["B|."] * 30 + [".|."])


@pytest.fixture
async def app(tmp_path):
    async with Database.open(tmp_path / "plant.db") as database:
        yield App(database, new_secret=secrets(0))


async def race(app, garden, action, people=PEOPLE):
    """Those that succeeded, and the garden afterwards. A cell is in each person's own row."""
    await plant_in(app, GUILD, 1, garden)
    service = app.features.get(CommunityGarden).service
    acts = (service.act(GUILD, p, action._replace(cell=(action.cell[0], p.id))) for p in people)
    results = await asyncio.gather(*acts, return_exceptions=True)
    assert all(
        isinstance(result, ActionResult | ForbiddenError | PlantDeniedError) for result in results
    )
    return [result for result in results if isinstance(result, ActionResult)], await garden_of(
        app, GUILD
    )


async def test_a_stop_does_not_wait_for_a_time_lapse(app):
    film = asyncio.create_task(app.workers.film(partial(time.sleep, 3600), ANN.id))
    app.tasks.track(film)
    await asyncio.sleep(0)
    await app.stop()
    assert isinstance(film.exception(), OverloadedError), "ended, and not cancelled after a wait"


async def test_one_plant_is_sown(app):
    service = app.features.get(CommunityGarden).service
    assert sum(await asyncio.gather(*(service.sow(GUILD, ANN) for _ in PEOPLE))) == 1


async def test_every_first_care_counts_and_no_second(app):
    done, garden = await race(app, Garden(), CARE, PEOPLE * 2)
    assert sorted(one.view.user for one in done) == [person.id for person in PEOPLE]
    assert garden.points == sum(sum(one.news.event.dice) for one in done)
    assert len({one.news.event.dice for one in done}) > 3


async def test_there_is_one_first_growth(app):
    done, garden = await race(app, Garden(points=500), GROW)
    assert (len(done), garden.points) == (1, 490)


async def test_the_points_are_not_overspent(app):
    done, garden = await race(app, drawn(TALL, points=70), Action.at(REMOVE_BUG, (-1, 0)))
    assert (len(done), garden.points, garden.bags) == (3, 10, 3)


async def test_a_feature_is_placed_once(app):
    done, garden = await race(app, drawn(TALL, pile={"leaf": 1}), Action.at(Feature.LEAF, (1, 0)))
    assert (len(done), list(garden.plant.values()).count(Feature.LEAF)) == (1, 1)


async def test_a_repeated_press_spends_once(app):
    done, garden = await race(
        app, Garden(points=500), GROW._replace(seen=0, anyway=True), [ANN] * 30
    )
    assert (len(done), garden.points) == (1, 490)


async def test_a_button_does_not_spend_at_a_later_eras_price(app):
    garden = Garden(points=500, agreed=[*range(6)])
    [done], _ = await race(app, garden, Action(ActionKind.ERA))
    with pytest.raises(PlantDeniedError, match="old_button"):
        await app.features.get(CommunityGarden).service.act(
            GUILD, PEOPLE[-1], GROW._replace(seen=done.view.serial - 1)
        )


@pytest.mark.sqlite
async def test_a_failed_write_keeps_no_part_of_the_action(app, tmp_path):
    await plant_in(app, GUILD, 1, Garden())
    with closing(sqlite3.connect(tmp_path / "plant.db")) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON community_carers"
            " BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
    with pytest.raises(StoreError, match="disk full"):
        await app.features.get(CommunityGarden).service.act(GUILD, ANN, CARE)
    assert await garden_of(app, GUILD) == Garden()
    assert await app.features.get(CommunityGarden).store.news(GUILD) == []


async def test_a_garden_is_read_back_whole_and_in_order(app):
    garden = drawn("B|# .|.", pile={"bud": 2}, agreed=[2**62], splits={(1, 1): 5}, grown_on=4)
    await plant_in(app, GUILD, 1, garden)
    loaded = await garden_of(app, GUILD)
    assert (loaded, list(loaded.plant)) == (garden, list(garden.plant))
    assert loaded.pile[Feature.LEAF] == 0


@pytest.mark.parametrize("damage", ["snapshot = '{'", """snapshot = '{"plant": 1}'"""])
async def test_an_unreadable_plant_is_refused_and_left_alone(app, damage, caplog):
    await plant_in(app, GUILD, 1, Garden())
    await app.database.write(sql(f"UPDATE community_plants SET {damage}"))
    service = app.features.get(CommunityGarden).service
    assert not await service.sow(GUILD, ANN)
    with pytest.raises(PlantDeniedError, match="unreadable"):
        await service.act(GUILD, ANN, CARE)
    assert "cannot be read" in caplog.text
    caplog.clear()
