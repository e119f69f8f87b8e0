"""What PostgreSQL and shards cost, on Linux. Run `python -m tests.benchmarks.scale --help`."""

import asyncio
import os
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

import click

from bot.games.catalog import DEFAULT_GAME
from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import Shards
from bot.store.database import Database
from bot.store.posts import Post, PostStore
from bot.store.tables import TableStore
from bot.table import seating
from bot.table.model import Mover, Pace, Person, Table, Venue
from engine.game import Level
from engine.root_rivals import cards
from tests.benchmarks.crowd import avoid_pauses
from tests.benchmarks.load import Club, usage
from tests.loopback import BotProcess, Discord
from tests.loopback.fleet import Fleet
from tests.postgres import Postgres, sql

SLICE_SECONDS = 10
SHARDS = 4
START_SECONDS = 30  # allowed before the first deadline
DUE_SECONDS = 30
BATCH = 200


def stat(pid):
    """A process's CPU seconds, those of its children that have ended, and its resident MB."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    own, ended = (sum(map(int, fields[n : n + 2])) / os.sysconf("SC_CLK_TCK") for n in (11, 13))
    return own, ended, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def readings(bot, server):
    url = bot.env.get("ROOT_RIVALS_DATABASE")
    found = Counter(bot=usage(bot)[0], loop=stat(bot.pid)[0])
    if url:
        query = "SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database())"
        [(found["log"], found["size"])] = [map(int, row) for row in sql(url, query)]
        time.sleep(0.05)  # for that query's process to end
        found["database"] = usage(server)[0] + stat(server.pid)[1]
    return found


async def moves(server, folder, tables, rate, seconds):
    """Each bot is played in turn, so that the machine's changing speed falls on all alike."""
    setups = {
        "SQLite": {},
        "PostgreSQL": {"ROOT_RIVALS_DATABASE": server.fresh()},
        # Every server is put on its shard, so it is given the whole of Discord's limit.
        "PostgreSQL, as one of two processes": {
            "ROOT_RIVALS_DATABASE": server.fresh(),
            "ROOT_RIVALS_SHARDS": "0/2",
            "ROOT_RIVALS_GLOBAL_LIMIT": "100",
        },
    }
    clubs, totals = {}, defaultdict(Counter)
    async with AsyncExitStack() as stack:
        for name, env in setups.items():
            shards = 2 if "ROOT_RIVALS_SHARDS" in env else 1
            discord = Discord(shards=shards, rate_limits=True, keep=20)
            await stack.enter_async_context(discord)
            bot = BotProcess(discord, tempfile.mkdtemp(dir=folder), env=env)
            clubs[name] = Club(bot, tables)
            stack.push_async_callback(bot.kill)
            await bot.spawn()
            await discord.until(lambda bot=bot: "Ready as" in bot.log, 60)
            await clubs[name].open()
        for _ in range(round(seconds / SLICE_SECONDS)):
            for name, club in clubs.items():
                totals[name].subtract(readings(club.bot, server))
                figures = await club.play(rate, SLICE_SECONDS)
                totals[name].update(readings(club.bot, server))
                totals[name].update(moves=figures.moves, unanswered=figures.unanswered)
    each = {name: {k: v / t["moves"] for k, v in t.items()} for name, t in totals.items()}
    for name, cost in each.items():
        bot, loop = (cost[part] / each["SQLite"][part] for part in ("bot", "loop"))
        click.echo(
            f"{name}: {totals[name]['moves']:,} moves, {totals[name]['unanswered']} unanswered\n"
            f"  A move costs {1000 * cost['bot']:.1f} ms of CPU with workers ({bot:.2f} times),"
            f" {1000 * cost['loop']:.1f} ms without ({loop:.2f} times)"
        )
        if "database" in cost:
            click.echo(
                f"  and the database {1000 * cost['database']:.1f} ms of CPU,"
                f" {cost['log'] / 1e3:.1f} KB of log and {cost['size'] / 1e3:.1f} KB of growth"
            )


