"""Never spending the day's last logins, since Discord then resets the token."""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

RESERVE = 10  # for shards that lose their session later in the day
PLENTY = 100


async def wait_for_logins(client: discord.AutoShardedClient) -> None:
    """Call before connecting. Only a bot that keeps being restarted ever waits.

    The last logins are spread over the rest of Discord's day, so that a mended bot is soon back.
    """
    while True:
        limits = await client.fetch_session_start_limits()
        spare = limits.remaining - RESERVE - (client.shard_count or 1)
        if spare >= PLENTY or limits.remaining == limits.total:
            return
        seconds = max(1, limits.reset_after / 1000 / max(1, spare))
        log.warning(
            "Only %d of the day's %d logins are left, and Discord resets the token after the last."
            " Waiting %d seconds. Look in the log above for why the bot keeps starting.",
            *(limits.remaining, limits.total, seconds),
        )
        await asyncio.sleep(seconds)
        if spare > 0:
            return
