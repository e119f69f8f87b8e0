"""How often a lot decides a title, and how many rematches a Swiss draw could have avoided.

    python -m tests.bot.features.tournaments.fairness

Players are equally strong, and each game's scores are drawn evenly from 0 to 30.
"""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

from bot.features.tournaments import progress, scoring
from bot.features.tournaments.model import Format
from tests.bot.features.tournaments.events import play_round, signed_up

HIGHEST_SCORE = 30


def played(count, size, seed, rounds=None):
    tournament, random = signed_up(count, Format.SWISS, size, str(seed)), Random(seed)
    tournament.length = rounds
    progress.start(tournament, 0)
    while tournament.open:
        play_round(tournament, random, HIGHEST_SCORE)
        progress.advance(tournament, tournament.due)
    return tournament


def won_by_lot(tournament):
    """Whether the same results, with other lots, put someone else first."""
    others = (tournament.model_copy(update={"secret": str(n), "champion": None}) for n in range(8))
    return any(scoring.standings(other)[0].player != tournament.champion for other in others)


def avoidable_rematches(tournament):
    """In each round, those beyond the fewest that any draw with fair byes would have had."""
    met, byes, avoidable = Counter(), Counter(), 0
    for heats in tournament.rounds:
        players = frozenset(player for heat in heats for player in heat.players)
        least = min(byes[player] for player in players)
        may_rest = {player for player in players if byes[player] == least}
        sizes = tuple(len(heat.players) for heat in heats)
        drawn = sum(met[pair] for heat in heats for pair in combinations(heat.players, 2))
        avoidable += drawn and drawn - _fewest_rematches(players, sizes, met, may_rest)
        met.update(pair for heat in heats for pair in permutations(heat.players, 2))
        byes.update(heat.players[0] for heat in heats if heat.bye)
    return avoidable


def _fewest_rematches(players, sizes, met, may_rest):
    @cache
    def fewest(waiting, seated):
        if not waiting:
            return 0
        if sizes[seated] == 1:
            return 0 if waiting <= may_rest else 10**6
        return min(
            sum(met[pair] for pair in combinations(group, 2))
            + fewest(waiting - set(group), seated + 1)
            for group in combinations(waiting, sizes[seated])
        )

    return fewest(players, 0)


if __name__ == "__main__":
    for size, counts in ((2, (4, 5, 6, 9, 10, 11, 12, 16)), (4, (4, 8, 12, 16))):
        for count in counts:
            lots = sum(won_by_lot(played(count, size, seed)) for seed in range(400))
            print(f"{count} players, tables of {size}: {lots / 400:.1%} of titles by lot")
    for count, size, rounds in (
        (6, 2, 5),
        (7, 2, 6),
        (8, 2, 7),
        (11, 2, 9),
        (12, 2, 10),
        (8, 4, 5),
        (11, 4, 5),
    ):
        extra = sum(avoidable_rematches(played(count, size, seed, rounds)) for seed in range(40))
        print(f"{count} players, tables of {size}, {rounds} rounds: {extra} avoidable in 40 events")
