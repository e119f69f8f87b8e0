"""CPU time and size of the pictures. Run `python -m tests.benchmarks.pictures [FOLDER]`.

The tables are all different, in seed, Turn and names, as a busy bot's are.
With a folder, it also saves the largest picture of each kind there.
"""

import random
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from string import ascii_lowercase

from bot.games.root_rivals.pictures.harvest import draw_harvest
from bot.games.root_rivals.pictures.table import draw_table
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.chart import draw_review
from bot.kit.text import Name
from engine.root_rivals import cards
from tests.bot.games.root_rivals.scenes import NAMES, ODD_NAMES, crowded, played

SEASONS = 30
TABLES = 1000


def table(seed):
    chance = random.Random(seed)
    people = cards.GARDENERS if seed % 10 >= 7 else 1
    names = [
        "".join(chance.choices(ascii_lowercase, k=chance.randint(4, 12))).title()
        for _ in range(people)
    ]
    view = played(seed, chance.randrange(cards.TURNS)).view(None)
    return partial(draw_table, view, [*map(Name, names), *NAMES[people:]])


def review(seed):
    chance = random.Random(seed)
    best = [chance.uniform(40, 60) for _ in range(cards.WEEKS)]
    mine = [score - chance.expovariate(0.5) for score in best]
    labels = [f"W{week + 1}" for week in range(cards.WEEKS)]
    return partial(draw_review, f"Season {seed}", labels, mine, best)


def measure(draw):
    start = time.process_time()
    picture = draw()
    return (time.process_time() - start) * 1000, picture


def main(folder=None):
    seasons = [
        (played(seed).view(None), [Name(f"{name} {seed}") for name in NAMES])
        for seed in range(SEASONS)
    ]
    kinds = {
        "table": [table(seed) for seed in range(TABLES)],
        "crowded": [partial(draw_table, crowded(turn), ODD_NAMES) for turn in range(cards.TURNS)],
        "harvest": [partial(draw_harvest, view, names) for view, names in seasons],
        "review": [review(seed) for seed in range(SEASONS)],
    }
    print("picture   count  first ms  mean ms  median ms  95% ms  most warm ms  median KB  most KB")
    for kind, draws in kinds.items():
        # The first pass rasterises sprites as a fresh bot does; the second finds them cached.
        times = [measure(draw)[0] for draw in draws]
        warm, sizes, largest = [], [], b""
        for milliseconds, picture in map(measure, draws):
            warm.append(milliseconds)
            sizes.append(len(picture) / 1000)
            largest = max(largest, picture, key=len)
        print(
            f"{kind:8} {len(times):6} {times[0]:9.1f} {statistics.mean(times):8.1f}"
            f" {statistics.median(times):10.1f}"
            f" {statistics.quantiles(times, n=20, method='inclusive')[-1]:7.1f} {max(warm):13.1f}"
            f" {statistics.median(sizes):10.0f} {max(sizes):8.0f}"
        )
        if folder:
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{kind}.{EXTENSION}").write_bytes(largest)


if __name__ == "__main__":
    main(*sys.argv[1:2])
