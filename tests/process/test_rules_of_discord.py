"""Places and servers in which Discord lets a bot do less than its permissions say."""

import pytest
from discord import ChannelType

from tests.loopback import Fault
from tests.process.scene import Scene

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_a_private_thread_that_the_bot_is_not_in_asks_for_a_mention(scene):
    scene = Scene(scene.bot, scene.channel.add_thread(private=True))
    await scene.told(scene.ann.slash(scene.channel, "sow"), scene.discord.bot.mention)
    assert scene.table is None
    scene.ann.say(scene.channel, scene.discord.bot.mention)
    await scene.tend(await scene.alone())


async def test_a_server_with_the_commands_but_not_the_bot_is_offered_the_invitation(scene):
    scene = Scene(scene.bot, scene.discord.add_guild(with_bot=False).add_channel())
    link = f"oauth2/authorize?client_id={scene.discord.bot.id}&scope=bot"
    await scene.told(scene.ann.slash(scene.channel, "sow"), link)
    assert scene.table is None
    scene.channel.guild.invite()
    await scene.alone()


async def test_a_private_picture_that_is_refused_comes_in_words_and_is_not_tried_again(scene):
    scene.channel.guild.uploads_limited = True
    refused = scene.discord.statuses[403]
    for _ in range(5):  # A busy machine may not draw the first in time.
        first = await scene.told(scene.ann.slash(scene.channel, "tutorial"))
        if scene.discord.statuses[403] > refused:
            break
    assert "not taking my pictures" in first.text
    assert "Gardener 1" in first.text
    assert first.buttons
    await scene.told(scene.bo.slash(scene.channel, "tutorial"))
    assert scene.discord.statuses[403] == refused + 1


async def test_a_table_is_in_words_where_uploads_are_limited(scene):
    scene.channel.guild.uploads_limited = True
    refused = scene.discord.statuses[403]
    await scene.tend(await scene.together())
    post = await scene.settled()
    assert "Gardener 1" in post.text
    assert "Attach Files" not in post.text
    assert (post.files, post.pinged) == ({}, {scene.on_turn.id})
    assert scene.discord.statuses[403] <= refused + 1  # none if no picture was drawn in time


async def test_a_post_that_a_private_thread_missed_appears_when_the_bot_is_added_again(scene):
    scene = Scene(scene.bot, scene.channel.add_thread(private=True))
    scene.channel.add_bot()
    hand = await scene.together()
    scene.channel.remove_bot()
    await scene.told(scene.on_turn.press(hand, "Tend"), "not in this private thread")
    await scene.told(scene.on_turn.slash(scene.channel, "leave"))
    await scene.until(lambda: f"Table {scene.table.id} cannot be shown" in scene.bot.log)
    # Only asking tells a thread that is archived from one that is out of reach.
    assert {violation.route for violation in scene.discord.violations} == {
        "GET /channels/{channel}"
    }
    scene.discord.violations.clear()
    scene.channel.add_bot()
    assert "has left" in (await scene.settled()).text


async def test_a_mention_is_answered_only_where_the_bot_may_post(scene):
    other = scene.channel.guild.add_channel()
    scene.channel.permit(send_messages=False)
    for channel in (scene.channel, other):
        scene.ann.say(channel, scene.discord.bot.mention)
    await scene.until(lambda: other.latest(text="Pick a game"))
    await scene.bot.idle()
    assert not scene.calls()


async def test_a_voice_channels_history_is_left_alone_without_connect(scene):
    scene = Scene(scene.bot, scene.channel.guild.add_channel(kind=ChannelType.voice))
    scene.channel.permit(connect=False)
    scene.discord.inject(Fault("POST /channels", status=503, after=True))
    await scene.alone()
    assert len(scene.channel.messages()) == 1


async def test_a_ping_says_the_game_and_the_turn_in_one_call_and_an_edit_keeps_its_mention(scene):
    hand = await scene.together()
    await scene.bot.idle()
    before = len(scene.calls())
    await scene.tend(hand)
    post, called = await scene.settled(), scene.on_turn
    assert post.pinged == {called.id}
    first_line = post.notification.splitlines()[0]
    assert first_line.endswith(f"**Root Rivals** · It is your Turn. {called.mention}")
    assert all(words in post.notification for words in (" of 8", "👉"))
    assert [call.route.split()[0] for call in scene.calls()[before:]] in (
        ["POST"],
        ["POST", "DELETE"],
    )

    await scene.told(scene.discord.add_person("Cy").slash(scene.channel, "seat"))
    edited = await scene.settled()
    assert (edited.id, edited.mentioned) == (post.id, {called.id})
    assert "Cy" in edited.text
    assert scene.channel.pings[called.id] == 1


async def test_a_ping_whose_answer_was_lost_is_found_and_not_sent_again(scene):
    hand = await scene.together()
    await scene.bot.idle()
    following = scene.off_turn
    pinged = scene.channel.pings[following.id]
    lost = scene.discord.inject(Fault("POST /channels", status=503, after=True))
    await scene.tend(hand)
    await scene.until(lambda: not lost.times)
    scene.discord.nonces.clear()  # as after some minutes
    await scene.settled()
    assert scene.channel.pings[following.id] == pinged + 1
