"""/status for a manager and for the owner, the owner's alert, and the gauges."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.chat.failover import FailoverGuard, never_held
from bot.chat.pacing import Pacer
from bot.features.daily.board_screens import MORNING
from bot.features.status.chart import draw_weeks
from bot.features.status.feature import StatusReports
from bot.features.status.model import Week
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.settings import Backups
from bot.store.database import Database, LastBackup
from bot.store.errors import StoreError
from tests.club import Shown, open_club


async def played(club, days_ago, *users, game="treasure", guild=None):
    status = club.app.features.get(StatusReports)
    guild, day = club.guild.id if guild is None else guild, status.today - days_ago
    await club.app.database.write(*status.store.counting(guild, day, game, users))


def make_owner(club):
    owner = club.join("Olga", manage_guild=True)
    club.app.client.application.owner.id = club.app.client.owner_id = owner.id
    return owner


async def fail_writes(club, failing=True):
    await club.app.database._writer.execute(f"PRAGMA query_only = {int(failing)}")
    with suppress(StoreError), club.env._bot_scope():  # Only the bot's timers are simulated.
        await club.app.database.write()


async def test_a_manager_sees_the_weeks_of_their_server_and_no_member(tmp_path):
    async with open_club(tmp_path) as club:
        boss, ann = club.join("Boss", manage_guild=True), club.ann
        assert "Nobody has finished" in (await boss.slash("status")).text
        await played(club, 6, 1, 2)
        await played(club, 7, ann.id, 3)
        await played(club, 60, 1, game="bonsai")  # before the weeks that are shown
        await played(club, 9, 2, guild=5)
        await ann.slash("sow", level="easy")
        for _ in range(8):
            await ann.slash("tend")

        shown = await boss.slash("status")
        assert "2 games · 3 players · 2 came back" in shown.text
        assert "- Treasure & Traps · 2\n- Root Rivals · 1" in shown.text
        assert "Bonsai" not in shown.text
        assert "nothing wrong" in shown.text
        assert "players 2, came back 0, games 1" in shown.alt_texts[0]
        assert not [word for word in ("Ann", str(ann.id)) if word in str(shown.data)]
        assert list(shown.buttons) == ["Check everything"]

        await club.app.features.get(StatusReports).measure()
        gauge = club.app.metrics.registry.get_sample_value
        assert gauge("root_rivals_active_players") == 3
        assert gauge("root_rivals_finished_games", {"game": "treasure"}) == 1

        await ann.press(await ann.slash("forget"), "Delete my data")
        await boss.pick(await boss.slash("preferences"), "text_only", "True")
        spoken = await boss.slash("status")
        assert not spoken.alt_texts
        assert "players 2, came back 1, games 2" in spoken.text


async def test_days_that_are_too_old_or_in_the_future_are_deleted(tmp_path):
    async with open_club(tmp_path) as club:
        await club.wait(DAY)  # until the clock is trusted
        for days_ago in (90, 89, 0, -400):
            await played(club, days_ago, 1)
        status = club.app.features.get(StatusReports)
        await status.sweep()
        for table in ("activity_players", "activity_games"):
            kept = club.sql(f"SELECT day FROM {table} ORDER BY day")
            assert kept == [(status.today - 89,), (status.today,)]


async def test_each_problem_names_its_place_and_its_remedy(tmp_path):
    async with open_club(tmp_path) as club:
        boss, bot = club.join("Boss", manage_guild=True), club.env.backend.bot_user
        table, news, unused = [await club.new_channel(name) for name in ("table", "news", "unused")]
        await club.ann.at(table).slash("seat")
        async with club.app.store.settings.change(club.guild.id) as settings:
            MORNING.set(settings, news.id)
        await club.deny(bot, club.channel, attach_files=True, create_public_threads=True)
        for channel in (table, news, unused):
            await club.deny(bot, channel, view_channel=True)

        text = (await boss.slash("status")).text
        assert f"**Attach Files** and **Create Public Threads** in <#{club.channel.id}>." in text
        assert f"I lack **View Channel** in <#{table.id}>. Allow it" in text
        assert f"morning post:** I can't post in <#{news.id}>" in text
        assert str(unused.id) not in text


async def test_a_morning_post_that_discord_refuses_is_reported(tmp_path):
    async with open_club(tmp_path) as club:
        boss = club.join("Boss", manage_guild=True)
        async with club.app.store.settings.change(club.guild.id) as settings:
            MORNING.set(settings, club.channel.id)
        await club.ann.slash("daily")
        for _ in range(8):
            await club.ann.slash("tend")
        club.env.inject_error("POST", "/channels/*/messages", status=400, code=200000, times=1)
        await club.wait(DAY + 3 * HOUR)
        assert "refused the last morning post" in (await boss.slash("status")).text


async def test_only_the_owner_sees_all_servers(tmp_path, monkeypatch, caplog):
    async with open_club(tmp_path) as club:
        owner, boss = make_owner(club), club.join("Boss", manage_guild=True)
        others = [club.env.create_guild(f"**Club {n}") for n in range(5)]
        await club.env.settle()
        await played(club, 0, 1, guild=others[3].id)
        await played(club, 0, 2, guild=0)
        monkeypatch.setattr(club.app.directory, "first_of_each", None)
        await club.ann.slash("help")
        await club.ann.slash("hand")  # A refusal is no error.
        caplog.clear()

        shown = await owner.press(await owner.slash("status"), "All servers")
        assert "2 games · 2 players" in shown.text
        assert "**6 servers**, by games this week\n- \\*\\*Club 3: 1" in shown.text
        assert "Errors in the last day: `TypeError` 1\n" in shown.text
        assert f"takes {await club.app.database.size() / 1e6:.1f} MB" in shown.text
        assert "ROOT_RIVALS_CONTACT" in shown.text
        assert "Page 2 of 2" in (await owner.press(shown, "Next")).text

        for user, allowed in ((owner.actor.user, True), (boss.actor.user, False)):
            await user.slash("status")
            assert ("6 servers" in Shown(user.dm_channel.history(viewer=user)[-1]).text) is allowed


@pytest.mark.sqlite
async def test_the_owner_hears_of_lasting_write_failures_once_a_day_across_restarts(tmp_path):
    async with open_club(tmp_path) as club:
        owner = make_owner(club)
        await fail_writes(club)
        await club.wait(5 * MINUTE)
        await fail_writes(club, failing=False)
        await club.wait(HOUR)
        assert club.calls("POST", "/messages") == 0

        await fail_writes(club)
        await club.wait(11 * MINUTE)
        [alert] = owner.dms()
        assert "needs your attention" in alert.text
        assert "read\\-only" in alert.text
        shown = await owner.press(await owner.slash("status"), "All servers")
        assert "can't save games" in shown.text

        await fail_writes(club, failing=False)
        await club.restart(down_for=HOUR)
        club.app.client.application.owner.id = owner.id
        await fail_writes(club)
        await club.wait(HOUR)
        assert club.calls("POST", "/messages") == 1
        await club.wait(DAY)
        assert len(owner.dms()) == 2


async def test_the_owner_hears_of_the_second_failed_backup_and_a_refusal_is_not_retried(tmp_path):
    async with open_club(tmp_path) as club:
        make_owner(club)
        club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
        for failures, tries in ((1, 0), (2, 1), (3, 1)):
            with club.env._bot_scope():
                club.app.database.last_backup = LastBackup(None, "No space left", failures)
                club.app.database.on_failure()
            await club.wait(HOUR)
            assert club.calls("POST", "/messages") == tries


@pytest.mark.sqlite
@pytest.mark.parametrize("works", [True, False])
async def test_the_database_knows_how_its_last_backup_went(tmp_path, works, caplog):
    if not works:
        (tmp_path / "backups").touch()
    async with Database.open(tmp_path / "bot.db", backups=Backups(1, None)) as database:
        database.on_failure = (failed := asyncio.Event()).set
        maintaining = asyncio.create_task(database.maintain())
        async with asyncio.timeout(30):
            while database.last_backup == LastBackup():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        maintaining.cancel()
    at, error, failures = database.last_backup
    assert (bool(at), bool(error), failures) == (works, not works, int(not works))
    assert failed.is_set() is not works
    caplog.clear()


async def test_the_alert_is_not_held_back_while_postgresql_is_unreachable():
    pacer = Pacer(1, FailoverGuard(SimpleNamespace(in_doubt=True)), alone=True)
    call = SimpleNamespace(headers={"Authorization": ""}, method="POST")
    held = asyncio.create_task(pacer._wait(None, None, call))
    await asyncio.sleep(0)
    never_held.set(True)
    await asyncio.wait_for(pacer._wait(None, None, call), 1)
    assert not held.done()
    held.cancel()


def test_the_chart_draws_empty_weeks_beside_very_large_ones():
    weeks = [Week(20_000 + 7 * n, 250_000 * n, 900 * n, n) for n in range(8)]
    assert draw_weeks(weeks).startswith(b"\xff\xd8")
