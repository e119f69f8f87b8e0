"""A plant of 5,000 features: the CPU time of its actions and pictures, and their sizes.

Run `python -m tests.benchmarks.community [FOLDER]`. With a folder, it saves the pictures there.
"""

import asyncio
import statistics
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import App
from bot.features.community.feature import CommunityGarden
from bot.features.community.model import PRUNE, REMOVE_BUG, Action, ActionKind
from bot.features.community.pictures import scene
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.timelapse import draw_timelapse
from bot.features.community.pictures.window import Window
from bot.features.community.screens import chooser, panels
from bot.store.database import Database
from bot.table.model import Person
from engine.community.garden import ERA_QUORUM
from engine.community.plant import PLACEABLE, Feature, cells_of
from tests.bot.features.community.gardens import parts_within_limits, plant_in, view_of
from tests.engine.community.plants import grown

FEATURES = 5000
TIMES = 20
GUILD = 1


def row(name, times, note=""):
    print(f"{name:14} {statistics.median(times):9.0f} {max(times):10.0f}  {note}")


async def actions(garden, folder):
    """Each from the lock to the commit: reading, the rules, gravity and writing."""
    leaves = iter(garden.cells_for(Feature.LEAF))
    bugs, branches = (iter(cells_of(garden.plant, f)) for f in (Feature.BUG, Feature.BRANCH))
    deeds = {
        ActionKind.PLACE: lambda: Action.at(Feature.LEAF, next(leaves)),
        ActionKind.PRUNE: lambda: Action.at(PRUNE, next(branches)),
        ActionKind.REMOVE_BUG: lambda: Action.at(REMOVE_BUG, next(bugs)),
    }
    async with Database.open(Path(folder, "plant.db")) as database:
        app = App(database)
        await plant_in(app, GUILD, 1, garden)
        service = app.features.get(CommunityGarden).service
        for kind in ActionKind:
            times = []
            for user in range(1, TIMES + 1):
                stored = await service.store.load(GUILD)
                service.today = partial(int, 2 * stored.serial)  # so that no daily limit applies
                stored.garden.pile[Feature.BUG], stored.garden.agreed = 0, [*range(-ERA_QUORUM, 0)]
                await service.store.save(stored)
                action = deeds[kind]() if kind in deeds else Action(kind)
                start = time.process_time()
                await service.act(GUILD, Person(user, "Ann"), action)
                times.append((time.process_time() - start) * 1000)
            row(kind, times)


def measure(work, count):
    """The first time is with no sprite cached."""
    scene.sprite.cache_clear()
    times = []
    for _ in range(count):
        start = time.process_time()
        result = work()
        times.append((time.process_time() - start) * 1000)
    return times, result


def main(folder=None):
    garden, growth = grown(FEATURES)
    garden.points, garden.bags = 10**6, 10**3
    garden.pile = Counter(dict.fromkeys(set(PLACEABLE) - {Feature.BUG}, TIMES))
    print("               median ms  slowest ms")
    with TemporaryDirectory() as scratch:
        asyncio.run(actions(garden, scratch))

    view, close = view_of(garden), panels.window_on(garden, (3, 40), pictured=True)

    def choice():
        return chooser.Choice.near(view, "leaf", view.cells_for("leaf"), None)

    for name, build in {
        "show's text": lambda: panels.overview(view, close, None),
        "chooser's text": lambda: chooser.chooser(view, choice(), None),
    }.items():
        times, screen = measure(build, TIMES)
        row(name, times, f"{len(parts_within_limits(screen))} components")

    for name, draw, count in (
        ("whole.jpg", partial(draw_portrait, garden.plant, Window.whole(garden.plant)), TIMES),
        ("close-up.jpg", partial(draw_portrait, garden.plant, close), TIMES),
        (
            "chooser.jpg",
            partial(draw_portrait, garden.plant, choice().window, choice().marks),
            TIMES,
        ),
        ("timelapse.gif", partial(draw_timelapse, growth), 3),
    ):
        times, picture = measure(draw, count)
        row(name, times, f"{len(picture) / 1000:.0f} KB")
        if folder:
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(picture)


if __name__ == "__main__":
    main(*sys.argv[1:2])
