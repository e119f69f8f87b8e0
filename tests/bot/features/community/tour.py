"""The screens of the Community Garden, for tests/tour.py."""

from bot.runtime.clock import DAY


async def scene(tour):
    for _ in range(3):
        for player in (tour.ann, tour.bo, tour.boss):
            await player.slash("community care")
        await tour.ann.slash("community care")
        await tour.club.wait(DAY)
    for command in ("grow", "fertilize", "era", "history"):
        await tour.bo.slash(f"community {command}")
    await tour.explore(tour.ann, "community show")
