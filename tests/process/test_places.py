"""Channels and posts that are deleted, permissions that go, and threads."""

import pytest
from discord import ChannelType

from bot.chat.posts.watch import MOST_COMEBACKS
from tests.loopback.reading import live_posts
from tests.process.scene import Scene

pytestmark = pytest.mark.asyncio(loop_scope="package")

NEEDED = {
    "view_channel": "**View Channel**",
    "send_messages": "**Send Messages**",
    "send_messages_in_threads": "**Send Messages in Threads**",
}


def in_thread(scene):
    return Scene(scene.bot, scene.channel.add_thread())


async def test_a_deleted_post_comes_back_once_and_so_does_a_purged_one(scene):
    hand = await scene.alone()
    for delete in (lambda: scene.channel.delete_message(scene.post), scene.channel.purge):
        delete()
        await scene.settled()
        assert len(scene.channel.messages()) == 1
    await scene.tend(hand)


async def test_a_post_of_the_application_that_had_the_database_before_is_replaced(scene):
    await scene.alone()
    old = await scene.settled()
    old.data["author"] = old.data["author"] | {"id": "1", "bot": False}
    await scene.told(scene.ann.slash(scene.channel, "tend"))
    await scene.until(lambda: "Week 2" in scene.channel.messages()[-1].text)
    await scene.bot.idle()
    scene.discord.violations.clear()  # Only trying shows whose a post is.


async def test_the_bot_does_not_fight_something_that_deletes_every_post(scene):
    hand = await scene.alone()
    for _ in range(MOST_COMEBACKS + 1):
        scene.channel.delete_message(await scene.settled())
    calls = scene.calls()
    hand = await scene.told(scene.ann.slash(scene.channel, "hand"))
    assert scene.calls() == calls
    await scene.tend(hand)
    assert "Week 2" in (await scene.settled()).text


async def test_a_deleted_channel_ends_its_table_and_its_threads_and_returns_the_antes(scene):
    thread = in_thread(scene)
    await scene.alone()
    await thread.alone()
    scene.channel.delete()
    await scene.until(lambda: scene.status == thread.status == "ended")
    assert (scene.table.due, scene.table.match.pot) == (None, 0)


async def test_a_table_parks_unplayed_and_without_a_call_when_the_bot_is_removed(scene):
    await scene.together()
    cy = scene.discord.add_person("Cy")
    await scene.told(cy.slash(scene.channel, "seat"))
    await scene.bot.idle()
    calls = scene.calls()
    scene.channel.guild.delete()
    scene.fall_due(0)
    cy.slash(scene.channel, "leave")  # one that was on its way, and sets the alarm
    await scene.until(lambda: scene.table.parked_at)
    assert not scene.moves("stand_in")
    assert scene.calls() == calls


@pytest.mark.parametrize("permission", NEEDED)
async def test_a_missing_permission_is_named_before_and_during_play(scene, permission):
    scene = in_thread(scene) if "threads" in permission else scene
    scene.channel.permit(**{permission: False})
    await scene.told(scene.ann.slash(scene.channel, "sow"), NEEDED[permission])
    assert scene.table is None

    scene.channel.permit(**{permission: True})
    hand = await scene.alone()
    scene.channel.permit(**{permission: False})
    await scene.told(scene.ann.press(hand, "Tend"), NEEDED[permission])
    assert not scene.moves()

    scene.channel.permit(**{permission: True})
    await scene.tend(await scene.hand())
    assert "Week 2" in (await scene.settled()).text


@pytest.mark.parametrize("barrier", ["permission", "lock"])
async def test_a_post_that_was_barred_appears_by_itself_when_access_returns(scene, barrier):
    scene = in_thread(scene)
    await scene.together()

    def bar(barred):
        if barrier == "lock":
            scene.channel.set_thread(archived=barred, locked=barred)
        else:
            scene.channel.permit(view_channel=not barred)

    post, table = scene.post, scene.table
    scene.channel.permit(send_messages_in_threads=False)
    await scene.told(scene.on_turn.slash(scene.channel, "leave"))
    await scene.until(lambda: f"Table {table.id} cannot be shown" in scene.bot.log)
    bar(True)
    scene.channel.permit(send_messages_in_threads=True)
    await scene.until(lambda: scene.bot.log.count(f"Table {table.id} cannot be shown") > 1)
    assert live_posts(scene.channel) == [post]
    bar(False)
    assert "has left" in (await scene.settled()).text


async def test_words_stand_in_for_the_picture_while_attach_files_is_missing(scene):
    scene.channel.permit(attach_files=False)
    hand = await scene.alone()
    for permitted in (False, True, False):
        scene.channel.permit(attach_files=permitted)
        hand = await scene.tend(hand)
        post = await scene.settled()
        assert ("**Attach Files**" in post.text) != permitted
        assert permitted or ("Gardener 1" in post.text and not post.files)


@pytest.mark.parametrize("kind", [ChannelType.text, ChannelType.forum, ChannelType.voice])
async def test_a_thread_a_forum_post_and_a_voice_chat_play_like_a_channel(scene, kind):
    channel = scene.channel.guild.add_channel(kind=kind)
    scene = Scene(scene.bot, channel if kind is ChannelType.voice else channel.add_thread())
    await scene.tend(await scene.together())
    assert (await scene.settled()).pinged == {scene.on_turn.id}


async def test_a_move_wakes_an_archived_thread_with_one_post(scene):
    scene = in_thread(scene)
    hand = await scene.alone()
    scene.channel.set_thread(archived=True)
    await scene.tend(hand)
    assert "Week 2" in (await scene.settled()).text
    assert not scene.channel.archived
    assert len(scene.channel.messages()) == 1


async def test_parking_leaves_an_archived_thread_asleep(scene):
    scene = in_thread(scene)
    hand = await scene.alone()
    scene.channel.set_thread(archived=True)
    scene.fall_due(0)
    scene.ann.press(hand, "Craft")
    query = "SELECT id FROM tables WHERE id = ? AND wake_at IS NULL AND shown = revision"
    await scene.until(lambda: scene.bot.sql(query, scene.table.id))
    assert scene.table.parked_at
    assert scene.channel.archived


async def test_a_locked_thread_refuses_moves_until_it_is_unlocked(scene):
    scene = in_thread(scene)
    hand = await scene.alone()
    scene.channel.set_thread(locked=True)
    await scene.told(scene.ann.press(hand, "Tend"), "This thread is locked")
    scene.channel.set_thread()
    await scene.tend(hand)
    assert scene.moves() == ["tend"]
