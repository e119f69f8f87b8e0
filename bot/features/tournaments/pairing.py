"""Drawing a round: who meets whom, who has a bye, and who moves first."""

import math
from collections import Counter
from functools import cache
from itertools import combinations, islice, permutations
from typing import TypeAlias

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Format, Heat, Tournament

DUEL = 2
# Up to this many players, every draw is tried. With more duellists and at most ten rounds, one
# swap always removes a rematch. With more at larger tables, trying every draw takes too long.
MOST_DUELLISTS_SEARCHED, MOST_OTHERS_SEARCHED = 18, 12

Meetings: TypeAlias = Counter[tuple[int, int]]  # how often each pair has met, in both orders


def still_in(tournament: Tournament) -> list[int]:
    """The players who are still in, in the order in which they are paired."""
    if not tournament.rounds:
        players = sorted(range(len(tournament.entrants)), key=lambda p: tournament.lot(p, "draw"))
    elif tournament.format is Format.SWISS:
        players = [standing.player for standing in scoring.standings(tournament)]
    else:
        players = [player for heat in tournament.heats for player in tournament.going_on(heat)]
    return [player for player in players if not tournament.entrants[player].withdrawn]


def draw(tournament: Tournament) -> list[Heat]:
    """The next round, for two players or more."""
    past = [heat for heats in tournament.rounds for heat in heats]
    players = still_in(tournament)
    if tournament.format is Format.SWISS:
        groups, byes = _swiss_draw(players, tournament.size, past)
    else:
        groups, byes = _knockout_draw(players, tournament.size, past)
    firsts = Counter(heat.players[0] for heat in past if not heat.bye)
    for group in groups:
        group.sort(key=lambda player: (firsts[player], tournament.lot(player, "seat")))
    return [Heat(players=group) for group in (*groups, *([player] for player in byes))]


def usual_length(players: int) -> int:
    """Enough Swiss rounds for one player to stand out."""
    return max(2, math.ceil(math.log2(players)))


def _knockout_draw(
    players: list[int], size: int, past: list[Heat]
) -> tuple[list[list[int]], list[int]]:
    """Its tables and byes. Only duels need byes: as many as leave a power of two."""
    count = (1 << (len(players) - 1).bit_length()) - len(players) if size == DUEL else 0
    had_byes = Counter(heat.players[0] for heat in past if heat.bye)
    lowest_first = players[::-1]
    byes = sorted(lowest_first, key=had_byes.__getitem__)[:count]
    queue = (player for player in players if player not in byes)
    return [list(islice(queue, seats)) for seats in _table_sizes(len(players) - count, size)], byes


def _swiss_draw(
    ranked: list[int], size: int, past: list[Heat]
) -> tuple[list[list[int]], list[int]]:
    """Its tables, and the bye that an odd number of duellists needs."""
    met = Counter(pair for heat in past for pair in permutations(heat.players, 2))
    if size != DUEL or len(ranked) % 2 == 0:
        return _swiss_tables(ranked, size, met), []
    had_byes = Counter(heat.players[0] for heat in past if heat.bye)
    # A latecomer is last in the standings, but should play rather than be given points.
    had_byes.update(set(ranked) - {player for heat in past for player in heat.players})
    fewest = min(had_byes[player] for player in ranked)
    draws = []
    for bye in (player for player in reversed(ranked) if had_byes[player] == fewest):
        groups = _swiss_tables([player for player in ranked if player != bye], size, met)
        draws.append((groups, [bye]))
        if not _rematches(groups, met):
            break
    return min(draws, key=lambda draw: _rematches(draw[0], met))


def _swiss_tables(ranked: list[int], size: int, met: Meetings) -> list[list[int]]:
    sizes = _table_sizes(len(ranked), size)
    if len(ranked) <= (MOST_DUELLISTS_SEARCHED if size == DUEL else MOST_OTHERS_SEARCHED):
        return _with_fewest_rematches(ranked, sizes, met)
    return _avoiding_repeats(ranked, sizes, met)


def _rematches(groups: list[list[int]], met: Meetings) -> int:
    return sum(met[pair] for group in groups for pair in combinations(group, 2))


def _with_fewest_rematches(ranked: list[int], sizes: list[int], met: Meetings) -> list[list[int]]:
    """Among equally good draws, the one that seats the leaders with those nearest to them."""

    @cache
    def best(waiting: tuple[int, ...], sizes: tuple[int, ...]) -> tuple[int, list[list[int]]]:
        if not waiting:
            return 0, []
        draws = []
        for size in dict.fromkeys(sizes):
            at = sizes.index(size)
            for others in combinations(waiting[1:], size - 1):
                group = [waiting[0], *others]
                rest = tuple(player for player in waiting if player not in group)
                rematches, groups = best(rest, sizes[:at] + sizes[at + 1 :])
                draws.append((rematches + _rematches([group], met), [group, *groups]))
                if draws[-1][0] == 0:
                    return draws[-1]
        return min(draws, key=lambda draw: draw[0])

    return best(tuple(ranked), tuple(sizes))[1]


def _table_sizes(players: int, most: int) -> list[int]:
    tables = math.ceil(players / most)
    return [players // tables + (number < players % tables) for number in range(tables)]


def _avoiding_repeats(ranked: list[int], sizes: list[int], met: Meetings) -> list[list[int]]:
    """Fill each table from the top with strangers, then swap away the repeats that are left."""

    def repeats(player: int, group: list[int], without: int | None = None) -> int:
        return sum(met[player, other] for other in group if other != without)

    waiting, groups = list(ranked), []
    for size in sizes:
        group: list[int] = []
        while len(group) < size:
            group.append(min(waiting, key=lambda player: repeats(player, group)))
            waiting.remove(group[-1])
        groups.append(group)

    home = {player: group for group in groups for player in group}
    for rank, one in enumerate(ranked):
        if not repeats(one, here := home[one]):
            continue
        for _, other in sorted(enumerate(ranked), key=lambda each: abs(each[0] - rank)):
            there = home[other]
            after = repeats(one, there, other) + repeats(other, here, one)
            if there is not here and after < repeats(one, here) + repeats(other, there):
                here[here.index(one)], there[there.index(other)] = other, one
                home[one], home[other] = there, here
                break
    return groups
