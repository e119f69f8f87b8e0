"""A small host's evening, on Linux. Run `python -m tests.benchmarks.evening`."""

import asyncio
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from bot.games.catalog import GAMES
from tests.benchmarks.crowd import Party, avoid_pauses
from tests.loopback import BotProcess, Discord
from tests.loopback.reading import offers, press_of

CARERS = 20
SECONDS_A_MOVE = 1  # quick for a person, and too slow for the bot to count as busy


def charged_mb(bot):
    """As a cap counts it: each process's own pages, and the libraries that they share once."""
    threads = Path(f"/proc/{bot.pid}/task").glob("*/children")
    own, libraries = 0, 0
    with suppress(OSError, KeyError):  # One of them has just ended.
        for pid in (bot.pid, *(pid for each in threads for pid in each.read_text().split())):
            kb = dict(re.findall(r"(Rss\w+):\s+(\d+)", Path(f"/proc/{pid}/status").read_text()))
            own, libraries = own + int(kb["RssAnon"]), max(libraries, int(kb["RssFile"]))
    return (own + libraries) * 1024 / 1e6


async def pictured(interaction):
    def shown():
        found = [*interaction.private_replies, interaction.original]
        return next((message for message in found if message and message.files), None)

    return await interaction.channel.until(shown, 30)


async def play(bot, game, level):
    channel = bot.discord.add_guild().add_channel()
    party = Party(channel, 1, Random(0), game, level)
    party.thinking = 0.05, 0.1
    query = "SELECT 1 FROM seasons JOIN tables ON id = table_id WHERE channel = ?"
    while not bot.sql(query, channel.id):
        await party.take_turn()
        await asyncio.sleep(SECONDS_A_MOVE)
    [person] = party.people
    for command in ("review", "replay", "stats"):
        await party.answer(person.slash(channel, command))
    await party.answer(person.slash(channel, "rules", topic="how do I win"))
    await pictured(person.slash(channel, "daily"))


async def garden(discord):
    channel = discord.add_guild().add_channel()
    party = Party(channel, CARERS, Random(0), None)
    for carer in party.people:
        for command in ("community care", "community grow"):
            await carer.slash(channel, command).acknowledgement()
            await party.pause()
        shown = await party.answer(carer.slash(channel, "community place"))
        if ways := offers(shown, "plant-cell") or offers(shown, "plant-choose"):
            shown = await party.answer(party.press(carer, shown, ways[0]))
            if press_of(ways[0]).verb == "plant-choose" and (ways := offers(shown, "plant-cell")):
                await party.press(carer, shown, ways[0]).acknowledgement()
    await pictured(carer.slash(channel, "community history"))


async def measure():
    readings = []

    async def weigh():
        while True:
            readings.append(charged_mb(bot))
            await asyncio.sleep(0.1)

    with tempfile.TemporaryDirectory() as folder:
        async with Discord() as discord, BotProcess(discord, folder) as bot:
            weighing = asyncio.create_task(weigh())
            await asyncio.gather(*(play(bot, game, "master") for game in GAMES))
            print(f"After every game against masters, with reviews: {readings[-1]:.0f} MB")
            await garden(discord)
            weighing.cancel()
            faults = re.findall(r" ERROR |worker (?:has )?died", bot.log)
            print(f"At most {max(readings):.0f} MB, with a time-lapse; {len(faults)} faults")


if __name__ == "__main__":
    avoid_pauses()
    asyncio.run(measure())
