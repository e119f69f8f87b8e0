"""Doing whatever a tournament is owed: results, the next round, threads, tables and its post.

All of it follows from what is stored, so a pass can be cut off anywhere and made again.
"""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.chat.errors import NETWORK_ERRORS, Code
from bot.features.tournaments import entries, progress, scoring
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.heats import HeatResult, HeatTables
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    Stage,
    Tournament,
    TournamentRefusalError,
    Turnout,
)
from bot.features.tournaments.store import TournamentStore
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import Jobs, NotNowError
from bot.services.bars import Bars
from bot.services.ports import Connection
from bot.services.tables import TableService
from bot.store.posts import Post
from bot.table import deadlines

THREAD_SECONDS = 1  # between one server's new threads
LONGEST_SLEEP = 15 * MINUTE
LAST_POST_SECONDS = DAY  # for which a tournament that is over keeps trying to say so


@dataclass
class Rounds:
    changes: TournamentChanges
    store: TournamentStore
    heats: HeatTables
    tables: TableService
    channel: TournamentChannel
    connection: Connection
    bars: Bars
    clock: Clock
    jobs: Jobs

    def __post_init__(self) -> None:
        self._last_thread: Expiring[float] = Expiring(self.clock, THREAD_SECONDS)  # by server
        self._post_is_known: set[str] = set()  # Its last update, in this run, was not cut off.

    async def resume(self) -> None:
        """Once connected. Each post is edited, to find out whether it was deleted meanwhile."""
        for id_ in await self.store.owed():
            with suppress(TournamentRefusalError):
                async with self.changes.change(id_) as tournament:
                    tournament.post = tournament.post.model_copy(update={"revision": 0})
            self.wake(id_)

    def wake(self, id_: str) -> None:
        if not self.jobs.tasks.stopping:
            self.jobs.start(_job(id_), partial(self._run, id_))

    async def _run(self, id_: str) -> float | None:
        with suppress(TournamentRefusalError):  # It has been deleted.
            return await self._pass(id_)
        return None

    async def _pass(self, id_: str) -> float | None:
        """Returns when to look again."""
        async with self.changes.change(id_) as tournament:
            if not self.connection.hears(tournament.guild):
                raise NotNowError("the gateway is down, so nobody can move")
            progress.mend_deadline(tournament, self.clock.now())
            self._drop_barred(tournament)
        if tournament.stage is Stage.PLAYING:
            await self._collect_results(tournament)
        async with self.changes.change(id_) as tournament:
            progress.advance(tournament, self.clock.now())
        if not tournament.open:
            await self._end_tables(tournament)
        try:
            next_thread = await self._open_and_show(tournament)
        except (NotNowError, *NETWORK_ERRORS) as error:
            gone = getattr(error, "code", None) == Code.CHANNEL_GONE
            too_long = (self.jobs.failing_for(_job(id_)) or 0) >= LAST_POST_SECONDS
            if not gone and (tournament.open or not too_long):
                raise
            await self._give_up(id_)
            return None
        # A table that parks or vanishes tells nobody, so the tables are looked at now and then.
        sleep = min(deadlines.TIMES[tournament.pace].turn, LONGEST_SLEEP)
        times = (tournament.due, self.clock.now() + sleep, next_thread or math.inf)
        return min(times) if tournament.open else None

    def _drop_barred(self, tournament: Tournament) -> None:
        users = [each.user for each in tournament.entrants if each.user and not each.withdrawn]
        for user in users if tournament.open else ():
            if self.bars.is_barred(tournament.guild, user):
                entries.leave(tournament, user)

    async def _collect_results(self, tournament: Tournament) -> None:
        waiting = {n: heat for n, heat in enumerate(tournament.heats) if not heat.finishes}
        overdue = self.clock.now() >= tournament.due
        running = await self.store.running([heat.table for heat in waiting.values()])
        for number, heat in waiting.items():
            if self.jobs.tasks.stopping:
                raise NotNowError("the bot is stopping")
            if overdue or heat.turnout or heat.table not in running:
                await self._collect(tournament, number, overdue=overdue)

    async def _collect(self, tournament: Tournament, number: int, *, overdue: bool) -> None:
        heat = tournament.heats[number]
        table = await self.heats.find(tournament, heat)
        if table and not heat.table:
            await self._note_table(tournament.id, number, table.id)
            heat.table = table.id
        if table and not table.ended:
            if heat.turnout is None:
                now = self.clock.now()
                heat.turnout = await self.heats.call_time(tournament, heat, table, now)
                if heat.turnout is None:
                    return
                async with self.changes.change(tournament.id) as stored:
                    stored.heats[number].turnout = heat.turnout
            await self.heats.play_out(table.id)
            table = await self.heats.find(tournament, heat)
        if table and not table.ended:
            raise NotNowError("a table could not be played out")
        if heat.table:
            await self._settle(tournament, number, await self.heats.report(tournament, heat, table))
        elif overdue and not any(other.table for other in tournament.heats):
            async with self.changes.change(tournament.id) as stored:
                stored.stage = Stage.SHUT_OUT if stored.open else stored.stage
        elif overdue or not _contested(tournament, number):
            unplayed = HeatResult(dict.fromkeys(heat.players, Turnout.PLAYED), {})
            await self._settle(tournament, number, unplayed)

    async def _settle(self, tournament: Tournament, number: int, report: HeatResult) -> None:
        async with self.changes.change(tournament.id) as stored:
            scoring.settle(stored, stored.heats[number], *report)

    async def _open_and_show(self, tournament: Tournament) -> float | None:
        """Returns when the next thread may be made, if one is owed."""
        owed = _unopened(tournament)
        now, last = self.clock.now(), self._last_thread.get(tournament.guild) or 0
        try:
            if owed and not last <= now < last + THREAD_SECONDS:
                self._last_thread.keep(tournament.guild, now, now)
                last = now
                await self._open(tournament, owed[0])
        except (NotNowError, *NETWORK_ERRORS):
            await self._show(tournament.id)  # The post says what is missing.
            raise
        # While threads are being made, the post waits for the last one.
        if not owed[1:] or not any(heat.table for heat in tournament.heats):
            await self._show(tournament.id)
        return last + THREAD_SECONDS if owed else None

    async def _open(self, tournament: Tournament, number: int) -> None:
        if (starter := tournament.heats[number].starter) is None:
            starter = await self.channel.send_starter(tournament, number)
            async with self.changes.change(tournament.id) as stored:
                stored.heats[number].starter = starter
        made = starter and await self.channel.make_thread(tournament, number, starter)
        # Someone may have left or been forgotten while Discord was answering.
        async with self.changes.change(tournament.id) as stored:
            heat = stored.heats[number]
            if not made:
                heat.starter, heat.starters_lost = None, heat.starters_lost + 1
        if made and starter and stored.open and _contested(stored, number):
            table = await self.heats.find(stored, heat)  # if only its id went unnoted
            table = table or await self.heats.open(stored, heat, starter)
            await self._note_table(tournament.id, number, table.id)

    async def _note_table(self, id_: str, number: int, table: str) -> None:
        async with self.changes.change(id_) as tournament:
            tournament.heats[number].table = table
            if not _unopened(tournament):
                tournament.call += 1  # The starters have buried the post.

    async def _end_tables(self, tournament: Tournament) -> None:
        for heat in tournament.heats:
            if not heat.finishes and (table := await self.heats.find(tournament, heat)):
                await self.tables.end(table.id)

    async def _show(self, id_: str) -> None:
        tournament = await self.changes.get(id_)
        if tournament.post_is_behind:
            unsure = id_ not in self._post_is_known
            self._post_is_known.discard(id_)
            await self.channel.show(tournament, partial(self._note_post, id_), unsure=unsure)
            if tournament.open:
                self._post_is_known.add(id_)

    async def _note_post(self, id_: str, post: Post) -> None:
        async with self.changes.change(id_) as tournament:
            tournament.post = post

    async def _give_up(self, id_: str) -> None:
        """There is nowhere to show it."""
        async with self.changes.change(id_) as tournament:
            if tournament.open:
                progress.cancel(tournament)
        await self._end_tables(tournament)
        await self._note_post(id_, Post(revision=tournament.revision))


def _job(id_: str) -> str:
    return f"tournament {id_}"


def _unopened(tournament: Tournament) -> list[int]:
    heats = tournament.heats if tournament.stage is Stage.PLAYING else []
    return [number for number, heat in enumerate(heats) if not heat.table and not heat.finishes]


def _contested(tournament: Tournament, number: int) -> bool:
    players = tournament.heats[number].players
    return sum(not tournament.entrants[p].withdrawn for p in players) >= FEWEST_PLAYERS
