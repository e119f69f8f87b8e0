"""The screens of Check everything, for tests/tour.py."""

from tests.loopback.reading import offers


async def scene(tour):
    club, boss = tour.club, tour.boss
    for may_post in (False, True):
        await club.let_bot_post(may_post)
        shown = await tour.press(boss, await boss.slash("status"), "checkup")
        while not offers(shown, "checkup-form"):
            shown = await tour.press(boss, shown, "checkup")
        await tour.press(boss, shown, "checkup-form")
        await tour.press(boss, await boss.submit(text=""), "checkup")
    await tour.press(boss, club.post, "checkup")
    shown = await tour.press(boss, await boss.slash("status"), "checkup")
    await club.restart()
    await tour.press(boss, shown, "checkup")
