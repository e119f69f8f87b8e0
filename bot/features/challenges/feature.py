"""Challenges, as the core sees them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core import Core
from bot.features.challenges import deals, screens
from bot.features.challenges.fixture import ChallengeFixture
from bot.features.challenges.model import LENGTH, NAME
from bot.features.challenges.posts import ChallengePosts
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.store import CLOSED_ROWS, ChallengeStore
from bot.kit.screen import Screen
from bot.kit.text import duration
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import DAY
from bot.runtime.language import tr
from bot.screens.extras import Extra
from bot.services.features import Organizer, Reader
from bot.store.outcomes import Pending
from bot.table import solo
from bot.table.fixture import Fixture
from bot.table.model import Table


class Challenges(Organizer):
    name = NAME
    cogs = ("cogs.challenges:ChallengesCog",)
    fixture = ChallengeFixture

    @classmethod
    def rules(cls) -> Book:
        return table_pages(read_topics(NAME, time=duration(LENGTH)))

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = store = ChallengeStore(core.database, core.shards)
        self.service = ChallengeService(store, core)
        self.posts = ChallengePosts(store, core)

    async def start(self, *, restored: bool) -> None:
        if restored:  # Any of them may have closed since the backup, and shown its deal.
            await self.store.close_all(self.core.clock.now())

    def resume(self) -> None:
        self.core.jobs.start("start of challenges", self.posts.wake_all)

    async def sweep(self) -> None:
        retention = self.core.retention
        await retention.expire(CLOSED_ROWS, retention.periods.match_days * DAY)

    async def take_outcome(self, pending: Pending) -> None:
        fixture, results = pending.outcome.fixture, pending.outcome.results
        assert fixture
        await self.store.finish(
            pending, fixture.key, results[solo.CHAIR].score if results else None
        )
        self.posts.wake(fixture.key)

    async def withdraw(self, guild: int, user: int) -> None:
        await self.store.withdraw(guild, user)
        self.resume()

    async def servers_naming(self, user: int) -> Iterable[int]:
        return await self.store.servers_naming(user)

    async def forget_member(self, user: int) -> None:
        await self.store.forget(user)
        self.resume()

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        offered = reader and reader.guild and deals.may_be_reused(table)
        unused = offered and await self.core.store.seals.is_unused(table)
        return [Extra(button=screens.CHALLENGE)] if unused else []

    async def secret_until(self, fixture: Fixture) -> float | None:
        challenge = await self.store.get(fixture.key)
        return challenge.closes if challenge and not challenge.closed else None

    async def screen(self, table: Table, usual: Screen, reader: Reader | None) -> Screen:
        assert reader
        assert table.fixture
        if table.ended:
            return await self.result(table.fixture.key, reader) or usual
        heading = f"-# {screens.title(table.game)} · {tr('one attempt')}"
        return replace(usual, parts=[heading, *usual.parts])

    async def result(self, key: str, reader: Reader) -> Screen | None:
        """None if the challenge, or the reader's part in it, has been deleted."""
        challenge = await self.posts.current(key)
        if not challenge or not (own := challenge.contender(reader.user)):
            return None
        played = await self.core.store.tables.season(own.table, challenge.season)
        ending = await self.core.private.ending(played, reader)
        return screens.result_screen(challenge, played, ending)
