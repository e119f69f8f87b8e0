"""Doing whatever a tournament is owed: results, the next round, threads, tables and its post.

All of it follows from what is stored, so a pass can be cut off anywhere and made again.
"""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.features.tournaments import entries, progress, scoring
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.heats import HeatResult, HeatTables
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    Post,
    Stage,
    Tournament,
    TournamentRefusalError,
    Turnout,
)
from bot.features.tournaments.ports import ChannelGoneError, Hall, NotNowError
from bot.features.tournaments.store import TournamentStore
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.services.ports import Connection
from bot.store.errors import StoreError
from bot.table import deadlines
from bot.table.refusal import NoTableError

log = logging.getLogger(__name__)

THREAD_SECONDS = 1  # between one server's new threads
RETRY_SECONDS = 20
LONGEST_SLEEP = 15 * MINUTE
LAST_POST_SECONDS = DAY  # for which a tournament that is over keeps trying to say so


@dataclass
class Rounds:
    changes: TournamentChanges
    store: TournamentStore
    tables: HeatTables
    hall: Hall
    connection: Connection
    why_barred: Callable[[int, int], str | None]
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        self._passes = Locks()
        self._queued: set[str] = set()
        self._failing_since: dict[str, float] = {}
        self._last_thread: Expiring[float] = Expiring(self.clock, THREAD_SECONDS)  # by server

    async def resume(self) -> None:
        """Once connected. Each post is edited, to find out whether it was deleted meanwhile."""
        self.clock.on_jump(self._clock_jumped)
        for id_ in await self.store.owed():
            with suppress(TournamentRefusalError, StoreError):
                async with self.changes.change(id_) as tournament:
                    tournament.post.shown = 0
            self.wake(id_)

    def wake(self, id_: str) -> None:
        """Calls that come during a pass share the next one."""
        if id_ not in self._queued and not self.tasks.stopping:
            self._queued.add(id_)
            self.tasks.start(self._run(id_))

    def _clock_jumped(self, before: float, after: float) -> None:
        self.tasks.start(self._wake_all())

    async def _wake_all(self) -> None:
        for id_ in await self.store.owed():
            self.wake(id_)

    async def _run(self, id_: str) -> None:
        async with self._passes[id_]:
            self._queued.discard(id_)
            try:
                at = await self._pass(id_)
                self._failing_since.pop(id_, None)
            except TournamentRefusalError:  # It has been deleted.
                at = None
            except Exception as error:
                at = self.clock.now() + RETRY_SECONDS
                bug = not isinstance(error, NotNowError | StoreError | NoTableError)
                if bug or id_ not in self._failing_since:
                    self._failing_since.setdefault(id_, self.clock.now())
                    level = logging.ERROR if bug else logging.WARNING
                    log.log(level, "Tournament %s is held up: %s", id_, error, exc_info=bug)
            self.tasks.set_alarm(f"tournament {id_}", at, partial(self._run, id_))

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
        except ChannelGoneError:
            await self._give_up(id_)
            return None
        except NotNowError:
            failing_for = self.clock.now() - self._failing_since.get(id_, math.inf)
            if tournament.open or failing_for < LAST_POST_SECONDS:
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
            if self.why_barred(tournament.guild, user) is not None:
                entries.leave(tournament, user)

    async def _collect_results(self, tournament: Tournament) -> None:
        waiting = {n: heat for n, heat in enumerate(tournament.heats) if not heat.finishes}
        overdue = self.clock.now() >= tournament.due
        running = await self.store.running([heat.table for heat in waiting.values()])
        for number, heat in waiting.items():
            if self.tasks.stopping:
                raise NotNowError("the bot is stopping")
            if overdue or heat.turnout or heat.table not in running:
                await self._collect(tournament, number, overdue=overdue)

    async def _collect(self, tournament: Tournament, number: int, *, overdue: bool) -> None:
        heat = tournament.heats[number]
        table = await self.tables.find(tournament, heat)
        if table and not heat.table:
            await self._note_table(tournament.id, number, table.id)
            heat.table = table.id
        if table and not table.ended:
            if heat.turnout is None:
                now = self.clock.now()
                heat.turnout = await self.tables.call_time(tournament, heat, table, now)
                if heat.turnout is None:
                    return
                async with self.changes.change(tournament.id) as stored:
                    stored.heats[number].turnout = heat.turnout
            await self.tables.play_out(table.id)
            table = await self.tables.find(tournament, heat)
        if table and not table.ended:
            raise NotNowError("a table could not be played out")
        if heat.table:
            await self._settle(
                tournament, number, await self.tables.report(tournament, heat, table)
            )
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
        except NotNowError:
            await self._show(tournament.id)  # The post says what is missing.
            raise
        # While threads are being made, the post waits for the last one.
        if not owed[1:] or not any(heat.table for heat in tournament.heats):
            await self._show(tournament.id)
        return last + THREAD_SECONDS if owed else None

    async def _open(self, tournament: Tournament, number: int) -> None:
        if (sign := tournament.heats[number].sign) is None:
            sign = await self.hall.send_sign(tournament, number)
            async with self.changes.change(tournament.id) as stored:
                stored.heats[number].sign = sign
        made = await self.hall.make_thread(tournament, number, sign)
        # Someone may have left or been forgotten while Discord was answering.
        async with self.changes.change(tournament.id) as stored:
            heat = stored.heats[number]
            if not made:
                heat.sign, heat.signs_lost = None, heat.signs_lost + 1
        if made and stored.open and _contested(stored, number):
            table = await self.tables.find(stored, heat)  # if only its id went unnoted
            table = table or await self.tables.open(stored, heat, sign)
            await self._note_table(tournament.id, number, table.id)

    async def _note_table(self, id_: str, number: int, table: str) -> None:
        async with self.changes.change(id_) as tournament:
            tournament.heats[number].table = table
            if not _unopened(tournament):
                tournament.call += 1  # The signs have buried the post.

    async def _end_tables(self, tournament: Tournament) -> None:
        for heat in tournament.heats:
            if not heat.finishes and (table := await self.tables.find(tournament, heat)):
                await self.tables.end(table.id)

    async def _show(self, id_: str) -> None:
        tournament = await self.changes.get(id_)
        post = await self._delete_replaced(tournament, tournament.post)
        current = post.message if post.call == tournament.call else None
        if current and post.shown == tournament.revision:
            return
        if current and await self.hall.edit_post(tournament, current):
            await self._note_post(id_, post.model_copy(update={"shown": tournament.revision}))
            return
        sent = await self.hall.send_post(tournament)
        post = Post(
            message=sent.message,
            shown=0 if sent.earlier else tournament.revision,
            call=tournament.call,
            serial=post.serial + 1,
            replaced=post.message,
        )
        await self._note_post(id_, post)
        await self._show(id_)

    async def _delete_replaced(self, tournament: Tournament, post: Post) -> Post:
        if post.replaced:
            await self.hall.delete(tournament, post.replaced)
            post = post.model_copy(update={"replaced": None})
            await self._note_post(tournament.id, post)
        return post

    async def _note_post(self, id_: str, post: Post) -> None:
        async with self.changes.change(id_) as tournament:
            tournament.post = post

    async def _give_up(self, id_: str) -> None:
        """There is nowhere to show it."""
        async with self.changes.change(id_) as tournament:
            if tournament.open:
                progress.cancel(tournament)
        await self._end_tables(tournament)
        await self._note_post(id_, Post(shown=tournament.revision))


def _unopened(tournament: Tournament) -> list[int]:
    heats = tournament.heats if tournament.stage is Stage.PLAYING else []
    return [number for number, heat in enumerate(heats) if not heat.table and not heat.finishes]


def _contested(tournament: Tournament, number: int) -> bool:
    players = tournament.heats[number].players
    return sum(not tournament.entrants[p].withdrawn for p in players) >= FEWEST_PLAYERS
