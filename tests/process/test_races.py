"""Presses that arrive together."""

import asyncio
import time

import pytest

from bot.chat.router import MOST_IN_FLIGHT
from bot.screens.hand import STALE
from engine.root_rivals import cards, stakes
from tests.loopback import Fault
from tests.loopback.reading import offers
from tests.process.scene import Scene

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def quiet(scene, *presses):
    """Wait until the bot has done all that these presses, just sent, set off."""
    await scene.until(lambda: all(press.acknowledged for press in presses))
    await scene.bot.idle()
    await scene.settled()


async def test_of_two_who_take_the_last_chair_one_is_seated_and_pays_once(scene):
    early = [scene.ann, scene.bo, scene.discord.add_person("Cy")]
    for person in early:
        await scene.told(person.slash(scene.channel, "seat"))
    post, late = await scene.settled(), [scene.discord.add_person(name) for name in ("Di", "Ed")]
    presses = [person.press(post, "Take a seat") for person in late]
    answers = sorted([(await scene.told(press)).text for press in presses])
    assert "Every chair here is taken" in answers[0]
    assert "You are seated" in answers[1]

    await scene.told(scene.ann.press(await scene.settled(), "Start"))
    table = scene.table
    assert len(table.people) == cards.GARDENERS
    assert table.match.brought_in == cards.GARDENERS * stakes.STARTING_PURSE


async def test_a_double_click_on_a_move_makes_one_move_and_no_complaint(scene):
    hand = await scene.alone()
    scene.discord.inject(Fault("/callback", delay=0.3))
    presses = [scene.ann.press(hand, "Tend") for _ in range(2)]
    await quiet(scene, *presses)
    assert "Week 2" in (await scene.told(presses[0])).text
    assert scene.moves() == ["tend"]


async def test_two_hands_pressed_at_once_make_one_move_and_leave_one_hand(scene):
    first = await scene.alone()
    # The bot takes the first hand away when it shows another, unless that call is lost.
    scene.discord.inject(Fault("DELETE /webhooks", hang_up=True, times=2))
    second = await scene.hand()
    await scene.until(lambda: scene.discord.faults[-1].times < 2)
    await quiet(scene)
    scene.discord.faults.clear()
    presses = [scene.ann.press(hand, "Tend") for hand in (first, second)]
    await quiet(scene, *presses)

    def hands():
        return [m for m in scene.channel.messages(scene.ann) if m.button("Tend")]

    assert [str(STALE) in hand.text for hand in hands()] == [True]
    assert scene.moves() == ["tend"]
    await scene.tend(hands()[0])


async def test_confirm_pressed_twice_crafts_once(scene):
    hand = await scene.alone()
    while not hand.button("Confirm"):
        step = hand.button("Craft") or offers(hand, "step")[0]
        hand = await scene.told(scene.ann.press(hand, step))
    await quiet(scene, *[scene.ann.press(hand, "Confirm") for _ in range(2)])
    assert [move.split()[0] for move in scene.moves()] == ["craft"]


async def test_the_next_season_started_from_post_and_hand_at_once_takes_one_ante(scene):
    hand = await scene.play_season(await scene.alone())
    post, before = await scene.settled(), scene.table.match
    await quiet(scene, *[scene.ann.press(m, "Sow the Gardens again") for m in (post, hand) * 2])
    after = scene.table.match
    assert after.season_number == 2
    assert [g.purse + stakes.ANTE for g in after.gardeners] == [g.purse for g in before.gardeners]
    assert len(scene.channel.messages()) == 2, "Harvest Day, and the new Season"


async def test_the_thread_offer_makes_one_thread_however_often_it_is_pressed(scene):
    await scene.tend(await scene.alone())
    offer = await scene.told(scene.bo.slash(scene.channel, "sow"), "table of your own")
    presses = [scene.bo.press(offer, "Play in a thread") for _ in range(2)]
    await scene.told(presses[0], "is waiting in")
    [thread] = scene.channel.threads
    await Scene(scene.bot, thread).settled()
    again = await scene.told(scene.bo.slash(scene.channel, "sow"), "table of your own")
    await scene.told(scene.bo.press(again, "Play in a thread"), f"<#{thread.id}>")
    assert scene.channel.threads == [thread]


@pytest.mark.parametrize("early", [0.02, 0.003, -0.003])
async def test_a_click_at_the_instant_of_expiry_makes_exactly_one_move(scene, early):
    hand = await scene.together()
    due = scene.fall_due(0.4)
    await scene.told(scene.off_turn.slash(scene.channel, "hand"))
    await asyncio.sleep(due - early - time.time())
    answer = await scene.told(hand.viewer.press(hand, "Tend"))
    await scene.settled()
    assert len(scene.moves() + scene.moves("stand_in")) == 1
    assert (str(STALE) in answer.text) == bool(scene.moves("stand_in"))


async def test_a_flood_is_refused_politely_while_another_table_plays_on(scene):
    await scene.alone()
    neighbour = Scene(scene.bot)
    hand = await neighbour.alone()
    held = scene.discord.inject(Fault("/callback", delay=2))
    first = scene.ann.slash(scene.channel, "hand")
    await scene.until(lambda: not held.times)
    flood = [scene.ann.slash(scene.channel, "hand") for _ in range(3 * MOST_IN_FLIGHT)]
    await neighbour.tend(hand)
    await scene.told(flood[-1], "Give me a moment")

    await quiet(scene, first, *flood)
    assert not any(p.original and p.original.loading for p in [first, *flood])
    assert all(press.acknowledged for press in flood)
    await scene.tend(await scene.hand())
