"""Daily deals that are written straight into a database."""

import sqlite3
import time
from contextlib import closing

from bot.features.daily import model as daily
from bot.store.database import Database
from bot.table.choices import ServerSettings


async def store_a_day(discord, path, channels, finishers=5):
    """A day that is due to close, which some people finished in each channel's server."""
    async with Database.open(path):
        day = daily.last_due(time.time())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO daily_days (day, seed, par) VALUES (?, 'seed', 60)", (day,))
        for channel in channels:
            guild, settings = channel.guild.id, ServerSettings(morning=channel.id)
            db.execute("INSERT INTO servers VALUES (?, ?)", (guild, settings.model_dump_json()))
            for n in range(finishers):
                user = discord.add_person("Ann").id
                attempt = "INSERT INTO daily_attempts VALUES (?, ?, '', ?, 1, 1, '[]', 50)"
                db.execute(attempt, (user, day, 50 + n))
                db.execute("INSERT INTO daily_entries VALUES (?, ?, ?, 'Ann')", (guild, day, user))
