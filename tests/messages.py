"""The real bot under dpytest, which drives the message path: no commands and no components."""

from contextlib import asynccontextmanager, chdir
from unittest.mock import patch

import discord
import discord.ext.test as dpytest

from bot.app import App
from bot.runtime.shards import ALL
from bot.store.database import Database
from tests.club import secrets

NO_COMPONENTS = (lambda _: [], lambda *_: None)


@asynccontextmanager
async def message_bot(folder, seed=0):
    async with Database.open(folder / "messages.db") as database:
        with patch("bot.runtime.workers.PICTURE_SECONDS", 60):  # for a busy machine
            app = App(database, new_secret=secrets(seed), shards=ALL)
        bot = app.client
        await bot._async_setup_hook()
        await app.load_cogs()
        bot._connection._intents = bot.intents | discord.Intents(members=True)  # dpytest needs it
        bot._connection.member_cache_flags = discord.MemberCacheFlags.from_intents(bot.intents)
        # dpytest turns down a sharded client, though with one shard nothing differs for it.
        with patch.object(discord, "AutoShardedClient", ()):
            dpytest.configure(bot, guilds=1, text_channels=2, members=3)
        try:
            # dpytest saves each attachment in the working directory, and drops components.
            with (
                chdir(folder),
                patch.object(discord.Message, "components", property(*NO_COMPONENTS)),
            ):
                yield app
        finally:
            await dpytest.empty_queue()
            await app.tasks.finish(5)
            app.workers.close()
