"""The path of every change to a table: lock, load, change, let the rivals answer, save, show."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs, NotNowError
from bot.runtime.locks import Locks
from bot.runtime.shards import Shards
from bot.runtime.tasks import Tasks
from bot.services.outcomes import Outcomes
from bot.services.ports import Presenter
from bot.services.remarks import Remarks
from bot.services.rivals import Rivals
from bot.services.timeline import Timeline
from bot.store.choices import PreferenceStore
from bot.store.errors import UnreadableTableError
from bot.store.tables import Alongside, TableStore
from bot.table import aftermath, deadlines, ending, recovery, seating, sleep
from bot.table.model import Pace, Person, Table, Venue
from bot.table.refusal import Absence, NoTableError


@dataclass
class TableService:
    """`change` and `change_at` yield a table to modify. If the block raises, nothing is stored.

    Their `actor` is the person who acts. Their action resumes a parked table.
    """

    store: TableStore
    preferences: PreferenceStore
    rivals: Rivals
    remarks: Remarks
    presenter: Presenter
    clock: Clock
    tasks: Tasks
    jobs: Jobs
    timeline: Timeline
    outcomes: Outcomes
    shards: Shards

    def __post_init__(self) -> None:
        self._locks = Locks()  # by table id, and by venue
        self._overdue: list[str] = []

    def lock(self, table_id: str) -> asyncio.Lock:
        return self._locks[table_id]

    @asynccontextmanager
    async def change(self, table_id: str, *, actor: Person | None = None) -> AsyncIterator[Table]:
        """Change the open table with this id."""
        self._require_running()
        async with self.lock(table_id):
            if not (table := await self._load_open(table_id)):
                raise NoTableError(Absence.OVER)
            async with self._changing(table, actor):
                yield table

    @asynccontextmanager
    async def change_at(
        self,
        venue: Venue,
        *,
        actor: Person | None = None,
        expected: str = "",
        likely: str = "",
        or_open: Callable[[], Table] | None = None,
        alongside: Alongside | None = None,
    ) -> AsyncIterator[Table]:
        """Change the venue's open table, or else the new one that `or_open` makes.

        If a table's id is `expected`, any other table is refused. One that is `likely` only saves
        looking it up.
        """
        self._require_running()
        async with self._locks[venue]:  # Only the holder of this lock can open a table here.
            if named := expected or likely:
                async with self.lock(named):
                    if (table := await self._load_open(named)) and table.venue == venue:
                        async with self._changing(table, actor, alongside):
                            yield table
                        return
            table_id = await self.store.id_at(venue) or ""
            if expected:
                raise NoTableError(Absence.REPLACED if table_id else Absence.OVER)
            async with self.lock(table_id) if table_id else nullcontext():
                table = await self._load_open(table_id) if table_id else None
                if not table and or_open:
                    table = or_open()
                if not table:
                    raise NoTableError(Absence.NONE_HERE)
                async with self._changing(table, actor, alongside):
                    yield table

    async def post_again(self, table_id: str) -> None:
        with suppress(NoTableError, UnreadableTableError):
            async with self.change(table_id) as table:
                table.post_anew()

    async def end(self, table_id: str) -> None:
        """End the Match, unless it is over."""
        with suppress(NoTableError, UnreadableTableError):
            async with self.change(table_id) as table:
                ending.end(table)

    async def end_at(self, venue: Venue) -> None:
        """End the Match, if there is one, in a venue that has been deleted."""
        with suppress(NoTableError, UnreadableTableError):
            async with self.change_at(venue) as table:
                ending.end(table)

    async def look_again(self, table_id: str) -> None:
        """Take up the clock and the outcomes of a table that another process has changed."""
        await self._check_clock_now(table_id)
        self.outcomes.deliver_soon()

    async def load_at_startup(self) -> None:
        """Before any press can come, schedule the deadlines that the last run left."""
        now = self.clock.now()
        for table_id, at, saved_at in await self.store.alarms():
            if at > now:
                self._schedule(table_id, at)
            if at <= now or saved_at > now:  # The latter, if the clock has since been set back.
                self._overdue.append(table_id)

    async def resume(self) -> None:
        """Once connected: do what fell due meanwhile, one table at a time so presses get in."""
        while self._overdue:
            await self._check_clock_now(self._overdue.pop())

    def _require_running(self) -> None:
        if self.tasks.stopping:
            raise NoTableError(Absence.RESTARTING)

    async def _load_open(self, table_id: str) -> Table | None:
        table = await self.store.get(table_id)
        return table if table and not table.ended else None

    @asynccontextmanager
    async def _changing(
        self, table: Table, actor: Person | None, alongside: Alongside | None = None
    ) -> AsyncIterator[None]:
        """After the block, do all that follows from its change, then save and show the table."""
        visible, before = _visible(table), aftermath.Before.of(table)
        old_wake, clocks = deadlines.wake_at(table) or math.inf, sleep.Clocks.of(table)
        seating.release_chairs(
            table, self.clock.now(), self.timeline.heard_since(table.venue.guild)
        )
        yield

        aftermath.of_action(table, actor)
        await self.rivals.play(table)
        await self.remarks.react(table, before.turn)
        aftermath.of_moves(table, before, actor, self.clock.now())
        await allow_for_sleep(table, clocks, self.preferences, self.clock.now())

        changed, concluded = _visible(table) != visible, bool(table.unsaved.outcomes)
        wake, mine = deadlines.wake_at(table), self.shards.owns(table.venue.guild)
        if changed or concluded or table.unsaved.played:
            table.revision += changed
            # A private table is played from any shard, but its clock and ratings stay with its
            # owner. The owner learns of a later deadline when it checks the earlier one.
            tell_owner = not mine and (concluded or (wake or math.inf) < old_wake)
            await self.store.save(table, self.clock.now(), alongside, tell_owner=tell_owner)
        self._schedule(table.id, wake if mine else None)
        self.presenter.present(table, changed=changed)
        if concluded:
            self.outcomes.deliver_soon()

    async def _check_clock_now(self, table_id: str) -> None:
        await self.jobs.start(_clock_job(table_id), partial(self._check_clock, table_id))

    def _schedule(self, table_id: str, at: float | None) -> None:
        self.jobs.schedule(_clock_job(table_id), at, partial(self._check_clock, table_id))

    async def _check_clock(self, table_id: str) -> float | None:
        # It may be over or set aside, or the bot may be stopping.
        with suppress(NoTableError, UnreadableTableError):
            async with self.change(table_id) as table:
                await self._do_what_is_due(table)
            return deadlines.wake_at(table) if self.shards.owns(table.venue.guild) else None
        return None

    async def _do_what_is_due(self, table: Table) -> None:
        now = self.clock.now()
        recovery.rewind(table, now)
        sleep.release_pings(table, now)
        if (wake := deadlines.wake_at(table)) is None or now < wake:
            return
        if self.timeline.heard_since(table.venue.guild) == math.inf:
            raise NotNowError("the gateway is down, so nobody can move")
        late = self.timeline.was_missed(wake, table.venue.guild)
        seen = await self.presenter.is_shown(table)
        ending.close_vote(table, now, fair=seen and not late)
        if not table.ended:
            chair = deadlines.apply_due(table, now, seen=seen, late=late)
            if chair is not None:
                await self.rivals.stand_in(table, chair)


async def allow_for_sleep(
    table: Table, before: sleep.Clocks, preferences: PreferenceStore, now: float
) -> None:
    slow = table.pace is not Pace.LIVE and not table.venue.private
    if slow and (table.newly_called or sleep.Clocks.of(table) != before):
        chosen = {user: await preferences.get(user) for user in table.named_users}
        sleep.allow_for(table, before, chosen, now)


def _clock_job(table_id: str) -> str:
    return f"clock of table {table_id}"


def _visible(table: Table) -> dict[str, object]:
    """All that others may see of a table. Public changes to its Match show in the turn number."""
    return table.model_dump(exclude={"match", "tallies"})
