"""The soak, with two processes and a standby on PostgreSQL.

Run `python -m tests.benchmarks.handover --help`.
"""

import asyncio
import math
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import chain
from random import Random

import click

from bot.runtime.shards import Shards
from tests.benchmarks import soak
from tests.benchmarks.audit import Audit
from tests.benchmarks.crowd import avoid_pauses
from tests.benchmarks.cup import Cup
from tests.loopback import Discord
from tests.loopback.fleet import Fleet
from tests.postgres import Postgres

SHARDS = "0/2", "1/2"
LIFE_SECONDS = 0.5, 3  # from one takeover to the next kill
FROZEN_SECONDS = 3  # after the standby has taken over
DOWN_SECONDS = 0, 5
TAKEOVER_SECONDS = 30  # the target
EXPECTED_ERRORS = "PostgreSQL", "another process has taken over"


class Troubles:
    """What happens to the processes, and how long each leaves a shard without a ready owner."""

    def __init__(self, fleet, server, random, tally):
        self.fleet, self.server, self.random, self.tally = fleet, server, random, tally
        self.seconds = defaultdict(list)
        self.standby = None
        self.calls_on_waking = 0

    async def add_standby(self):
        self.standby = await self.fleet.spawn(self.random.choice(SHARDS))

    async def kill(self):
        heir, owner = await self._heir_and_owner()
        began = time.monotonic()
        await owner.kill()
        self.tally["SIGKILLs in play"] += 1
        if self.random.random() < 0.5:
            self._forget_nonces(Shards.parse(owner.shards))
        await self._taken_over(heir, "a kill", began, replace=True)

    async def upgrade(self):
        heir, owner = await self._heir_and_owner()
        began = time.monotonic()
        assert await owner.terminate() == 0, owner.log
        await self._taken_over(heir, "SIGTERM", began, replace=True)

    async def freeze(self):
        """The owner wakes after its shard is gone, and becomes the standby."""
        heir, owner = await self._heir_and_owner()
        owner.signal(signal.SIGSTOP)
        await self._taken_over(heir, "a freeze", time.monotonic(), replace=False)
        await asyncio.sleep(FROZEN_SECONDS)
        calls = self.fleet.discord.callers[owner.pid]
        owner.signal(signal.SIGCONT)
        await owner.until(lambda: owner.stands_by)
        self.calls_on_waking += self.fleet.discord.callers[owner.pid] - calls
        self.standby = owner

    async def restart_database(self):
        await self._heir_and_owner()
        owners = {owner: len(owner.log) for owner in map(self.fleet.owner, SHARDS)}
        crash = self.random.random() < 0.5
        await asyncio.to_thread(self.server.stop, crash=crash)
        await asyncio.sleep(self.random.uniform(*DOWN_SECONDS))
        await asyncio.to_thread(self.server.start)
        began = time.monotonic()
        for owner, logged in owners.items():
            await owner.until(lambda o=owner, n=logged: "PostgreSQL is back" in o.log[n:])
        self.seconds["the database's return"].append(time.monotonic() - began)

    def _forget_nonces(self, shards):
        """As after some minutes of downtime. The other process's retries are only seconds old."""
        nonces = self.fleet.discord.nonces
        for key in [key for key in nonces if shards.owns(nonces[key].channel.guild.id)]:
            del nonces[key]

    async def _heir_and_owner(self):
        heir = self.standby
        await heir.until(lambda: heir.stands_by)
        await asyncio.sleep(self.random.uniform(*LIFE_SECONDS))
        return heir, self.fleet.owner(heir.shards)

    async def _taken_over(self, heir, cause, began, *, replace):
        if replace:  # The next standby starts meanwhile, which saves the soak minutes.
            await heir.until(lambda: "owns shards" in heir.log.rpartition("Standing by")[2])
            await self.add_standby()
        await heir.until(lambda: heir.owns)
        self.seconds[cause].append(time.monotonic() - began)

    def report(self):
        for cause, seconds in self.seconds.items():
            click.echo(
                f"{len(seconds):8,} times ready after {cause}:"
                f" {statistics.median(seconds):.1f} s (median), {max(seconds):.1f} s (worst)"
            )
        discord, times = self.fleet.discord, chain(*self.seconds.values())
        click.echo(f"{discord.rate_limits.busiest_second:8,} calls in the busiest second")
        click.echo(f"{self.calls_on_waking:8,} calls by frozen owners on waking")
        failures = {
            "answers of 429 for the global limit": discord.rate_limits.global_refusals,
            "identifies within 5 s of another": discord.gateway.hasty_identifies,
            f"takeovers of over {TAKEOVER_SECONDS} s": sum(t > TAKEOVER_SECONDS for t in times),
        }
        for name, count in failures.items():
            click.echo(f"{count:8,} {name}")
        return not any(failures.values())


async def handover(folder, server, tables, entrants, kills, every, minutes, seed):
    random, tally, began = Random(seed), Counter(), time.monotonic()
    async with (
        Discord(shards=len(SHARDS), rate_limits=True, seed=seed) as discord,
        Fleet(discord, folder, server.fresh()) as fleet,
    ):
        audit, troubles = Audit(fleet), Troubles(fleet, server, random, tally)
        discord.on_public = audit.saw
        parties = list(soak.gather(discord, audit, tally, tables, random))
        contenders = partial(soak.Contenders, audit, tally, Random(seed))
        cups = [Cup(discord, audit, entrants, contenders)] if entrants else []
        faults = soak.inject_faults(discord)
        rarer = troubles.freeze, troubles.restart_database, troubles.upgrade
        await fleet.start()
        await troubles.add_standby()
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(party.play()) for party in parties + cups]
            while (done := tally["SIGKILLs in play"]) < kills:
                if time.monotonic() > began + 60 * minutes:
                    break
                for trouble in (troubles.kill, *(rarer if done % every == every // 2 else ())):
                    await trouble()
                    for checks in (audit, *cups):
                        # Off the loop, or Discord would stall and then count a burst of calls.
                        await asyncio.to_thread(checks.after_kill)
                click.echo(f"\r{done + 1} kills", nl=False, err=True)
            for task in playing:
                task.cancel()
        tally["tournament tables opened among the kills"] = sum(len(c.parties) for c in cups)
        await soak.calm_down(fleet, parties, cups, audit)
        await fleet.terminate()
        audit.at_end(discord.channels)
        for cup in cups:
            cup.at_end()
    tally["injected faults"] = sum(soak.PLENTY - fault.times for fault in faults)
    tally["seconds"] = math.ceil(time.monotonic() - began)
    passed = soak.report(fleet, audit, tally, excused=EXPECTED_ERRORS), troubles.report()
    return all(passed) and tally["SIGKILLs in play"] >= kills


@click.command()
@click.option("--tables", default=100, show_default=True)
@click.option("--entrants", default=64, show_default=True, help="Of a knockout. 0 leaves it out.")
@click.option("--kills", default=100, show_default=True)
@click.option(
    "--every",
    default=20,
    show_default=True,
    help="Kills for each freeze, restart of the database and SIGTERM.",
)
@click.option("--minutes", default=25.0, show_default=True, help="Stop killing after this long.")
@click.option("--seed", default=0, show_default=True)
@click.option("--folder", type=click.Path(exists=True), help="Keep the logs here.")
def main(folder, **options):
    """Exits with 1 if a check fails, or if time runs out before the last kill."""
    avoid_pauses()
    with tempfile.TemporaryDirectory() as scratch, Postgres(durable=True) as server:
        sys.exit(0 if asyncio.run(handover(folder or scratch, server, **options)) else 1)


if __name__ == "__main__":
    main()
