"""The screens of the daily deal, for tests/tour.py."""

from bot.features.daily.board_screens import MORNING
from bot.runtime.clock import DAY
from tests.loopback.reading import stamp


async def scene(tour):
    club, ann = tour.club, tour.ann
    async with club.app.store.settings.change(club.guild.id) as settings:
        MORNING.set(settings, club.channel.id)
    hand = await ann.slash("daily")
    await tour.play_out(stamp(hand).table)
    await tour.explore(ann, "daily")
    result = await ann.slash("daily")
    await ann.pick(await ann.press(result, *result.presses("daily-remind")), "hour", "23")
    await club.wait(2 * DAY)
    await ann.slash("daily", day="?")
    await tour.explore(ann, "stats")
