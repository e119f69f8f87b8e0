"""Tables played through faults and SIGKILLs. Run `python -m tests.benchmarks.soak --help`."""

import asyncio
import math
import re
import sys
import tempfile
import time
from collections import Counter, deque
from contextlib import suppress
from functools import partial
from random import Random

import click

from bot.games.catalog import DEFAULT_GAME, GAMES
from tests.benchmarks import planted
from tests.benchmarks.audit import CHECKS, Audit
from tests.benchmarks.crowd import ON_TURN, Party, avoid_pauses
from tests.benchmarks.cup import Cup, LeagueNight
from tests.loopback import BotProcess, Discord, Fault
from tests.loopback.process import ROOT_RIVALS
from tests.loopback.reading import press_of
from tests.loopback.refusals import Error

LIFE_SECONDS = 0.5, 7  # from logging in to being killed
CALM_SECONDS = 90
CUP_SECONDS = 600  # to finish the tournament in, once the kills are over
FAULTS = [
    {"status": 429},
    {"status": 502},
    {"status": 502, "after": True},
    {"status": 503, "after": True},
    {"hang_up": True},
    {"hang_up": True, "after": True},
    {"delay": 0.5},
    {"delay": 1, "after": True},
]
FAULT_CHANCE = 0.01  # of each, for each request
PLENTY = sys.maxsize
LAST_POST = re.compile("go(es)? through|wins the final")  # of a tournament's thread


class Rowdies(Party):
    """They click twice, press old hands, chat over the table and delete its post."""

    thinking = 0, 0.1

    def __init__(self, audit, tally, *party):
        super().__init__(*party)
        self.audit, self.tally, self.rowdy = audit, tally, True
        self._old = deque(maxlen=10)
        self._deleted = False

    async def play(self):
        while True:
            await asyncio.sleep(self.random.uniform(0, 2))
            self._make_mischief()
            with suppress(TimeoutError):
                await self.take_turn()

    async def find_deleted_post(self):
        """The bot is not told of a deletion while it is down."""
        if self._deleted and not self.post:
            self.people[0].slash(self.channel, "table")
            await self.changed(None)
        self._deleted = not self.post and self._deleted

    async def open(self):
        await (self.find_deleted_post() if self._deleted else super().open())

    def press(self, person, message, component):
        press = self._send(person, message, component)
        if self.rowdy and self.random.random() < 0.15:
            self.tally["duplicate presses"] += 1
            self._send(person, message, component)
        if press_of(component).verb == "move":
            self._old.append((person, message, component))
        return press

    async def answer(self, interaction):
        self.audit.saw(answer := await super().answer(interaction))
        return answer

    def _send(self, person, message, component):
        press = super().press(person, message, component)
        self.tally["presses"] += 1
        if press_of(component).verb == "move":
            self.audit.pressed(press_of(component), press.values)
        return press

    def _make_mischief(self):
        chance = self.random.random()
        if chance < 0.2 and self._old:
            self.tally["stale presses"] += 1
            self._send(*self.random.choice(self._old))
        elif chance > 0.98 and self.post:
            self.tally["posts deleted"] += 1
            self._deleted = True
            self.channel.delete_message(self.post)
        elif 0.9 < chance < 0.98:
            for _ in range(self.random.randint(1, 5)):
                self.people[0].say(self.channel, "Lovely roses.")


class Contenders(Rowdies):
    """The players at a tournament's table, which they neither open nor restart."""

    def __init__(self, audit, tally, random, thread, people):
        super().__init__(audit, tally, thread, 0, random, DEFAULT_GAME)
        self.people = people

    async def play(self):
        while not any(LAST_POST.search(message.text) for message in self.channel.messages()):
            await asyncio.sleep(self.random.uniform(0, 1 if self.rowdy else 0.1))
            if self.rowdy:
                self._make_mischief()
            with suppress(TimeoutError):
                await self.take_turn()

    async def open(self):
        await (self.find_deleted_post() if self._deleted else self.changed(None))

    async def take_turn(self):
        if self.post and not ON_TURN.search(self.post.text):
            return await self.changed(self.post)
        return await super().take_turn()


def gather(discord, audit, tally, tables, random):
    others = [game for game in GAMES if game != DEFAULT_GAME]
    for number in range(tables):
        game = others[number // 4 % len(others)] if others and number % 4 == 3 else DEFAULT_GAME
        people = min(random.choice([1, 1, 1, 2, 3, 4]), GAMES[game].default_seats)
        level = "master" if number % 50 == 0 else "normal"
        channel = discord.add_guild(shard=number % discord.gateway.shards).add_channel()
        channel = channel.add_thread() if number % 10 == 1 else channel
        yield Rowdies(audit, tally, channel, people, Random(random.random()), game, level)


def inject_faults(discord):
    return [
        discord.inject(Fault(route, times=PLENTY, chance=FAULT_CHANCE, **fault))
        for route in ("/channels", "/webhooks", "/callback")
        for fault in FAULTS
    ]


async def live_and_die(bot, parties, random, tally):
    discord = bot.discord
    if random.random() < 0.1:
        await bot.spawn()
        await asyncio.sleep(random.uniform(0, 2))
        tally["SIGKILLs while starting"] += 1
        await bot.kill()
    await bot.start()
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(party.play()) for party in parties]
        life = random.uniform(*LIFE_SECONDS)
        if random.random() < 0.1:
            tally["dropped gateways"] += 1
            asyncio.get_running_loop().call_later(random.uniform(0, life), discord.drop_gateway)
        await asyncio.sleep(life)
        await bot.kill()
        tally["SIGKILLs in play"] += 1
        for task in playing:
            task.cancel()
    if random.random() < 0.5:
        discord.nonces.clear()  # as after some minutes of downtime


