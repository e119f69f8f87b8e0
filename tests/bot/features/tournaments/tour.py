"""The screens of a tournament, for tests/tour.py."""

from bot.runtime.clock import MINUTE


async def scene(tour):
    club, boss = tour.club, tour.boss
    await boss.slash("tournament create", game="treasure", format="swiss", rounds=1)
    for player in (tour.ann, tour.bo):
        await tour.press(player, club.post, "tournament-join")
    await tour.press(boss, club.post, "tournament-start")
    await club.wait(10)
    await tour.ann.slash("tournament leave")
    await boss.slash("tournament cancel")
    await tour.ann.slash("games")
    [thread] = club.channel.threads
    tour.note(channel=thread)
    await club.wait(60 * MINUTE)
    await tour.explore(tour.ann, "tournament show")