async def store_live_tables(url, channels, rate):
    """One in each channel. `rate` of them a second will run out of time, and the rest far later."""
    first = Table(
        id="0",
        venue=Venue(guild=0),
        seed="0",
        game=DEFAULT_GAME,
        secret="0",
        size=cards.GARDENERS,
        pace=Pace.RELAXED,
        level=Level.NORMAL,
    )
    for user in (1, 2):
        seating.sit(first, Person(user, f"Gardener {user}"))
    seating.start_season(first)
    while first.user_to_act is None:
        first.play(first.to_act, first.match.legal_moves(first.to_act)[0], Mover.RIVAL)
    async with Database.open(PostgresUrl(url)) as database:

        async def store(number, due):
            channel = channels[number]
            table = first.model_copy(
                update={
                    "id": f"{number:012x}",
                    "venue": Venue(guild=channel.guild.id, channel=channel.id),
                    "due": due,
                    "warned": True,
                }
            )
            await TableStore(database).save(table, time.time())
            await PostStore(database).save(table.id, Post(revision=table.revision))

        soon = min(len(channels), round(rate * DUE_SECONDS))
        for start in range(soon, len(channels), BATCH):
            numbers = range(start, min(start + BATCH, len(channels)))
            await asyncio.gather(*(store(number, time.time() + 3600) for number in numbers))
        begins = time.time() + START_SECONDS
        await asyncio.gather(*(store(number, begins + number / rate) for number in range(soon)))
    return begins


async def share(server, folder, tables, rate, shards):
    async with (
        Discord(shards=SHARDS, rate_limits=True, keep=20) as discord,
        Fleet(discord, tempfile.mkdtemp(dir=folder), server.fresh()) as fleet,
    ):
        channels = [discord.add_guild(shard=n % SHARDS).add_channel() for n in range(tables)]
        begins = await store_live_tables(fleet.url, channels, rate)
        began, bot = time.monotonic(), await fleet.spawn(shards)
        await bot.until(lambda: discord.gateway.identifies)
        logged_in = time.monotonic() - began
        await bot.until(lambda: bot.owns)
        ready = time.monotonic() - began
        await bot.idle()
        cpu, _, memory = stat(bot.pid)
        click.echo(
            f"Shards {shards} of {tables:,} live tables\n"
            f"  First login after {logged_in:.1f} s, ready after {ready:.1f} s;"
            f" {cpu:.2f} s of CPU and {memory:.0f} MB, without workers"
        )
        if tables:
            await asyncio.sleep(begins - time.time())
            cpu = usage(bot)[0]
            await asyncio.sleep(DUE_SECONDS + 1)
            cpu = usage(bot)[0] - cpu
            changed = [
                guild for (guild,) in fleet.sql("SELECT guild FROM tables WHERE version > 1")
            ]
            foreign = sum(not Shards.parse(shards).owns(guild) for guild in changed)
            click.echo(
                f"  Of {round(rate * DUE_SECONDS)} Turns that ran out, it played {len(changed)} in"
                f" {cpu:.1f} s of CPU with workers; {foreign} were not its own"
            )


@click.command()
@click.option("--tables", default=300, show_default=True, help="At which people play.")
@click.option("--live", default=10_000, show_default=True, help="Tables to share among 4 shards.")
@click.option("--rate", default=20.0, show_default=True, help="Moves a second.")
@click.option("--seconds", default=60.0, show_default=True, help="Of play, on each database.")
def main(tables, live, rate, seconds):
    """A move's cost on each database. Then a process with one shard, beside one with all four."""
    avoid_pauses()
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as server:
        asyncio.run(moves(server, folder, tables, rate, seconds))
        for count, shards in ((0, "0/4"), (live, "0/4"), (live, "0-3/4")):
            asyncio.run(share(server, folder, count, rate, shards))


if __name__ == "__main__":
    main()
