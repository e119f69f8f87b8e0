"""Doing whatever a tournament is owed: results, the next round, threads, tables and its post.

All of it follows from what is stored, so a run can be cut off anywhere and made again.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.errors import NETWORK_ERRORS, Code
from bot.features.tournaments import progress
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.heats import HeatTables
from bot.features.tournaments.model import Stage, Tournament, TournamentRefusalError
from bot.features.tournaments.results import HeatResults
from bot.features.tournaments.store import TournamentStore
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import Jobs, NotNowError
from bot.services.tables import TableService
from bot.services.timeline import Timeline, UptimeCheckpoint
from bot.store.posts import Post
from bot.table import deadlines

THREAD_SECONDS = 1  # between one server's new threads
LONGEST_SLEEP = 15 * MINUTE
FRESH_CHECKPOINT = 30  # seconds, so that a burst of presses does not store one each
LAST_POST_SECONDS = DAY  # for which a tournament that is over keeps trying to say so
# For a tournament that was stored without one. Its stage gets its whole time again.
NO_CHECKPOINT = UptimeCheckpoint(0, 0)


@dataclass
class Rounds:
    changes: TournamentChanges
    store: TournamentStore
    heats: HeatTables
    results: HeatResults
    tables: TableService
    channel: TournamentChannel
    timeline: Timeline
    clock: Clock
    jobs: Jobs

    def __post_init__(self) -> None:
        self._last_thread: Expiring[float] = Expiring(self.clock, THREAD_SECONDS)  # by server
        self._post_is_known: set[str] = set()  # Its last update, since the start, was not cut off.
        # Each is given the server of a tournament that is over, at least once.
        self.watchers: list[Callable[[int], None]] = []

    async def resume(self) -> None:
        """Once connected. Each post is edited, to find out whether it was deleted meanwhile."""
        for id_ in await self.store.owed():
            with suppress(TournamentRefusalError):
                async with self.changes.change(id_) as tournament:
                    tournament.post = tournament.post.model_copy(update={"revision": 0})
                await self.results.discard_known_deals(tournament)
            self.wake(id_)

    def wake(self, id_: str) -> None:
        if not self.jobs.tasks.stopping:
            self.jobs.start(_job(id_), partial(self._run, id_))

    async def _run(self, id_: str) -> float | None:
        with suppress(TournamentRefusalError):  # It has been deleted.
            return await self._do_what_is_owed(id_)
        return None

    async def _do_what_is_owed(self, id_: str) -> float | None:
        """Returns when to look again."""
        async with self.changes.change(id_) as tournament:
            # Deadlines are held against this one reading, since downtime is known only up to it.
            now = self.clock.now()
            next_check = self._allow_for_downtime(tournament, now) if tournament.open else math.inf
            self.results.drop_barred(tournament)
        if tournament.stage is Stage.PLAYING:
            await self.results.collect(tournament, now)
        elif tournament.open and now >= tournament.due:
            await self.results.drop_outsiders(tournament)
        async with self.changes.change(id_) as tournament:
            progress.advance(tournament, now)
        if not tournament.open:
            await self._close(tournament)
        try:
            next_thread = await self._open_and_show(tournament)
            await self._send_alerts(tournament)
        except (NotNowError, *NETWORK_ERRORS) as error:
            gone = getattr(error, "code", None) == Code.CHANNEL_GONE
            too_long = (self.jobs.failing_for(_job(id_)) or 0) >= LAST_POST_SECONDS
            if not gone and (tournament.open or not too_long):
                raise
            await self._give_up(id_)
            return None
        waits = (heat.wait_until for heat in tournament.heats if not heat.finishes)
        times = [
            t for t in (*waits, next_thread, progress.check_in_at(tournament)) if t and t > now
        ]
        return min(tournament.due, next_check, *times) if tournament.open else None

    def _allow_for_downtime(self, tournament: Tournament, now: float) -> float:
        """Returns when to check again. That also finds tables that have parked or vanished."""
        turn = deadlines.TIMES[tournament.pace].turn if tournament.rounds else math.inf
        every = min(turn, LONGEST_SLEEP)
        last = tournament.checkpoint or NO_CHECKPOINT
        if downtime := self.timeline.downtime_since(last, tournament.guild, every=every):
            progress.postpone(tournament, downtime, now)
        if downtime or now >= last.at + FRESH_CHECKPOINT:
            last = tournament.checkpoint = self.timeline.checkpoint(tournament.guild)
        return last.at + every

    async def _open_and_show(self, tournament: Tournament) -> float | None:
        """Returns when the next thread may be made, if one is owed."""
        owed, now = _unopened(tournament), self.clock.now()
        last = self._last_thread.get(tournament.guild) or 0
        cooldown = tournament.threads_at or 0
        try:
            if owed and now >= cooldown and not last <= now < last + THREAD_SECONDS:
                self._last_thread.keep(tournament.guild, now, now)
                last = now
                await self._open(tournament, owed[0])
        except discord.RateLimited as limit:
            async with self.changes.change(tournament.id) as stored:
                cooldown = stored.threads_at = self.clock.now() + limit.retry_after
                progress.start_clock(stored, cooldown)
        except (NotNowError, *NETWORK_ERRORS):
            await self._show(tournament.id)  # The post says what is missing.
            raise
        # While threads are being made one after another, the post waits for the last.
        if cooldown or not owed[1:] or not any(heat.table for heat in tournament.heats):
            await self._show(tournament.id)
        return max(cooldown, last + THREAD_SECONDS) if owed else None

    async def _open(self, tournament: Tournament, number: int) -> None:
        if (starter := tournament.heats[number].starter) is None:
            starter = await self.channel.send_starter(tournament, number)
            async with self.changes.change(tournament.id) as stored:
                stored.heats[number].starter = starter
        made = starter and await self.channel.make_thread(tournament, number, starter)
        # Someone may have left or been forgotten while Discord was answering.
        async with self.changes.change(tournament.id) as stored:
            heat, stored.threads_at = stored.heats[number], None
            if not made:
                heat.starter, heat.starters_lost = None, heat.starters_lost + 1
        if made and starter and stored.open and stored.is_contested(heat):
            table = await self.heats.find(stored, heat)  # if a crash lost only its id
            table = table or await self.heats.open(stored, heat, starter)
            async with self.changes.change(tournament.id) as stored:
                stored.heats[number].table = table.id
                progress.start_clock(stored, self.clock.now())
                if not _unopened(stored) and not heat.earlier:
                    stored.call += 1  # The starters have pushed the post out of sight.

    async def _close(self, tournament: Tournament) -> None:
        for watcher in self.watchers:
            watcher(tournament.guild)
        for heat in tournament.heats:
            if not heat.finishes and (table := await self.heats.find(tournament, heat)):
                await self.tables.end(table.id)

    async def _show(self, id_: str) -> None:
        tournament = await self.changes.get(id_)
        if tournament.post_is_behind:
            unsure = id_ not in self._post_is_known
            self._post_is_known.discard(id_)
            await self.channel.show(tournament, partial(self._record_post, id_), unsure=unsure)
            if tournament.open:
                self._post_is_known.add(id_)

    async def _record_post(self, id_: str, post: Post) -> None:
        async with self.changes.change(id_) as tournament:
            tournament.post = post

    async def _send_alerts(self, tournament: Tournament) -> None:
        for alert in tournament.alerts:
            await self.channel.send_alert(tournament, alert)
            async with self.changes.change(tournament.id) as stored:
                stored.alerts = [other for other in stored.alerts if other != alert]

    async def _give_up(self, id_: str) -> None:
        """There is nowhere to show it."""
        async with self.changes.change(id_) as tournament:
            if tournament.open:
                progress.cancel(tournament)
            tournament.alerts = []
        await self._close(tournament)
        await self._record_post(id_, Post(revision=tournament.revision))


def _job(id_: str) -> str:
    return f"tournament {id_}"


def _unopened(tournament: Tournament) -> list[int]:
    heats = tournament.heats if tournament.stage is Stage.PLAYING else []
    return [number for number, heat in enumerate(heats) if not heat.table and not heat.finishes]
