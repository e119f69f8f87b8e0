"""The screens of looking for a game, for tests/tour.py."""

from bot.runtime.clock import MINUTE


async def scene(tour):
    club, ann, bo = tour.club, tour.ann, tour.bo
    await ann.pick(await tour.press(ann, await ann.slash("games"), "alerts"), "games", "treasure")
    await bo.slash("seat", game="treasure", pace="steady", seats=2)
    await club.wait(MINUTE)
    alert = club.post
    await tour.press(ann, alert, "alerts-stop")
    await tour.press(ann, alert, "seat")
