import asyncio
import time

from bot.chat.router import DEFER_SECONDS
from tests.club import open_club


async def test_a_slow_machine_neither_moves_the_clock_nor_makes_the_bot_defer(tmp_path):
    async def draw_slowly(picture, user=None):
        await asyncio.to_thread(time.sleep, DEFER_SECONDS + 0.2)
        return b"\xff\xd8\xff\xd9"

    async with open_club(tmp_path) as club:
        club.app.workers.draw = draw_slowly
        began = club.env.now()
        await club.ann.slash("sow")
        assert not club.ann.result.deferred
        assert club.env.now() == began
