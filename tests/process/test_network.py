"""Rate limits, server errors, broken connections and a dropped gateway."""

import itertools
import math

import pytest

from tests.loopback import Fault
from tests.loopback.reading import stamp

pytestmark = pytest.mark.asyncio(loop_scope="package")

TROUBLE = {
    "429": {"status": 429, "times": 2},
    "502 before": {"status": 502},
    "502 after": {"status": 502, "after": True},
    "503 after": {"status": 503, "after": True},  # which discord.py does not repeat
    "hang-up after": {"hang_up": True, "after": True},
}


@pytest.mark.parametrize("trouble", TROUBLE)
async def test_a_troubled_send_ends_in_one_post_and_one_ping(scene, trouble):
    hand = await scene.together()
    scene.channel.pings.clear()
    fault = scene.discord.inject(Fault("POST /channels", **TROUBLE[trouble]))
    await scene.tend(hand)
    await scene.settled()
    assert not fault.times
    assert len(scene.channel.messages()) == 1
    assert scene.channel.pings == {scene.on_turn.id: 1}


@pytest.mark.parametrize("after", [False, True])
async def test_a_move_whose_acknowledgement_is_cut_off_is_made_once(scene, after):
    hand = await scene.alone()
    scene.discord.inject(Fault("/callback", hang_up=True, after=after))
    await scene.tend(hand)
    assert scene.moves() == ["tend"]


async def test_a_move_whose_answer_is_lost_stands_and_the_player_is_told(scene):
    hand = await scene.alone()
    scene.discord.inject(Fault("/callback", hang_up=True, times=2))
    await scene.told(scene.ann.press(hand, "Tend"), "dropped my answer")
    assert "Week 2" in (await scene.settled()).text


async def test_in_an_outage_play_goes_on_calls_are_few_and_the_newest_table_wins(scene):
    hand = await scene.alone()
    calls = len(scene.calls())
    outage = scene.discord.inject(Fault("/channels", status=503, times=math.inf))
    for _ in range(3):
        hand = await scene.tend(hand)
    await scene.until(lambda: len(scene.calls()) > calls)
    outage.times = 0
    assert "Week 4" in (await scene.settled()).text
    assert len(scene.channel.messages()) == 1
    assert len(scene.calls()) - calls < 10


async def test_old_posts_are_cleared_though_no_two_deletions_in_a_row_succeed(scene):
    await scene.alone()
    outage = scene.discord.inject(Fault("DELETE /channels", status=503, times=math.inf))
    scene.ann.slash(scene.channel, "table")
    await scene.until(lambda: len(scene.channel.messages()) == 2)
    scene.bo.slash(scene.channel, "table")
    await scene.until(lambda: len(scene.channel.messages()) == 3)
    failing = itertools.cycle([False, True])
    outage.strikes = lambda route, _: outage.route in route and next(failing)
    await scene.settled()
    outage.strikes = lambda *_: False
    assert len(scene.channel.messages()) == 1


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_week_goes_on_across_a_dropped_gateway(scene, resumable):
    await scene.tend(await scene.together())
    hand = await scene.hand()
    scene.discord.drop_gateway(resumable=resumable)
    await scene.until(lambda: scene.discord.gateway.connected)
    await scene.tend(hand)
    assert "Week 2" in (await scene.settled()).text
    assert len(scene.channel.messages()) == 1


EDIT = "PATCH /webhooks"


async def slow_private_table(scene):
    """Its picture is slow to arrive, so the next press is deferred and answered by an edit."""
    slow = scene.discord.inject(Fault("{token}", delay=1.1, times=2))
    table = await scene.told(scene.ann.slash(scene.channel, "sow", private=True))
    await scene.bot.idle()
    slow.times = 0
    return table


async def test_a_hung_edit_does_not_freeze_a_private_table(scene):
    table = await slow_private_table(scene)
    hang = scene.discord.inject(Fault(EDIT, delay=600))
    await scene.tend(table)
    assert not hang.times


@pytest.mark.parametrize("after", [False, True])
async def test_a_broken_edit_of_a_private_table_is_made_again(scene, after):
    table = await slow_private_table(scene)
    fault = scene.discord.inject(Fault(EDIT, hang_up=True, after=after))
    assert (await scene.tend(table)).id == table.id
    assert not fault.times


async def test_an_answer_that_is_lost_for_good_leaves_a_button_to_press(scene):
    table = await slow_private_table(scene)
    scene.discord.inject(Fault(EDIT, hang_up=True, times=2))
    apology = await scene.told(scene.ann.press(table, "Tend"), "dropped my answer")
    assert stamp(await scene.told(scene.ann.press(apology, "My hand"))).turn > stamp(table).turn
