"""Drawing a round: who meets whom, who has a bye, and who moves first."""

import math
from collections import Counter
from itertools import islice, permutations

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Format, Heat, Tournament

DUEL = 2


def field(tournament: Tournament) -> list[int]:
    """Who is still in, in the order in which they are paired."""
    if not tournament.rounds:
        players = sorted(range(len(tournament.entrants)), key=lambda p: tournament.lot(p, "draw"))
    elif tournament.format is Format.SWISS:
        players = [row.player for row in scoring.standings(tournament)]
    else:
        players = [f.player for heat in tournament.heats for f in heat.finishes or () if f.through]
    return [player for player in players if not tournament.entrants[player].withdrawn]


def draw(tournament: Tournament) -> list[Heat]:
    """The next round, for a field of two or more."""
    past = [heat for heats in tournament.rounds for heat in heats]
    players = field(tournament)
    had_byes = Counter(heat.players[0] for heat in past if heat.bye)
    lowest_first = players[::-1]
    byes = sorted(lowest_first, key=had_byes.__getitem__)[: _byes(tournament, len(players))]
    seated = [player for player in players if player not in byes]
    sizes = _table_sizes(len(seated), tournament.size)
    if tournament.format is Format.SWISS:
        met = Counter(pair for heat in past for pair in permutations(heat.players, 2))
        groups = _avoiding_repeats(seated, sizes, met)
    else:
        queue = iter(seated)
        groups = [list(islice(queue, size)) for size in sizes]
    firsts = Counter(heat.players[0] for heat in past if not heat.bye)
    for group in groups:
        group.sort(key=lambda player: (firsts[player], tournament.lot(player, "seat")))
    return [Heat(players=group) for group in (*groups, *([player] for player in byes))]


def usual_length(players: int) -> int:
    """Enough Swiss rounds for one player to stand out."""
    return max(2, math.ceil(math.log2(players)))


def _byes(tournament: Tournament, players: int) -> int:
    """Only duels need any. A knockout gives them all at once, to leave a power of two."""
    if tournament.size != DUEL:
        return 0
    if tournament.format is Format.SWISS:
        return players % 2
    return (1 << (players - 1).bit_length()) - players


def _table_sizes(players: int, most: int) -> list[int]:
    tables = math.ceil(players / most)
    return [players // tables + (number < players % tables) for number in range(tables)]


def _avoiding_repeats(
    ranked: list[int], sizes: list[int], met: Counter[tuple[int, int]]
) -> list[list[int]]:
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
