"""The real process under load, on Linux. Run `python -m tests.benchmarks.load --help`."""

import asyncio
import os
import signal
import sqlite3
import statistics
import tempfile
import time
from collections import Counter, deque
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import click

from bot.games.catalog import DEFAULT_GAME
from bot.store.database import Database
from bot.store.posts import Post, PostStore
from bot.store.tables import TableStore
from bot.table import ending, seating
from bot.table.model import Mover, Pace, Person, Table, Venue
from engine.game import Level
from engine.root_rivals import cards
from tests.benchmarks.crowd import ON_TURN, Party, avoid_pauses
from tests.loopback import BARE_BOT, BotProcess, Discord
from tests.loopback.interactions import Response
from tests.loopback.process import ROOT_RIVALS

PARTY_SIZES = [1] * 7 + [2, 3, 4]
MASTER_EVERY = 50  # tables, so that the search workers run
OPENING_AT_ONCE = 16
CORES = range(os.cpu_count())
BEHIND_SECONDS = 3  # at p95, where a ramp ends
HALT_SECONDS, RUN_SECONDS = 0.03, 0.01  # in turns, during a slow spell
ANSWER_P99, TABLE_P95 = 0.25, 0.25  # the targets, in seconds


class Timed(Party):
    patience = 30

    def __init__(self, presses, *party):
        super().__init__(*party)
        self._presses = presses

    def press(self, person, message, component):
        self._presses.append(press := super().press(person, message, component))
        return press

    async def answer(self, interaction):
        answer = await super().answer(interaction)
        interaction.answered_in = answer.at - interaction.sent_at
        return answer


