"""A host's bad day: a database that fails, a clock that is wrong, and a backup that is restored."""

import json
import resource
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import aiohttp
import pytest

from bot.runtime.clock import DAY
from bot.store.sqlite import inspection
from engine.catalog import RULES
from tests.loopback import BotProcess, Discord
from tests.loopback.process import free_port
from tests.loopback.reading import live_posts
from tests.process.scene import Scene, ready
from tests.process.test_database import UNSAVED, refusal_to_start

pytestmark = pytest.mark.asyncio(loop_scope="package")

# The bot, on a machine whose clock is off by the seconds in a file.
WITH_WRONG_CLOCK = """
import datetime, pathlib, discord
from bot.cli.main import main
true, off = discord.utils.utcnow, pathlib.Path("off")
discord.utils.utcnow = lambda: true() + datetime.timedelta(seconds=int(off.read_text()))
if __name__ == "__main__":
    main(["run"])
"""


async def health(bot):
    url = f"http://127.0.0.1:{bot.env['ROOT_RIVALS_HEALTH_PORT']}/health"
    async with aiohttp.request("GET", url) as response:
        return response.status, await response.text()


def watched():
    return {"ROOT_RIVALS_HEALTH_PORT": str(free_port())}


def zero_page(path, table):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(size,)] = db.execute("PRAGMA page_size")
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


async def test_a_read_only_database_is_refused_at_start(bot, tmp_path):
    inspection.copy(bot.database, path := tmp_path / bot.database.name)
    with path.open("r+b") as file:
        file.seek(18)
        file.write(b"\x03")  # SQLite only reads a file with this mark, even for root.
    [line] = (await refusal_to_start(bot.discord, tmp_path)).splitlines()
    assert "it is read-only. Let the bot's user write" in line


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_health_fails_while_moves_cannot_be_saved(scene):
    hand, limits = await scene.alone(), resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        await scene.told(scene.ann.press(hand, "Tend"), UNSAVED)
        status, why = await health(scene.bot)
    finally:
        resource.prlimit(scene.bot.pid, resource.RLIMIT_FSIZE, limits)
    assert (status, "Check that it has room" in why) == (503, True)
    await scene.tend(await scene.hand())
    assert await health(scene.bot) == (200, "ok\n")


async def test_a_zeroed_page_names_backups_in_play_and_at_start(tmp_path):
    async with Discord() as discord, BotProcess(discord, tmp_path, env=watched()) as bot:
        await ready(bot)
        scene = Scene(bot)
        hand = await scene.alone()
        await bot.idle()
        zero_page(bot.database, "moves")
        zero_page(bot.database, "memberships")
        await scene.told(scene.ann.press(hand, "Tend"), UNSAVED)
        discord.add_guild()  # A listener meets the damage too.
        await scene.until(lambda: bot.log.count("restore a backup") >= 2)
        status, why = await health(bot)
        assert (status, "restore a backup" in why) == (503, True)
        await bot.restart()
        await scene.until(lambda: "failed its check: it is damaged. Stop the bot" in bot.log)


async def test_an_unreadable_standing_is_kept_aside_and_blocks_nothing(scene):
    ann, guild, damaged = scene.ann, scene.channel.guild.id, '{"name": "Zebedee", "seas'
    insert = "INSERT INTO standings VALUES (?, ?, 'root-rivals', 1500, ?)"
    scene.bot.sql(insert, ann.id, guild, damaged)
    scene.bot.sql(insert, scene.bo.id, guild, b"\xffZebedee")
    await scene.play_season(await scene.alone())
    await scene.bot.idle()
    reply = ann.slash(scene.channel, "leaderboard")
    await scene.until(lambda: reply.original and "Ann" in reply.original.text)
    kept = scene.bot.sql("SELECT user, document FROM set_aside WHERE guild = ? ORDER BY id", guild)
    assert kept == [(ann.id, damaged), (scene.bo.id, b"\xffZebedee")]
    assert "Zebedee" not in scene.bot.log


