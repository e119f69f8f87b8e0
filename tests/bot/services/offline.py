"""The table's services on a real database, with a clock that the test moves and no Discord."""

import itertools
from contextlib import asynccontextmanager
from types import SimpleNamespace

from bot.app import App
from bot.features.standings.feature import Standings
from bot.runtime.clock import Clock
from bot.store.database import Database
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
    """The real bot, with this object in place of its posts."""

    def __init__(self, database):
        self.database, self.clock, self.shown = database, ManualClock(), {}
        secrets = (f"secret {number}" for number in itertools.count())
        self.app = app = App(database, clock=self.clock, new_secret=lambda: next(secrets))
        self.tasks, self.store = app.tasks, app.store.tables
        self.tables, self.opening = app.tables, app.opening
        self.standings = app.features.get(Standings)
        app.tables.presenter = self

    def present(self, table, *, changed):
        self.shown[table.id] = table

    async def is_shown(self, table):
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
        await services.app.timeline.load_at_startup()
        services.app.timeline.connected()
        yield services
        await services.tasks.idle()
