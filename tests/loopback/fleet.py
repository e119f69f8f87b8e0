"""Several processes of one bot, over one PostgreSQL database."""

import itertools
import re
from pathlib import Path

from tests import postgres
from tests.loopback.process import ROOT_RIVALS, START_SECONDS, BotProcess, free_port

_STAGES = re.compile("Standing by|Ready as|Another process has taken over")


class Member(BotProcess):
    """One process. Its stage is read from its log."""

    def __init__(self, discord, folder, command, url, shards):
        settings = {"DATABASE": url, "SHARDS": shards, "HEALTH_PORT": str(free_port())}
        env = {f"ROOT_RIVALS_{name}": value for name, value in settings.items()}
        super().__init__(discord, folder, command, env)
        self.shards = shards

    @property
    def stage(self):
        return next(reversed(_STAGES.findall(self.log)), None) if self.running else None

    @property
    def owns(self):
        return self.stage == "Ready as"

    @property
    def stands_by(self):
        return self.stage == "Standing by"

    async def until(self, predicate):
        def reached():
            assert self.running, self.log
            return predicate()

        await self.discord.until(reached, START_SECONDS)


class Fleet:
    """As an async context manager it kills them all at the end. Shards are named as in "0/2"."""

    def __init__(self, discord, folder, url, command=ROOT_RIVALS):
        self.discord, self.url = discord, url
        self.members = []
        self._folders = (Path(folder, f"process-{number}") for number in itertools.count())
        self._command = command

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for member in self.members:
            await member.kill()

    @property
    def log(self):
        return "".join(member.log for member in self.members)

    def sql(self, statement, *values):
        return postgres.sql(self.url, statement, *values)

    def owner(self, shards):
        return next((m for m in reversed(self.members) if m.shards == shards and m.owns), None)

    async def spawn(self, shards, url=None):
        (folder := next(self._folders)).mkdir()
        member = Member(self.discord, folder, self._command, url or self.url, shards)
        self.members.append(member)
        await member.spawn()
        return member

    async def start(self):
        """Give each shard an owner of its own, unless it has one."""
        count = self.discord.gateway.shards
        wanted = (f"{shard}/{count}" for shard in range(count))
        for member in [await self.spawn(each) for each in wanted if not self.owner(each)]:
            await member.until(lambda member=member: member.owns)

    async def terminate(self):
        """The standbys go first, or they would take over."""
        for member in sorted(self.members, key=lambda member: member.owns):
            if member.running:
                await member.terminate()
