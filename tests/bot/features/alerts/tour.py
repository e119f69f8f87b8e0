"""The screens of looking for a game, and of the rivalry that follows, for tests/tour.py."""

from bot.runtime.clock import MINUTE
from tests.bot.features.challenges.playing import finish


async def scene(tour):
    club, ann, bo = tour.club, tour.ann, tour.bo
    await ann.pick(await tour.press(ann, await ann.slash("games"), "alerts"), "games", "treasure")
    await bo.slash("seat", game="treasure", pace="steady", seats=2)
    await club.wait(MINUTE)
    alert = club.post
    await tour.press(ann, alert, "alerts-stop")
    await tour.press(ann, alert, "seat")
    await finish(club, (await club.table()).id)
    await ann.slash("stats", member=bo.actor)
    await ann.slash("end")
    await tour.press(bo, club.post, "end")
    await tour.press(ann, await tour.press(ann, await ann.slash("games"), "past"), "rematch")
    await tour.press(bo, club.post, "seat")
