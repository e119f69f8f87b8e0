"""The daily deal under load, on Linux. Run `python -m tests.benchmarks.daily --help`."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

import click

from bot.app import App
from bot.features.daily.feature import DailyDeal
from bot.services.features import Reader
from bot.store.database import Database
from bot.table import moves
from bot.table.model import Person
from tests.benchmarks.crowd import avoid_pauses
from tests.benchmarks.load import Club, Figures, quantile, usage
from tests.bot.features.daily.days import store_a_day
from tests.loopback import BotProcess, Discord
from tests.loopback.reading import offers, press_of, use

PEOPLE_A_SERVER = 10
SERVERS_A_SHARD = 2000
TURNS = 8
PATIENCE = 30  # seconds
WINDOW = 20  # seconds of play, for each measurement


def show_faults(bot):
    errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    click.echo(f"  {len(bot.discord.violations)} violations, {len(errors)} errors logged")


class Rush:
    def __init__(self, thinking):
        self.thinking, self.starts, self.presses = thinking, [], []
        self.tables, self.results, self.unanswered = [], [], 0

    async def play(self, person, channel, after, random):
        """Start, and then wander through the hand until the result."""
        await asyncio.sleep(after)
        self.starts.append(start := person.slash(channel, "daily"))
        try:
            shown = await self._answer(start)
            self.tables.append((shown.at - start.sent_at, bool(shown.files)))
            while self.thinking and (ways := offers(shown, "step", "move")):
                way = random.choice([w for w in ways if w.get("label") != "Back"] or ways)
                await asyncio.sleep(self.thinking if press_of(way).verb == "move" else 0.5)
                self.presses.append(press := use(person, shown, way, random))
                shown = await self._answer(press)
        except TimeoutError:
            self.unanswered += 1
        else:
            self.results += [shown.text] if "Streak" in shown.text else []

    async def _answer(self, interaction):
        def answered():
            found = [*interaction.private_replies, interaction.original]
            fresh = (m for m in found if m and m.at > interaction.sent_at and m.buttons)
            return next(fresh, None)

        return await interaction.channel.until(answered, PATIENCE)


async def run_midnight(people, seconds, thinking):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(rate_limits=True, keep=4 * PEOPLE_A_SERVER) as discord:
            channels = [
                discord.add_guild().add_channel() for _ in range(0, people, PEOPLE_A_SERVER)
            ]
            async with BotProcess(discord, folder) as bot:
                await discord.until(lambda: "Ready as" in bot.log, PATIENCE)
                rush, random = Rush(thinking), Random(0)
                calls, cpu, began = discord.global_calls, usage(bot)[0], time.monotonic()
                async with asyncio.TaskGroup() as group:
                    for n in range(people):
                        person, channel = discord.add_person(f"P{n}"), channels[n % len(channels)]
                        after = random.uniform(0, seconds)
                        group.create_task(rush.play(person, channel, after, Random(n)))
                lasted, (spent, memory) = time.monotonic() - began, usage(bot)
                click.echo(
                    f"{people:,} people start within {seconds:.0f} s, on a day not yet dealt"
                )
                Figures(seconds, [start.latency for start in rush.starts]).show_acknowledgements()
                waits = [wait for wait, _ in rush.tables]
                click.echo(
                    f"  The table came in {1000 * quantile(waits, 0.5):.0f} ms (median),"
                    f" {1000 * quantile(waits, 0.99):.0f} ms (p99);"
                    f" {sum(drawn for _, drawn in rush.tables) / people:.1%} with a picture"
                )
                if thinking:
                    click.echo(f"Each plays on, taking {thinking:.0f} s over a move")
                    Figures(lasted, [p.latency for p in rush.presses]).show_acknowledgements()
                    judged = sum("Accuracy" in result for result in rush.results)
                    [(waiting,)] = bot.sql("SELECT count(*) - count(costs) FROM daily_attempts")
                    click.echo(
                        f"  {len(rush.results):,} results, {judged:,} with accuracy at once"
                        f" ({judged / people:.1%}); {waiting:,} still wait for the coach"
                    )
                click.echo(
                    f"  {rush.unanswered} unanswered; {discord.global_calls - calls} global calls;"
                    f" {(spent - cpu) / lasted:.2f} cores, {memory:.0f} MB"
                )
                show_faults(bot)


async def run_finish(people, seconds, delay):
    """Without Discord or pictures. A wait lasts from the last move until its result is worded."""

    async def tend(table):
        async with app.tables.change(table.id) as table:
            moves.play(table, table.venue.owner, "tend")
        return table

    async def reach_last_turn(user):
        table = await feature.service.play(1 + user // PEOPLE_A_SERVER, Person(user, f"P{user}"))
        for _ in range(TURNS - 1):
            table = await tend(table)
        return table

    async def finish(table, after):
        await asyncio.sleep(after)
        began, reader = time.monotonic(), Reader(table.venue.owner, table.venue.guild, False)
        result = await feature.screen(await tend(table), None, reader)
        assert "Streak" in result.parts[0]
        return time.monotonic() - began

    async def slow_commit(statements, *, probe):
        await asyncio.sleep(delay)
        return await commit(statements, probe=probe)

    with tempfile.TemporaryDirectory() as folder:
        async with Database.open(Path(folder, "daily.db")) as database:
            app, random = App(database), Random(0)
            feature = app.features.get(DailyDeal)
            await app.timeline.load_at_startup()
            tables = [await reach_last_turn(user) for user in range(1, people + 1)]
            await app.tasks.idle()
            commit, database._transact = database._transact, slow_commit
            waits = await asyncio.gather(*(finish(t, random.uniform(0, seconds)) for t in tables))
            await app.stop()
    click.echo(
        f"{people:,} people finish within {seconds:.0f} s, with commits {1000 * delay:.0f} ms"
        f" slower. They wait {quantile(waits, 0.5):.1f} s (median), {max(waits):.1f} s (longest);"
        f" {sum(wait > PATIENCE for wait in waits)} wait over {PATIENCE} s"
    )


async def run_morning(servers, tables, rate):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(
            shards=-(-servers // SERVERS_A_SHARD), rate_limits=True, keep=20
        ) as discord:
            bot = BotProcess(discord, folder)
            channels = [discord.add_guild().add_channel() for _ in range(servers)]
            club = Club(bot, tables)
            await store_a_day(discord, bot.database, channels)
            async with bot:
                began = time.monotonic()
                await club.open()
                windows = [await club.play(rate, WINDOW)]
                while bot.sql("SELECT 1 FROM daily_mornings WHERE owed = 1"):
                    windows.append(await club.play(rate, WINDOW))
                lasted = time.monotonic() - began
                click.echo(f"While {servers:,} morning posts go out, in under {lasted:.0f} s")
                joined(windows).show()
                once = sum(len(channel.messages()) == 1 for channel in channels)
                click.echo(f"  {once:,} servers have exactly one. The calls above include these.")
                click.echo(f"The same {tables} live tables afterwards")
                (await club.play(rate, WINDOW)).show()
                show_faults(bot)


def joined(windows):
    whole = Figures(0)
    for window in windows:
        for name, value in vars(window).items():
            setattr(whole, name, getattr(whole, name) + value)
    return whole


@click.group()
def main():
    avoid_pauses()


@main.command()
@click.option("--people", default=2000, show_default=True)
@click.option("--seconds", default=300.0, show_default=True, help="Within which they all start.")
@click.option("--thinking", default=20.0, show_default=True, help="Seconds a move. 0: only start.")
def midnight(**options):
    """Many people start a new day's deal, and play it."""
    asyncio.run(run_midnight(**options))


@main.command()
@click.option("--people", default=200, show_default=True)
@click.option("--seconds", default=30.0, show_default=True, help="Within which they all finish.")
@click.option("--delay", default=0.1, show_default=True, help="Seconds added to each commit.")
def finish(**options):
    """Many people make their last move, on a slow disk, and wait for their results."""
    asyncio.run(run_finish(**options))


@main.command()
@click.option("--servers", default=200, show_default=True)
@click.option("--tables", default=100, show_default=True)
@click.option("--rate", default=8.0, show_default=True, help="Human moves a second.")
def morning(**options):
    """Live tables, while every server gets its morning post and afterwards."""
    asyncio.run(run_morning(**options))


if __name__ == "__main__":
    main()