async def test_a_wrong_year_and_its_correction_cost_no_match_and_no_deadline(tmp_path):
    def set_clock(days):
        (tmp_path / "next").write_text(str(days * DAY))
        (tmp_path / "next").replace(tmp_path / "off")

    async def deadline_follows(days):
        await scene.told(scene.ann.slash(scene.channel, "stats"))  # Anything reads the clock.
        await scene.until(lambda: 0 < scene.table.due - time.time() - days * DAY <= 180)

    set_clock(0)
    (tmp_path / "host.py").write_text(WITH_WRONG_CLOCK)
    command = (sys.executable, "host.py")
    async with Discord() as discord, BotProcess(discord, tmp_path, command, watched()) as bot:
        await ready(bot)
        scene, parked = Scene(bot), Scene(bot)
        await scene.together()
        turn = scene.table.turn
        set_clock(-3650)
        await deadline_follows(-3650)
        await parked.alone()
        await parked.told(parked.ann.slash(parked.channel, "leave"))
        await parked.until(lambda: parked.table.parked_at)
        for days in (3650, 0):
            await bot.kill()
            set_clock(days)
            await bot.start()
            await ready(bot)
            await deadline_follows(days)
            await bot.idle()
            assert parked.status == "open"
        assert scene.table.turn == turn
        assert bot.log.count("If it is wrong now, set it") == 3
        assert "gateway is down" not in bot.log


async def test_a_restored_backup_replaces_newer_posts_and_deals_from_a_fresh_seed(tmp_path):
    async with Discord() as discord, BotProcess(discord, tmp_path, env=watched()) as bot:
        await ready(bot)
        pair, solo = Scene(bot), Scene(bot)
        pairs_hand, hand = await pair.together(), await solo.alone()
        await bot.idle()
        with closing(sqlite3.connect(bot.database)) as db:  # as version 0.1 makes its backups
            db.execute("VACUUM INTO ?", (str(tmp_path / "backup.db"),))
        await pair.tend(pairs_hand)
        lost_hand = await pair.hand()
        await solo.play_season(hand)
        await solo.told(solo.ann.slash(solo.channel, "sow"), "Your Turn")
        published = solo.table.match.seed

        for _ in range(2):  # The second restore meets the posts and nonces of the first.
            await bot.idle()
            newer = {post.id for scene in (pair, solo) for post in live_posts(scene.channel)}
            await bot.kill()
            for path in tmp_path.glob("root-rivals.db*"):
                path.unlink()
            shutil.copy(tmp_path / "backup.db", bot.database)
            await bot.start()
            await ready(bot)
            for scene in (pair, solo):
                post = await scene.settled()
                assert post.id not in newer
                assert "restored from a backup" in post.text
                assert "counts for no rating" in post.text
        assert pair.post.pinged == {pair.on_turn.id}
        await pair.tend(await pair.hand())
        await pair.told(lost_hand.viewer.press(lost_hand, "Tend"))
        assert pair.moves() == ["tend"]

        await solo.play_season(await solo.hand())
        await bot.idle()
        assert not bot.sql("SELECT * FROM standings")
        records = [solo.table.match.record("ABCD")]
        await solo.told(solo.ann.slash(solo.channel, "sow"), "Your Turn")
        assert solo.table.match.seed != published
        assert "restored" not in (await solo.settled()).text
        await solo.play_season(await solo.hand())
        await solo.until(lambda: bot.sql("SELECT * FROM standings"))
        for record in [*records, solo.table.match.record("ABCD")]:
            assert RULES["root-rivals"].replay(json.loads(json.dumps(record))).to_act is None

        await bot.restart()
        await ready(bot)
        assert bot.log.count("This database is a restored backup") == 2
        assert "Traceback" not in bot.log
        assert not discord.violations
