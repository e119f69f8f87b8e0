"""The screens of challenges, for tests/tour.py."""

from bot.features.challenges.model import LENGTH
from tests.bot.features.challenges.playing import finish, finish_well
from tests.loopback.reading import stamp


async def scene(tour):
    club, ann, bo = tour.club, tour.ann, tour.bo
    await ann.slash("challenge", member=ann.actor)
    await ann.slash("challenge", member=bo.actor)
    duel = club.post
    await tour.press(tour.cy, duel, "challenge-play")
    for who, play in ((ann, finish_well), (bo, finish)):
        await play(club, stamp(await tour.press(who, duel, "challenge-play")).table)
        await tour.press(who, club.post, "challenge-play")
    await finish(club, stamp(await ann.slash("sow", private=True, level="easy")).table)
    await tour.press(ann, await ann.slash("hand"), "step")
    asked = await tour.press(ann, await ann.slash("hand"), "challenge-season")
    await tour.press(ann, asked, "challenge-season")
    await club.wait(LENGTH)
    await tour.press(ann, await ann.slash("games"), "past")
