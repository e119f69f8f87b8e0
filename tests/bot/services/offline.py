"""The table's services on a real database, with a clock that the test moves and no Discord."""

import itertools
from contextlib import asynccontextmanager
from types import SimpleNamespace

from bot.features.standings.service import StandingsService
from bot.features.standings.store import StandingStore
from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.services.opening import OpeningService
from bot.services.remarks import Remarks
from bot.services.rivals import Rivals
from bot.services.tables import TableService
from bot.store.choices import SettingsStore
from bot.store.database import Database
from bot.store.outcomes import OutcomeStore
from bot.store.tables import TableStore
from bot.table import moves, seating
from bot.table.model import Phase, Venue
from bot.table.opening import RequestedOptions
from engine.catalog import RULES
from engine.game import Level
from tests.tables import ANN


class ManualClock(Clock):
    def __init__(self):
        super().__init__()
        self.moment, self.alarms = 1_800_000_000, {}

    def now(self):
        return self.moment

    def jump(self, seconds):
        """Set the clock. Like real ones, alarms still ring after as long as they had left."""
        self.moment += seconds
        self.alarms.update({ring: at + seconds for ring, at in self.alarms.items()})
        for watcher in self._watchers:
            watcher(self.moment - seconds, self.moment)

    def call_at(self, moment, callback):
        self.alarms[callback] = moment
        return SimpleNamespace(cancel=lambda: self.alarms.pop(callback, None))


class Offline:
    """It is also the services' Presenter and Connection."""

    def __init__(self, database):
        self.database, self.clock, self.shown = database, ManualClock(), {}
        self.tasks, self.store = Tasks(self.clock), TableStore(database)
        self.standings = StandingsService(
            store=StandingStore(database),
            outcomes=OutcomeStore(database),
            clock=self.clock,
            tasks=self.tasks,
        )
        self.tables = TableService(
            store=self.store,
            rivals=Rivals(Workers()),
            remarks=Remarks(StandingStore(database)),
            presenter=self,
            connection=self,
            clock=self.clock,
            tasks=self.tasks,
            on_outcome=self.standings.catch_up_soon,
        )
        secrets = (f"secret {number}" for number in itertools.count())
        self.opening = OpeningService(
            tables=self.tables,
            store=self.store,
            settings=SettingsStore(database),
            clock=self.clock,
            new_secret=lambda: next(secrets),
        )

    def present(self, table, *, changed):
        self.shown[table.id] = table

    async def is_shown(self, table):
        return True

    def hears(self, guild):
        return True

    async def wait(self, seconds):
        alarms, until = self.clock.alarms, self.clock.moment + seconds
        while alarms and alarms[ring := min(alarms, key=alarms.get)] <= until:
            self.clock.moment = alarms.pop(ring)
            ring()
            await self.tasks.idle()
        self.clock.moment = until

    async def move(self, table):
        """Whoever is to act makes their first legal move."""
        user = self.shown[table.id].user_to_act
        async with self.tables.change(table.id) as table:
            moves.play(table, user, table.match.legal_moves(table.to_act)[0])
        return table

    async def play_match(self, game, channel, seasons):
        """Ann plays as `normal` would, against rivals. Yields the table at each new turn number."""
        table = await self.opening.sow(
            Venue(guild=1, channel=channel), ANN, RequestedOptions(game=game)
        )
        yield table
        choose = RULES[game].players[Level.NORMAL]
        while table.phase is Phase.PLAYING or table.season < seasons:
            turn = table.turn
            async with self.tables.change(table.id) as table:
                if table.phase is Phase.PLAYING:
                    view = table.match.view(table.to_act)
                    moves.play(table, ANN.id, choose(view, str(table.turn)))
                else:
                    for chair in table.empty_chairs:
                        if table.seats[chair].user:
                            seating.sit(table, ANN)
                    while table.empty_chairs:
                        seating.seat_rival(table, ANN.id, table.empty_chairs[0])
                    seating.start_season(table)
            await self.tasks.idle()
            if table.turn != turn:
                yield table

    async def finish_season(self, table):
        while table.to_act is not None:
            table = await self.move(table)
        return table


@asynccontextmanager
async def offline(folder):
    async with Database.open(folder / "offline.db") as database:
        services = Offline(database)
        await services.tables.resume()
        yield services
        await services.tasks.idle()
