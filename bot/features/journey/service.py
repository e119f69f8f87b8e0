"""Beginning a try at a stage, and counting it when it is over."""

from bot.core import Core
from bot.features.journey.fixture import NAME, StageFixture
from bot.features.journey.progress import LockedStageError, Progress
from bot.features.journey.stages import JourneyStage, read_stages
from bot.features.journey.store import JourneyStore
from bot.runtime.clock import MINUTE
from bot.runtime.locks import Locks
from bot.runtime.quota import Quota
from bot.store.outcomes import Pending
from bot.table.model import Pace, Person, Table, Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import TooOftenError
from engine.root_rivals.record import GAME


def stage_of(table: Table) -> JourneyStage | None:
    """None at any other table, or if the stage's file has been removed."""
    fixture = table.fixture
    return read_stages().get(fixture.key) if isinstance(fixture, StageFixture) else None


class JourneyService:
    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = JourneyStore(core.database)
        self._locks = Locks()  # by user, so that a double press opens one table
        self._tries = Quota(core.clock, 40, 10 * MINUTE)

    async def progress(self, user: int) -> Progress:
        await self.core.outcomes.deliver(NAME)
        return await self.store.of(user)

    async def under_way(self, user: int) -> list[Table]:
        """In any server. There is one at most, unless two processes have raced."""
        tables = await self.core.store.tables.private_of(user, 0)
        return [table for table in tables if isinstance(table.fixture, StageFixture)]

    async def play(self, guild: int, person: Person, key: str, *, again: bool) -> Table:
        """Resume a try at this stage, unless asked to play `again`. Any other try is given up."""
        async with self._locks[person.id]:
            if not (stage := (await self.progress(person.id)).open.get(key)):
                raise LockedStageError
            others = await self.under_way(person.id)
            for table in others:
                wanted = stage_of(table) is stage and not (again and table.tallies)
                if wanted and (resumed := await self.core.opening.resume(table.id, person)):
                    return resumed
            if allowed_at := self._tries.take(person.id):
                raise TooOftenError(allowed_at)
            for table in others:
                await self.core.tables.end(table.id)
            return await self.core.opening.start(
                Venue(guild=guild, owner=person.id, slot=NAME),
                [person],
                RequestedOptions(GAME, stage.level, pace=Pace.LIVE, seasons=1, hints=False),
                seed=stage.seed,
                fixture=StageFixture(key=key),
            )

    async def count_try(self, pending: Pending) -> None:
        """One that is given up after a move is a failure too, and so earns a nudge."""
        outcome = pending.outcome
        table = await self.core.store.tables.get(outcome.table)
        stage = table and stage_of(table)
        users = [entry.user for entry in outcome.entries.values() if entry.own_moves]
        if table and table.match and stage and users:
            stars = stage.stars(table.match.view(None).season)
            await self.store.add_try(pending, users[0], stage.key, stars)
        else:
            await self.core.store.outcomes.consume(pending)
