"""How a feature hears of finished Seasons, and adds to their results."""

import asyncio

import pytest

from bot import app
from bot.kit.screen import Button, Screen
from bot.screens.extras import Extra, with_extras
from bot.services.features import Feature
from bot.store.writing import sql
from tests.club import open_club
from tests.postgres import NOT_THE_BOTS


class Listener(Feature):
    name, cogs, takes_finished_seasons = "listener", (), True
    delay = 0

    def __init__(self, core):
        self.database = core.database

    async def take_season(self, outcome, played):
        await asyncio.sleep(self.delay)
        assert played.match.results() == outcome.results
        return [sql(f"INSERT INTO heard VALUES (?) {NOT_THE_BOTS}", played.season)]

    async def extras(self, played, reader):
        query = "SELECT count(*) FROM heard WHERE season = ?"
        times = await self.database.row(int, query, played.season)
        return [Extra(f"Heard {times} times, private {bool(reader)}", Button("Onward", "hub"))]


@pytest.fixture(autouse=True)
def listening(monkeypatch):
    monkeypatch.setattr(app, "FEATURES", [Listener])


async def test_a_public_result_has_the_extras_and_its_keepsake_keeps_the_line(tmp_path):
    async with open_club(tmp_path) as club:
        club.sql("CREATE TABLE heard (season INTEGER)")
        await club.ann.slash("sow")
        assert "Heard" not in club.post.text
        for _ in range(8):
            await club.ann.slash("tend")
        assert "Heard 1 times, private False" in club.post.text
        assert "Onward" in club.post.buttons
        await club.restart()
        await club.ann.press(club.post, "Sow the Gardens again")
        keepsake, _ = club.posts()
        assert "Heard 1 times" in keepsake.text
        assert "Onward" not in keepsake.buttons
        await club.ann.slash("end")
        assert club.sql("SELECT season FROM heard") == [(1,)]


async def test_a_slow_feature_does_not_hold_up_a_private_result(tmp_path, monkeypatch):
    monkeypatch.setattr(Listener, "delay", 60)
    async with open_club(tmp_path) as club:
        club.sql("CREATE TABLE heard (season INTEGER)")
        shown = await club.ann.slash("sow", private=True)
        for _ in range(8):
            shown = await club.ann.press(shown, "Tend")
        await club.wait(2)
        assert "Heard 0 times, private True" in club.ann.private()[-1].text
        await club.wait(60)
        more = await club.ann.press(club.ann.private()[-1], "More")
        assert "Heard 1 times" in (await club.ann.press(more, "Back to the table")).text


def test_a_result_has_room_for_three_lines_or_else_one_suggestion():
    row, offers = [Button("Again", "start")], [Button(str(n), "hub") for n in range(5)]
    suggestions = [Extra(f"try {n}", offer, suggestion=True) for n, offer in enumerate(offers)]
    news = [Extra(f"news {n}") for n in range(5)]
    usual = Screen(["Result", row])
    assert with_extras(usual, suggestions).parts == ["Result", "try 0", row, offers[:2]]
    assert with_extras(usual, suggestions + news).parts[1] == "news 0\nnews 1\nnews 2"
