"""How often a master finishes ahead of a normal rival: each game's `Rules.master_ahead`.

    python -m tests.benchmarks.ratings [GAME ...]

One master sits among normal rivals, with the personalities and decks that a table gives them.
"""

import sys
from statistics import fmean

from engine.catalog import RULES
from engine.game import Level
from tests.benchmarks.seasons import margin, turns

# By game: how many Seasons to play at each number of seats.
TABLES = {
    "root-rivals": {4: 400},
    "garden-glory": {4: 160},
    "treasure": {2: 1500, 3: 1000, 4: 1000},
    "bonsai": {2: 400},
}


def ahead(rules, size, number):
    """The share of its opponents that the master beats in one Season. A tie is a half."""
    match = rules.match.start(f"ratings {size} {number}", [True] * size, {})
    master = number % size
    levels = [Level.MASTER if chair == master else Level.NORMAL for chair in range(size)]
    for _ in turns(match, [rules.players[level] for level in levels]):
        pass
    places = [result.place for result in match.results()]
    own = places.pop(master)
    return fmean((own < other) + (own == other) / 2 for other in places)


if __name__ == "__main__":
    for game in sys.argv[1:] or TABLES:
        for size, seasons in TABLES[game].items():
            shares = [ahead(RULES[game], size, number) for number in range(seasons)]
            print(f"{game}, {size} seats: {fmean(shares):.1%} ± {margin(shares):.1%} of {seasons}")
