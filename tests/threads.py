"""Discord's cooldown on making threads, which the simulator lacks."""

import asyncio

import discord

from bot.chat.calls import LONGEST_RATE_LIMIT


def cool_down_threads(club, seconds, *, after=0):
    """It begins `after` so many more threads. Returns the times of the bot's calls, as they come.

    As in discord.py, a short cooldown is slept through, and a long one is raised.
    """
    http, calls = club.app.client.http, []
    request = http.request

    async def limited(route, **options):
        if route.method == "POST" and route.path.endswith("/threads"):
            calls.append(now := club.app.clock.now())
            left = calls[after] + seconds - now if len(calls) > after else 0
            if left > LONGEST_RATE_LIMIT:
                raise discord.RateLimited(left)
            await asyncio.sleep(max(0, left))
        return await request(route, **options)

    http.request = limited
    return calls