async def calm_down(bot, parties, cups, audit):
    """With the faults over, every post must catch up unprompted, and every table take a move."""
    discord = bot.discord
    discord.faults.clear()
    await bot.start()
    contenders = [party for cup in cups for party in cup.parties.values()]
    await asyncio.gather(*(party.find_deleted_post() for party in parties + contenders))
    await catch_up(audit, "its post stayed behind")

    async def move(party):
        party.rowdy = False
        await asyncio.sleep(party.random.uniform(0, len(parties) / 20))
        try:
            async with asyncio.timeout(CALM_SECONDS):
                while True:
                    with suppress(TimeoutError):
                        if await party.take_turn():
                            return
        except TimeoutError:
            audit.findings["stuck"].add(f"channel {party.channel.id}: no move could be made")

    await asyncio.gather(*map(move, parties))
    await asyncio.gather(*(cup.play_to_the_end(CUP_SECONDS) for cup in cups))
    await catch_up(audit, "its post stayed behind after a move")


async def catch_up(audit, complaint):
    channels, end = audit.bot.discord.channels, time.monotonic() + CALM_SECONDS / 3
    while behind := audit.out_of_step(channels):
        if time.monotonic() > end:
            break
        await asyncio.sleep(0.1)
    audit.findings["stuck"] |= {f"{line}: {complaint}" for line in behind}


async def soak(folder, tables, entrants, league, kills, minutes, seed, plant):
    random, tally, began = Random(seed), Counter(), time.monotonic()
    command = (sys.executable, planted.__file__) if plant else ROOT_RIVALS
    async with Discord(rate_limits=True, seed=seed) as discord:
        bot = BotProcess(discord, folder, command, {"PLANTED": " ".join(plant)})
        audit = Audit(bot)
        discord.on_public = audit.saw
        parties = list(gather(discord, audit, tally, tables, random))
        contenders = partial(Contenders, audit, tally, Random(seed))
        cups = [Cup(discord, audit, entrants, contenders)] if entrants else []
        cups += [LeagueNight(discord, audit, league, contenders)] if league else []
        faults = inject_faults(discord)
        try:
            while tally["SIGKILLs in play"] < kills and time.monotonic() < began + 60 * minutes:
                await live_and_die(bot, parties + cups, random, tally)
                for checks in (audit, *cups):
                    checks.after_kill()
                click.echo(f"\r{tally['SIGKILLs in play']} kills", nl=False, err=True)
            tally["tournament tables opened among the kills"] = sum(len(c.parties) for c in cups)
            await calm_down(bot, parties, cups, audit)
            # Gently, or a reminder could be caught with both its new post and its old one up.
            await bot.terminate()
        finally:
            await bot.kill()
        audit.at_end(discord.channels)
        for cup in cups:
            cup.at_end()
    tally["injected faults"] = sum(PLENTY - fault.times for fault in faults)
    tally["seconds"] = math.ceil(time.monotonic() - began)
    return report(bot, audit, tally) and tally["SIGKILLs in play"] >= kills


def report(bot, audit, tally, excused=()):
    """An error in the log is expected if it holds any of the `excused` words."""
    tally.update(f"tables of {table.game}" for table in audit.tables().values())
    for mover, count in bot.sql("SELECT mover, count(*) FROM moves GROUP BY mover"):
        tally[f"moves by a {mover}"] = count
    [(tally["Seasons finished"],)] = bot.sql("SELECT count(*) FROM seasons")
    tally["public payloads"] = audit.payloads
    # Two injected faults in a row are enough to make an acknowledgement late.
    late = [v for v in bot.discord.violations if v.code == Error.UNKNOWN_INTERACTION.code]
    tally["late acknowledgements"] = sum(v.route == "INTERACTION_CREATE" for v in late)
    click.echo()
    for name, count in sorted(tally.items(), key=lambda item: item[0].lower()):
        click.echo(f"{count:8,} {name}")

    failures = {CHECKS[check]: sorted(found) for check, found in audit.findings.items()}
    failures["calls that Discord would refuse"] = [
        violation
        for violation in bot.discord.violations
        # Being refused a second thread is how the bot learns that a lost request had worked.
        if violation not in late and violation.code != Error.HAS_THREAD.code
    ]
    errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    failures["errors in the log"] = [line for line in errors if not any(x in line for x in excused)]
    for name, found in failures.items():
        click.echo(f"{len(found):8,} {name}{f', such as {found[:3]}' if found else ''}")
    return not any(failures.values())


@click.command()
@click.option("--tables", default=100, show_default=True)
@click.option("--entrants", default=64, show_default=True, help="Of a knockout. 0 leaves it out.")
@click.option("--league", default=8, show_default=True, help="Its players. 0 leaves it out.")
@click.option("--kills", default=100, show_default=True)
@click.option("--minutes", default=20.0, show_default=True, help="Stop killing after this long.")
@click.option("--seed", default=0, show_default=True)
@click.option("--plant", multiple=True, type=click.Choice(list(planted.BUGS)), help="A bug to add.")
@click.option("--folder", type=click.Path(exists=True), help="Keep the database and log here.")
def main(folder, **options):
    """Exits with 1 if a check fails, or if time runs out before the last kill."""
    avoid_pauses()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(soak(folder or scratch, **options)) else 1)


if __name__ == "__main__":
    main()
