"""From a tap at a private table to its picture. Run `python -m tests.benchmarks.taps --help`."""

import asyncio
import statistics
import tempfile
from contextlib import suppress

import click

from tests.benchmarks.crowd import avoid_pauses
from tests.loopback import BotProcess, Discord
from tests.loopback.interactions import Response
from tests.loopback.reading import offers, press_of, stamp


async def play(discord, taps, think):
    """One person Tends, Season after Season. Returns each move's press, and when it showed."""
    channel, person = discord.add_guild().add_channel(), discord.add_person("Ann")
    table = await person.slash(channel, "sow", private=True).private_reply(30)
    presses = []
    while len(presses) < taps:
        await asyncio.sleep(think)
        ways = offers(table, "move") or offers(table, "start", "rival", "seat")
        way = next((each for each in ways if press_of(each).arg == "tend"), ways[0])
        press, before = person.press(table, way["label"]), stamp(table).turn
        with suppress(TimeoutError):
            await channel.until(lambda table=table: channel.current(table).at > table.at, 6)
        table = channel.current(table)
        if press_of(way).verb == "move":
            presses.append(
                (press, table.at - press.sent_at if stamp(table).turn > before else None)
            )
    return presses


async def measure(people, taps, think, latency, uplink):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord, BotProcess(discord, folder):
            discord.latency, discord.uplink = latency, uplink and uplink * 1000
            played = await asyncio.gather(
                *(play(discord, taps, think + n / 10) for n in range(people))
            )
    presses = [each for own in played for each in own]
    # From the press's arrival at the bot, so that half the latency is the least possible.
    times = sorted(seconds - latency / 2 for _, seconds in presses if seconds)
    at_once = sum(press.response_type is Response.UPDATE for press, _ in presses)
    late = sum(not press.acknowledged for press, _ in presses)
    click.echo(
        f"{len(presses)} taps: shown in {statistics.median(times) * 1000:.0f} ms at the median and"
        f" {times[len(times) * 95 // 100] * 1000:.0f} at p95. {at_once / len(presses):.0%} took one"
        f" call, and {late} were not acknowledged within 3 seconds."
    )


@click.command()
@click.option("--people", default=4)
@click.option("--taps", default=25, help="By each person.")
@click.option("--think", default=1.0, help="Seconds between taps.")
@click.option("--latency", default=0.4, help="Seconds to Discord and back.")
@click.option("--uplink", type=float, help="Kilobytes a second, for all the bot's requests.")
def main(**options):
    avoid_pauses()
    asyncio.run(measure(**options))


if __name__ == "__main__":
    main()
