"""Faults and moments that only the bot's own process can arrange, so here it runs in this one."""

import asyncio
import datetime
import gc
import threading
from contextlib import suppress
from io import BytesIO

import discord as dpy
import pytest
import yarl

from bot.app import App
from bot.chat import pacing, router
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.pool import OverloadedError
from bot.screens.hand import STALE
from bot.store.database import Database
from tests.loopback import BotProcess, Discord, Fault
from tests.process.scene import PATIENCE, Scene

GAME = GAMES[DEFAULT_GAME]
JPEG = b"\xff\xd8\xff\xd9"
RELEASED = threading.Event()


@pytest.fixture
async def scene(tmp_path, monkeypatch):
    async with Discord() as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", f"http://{discord.address}/api/v10")
        gateway = yarl.URL(discord.gateway.url)
        monkeypatch.setattr(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        scene = Scene(BotProcess(discord, tmp_path))  # never started: it only reads the database
        async with Database.open(scene.bot.database) as database:
            scene.app = App(database)
            client = scene.client = scene.app.client
            client._connection.guild_ready_timeout = 0.05
            running = asyncio.create_task(client.start(discord.token))
            await discord.until(lambda: client.is_ready() and client.guilds, PATIENCE)
            yield scene
            await client.close()
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
    assert not discord.violations


def broken(*_):
    raise ZeroDivisionError


def hung(*_):
    RELEASED.wait(PATIENCE)


async def answered(scene):
    """Wait until every press is done with: its answer shows before that."""
    await scene.app.tasks.idle()


def outlive_tokens(scene, monkeypatch):
    later = dpy.utils.utcnow() + datetime.timedelta(minutes=16)
    monkeypatch.setattr(dpy.utils, "utcnow", lambda: later)
    scene.discord.skip(16 * 60)


def expect_logged(caplog):
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_handler_that_raises_is_explained_and_stores_nothing(scene, monkeypatch, caplog):
    hand, before = await scene.alone(), scene.table
    with monkeypatch.context() as patch:
        patch.setattr("bot.table.aftermath.of_action", broken)  # after the card is played
        await scene.told(scene.ann.press(hand, "Tend"), "Your game is safe")
    expect_logged(caplog)
    assert scene.table == before
    await scene.tend(await scene.hand())


async def test_a_post_that_cannot_be_written_is_tried_again(scene, monkeypatch, caplog):
    hand = await scene.alone()
    with monkeypatch.context() as patch:
        patch.setattr(GAME, "news", broken)
        await scene.tend(hand)
        await scene.until(lambda: "The post of table" in caplog.text)
    assert "Week 2" in (await scene.settled()).text
    expect_logged(caplog)


async def test_words_stand_in_for_a_picture_that_raises(scene, monkeypatch, caplog):
    monkeypatch.setattr(GAME, "picture", broken)
    await scene.alone()
    assert "Gardener 1" in scene.post.text
    expect_logged(caplog)


async def test_a_picture_that_hangs_holds_up_no_move(scene, monkeypatch):
    hand = await scene.alone()
    monkeypatch.setattr(GAME, "picture", hung)
    try:
        await scene.tend(hand)
        post = await scene.settled()
    finally:
        RELEASED.set()
    assert ("Week 2" in post.text, "Gardener 1" in post.text, post.files) == (True, True, {})


async def test_overload_drops_pictures_and_search_but_no_move(scene, monkeypatch):
    for pool in (scene.app.workers.search, scene.app.workers.drawing):
        monkeypatch.setattr(pool, "_queue", 0)
        with pytest.raises(OverloadedError):
            await pool.run(int)
    await scene.tend(await scene.alone(level="master"))
    assert not (await scene.settled()).files
    assert len(scene.moves("rival")) >= 3


async def test_a_second_click_that_comes_late_changes_nothing(scene):
    hand = await scene.alone()
    await scene.tend(hand)
    await answered(scene)
    await scene.told(scene.ann.press(hand, "Tend"), str(STALE))
    assert scene.moves() == ["tend"]


async def test_expired_tokens_are_not_used_and_an_old_hand_still_works(scene, monkeypatch):
    await scene.together()
    await answered(scene)
    hand = await scene.hand()
    await answered(scene)
    outlive_tokens(scene, monkeypatch)
    await scene.tend(hand)
    await scene.settled()
    await answered(scene)
    assert len(scene.channel.messages()) == 1
    assert 401 not in scene.discord.statuses


async def test_a_token_ages_while_its_answer_is_held_up(scene, monkeypatch):
    await scene.together()
    await answered(scene)

    def age_as_the_hand_is_sent(route, _):
        if route.endswith("/callback"):
            scene.discord.faults.clear()
            asyncio.get_running_loop().call_soon(outlive_tokens, scene, monkeypatch)

    scene.discord.inject(Fault()).strikes = age_as_the_hand_is_sent
    await scene.hand()
    await answered(scene)
    await scene.hand()
    await answered(scene)
    assert not scene.discord.faults
    assert 401 not in scene.discord.statuses


async def test_a_burst_of_calls_is_spread_out_to_stay_under_the_global_limit(scene):
    channels = [scene.channel.guild.add_channel() for _ in range(pacing.CALLS_A_SECOND + 1)]
    began = scene.discord.now()
    await asyncio.gather(*(scene.client.fetch_channel(channel.id) for channel in channels))
    assert scene.discord.requests[-1].at >= began + 1


async def test_a_crowd_is_let_in_a_few_at_a_time_and_nobody_waits_for_a_slow_handler(
    scene, monkeypatch
):
    post, loop = await scene.alone() and scene.post, asyncio.get_running_loop()
    crowd = [scene.discord.add_person(f"Visitor {number}") for number in range(30)]
    forward, this_pass, together, all_in = scene.client.router.forward, [], [], asyncio.Event()

    async def slow(request, press):
        if not this_pass:
            loop.call_soon(this_pass.clear)
        this_pass.append(request)
        together.append(len(this_pass))
        await all_in.wait()
        await forward(request, press)

    monkeypatch.setattr(scene.client.router, "forward", slow)
    presses = [person.press(post, "My hand") for person in crowd]
    await scene.until(lambda: len(together) == len(crowd))
    all_in.set()
    for press in presses:
        await scene.told(press)
    assert max(together) <= 2 * router.ADMITTED_AT_ONCE


async def test_near_the_global_limit_a_pressed_post_is_removed_with_its_token(scene, monkeypatch):
    monkeypatch.setattr(pacing.Pacer, "is_busy", lambda _: True)
    hand = await scene.together()
    await answered(scene)
    before = len(scene.calls())
    await scene.tend(hand)
    await scene.settled()
    assert [call.route.split()[0] for call in scene.calls()[before:]] == ["POST"]


async def test_stopping_waits_for_a_press_whose_language_is_being_read(scene, monkeypatch):
    hand, reading = await scene.alone(), asyncio.Event()
    await answered(scene)

    async def until_stopping(*_):
        reading.set()
        await scene.until(lambda: scene.app.tasks.stopping)
        await asyncio.sleep(0.1)

    monkeypatch.setattr("bot.chat.router.follow_reader", until_stopping)
    press = scene.ann.press(hand, "Tend")
    await reading.wait()
    await scene.client.close()
    assert any("restarting" in reply.text for reply in press.private_replies)


@pytest.mark.parametrize("refused", ["none", "files", "all"])
async def test_a_pressed_ping_keeps_its_picture_whether_or_not_its_token_may_edit_it(
    scene, monkeypatch, refused
):
    async def draw(picture, user=None):
        return JPEG

    monkeypatch.setattr(scene.app.workers, "draw", draw)
    monkeypatch.setattr(pacing.Pacer, "is_busy", lambda _: True)  # So each press leaves its token.
    scene.discord.token_upgrades_refused = refused
    await scene.tend(await scene.together())
    ping = await scene.settled()
    assert ping.notification
    await scene.hand()
    await answered(scene)
    link = {"type": "link", "url": "https://example.org"}
    scene.channel.stored[ping.id].data["embeds"] = [link]  # as Discord adds to a classic message
    before = len(scene.calls())

    await scene.told(scene.discord.add_person("Cy").slash(scene.channel, "seat"))
    edited = await scene.settled()
    assert (edited.id, edited.data["content"], len(edited.files)) == (ping.id, "", 1)
    by_channel = [call.route.split()[0] for call in scene.calls()[before:]]
    assert by_channel == ([] if refused == "none" else ["PATCH"])


class Drawn(bytes):
    """Counts the pictures that are still in memory."""

    alive = most = 0

    def __init__(self, _):
        Drawn.alive += 1
        Drawn.most = max(Drawn.most, Drawn.alive)

    def __del__(self):
        Drawn.alive -= 1


@pytest.fixture
def pictures(scene, monkeypatch):
    async def draw(picture, user=None):
        return Drawn(JPEG)

    monkeypatch.setattr(scene.app.workers, "draw", draw)
    gc.collect()
    Drawn.most = 0
    gc.disable()
    yield Drawn
    gc.enable()


async def test_a_sent_picture_is_freed_without_a_garbage_collection(scene, pictures):
    await scene.tend(await scene.alone())
    await scene.settled()
    await answered(scene)
    assert (pictures.most, pictures.alive) == (1, 0)
    copies = (each for each in gc.get_objects() if type(each) is BytesIO and not each.closed)
    assert JPEG not in map(BytesIO.getvalue, copies)


async def test_posts_that_wait_for_discord_are_not_all_drawn_in_advance(scene, pictures):
    others = [Scene(scene.bot) for _ in range(4)]
    hands = [await each.alone() for each in others]
    await answered(scene)
    scene.app.posts.places, pictures.most = asyncio.Semaphore(2), 0
    scene.discord.inject(Fault("PATCH /channels", delay=0.3, times=len(others)))
    await asyncio.gather(*map(Scene.tend, others, hands))
    await asyncio.gather(*map(Scene.settled, others))
    assert pictures.most == 2
