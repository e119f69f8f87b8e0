"""How many calls to Discord an answer takes."""

from functools import partial

import pytest

from tests.loopback import Fault
from tests.loopback.interactions import Response
from tests.loopback.reading import stamp

pytestmark = pytest.mark.asyncio(loop_scope="package")


def token_calls(scene, interaction):
    return [r.route.split()[0] for r in scene.discord.requests if interaction.token in r.path]


async def answered_at_once(scene, act):
    """An interaction that was not deferred. A busy machine may defer some, so it tries again."""
    for _ in range(5):
        await scene.told(interaction := await act())
        await scene.bot.idle()
        if interaction.response_type in (Response.MESSAGE, Response.UPDATE):
            return interaction
    raise AssertionError("every answer was deferred")


async def test_a_tap_is_answered_in_its_first_response(scene):
    await scene.alone()

    async def tend():
        return scene.ann.press(await scene.hand(), "Tend")

    assert token_calls(scene, await answered_at_once(scene, tend)) == ["POST"]


async def test_sow_takes_one_post_and_one_answer_below_it(scene):
    async def sow():
        scene.channel = scene.channel.guild.add_channel()
        return scene.ann.slash(scene.channel, "sow")

    sown = await answered_at_once(scene, sow)
    post, hand = scene.channel.messages(scene.ann)
    assert (post.viewer, hand.viewer) == (None, scene.ann)
    assert (token_calls(scene, sown), len(scene.calls())) == (["POST"], 1)


async def test_a_slow_answer_is_deferred_in_time(scene):
    scene.discord.inject(Fault("POST /channels", delay=1.4))
    await scene.told(sown := scene.ann.slash(scene.channel, "sow"), "Your Turn")
    await scene.bot.idle()
    assert sown.response_type is Response.DEFERRED_MESSAGE
    [hand] = [message for message in scene.channel.messages(scene.ann) if message.viewer]
    assert "Your Turn" in hand.text
    assert "PATCH" not in token_calls(scene, sown), "nothing flashes in its place"


async def test_an_answer_shows_though_discords_word_on_its_deferral_was_lost_twice(scene):
    scene.discord.inject(Fault("POST /channels", delay=1.4))
    scene.discord.inject(Fault("/callback", hang_up=True, after=True, times=2))
    await scene.told(scene.ann.slash(scene.channel, "sow"), "Your Turn")


async def test_a_hand_whose_delivery_was_unconfirmed_outlasts_a_tap_on_it(scene):
    await scene.alone()
    lost = scene.discord.inject(Fault("/callback", hang_up=True, after=True))
    hand = await scene.hand()
    await scene.bot.idle()
    await scene.told(scene.ann.press(hand, "Tend"))
    await scene.bot.idle()
    assert not lost.times
    [hand] = [message for message in scene.channel.messages(scene.ann) if message.viewer]
    assert "Week 2" in hand.text


async def test_a_press_that_was_answered_unconfirmed_is_not_used_to_edit_the_post(scene):
    hand = await scene.alone()
    # Both tries of the answer, and both of the apology for it.
    lost = scene.discord.inject(Fault("/callback", hang_up=True, after=True, times=4))
    press = scene.ann.press(scene.post, "My hand")
    await scene.until(lambda: not lost.times)
    await scene.bot.idle()
    await scene.tend(hand)
    await scene.bot.idle()
    assert "PATCH" not in token_calls(scene, press), "its token edits the answer, not the post"
    await scene.settled()


async def private_table(scene):
    return await scene.told(scene.ann.slash(scene.channel, "sow", private=True))


async def tap(scene, table):
    """Tend, and wait until the bot has done all that it will."""
    press = scene.ann.press(scene.channel.current(table), "Tend")
    await scene.until(lambda: token_calls(scene, press))
    await scene.bot.idle()
    return press


@pytest.fixture
def uplink(scene):
    yield partial(setattr, scene.discord, "uplink")
    scene.discord.uplink = None


async def test_a_tap_at_a_private_table_takes_one_call_with_its_picture(scene):
    table = await private_table(scene)
    press = await answered_at_once(scene, partial(tap, scene, table))
    assert token_calls(scene, press) == ["POST"]
    assert press.original.data["attachments"]


async def test_on_a_slow_uplink_a_wrong_guess_costs_one_press_and_no_move(scene, uplink):
    table = await private_table(scene)
    await answered_at_once(scene, partial(tap, scene, table))
    picture = scene.channel.current(table).data["attachments"][0]["size"]
    uplink(picture / 4)
    week = stamp(scene.channel.current(table)).turn

    first = await tap(scene, table)
    scene.discord.violations.clear()  # It came too late.
    second = await tap(scene, table)
    assert second.response_type is Response.DEFERRED_UPDATE
    # A busy machine may have deferred the first as well, and then both count.
    assert first.acknowledged or "nothing was played" in second.original.text
    assert stamp(second.original).turn > week
