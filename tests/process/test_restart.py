"""One SIGKILL, with a table caught at each awkward step, and the start after it."""

import asyncio
import math
import time
from types import SimpleNamespace

import pytest
import pytest_asyncio

from tests.loopback import Fault
from tests.loopback.reading import live_posts
from tests.process.scene import Scene, ready

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def caught_sending(bot, *, sent):
    """A table whose move is saved, and whose new post never gets an answer."""
    scene = Scene(bot)
    hand = await scene.together()
    scene.channel.pings.clear()
    fault = bot.discord.inject(Fault("POST /channels", status=502, after=sent, delay=math.inf))
    scene.held = await scene.tend(hand)
    await scene.until(lambda: not fault.times)
    return scene


async def started(bot, start, **options):
    scene = Scene(bot)
    scene.held = await start(scene, **options)
    return scene


def forget_nonce(scene):
    del scene.discord.nonces[scene.channel.messages()[-1].data["nonce"]]


@pytest_asyncio.fixture(scope="module", loop_scope="package")
async def tables(bot):
    t = SimpleNamespace(unsent=await caught_sending(bot, sent=False))
    for name in ("unread", "expired", "early", "ghost"):
        setattr(t, name, await caught_sending(bot, sent=True))
    (
        t.overdue,
        t.removed,
        t.channel_gone,
        t.idle,
        t.post_gone,
        t.garbled,
        t.not_text,
    ) = await asyncio.gather(
        *(started(bot, start) for start in [Scene.together] * 3 + [Scene.alone] * 4)
    )
    t.thinking = await started(bot, Scene.alone, level="master")
    for scene in vars(t).values():
        scene.before = scene.table
    await t.thinking.ann.press(t.thinking.held, "Tend").acknowledgement()
    await bot.kill()

    t.unread.channel.permit(read_message_history=False)
    forget_nonce(t.expired)
    forget_nonce(t.early)
    t.ghost.channel.delete_message(t.ghost.channel.messages()[-1])
    t.post_gone.channel.purge()
    t.channel_gone.channel.delete()
    t.removed.channel.guild.delete()
    t.overdue.channel.pings.clear()
    for scene in (t.overdue, t.removed, t.channel_gone):
        scene.fall_due(-1)
    t.removed.earlier_calls = t.removed.calls()
    damage = "UPDATE tables SET snapshot = CAST(? AS TEXT), wake_at = 1 WHERE id = ?"
    bot.sql(damage, t.garbled.before.model_dump_json()[:-99], t.garbled.before.id)
    bot.sql(damage, b"\xff" + t.not_text.before.secret.encode(), t.not_text.before.id)

    await bot.start()
    # Presses arrive for two seconds before discord.py calls itself ready.
    await t.early.told(t.early.ann.slash(t.early.channel, "hand"))
    await ready(bot)
    yield t
    assert not bot.discord.violations
    assert "Traceback" not in bot.log, bot.log


@pytest.mark.parametrize("caught", ["unsent", "unread", "expired", "early", "ghost"])
async def test_the_owed_post_appears_once_with_one_ping(tables, caught):
    scene = getattr(tables, caught)
    await scene.settled()
    assert scene.table == scene.before
    assert len(scene.channel.messages()) == 1
    # The ghost's first ping was deleted with its message.
    assert scene.channel.pings == {scene.on_turn.id: 2 if caught == "ghost" else 1}


async def test_hands_deck_and_gold_are_the_same_and_old_buttons_work(tables):
    scene = tables.idle
    assert scene.table == scene.before
    await scene.tend(scene.held)
    assert "Week 2" in (await scene.settled()).text


async def test_a_move_cut_short_while_rivals_think_is_made_whole_or_not_at_all(tables):
    scene = tables.thinking
    assert scene.table == scene.before or scene.table.turn == scene.before.turn + 4
    await scene.told(scene.ann.press(scene.held, "Tend"), "Week 2")
    assert scene.moves() == ["tend"]


async def test_a_deadline_that_passed_in_downtime_brings_one_ping_and_a_fresh_clock(tables):
    scene = tables.overdue
    await scene.until(lambda: scene.table.due > time.time())
    await scene.settled()
    assert scene.channel.pings == {scene.on_turn.id: 1}
    assert scene.table.turn == scene.before.turn


async def test_a_post_deleted_in_downtime_comes_back_with_the_next_move(tables):
    await tables.post_gone.tend(tables.post_gone.held)
    assert "Week 2" in (await tables.post_gone.settled()).text


async def test_a_channel_deleted_in_downtime_ends_its_table(tables):
    await tables.channel_gone.until(lambda: tables.channel_gone.status == "ended")
    assert tables.channel_gone.table.due is None


async def test_a_server_that_removed_the_bot_in_downtime_is_not_called(tables):
    scene = tables.removed
    await scene.until(lambda: f"Table {scene.before.id} cannot be shown" in scene.bot.log)
    assert scene.calls() == scene.earlier_calls


@pytest.mark.parametrize("damaged", ["garbled", "not_text"])
async def test_an_unreadable_match_is_set_aside_and_reported_without_its_secrets(tables, damaged):
    scene = getattr(tables, damaged)
    await scene.until(lambda: scene.status == "unreadable")
    assert f"Table {scene.before.id} is unreadable" in scene.bot.log
    assert scene.before.secret[:20] not in scene.bot.log
    await scene.told(scene.ann.slash(scene.channel, "sow"), "Your Turn")
    await scene.until(lambda: len(live_posts(scene.channel)) == 2)
    assert scene.table.id != scene.before.id
