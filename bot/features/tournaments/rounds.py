"""Doing whatever a tournament is owed: results, the next round, threads, tables and its post.

All of it follows from what is stored, so a run can be cut off anywhere and made again.
"""

import math
from contextlib import suppress
from functools import partial

import discord

from bot.chat.errors import NETWORK_ERRORS, Code
from bot.core import Core
from bot.features.tournaments import progress
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.heats import HeatTables
from bot.features.tournaments.model import Stage, Tournament, TournamentRefusalError
from bot.features.tournaments.results import HeatResults
from bot.features.tournaments.store import TournamentStore
from bot.runtime.clock import DAY, MINUTE
from bot.runtime.jobs import NotNowError
from bot.runtime.quota import Quota
from bot.store.posts import Post
from bot.table import deadlines

THREAD_SECONDS = 1  # between one server's new threads
LONGEST_SLEEP = 15 * MINUTE
FRESH_CHECKPOINT = 30  # seconds, so that a burst of presses does not store one each
LAST_POST_SECONDS = DAY  # for which a tournament that is over keeps trying to say so


class Rounds:
    def __init__(self, core: Core, store: TournamentStore) -> None:
        self.core, self.store, self.clock = core, store, core.clock
        self.channel, self.heats = TournamentChannel(core, store), HeatTables(core, store)
        self.results = HeatResults(core, store, self.heats)
        self.channels: set[int] = set()  # of those that have been run since the start
        self._threads = Quota(core.clock, 1, THREAD_SECONDS)  # by server

    async def resume(self) -> None:
        """Once connected. Each post is edited, to find out whether it was deleted meanwhile."""
        for id_ in await self.store.owed():
            with suppress(TournamentRefusalError):
                async with self.store.change(id_) as tournament:
                    tournament.post = tournament.post.model_copy(update={"revision": 0})
            self.wake(id_)

    def wake(self, id_: str) -> None:
        if not self.core.tasks.stopping:
            self.core.jobs.start(_job(id_), partial(self._run, id_))

    async def _run(self, id_: str) -> float | None:
        with suppress(TournamentRefusalError):  # It has been deleted.
            return await self._do_what_is_owed(id_)
        return None

    async def _do_what_is_owed(self, id_: str) -> float | None:
        """Returns when to look again."""
        async with self.store.change(id_) as tournament:
            # Deadlines are held against this one reading, since downtime is known only up to it.
            now = self.clock.now()
            next_check = self._allow_for_downtime(tournament, now) if tournament.open else math.inf
            self.results.drop_barred(tournament)
        self.channels.add(tournament.channel)
        if tournament.stage is Stage.PLAYING:
            await self.results.collect(tournament, now)
        elif tournament.open and now >= tournament.due:
            await self.results.drop_outsiders(tournament)
        async with self.store.change(id_) as tournament:
            progress.advance(tournament, now)
        if not tournament.open:
            await self._close(tournament)
        try:
            next_thread = await self._open_and_show(tournament)
            await self.channel.send_alerts(tournament)
        except (NotNowError, *NETWORK_ERRORS) as error:
            gone = getattr(error, "code", None) == Code.CHANNEL_GONE
            too_long = (self.core.jobs.failing_for(_job(id_)) or 0) >= LAST_POST_SECONDS
            if not gone and (tournament.open or not too_long):
                raise
            await self._give_up(id_)
            return None
        waits = (heat.wait_until for heat in tournament.heats if not heat.finishes)
        times = (*waits, next_thread, progress.check_in_at(tournament))
        soonest = min(tournament.due, next_check, *(at for at in times if at and at > now))
        return soonest if tournament.open else None

    def _allow_for_downtime(self, tournament: Tournament, now: float) -> float:
        """Returns when to check again. That also finds tables that have parked or vanished."""
        turn = deadlines.TIMES[tournament.pace].turn if tournament.rounds else math.inf
        every = min(turn, LONGEST_SLEEP)
        last = tournament.checkpoint
        if downtime := self.core.timeline.downtime_since(last, tournament.guild, every=every):
            progress.postpone(tournament, downtime, now)
        if downtime or now >= last.at + FRESH_CHECKPOINT:
            last = tournament.checkpoint = self.core.timeline.checkpoint(tournament.guild)
        return last.at + every

    async def _open_and_show(self, tournament: Tournament) -> float | None:
        """Returns when the next thread may be made, if one is owed."""
        owed, now = _unopened(tournament), self.clock.now()
        cooldown = tournament.threads_at or 0
        try:
            if owed and now >= cooldown and not self._threads.take(tournament.guild):
                await self._open(tournament, owed[0])
        except discord.RateLimited as limit:
            async with self.store.change(tournament.id) as stored:
                cooldown = stored.threads_at = self.clock.now() + limit.retry_after
                progress.start_clock(stored, cooldown)
        except (NotNowError, *NETWORK_ERRORS):
            await self.channel.show(tournament.id)  # The post says what is missing.
            raise
        # While threads are being made one after another, the post waits for the last.
        if cooldown or not owed[1:] or not any(heat.table for heat in tournament.heats):
            await self.channel.show(tournament.id)
        return max(cooldown, now + THREAD_SECONDS) if owed else None

    async def _open(self, tournament: Tournament, number: int) -> None:
        if (starter := tournament.heats[number].starter) is None:
            starter = await self.channel.send_starter(tournament, number)
            async with self.store.change(tournament.id) as stored:
                stored.heats[number].starter = starter
        made = starter and await self.channel.make_thread(tournament, number, starter)
        # Someone may have left or been forgotten while Discord was answering.
        async with self.store.change(tournament.id) as stored:
            heat, stored.threads_at = stored.heats[number], None
            if not made:
                heat.starter, heat.starters_lost = None, heat.starters_lost + 1
        if made and starter and stored.open and stored.is_contested(heat):
            table = await self.heats.find(stored, heat)  # if a crash lost only its id
            table = table or await self.heats.open(stored, heat, starter)
            async with self.store.change(tournament.id) as stored:
                stored.heats[number].table = table.id
                progress.start_clock(stored, self.clock.now())
                if not _unopened(stored) and not heat.earlier:
                    stored.call += 1  # The starters have pushed the post out of sight.

    async def _close(self, tournament: Tournament) -> None:
        self.core.features.look_again(tournament.guild)
        for heat in tournament.heats:
            if not heat.finishes and (table := await self.heats.find(tournament, heat)):
                await self.core.tables.end(table.id)

    async def _give_up(self, id_: str) -> None:
        """There is nowhere to show it."""
        async with self.store.change(id_) as tournament:
            if tournament.open:
                progress.cancel(tournament)
            tournament.alerts = []
        await self._close(tournament)
        await self.channel.record_post(id_, Post(revision=tournament.revision))


def _job(id_: str) -> str:
    return f"tournament {id_}"


def _unopened(tournament: Tournament) -> list[int]:
    heats = tournament.heats if tournament.stage is Stage.PLAYING else []
    return [number for number, heat in enumerate(heats) if not heat.table and not heat.finishes]
