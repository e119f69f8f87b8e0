"""The bot on simcord's simulated Discord, for the demo and the tests."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.app import App
from bot.chat.components import Layout
from bot.chat.emoji import drawings_by_name, markup_of
from bot.cli.switcher import Switcher
from bot.games.catalog import DEFAULT_GAME
from bot.kit import buttons
from bot.kit.pictures.emoji import draw_emoji
from bot.kit.screen import Screen
from bot.runtime.shards import ALL
from bot.runtime.workers import JOB_SECONDS
from bot.store.database import Database
from bot.table.model import Venue

# How long the page waits for the bot. The simulator also waits for every timer that is due within
# this time, so a longer one would slow each click.
SETTLE_SECONDS = 9
POLL_SECONDS = 1

# Enough for two full tables. The first may manage the server.
PEOPLE = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")
WELCOME = Screen(
    [
        "**Welcome!** Pick a game above, or start with Root Rivals:",
        [buttons.play_now(DEFAULT_GAME), buttons.tutorial(DEFAULT_GAME)],
        "-# For a game night, type `/seat`, pick it from the list and click the send arrow. Then"
        " switch between people with **Viewing as**. `/goto` opens a thread, such as a table of a"
        " `/tournament`. This is the real bot on a simulated Discord: nothing leaves your"
        " computer. To put it on your own server, run `root-rivals setup`.",
    ]
)


@asynccontextmanager
async def simulated(
    path: Path, new_secret: Callable[[], str] = secrets.token_hex
) -> AsyncIterator[tuple[simcord.Env, App]]:
    async with Database.open(path) as database:
        app = App(database, new_secret=new_secret, shards=ALL)
        async with simcord.run(app.client, settle_timeout=SETTLE_SECONDS) as env:
            try:
                yield env, app
            finally:
                app.workers.close()  # simcord never closes a bot


@asynccontextmanager
async def simulated_demo(
    path: Path,
    new_secret: Callable[[], str] = secrets.token_hex,
    *,
    port: int | None = None,
    keep_current: bool = False,
) -> AsyncIterator[Preview]:
    """A server with one channel, which shows the hub, and PEOPLE.

    Without `keep_current`, the page is redrawn only by a click.
    """
    async with simulated(path, new_secret) as (env, app):
        env.backend.bot_user.name = "Root Rivals"
        guild = env.create_guild("The Potting Shed")
        channel = guild.create_text_channel("garden", topic="Type /sow to play")
        powers = discord.Permissions(manage_guild=True, manage_messages=True, manage_roles=True)
        manager = guild.create_role("Manager", permissions=powers)
        guild.create_role("Champion")
        people = [
            guild.add_member(env.create_user(name), roles=[] if index else [manager])
            for index, name in enumerate(PEOPLE)
        ]
        await env.settle()
        assets = await _install_emoji(env, app)
        here = env.bot.get_partial_messageable(channel.id, guild_id=guild.id)
        await app.hub.post(Venue(guild=guild.id, channel=channel.id))
        await here.send(view=Layout(WELCOME))
        async with env.preview(
            channel, viewers=people, layout="channel", port=port, assets=assets
        ) as preview:
            await Switcher(app, preview).install()
            await preview.refresh()
            follower = asyncio.create_task(_follow(preview, app)) if keep_current else None
            try:
                yield preview
            finally:
                if follower:
                    follower.cancel()


async def _install_emoji(env: simcord.Env, app: App) -> dict[str, tuple[str, bytes]]:
    """All at once. The simulator keeps no emoji's picture, so those are returned for its page."""
    assets = {}
    for name, drawing in drawings_by_name().items():
        emoji = env.backend.create_application_emoji(name)
        assets[f"{CDN_BASE}/emojis/{emoji.id}.png"] = f"{name}.png", draw_emoji(drawing)
    app.client.uploads.emoji = markup_of(await app.client.fetch_application_emojis())
    return assets


async def _follow(preview: Preview, app: App) -> None:
    """Redraw the page after a timer or a slow action.

    A page that has given up waiting for the bot refuses every click until it is redrawn.
    """
    real_time = asyncio.get_running_loop().time
    shown, idle_at, was_slow = preview.env.now(), real_time(), False
    while True:
        await asyncio.sleep(POLL_SECONDS)
        busy_for = real_time() - idle_at
        was_slow |= busy_for > SETTLE_SECONDS - 2 * POLL_SECONDS
        if not app.tasks.running:
            idle_at = real_time()
        elif busy_for > JOB_SECONDS:
            # Simulated time stands still while a worker runs, so no job's own limit would come.
            app.workers.drop_jobs()
            idle_at = real_time()
        if app.tasks.running and was_slow:
            continue
        if (moment := preview.env.now()) != shown or was_slow:
            with suppress(simcord.SetupError, TimeoutError):  # The bot is busy: try again.
                await preview.refresh()
                shown, was_slow = moment, False
