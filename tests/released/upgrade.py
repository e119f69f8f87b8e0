"""Today's bot, started on what release 0.2 stored, in the server that it stored it for.

That release made both dumps by playing the same two days on a simulated server, whose ids and posts
are in `0.2/discord/`. It stopped at 04:00 on the second day, with some outcomes not yet acted on.
The bot could not post in #news, which is the plant's home and the channel for the morning post.
"""

import json
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing
from pathlib import Path
from unittest.mock import patch

import discord

from bot.runtime.clock import MINUTE
from bot.store.database import Database
from tests import postgres
from tests.club import Player, open_club

SAMPLES = Path(__file__).parent / "0.2"
# Without this the bot would take the loaded dump for a restored backup, and not for an upgrade.
_NOT_RESTORED = (
    "UPDATE public.root_rivals"
    " SET birthmark = concat(CAST(pg_current_xact_id() AS xid), ' ', tableoid)"
)


@asynccontextmanager
async def upgraded(folder, postgres_server):
    """A Club with `channels` by name, and each person as an attribute.

    `postgres_server` is what the fixture `on_both` gives.
    """
    path = folder / "0.2.db"
    if postgres_server:
        url = postgres.STAND_INS[path] = postgres_server.fresh("template0")
        load = ["-f", SAMPLES / "postgres.sql", "-c", _NOT_RESTORED]
        psql = [postgres.PROGRAMS / "psql", "--no-psqlrc", "-v", "ON_ERROR_STOP=1", *load, url]
        subprocess.run(psql, check=True, stdout=subprocess.DEVNULL)  # noqa: ASYNC221
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript((SAMPLES / "database.sql").read_text(encoding="utf-8"))
            db.execute("PRAGMA journal_mode = WAL")  # as the bot leaves it, unlike a backup
    world = json.loads((SAMPLES / "discord/server.json").read_text(encoding="utf-8"))
    async with Database.open(path) as database, open_club(folder) as club:
        await club.wait(world["now"] + MINUTE - club.env.now().timestamp())
        _rebuild(club, world)
        await club.env.settle()
        club.path = path
        await club.restart(database=database)
        yield club


def _rebuild(club, world):
    env, bot = club.env, club.env.backend.bot_user

    def next_id(id_):
        return patch.object(env.backend, "snowflake", return_value=id_)

    club.guild, club.channels = env.create_guild(id=world["guild"]), {}
    for name, id_ in world["channels"].items():
        with next_id(id_):
            club.channels[name] = club.guild.create_text_channel(name)
    club.channel = club.channels["garden"]
    admin = club.guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    for name, id_ in world["people"].items():
        with next_id(id_):
            user = env.create_user(name)
        member = club.guild.add_member(user, roles=[admin] if name == "Mo" else [])
        setattr(club, name.lower(), Player(club, member))
    for thread in world["threads"]:
        with next_id(thread["id"]):
            env.backend.create_thread(thread["parent"], thread["name"], bot.id, broadcast=False)
    for post in world["posts"]:
        with next_id(post.pop("id")):
            env.backend.create_message(post.pop("channel"), bot.id, **post, broadcast=False)
