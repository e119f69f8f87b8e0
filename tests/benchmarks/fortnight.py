"""Twenty carers tend a Community Garden for two weeks: the posts that they cause, and the plant.

Run `python -m tests.benchmarks.fortnight`. Each day everyone cares, and the last of them grows the
plant, begins an Era if it can, and places the pile on random cells, heeding any warning.
"""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.features.community.screens.words import typed
from bot.runtime.clock import DAY
from engine.community.plant import ROOT, is_boxed_in
from tests.bot.features.community.gardens import garden_of
from tests.club import open_club

CARERS, DAYS, SEEDS = 20, 14, 3


async def place_the_pile(club, carer, random):
    """Returns how many warnings came."""
    warned = set()
    while True:
        garden = await garden_of(club.app, club.guild.id)
        placings = [
            (feature, cell)
            for feature in garden.placeable(carer.id)
            for cell in garden.cells_for(feature, carer.id) or [ROOT]
            if (feature, cell) not in warned
        ]
        if not placings:
            return len(warned)
        feature, cell = random.choice(placings)
        answer = await carer.slash("community place", feature=feature.value, cell=typed(cell))
        if answer.presses("plant-box"):
            warned.add((feature, cell))


async def fortnight(folder, seed):
    async with open_club(Path(folder), seed) as club:
        carers, random, warnings = [club.join(f"P{n}") for n in range(CARERS)], Random(seed), 0
        for day in range(DAYS):
            for carer in carers:
                await carer.slash("community care")
            await carer.slash("community grow")
            for voter in carers[:7] if day % 4 == 3 else ():
                panel = await voter.slash("community era")
                if voter is carers[6] and panel.presses("plant-begin"):
                    await voter.press(panel, *panel.presses("plant-begin"))
            warnings += await place_the_pile(club, carer, random)
            await club.wait(DAY)
        garden, posts = await garden_of(club.app, club.guild.id), club.posts()
        [(actions,)] = club.sql("SELECT count(*) FROM community_deeds")
        print(
            f"{club.calls('POST', '/messages')} posts, {sum(bool(p.alt_texts) for p in posts)}"
            f" with a picture, for {actions} actions."
            f" Era {garden.era}, {len(garden.plant)} features, {garden.pile.total()} in the pile,"
            f" {warnings} warnings, boxed in: {is_boxed_in(garden.plant)}"
        )


if __name__ == "__main__":
    for seed in range(SEEDS):
        with TemporaryDirectory() as folder:
            asyncio.run(fortnight(folder, seed))
