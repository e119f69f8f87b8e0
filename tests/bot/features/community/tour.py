"""The screens of the Community Garden, for tests/tour.py."""

from bot.runtime.clock import DAY
from tests.bot.features.community.gardens import plant_in
from tests.engine.community.plants import drawn


async def scene(tour):
    for _ in range(3):
        for player in (tour.ann, tour.bo, tour.boss):
            await player.slash("community care")
        await tour.ann.slash("community care")
        await tour.club.wait(DAY)
    for command in ("grow", "fertilize", "era", "history"):
        await tour.bo.slash(f"community {command}")
    await tour.explore(tour.ann, "community show")
    garden = drawn("&.& &|- &|& .|.", points=200)
    await plant_in(tour.club.app, tour.club.guild.id, tour.club.channel.id, garden)
    await tour.explore(tour.bo, "community prune", cell="1,2")
    await tour.bo.slash("community prune", cell="1,2")
