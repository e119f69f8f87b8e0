"""A database that is full, locked, taken, too new or somebody else's; and stopping cleanly."""

import resource
import sqlite3
from contextlib import closing

import pytest

from bot.store.schema import APPLICATION_ID
from tests.loopback import BotProcess, Fault
from tests.process.scene import PATIENCE, Scene, ready

pytestmark = pytest.mark.asyncio(loop_scope="package")

UNSAVED = "that did not happen and nothing is lost"


async def refusal_to_start(discord, folder):
    """What a bot started in this folder says as it exits."""
    identifies, process = discord.gateway.identifies, BotProcess(discord, folder)
    await process.spawn()
    try:
        assert await process.wait(PATIENCE) == 1
    finally:
        await process.kill()
    assert discord.gateway.identifies == identifies
    assert "Traceback" not in process.log
    return process.log


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_on_a_full_disk_a_move_is_refused_and_works_once_there_is_room(scene):
    hand, before = await scene.alone(), scene.table
    soft, hard = resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE, (0, hard))
    try:
        await scene.told(scene.ann.press(hand, "Tend"), UNSAVED)
    finally:
        resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE, (soft, hard))
    assert scene.table == before
    assert "Week 1" in scene.post.text
    await scene.tend(await scene.hand())
    assert scene.moves() == ["tend"]
    assert scene.bot.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_locked_database_refuses_a_move_and_a_post_made_meanwhile_is_not_repeated(scene):
    other = Scene(scene.bot)
    hand, others_hand, before = await scene.alone(), await other.together(), scene.table
    slow = scene.discord.inject(Fault("POST /channels", delay=0.5))
    await other.tend(others_hand)
    await scene.until(lambda: not slow.times)
    with closing(sqlite3.connect(scene.bot.database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await scene.told(scene.ann.press(hand, "Tend"), UNSAVED)
    assert scene.table == before
    await scene.tend(await scene.hand())
    await other.settled()
    assert len(other.channel.messages()) == 1


async def test_by_default_there_is_a_backup_and_forget_says_for_how_long(scene):
    question = await scene.told(scene.ann.slash(scene.channel, "forget"), "Delete your data")
    await scene.told(scene.ann.press(question, "Delete my data"), "your data for 7 more days")
    assert [*scene.bot.folder.glob("backups/root-rivals-daily-*.db")]


async def test_a_second_process_on_the_same_database_refuses_to_start(scene, tmp_path):
    hand = await scene.alone()
    (tmp_path / scene.bot.database.name).symlink_to(scene.bot.database)
    assert "already running" in await refusal_to_start(scene.discord, tmp_path)
    await scene.tend(hand)


@pytest.mark.parametrize(
    ("marks", "complaint"),
    [
        (f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 9999", "a newer"),
        ("", "another program's database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_and_left_as_it_is(
    bot, tmp_path, marks, complaint
):
    path = tmp_path / bot.database.name
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"CREATE TABLE tables (legs); {marks}")
    before = path.read_bytes()
    assert complaint in await refusal_to_start(bot.discord, tmp_path)
    assert path.read_bytes() == before


async def test_sigterm_finishes_the_moves_in_flight(scene):
    scenes = [scene, Scene(scene.bot), Scene(scene.bot)]
    hands = [await each.together() for each in scenes]
    slow = scene.discord.inject(Fault("POST /channels", delay=1, times=len(scenes)))
    presses = [hand.viewer.press(hand, "Tend") for hand in hands]
    await scene.until(lambda: not slow.times)
    try:
        assert await scene.bot.terminate() == 0
        for each, press in zip(scenes, presses, strict=True):
            assert each.moves() == ["tend"]
            assert (await each.settled()).pinged == {each.on_turn.id}
            await each.told(press, "Your hand")
    finally:
        await scene.bot.restart()
        await ready(scene.bot)
