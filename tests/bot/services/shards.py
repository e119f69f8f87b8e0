"""Two bots with a shard each, on one database and without Discord."""

from contextlib import asynccontextmanager

from bot.app import App
from bot.runtime.shards import Shards
from bot.store.database import Database
from bot.table import moves
from tests.bot.services.offline import ManualClock
from tests.tables import ANN

EVEN, ODD = 2 << 22, 3 << 22  # servers on shards 0 and 1


@asynccontextmanager
async def two_shards(folder):
    async with Database.open(folder / "a.db") as database:
        apps = [App(database, shards=Shards(n, n, 2), clock=ManualClock()) for n in (0, 1)]
        for app in apps:
            await app.timeline.load_at_startup()
        yield apps
        for app in apps:
            await app.stop()


async def finish(app, table):
    while table.to_act is not None:
        async with app.tables.change(table.id) as table:
            moves.play(table, ANN.id, "tend")
