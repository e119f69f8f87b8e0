"""Make data/root_rivals/master_tables.json.gz, the tables that the master level uses.

Run `python -m engine.root_rivals.rivals.make_tables` after changing a rule.

The deck odds and the rivals' gains are counted in simulated Seasons. The prospects are then
solved backwards from Harvest Day, by the same search that reads them in play.
"""

import gzip
from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random
from typing import Final, TypeAlias

from data.root_rivals import master_tables
from data.root_rivals.master_tables import Counts, MasterTables, Prospect
from engine.randomness import deal_pick
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import draws, forecast, prospects, quick
from engine.root_rivals.rivals.draws import InDeck, Pile
from engine.root_rivals.rivals.outlook import harvest, outcomes
from engine.root_rivals.rivals.search import Position, Search
from engine.root_rivals.season import Season, turn_pick

Table: TypeAlias = dict[str, list[Prospect]]

SEASONS: Final = 8000
WORKBENCH_SEASONS: Final = 2000
# The shipped tables come from this seed. Another would change master's moves.
_SEED: Final = "lore"
# A situation seen less often than this is dropped, and the forecast uses a broader one.
_MIN_COUNT: Final = 150
# Mixed, so that the tables are not tuned to one kind of rival.
_PLAYERS: Final = [
    *[(quick.greedy, None)] * 4,
    *[(quick.normal, None)] * 4,
    *[(quick.normal, personality) for personality in Personality],
]


def observe(seasons: int, *, workbench: bool) -> Counts:
    """Play Seasons, and count the `in_deck` and `gains` tables."""
    in_deck: dict[int, Counter[Card]] = defaultdict(Counter)
    unseen: dict[int, Counter[Card]] = defaultdict(Counter)
    gains: dict[str, Counter[int]] = defaultdict(Counter)
    for number in range(seasons):
        seed = f"{_SEED} {number}"
        rng = Random(seed)
        players = [_PLAYERS[int(rng.random() * len(_PLAYERS))] for _ in range(cards.GARDENERS)]
        season, outlooks = Season.deal(deal_pick(seed), workbench=workbench), []
        while (me := season.to_act) is not None:
            view, week = season.view(me), season.week
            in_deck[week].update(season.deck)
            unseen[week].update(Counter(cards.COPIES) - Counter(view.hand + view.discards))
            garden = view.gardens[me]
            situations = forecast.situations(garden, cards.WEEKS + 1 - week)
            outlooks.append((me, harvest(garden, week), situations))
            strategy, personality = players[me]
            move = strategy(view, personality, f"{seed} {season.turn}")
            season.play(move, turn_pick(seed, season.turn))
        for gardener, expected, situations in outlooks:
            for situation in situations:
                gains[situation][season.scores[gardener] - expected] += 1
    odds = {
        week: {card: round(in_deck[week][card] / count, 3) for card, count in counts.items()}
        for week, counts in unseen.items()
    }
    common = {
        key: dict(sorted(seen.items())) for key, seen in gains.items() if seen.total() >= _MIN_COUNT
    }
    return Counts(in_deck=odds, gains=dict(sorted(common.items())))


def reachable(last_week: int = cards.WEEKS - 1) -> dict[int, list[Garden]]:
    """By Week, one garden of each sketch that the opening deck's cards can make."""
    gardens = {1: [Garden()]}
    for week in range(2, last_week + 1):
        grown = (
            after.grown()
            for garden in gardens[week - 1]
            for card in (None, *draws.KINDS)
            for after in outcomes(garden, card)
        )
        gardens[week] = list({prospects.sketch(garden, week): garden for garden in grown}.values())
    return gardens


def drawing(in_deck: Mapping[int, InDeck]) -> dict[int, Pile]:
    """By Week, what is drawn from when nobody has crafted."""
    return {week: Pile(cards.COPIES, odds) for week, odds in in_deck.items()}


def gains_by_hand(
    garden: Garden, week: int, table: Table, piles: Mapping[int, Pile]
) -> list[float]:
    """The points still to gain with each of `prospects.HANDS`. `table` holds the later Weeks."""
    # With every chance of winning at zero, the search plays for points alone.
    search = Search(horizon=week, table=table, piles=piles, chances=[0] * (forecast.TOP_SCORE + 1))
    position = Position(garden, week, harvest(garden, week))
    return [search.keep(position, kept)[1] - position.harvest for kept in prospects.HANDS]


def row(worths: tuple[int, ...], gains: list[float]) -> Prospect:
    """A row of the table, from the points to gain with each of `prospects.HANDS`."""
    tenths = [round(10 * gain) for gain in gains]
    return Prospect(worths, min(tenths), bytes(each - min(tenths) for each in tenths))


def solve(in_deck: Mapping[int, InDeck]) -> Table:
    """The `prospects` table, for Weeks 2 to 7. The search works the last Week out itself."""
    table: Table = {}
    gardens, piles = reachable(), drawing(in_deck)
    for week in range(cards.WEEKS - 1, 1, -1):
        print(f"Week {week}: {len(gardens[week])} gardens")
        for garden in gardens[week]:
            shape, worths = prospects.sketch(garden, week)
            gains = gains_by_hand(garden, week, table, piles)
            table.setdefault(shape, []).append(row(worths, gains))
    return dict(sorted(table.items()))


def main() -> None:
    printed = observe(SEASONS, workbench=False)
    made = MasterTables(
        in_deck=printed.in_deck,
        gains=printed.gains,
        workbench=observe(WORKBENCH_SEASONS, workbench=True),
        prospects=solve(printed.in_deck),
    )
    master_tables.PATH.write_bytes(gzip.compress(made.model_dump_json().encode(), mtime=0))


if __name__ == "__main__":
    main()