@dataclass
class Figures:
    seconds: float
    acknowledgements: list = field(default_factory=list)  # None for one that never came
    answers: list = field(default_factory=list)  # from press to its answer showing
    at_once: int = 0  # answers that were the first response
    tables: list = field(default_factory=list)  # from press to post, at `normal`
    memory: list = field(default_factory=list)  # MB, once a second
    moves: int = 0
    pictures: int = 0
    unanswered: int = 0
    global_calls: int = 0
    routes: Counter = field(default_factory=Counter)
    limited: int = 0
    cpu: float = 0
    own_cpu: float = 0

    def acknowledged(self, share):
        return quantile([3 if s is None else s for s in self.acknowledgements], share)

    def show_acknowledgements(self):
        median, p99, worst = (1000 * self.acknowledged(share) for share in (0.5, 0.99, 1))
        click.echo(
            f"  {len(self.acknowledgements) / self.seconds:.0f} presses a second, acknowledged in"
            f" {median:.1f} ms (median), {p99:.0f} ms (p99), {worst:.0f} ms (worst);"
            f" {self.acknowledgements.count(None)} not within 3 s"
        )

    def show(self):
        self.show_acknowledgements()
        fifth, moves = max(1, len(self.memory) // 5), max(1, self.moves)
        trend = [statistics.mean(self.memory[n * fifth :][:fifth]) for n in range(5)]
        click.echo(
            f"  Answers show in {1000 * quantile(self.answers, 0.5):.0f} ms (median),"
            f" {1000 * quantile(self.answers, 0.99):.0f} ms (p99);"
            f" {self.at_once / max(1, len(self.answers)):.1%} after one call\n"
            f"  {self.moves / self.seconds:.1f} moves a second, shown in"
            f" {1000 * quantile(self.tables, 0.5):.0f} ms (median),"
            f" {1000 * quantile(self.tables, 0.95):.0f} ms (p95); {self.pictures / moves:.0%} with"
            f" a picture; {self.unanswered} unanswered\n"
            f"  A move costs {1000 * self.cpu / moves:.1f} ms of CPU, workers included, and"
            f" {self.global_calls / moves:.2f} global calls; {self.limited} answers of 429\n"
            f"  Cores in use: {self.cpu / self.seconds:.2f} by the bot,"
            f" {self.own_cpu / self.seconds:.2f} by this benchmark\n"
            f"  Memory with workers, by fifths of the run: {', '.join(f'{mb:.0f}' for mb in trend)}"
            f" MB; at most {max(self.memory):.0f}"
        )

        for route, count in self.routes.most_common():
            click.echo(f"    {count / moves:.2f} a move: {route}")

    def gave(self):
        signs = {
            "pictures were dropped": self.pictures < 0.99 * self.moves,
            "the table's p95 is over target": quantile(self.tables, 0.95) > TABLE_P95,
            "the answers' p99 is over target": quantile(self.answers, 0.99) > ANSWER_P99,
            "presses went unanswered": self.unanswered or None in self.acknowledgements,
        }
        return [sign for sign, seen in signs.items() if seen]


def quantile(values, share):
    return sorted(values)[round(share * (len(values) - 1))] if values else float("nan")


def usage(bot):
    """CPU seconds and resident MB of the bot and its workers."""
    children = Path(f"/proc/{bot.pid}/task/{bot.pid}/children").read_text().split()
    ticks = pages = 0
    for pid in (bot.pid, *children):
        stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks, pages = ticks + int(stat[11]) + int(stat[12]), pages + int(stat[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6


async def beats(rate, seconds, random):
    """Moments that come at random, at this rate, however long their work takes."""
    moment, end = time.monotonic(), time.monotonic() + seconds
    while (moment := moment + random.expovariate(rate)) < end:
        await asyncio.sleep(moment - time.monotonic())
        yield


class Club:
    def __init__(self, bot, tables):
        self.bot, self.random, self.presses = bot, Random(0), []
        self.idle = deque(
            Timed(
                self.presses,
                bot.discord.add_guild(shard=0).add_channel(),
                self.random.choice(PARTY_SIZES),
                Random(number),
                DEFAULT_GAME,
                "normal" if (number + 1) % MASTER_EVERY else "master",
            )
            for number in range(tables)
        )

    async def open(self):
        waiting = iter(self.idle)

        async def open_tables():
            for party in waiting:
                while not (party.post and ON_TURN.search(party.post.text)):
                    await party.open()

        await asyncio.gather(*(open_tables() for _ in range(OPENING_AT_ONCE)))

    async def play(self, rate, seconds):
        discord, figures = self.bot.discord, Figures(seconds)
        self.presses.clear()
        calls, limited = discord.global_calls, discord.statuses[429]
        routes = discord.calls.copy()
        cpu, own_cpu = usage(self.bot)[0], time.process_time()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._weigh(figures))
            async for _ in beats(rate, seconds, self.random):
                if self.idle:
                    # Any table: taken in turn, they would all reach Harvest Day together.
                    self.idle.rotate(self.random.randrange(len(self.idle)))
                    group.create_task(self._move(self.idle.popleft(), figures))
        figures.acknowledgements = [press.latency for press in self.presses]
        answered = [press for press in self.presses if hasattr(press, "answered_in")]
        figures.answers = [press.answered_in for press in answered]
        figures.at_once = sum(
            p.response_type in (Response.MESSAGE, Response.UPDATE) for p in answered
        )
        figures.global_calls = discord.global_calls - calls
        figures.routes = discord.calls - routes
        figures.limited = discord.statuses[429] - limited
        figures.cpu, figures.own_cpu = usage(self.bot)[0] - cpu, time.process_time() - own_cpu
        return figures

    async def _move(self, party, figures):
        try:
            while not (press := await party.take_turn()):
                pass
        except TimeoutError:
            figures.unanswered += 1
        else:
            figures.moves += 1
            figures.pictures += bool(press.post.files)
            if party.level == "normal":
                figures.tables.append(press.post.at - press.sent_at)
        self.idle.append(party)

    async def _weigh(self, figures):
        for _ in range(int(figures.seconds)):
            figures.memory.append(usage(self.bot)[1])
            await asyncio.sleep(1)


async def start(bot):
    began = time.monotonic()
    await bot.start()
    seconds, (cpu, memory) = time.monotonic() - began, usage(bot)
    return f"{seconds:.2f} s ({cpu:.2f} s of CPU), in {memory:.0f} MB"


def keep_apart(bot):
    """One core for the bot and the workers that it starts, and another for this process."""
    for thread in Path(f"/proc/{bot.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), CORES[:1])
    os.sched_setaffinity(0, CORES[-1:])


@asynccontextmanager
async def club(tables, stored=0, *, latency=0, one_core=False, program=ROOT_RIVALS[0]):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(rate_limits=True, keep=20, latency=latency) as discord:
            bot = BotProcess(discord, folder, (program, "run"))
            opened = Club(bot, tables)
            if stored:
                await store_matches(bot.database, stored)
            try:
                click.echo(f"{tables:,} tables and {stored:,} stored Matches")
                click.echo(f"  Logged in after {await start(bot)}")
                if one_core:
                    keep_apart(bot)
                await opened.open()
                yield opened
            finally:
                await bot.kill()
                os.sched_setaffinity(0, CORES)
            errors = [line for line in bot.log.splitlines() if " ERROR " in line]
            click.echo(f"  {len(discord.violations)} violations, {len(errors)} errors logged")


async def store_matches(path, count):
    """Copies of one ended Match of one Season, with its moves, each in a channel of its own."""
    table = Table(
        id="0",
        venue=Venue(guild=0, channel=0),
        seed="0",
        game=DEFAULT_GAME,
        secret="0",
        size=cards.GARDENERS,
        pace=Pace.LIVE,
        level=Level.NORMAL,
    )
    seating.sit(table, Person(1, "Ann"))
    seating.start_season(table)
    while (chair := table.to_act) is not None:
        table.play(chair, table.match.legal_moves(chair)[0], Mover.RIVAL)
    async with Database.open(path) as database:
        store = TableStore(database)
        await store.save(table, time.time())
        table = await store.get(table.id)
        ending.end(table)
        await store.save(table, time.time())
        await PostStore(database).save(table.id, Post(revision=table.revision))

    copies = {
        "tables": "new, n, n, status, revision, NULL, updated_at, revision, post, snapshot,"
        " version, staked, waiting_beside, vacancy, reminded, owner, slot",
        "moves": "NULL, new, season, turn, chair, mover, move",
        "seasons": "new, number, snapshot",
        "sitters": "n, new",
    }
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TEMP TABLE copies (n, new)")
        ids = ((n, f"{Random(n).getrandbits(48):012x}") for n in range(1, count))
        db.executemany("INSERT INTO copies VALUES (?, ?)", ids)
        for name, columns in copies.items():
            db.execute(f"CREATE TEMP TABLE one AS SELECT * FROM {name}")
            db.execute(f"INSERT INTO {name} SELECT {columns} FROM copies CROSS JOIN one")
            db.execute("DROP TABLE one")
        db.execute("DELETE FROM outcomes")


async def bare(tables, rate, seconds):
    """CPU seconds a move, and MB, of a bot that only makes a move's two calls."""
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(rate_limits=True, keep=20) as discord:
            channels = [discord.add_guild(shard=0).add_channel() for _ in range(tables)]
            async with BotProcess(discord, folder, BARE_BOT) as bot:
                ann, moves = discord.add_person("Ann"), 0
                for channel in channels:
                    await ann.slash(channel, "sow").acknowledgement()
                posts = [channel.latest(button="Move") for channel in channels]
                before, calls = usage(bot)[0], discord.global_calls
                async for _ in beats(rate, seconds, Random(0)):
                    ann.press(posts[moves % tables], "Move")
                    moves += 1
                await discord.until(lambda: discord.global_calls >= calls + moves, 30)
                cpu, memory = usage(bot)
    return (cpu - before) / moves, memory


async def steady(tables, rate, seconds, **setup):
    async with club(tables, **setup) as opened:
        figures = await opened.play(rate, seconds)
        figures.show()
        await opened.bot.kill()
        click.echo(f"  With these tables live, logged in after {await start(opened.bot)}")
    cpu, memory = await bare(tables, rate, min(seconds, 30))
    click.echo(
        f"A bare bot takes {1000 * cpu:.1f} ms of CPU a move, and {memory:.0f} MB. Ours takes"
        f" {figures.cpu / figures.moves / cpu:.1f} and {max(figures.memory) / memory:.1f} times"
        " that"
    )


async def stored(tables, rate, seconds, **setup):
    for count in (0, 10_000, 100_000):
        async with club(tables, count, **setup) as opened:
            (await opened.play(rate, seconds)).show()


async def ramp(tables, rate, seconds, **setup):
    async with club(tables, **setup) as opened:
        while True:
            click.echo(f"At {rate:.0f} moves a second")
            figures = await opened.play(rate, seconds)
            figures.show()
            if signs := figures.gave():
                click.echo(f"  What gave: {'; '.join(signs)}")
            if figures.unanswered or quantile(figures.tables, 0.95) > BEHIND_SECONDS:
                return
            rate += 5


async def spell(tables, rate, seconds, **setup):
    async with club(tables, **setup) as opened:
        playing = asyncio.create_task(opened.play(rate, 4 * seconds))
        await asyncio.sleep(seconds)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            os.killpg(opened.bot.pid, signal.SIGSTOP)
            await asyncio.sleep(HALT_SECONDS)
            os.killpg(opened.bot.pid, signal.SIGCONT)
            await asyncio.sleep(RUN_SECONDS)
        ended = opened.bot.discord.now()
        (await playing).show()
        moves = [press for press in opened.presses if hasattr(press, "post")]
        slow = [move.sent_at for move in moves if move.post.at - move.sent_at > 1]
        click.echo(
            f"  {len(slow)} moves took over a second to show, the last of them made"
            f" {max(slow, default=ended) - ended:.0f} s after the spell"
        )


PARTS = {part.__name__: part for part in (steady, stored, ramp, spell)}


@click.command()
@click.argument("part", type=click.Choice(list(PARTS)))
@click.option("--tables", default=1000, show_default=True)
@click.option("--rate", default=30.0, show_default=True, help="Human moves a second.")
@click.option("--seconds", default=30.0, show_default=True, help="Of play, for each measurement.")
@click.option("--latency", default=0.0, help="Seconds to Discord and back.")
@click.option("--one-core", is_flag=True, help="For the bot, with the loopback server on another.")
@click.option("--beside", help="Another installation's `root-rivals`, to measure first.")
def main(part, beside, **options):
    """steady: beside a bare bot. stored: with 0, 10,000 and 100,000 ended Matches in the
    database. ramp: ever faster, until the bot falls behind. spell: four times `--seconds`, in the
    second of which the bot and its workers may run for only a quarter of the time.
    """
    avoid_pauses()
    if beside:
        click.echo(f"== {beside}")
        asyncio.run(PARTS[part](**options, program=beside))
        click.echo("== This checkout")
    asyncio.run(PARTS[part](**options))


if __name__ == "__main__":
    main()
