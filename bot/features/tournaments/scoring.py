"""Places, points and tie-breaks. None of them looks at who sat where."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.features.tournaments.model import Finish, Format, Heat, Tournament, Turnout
from bot.table.model import Table

WIN = 12  # Shared among one, two or three opponents, and halved for a tie, it stays whole.


class Row(NamedTuple):
    player: int
    points: int
    opposition: int  # the points of everyone they have met


def turnout_at(table: Table, user: int | None, *, awaited: bool = False) -> Turnout:
    """With `awaited`, the Turn under way counts as missed. One whose Turn never came has played."""
    if user is None or user not in table.people:
        return Turnout.ABSENT
    chair = table.chair_for(user)
    tally = table.tally_of(chair)
    if not tally.own_moves:
        missed = tally.stand_in_moves or (awaited and chair == table.to_act)
        return Turnout.ABSENT if missed or table.seats[chair].away else Turnout.PLAYED
    return Turnout.PLAYED if tally.own_moves >= tally.stand_in_moves else Turnout.PARTLY


def settle(
    tournament: Tournament, heat: Heat, turnout: Mapping[int, Turnout], scores: Mapping[int, int]
) -> None:
    """Place a heat's players. Without `scores`, those with the same turnout have tied."""
    came = {
        player: Turnout.ABSENT if tournament.entrants[player].withdrawn else turnout[player]
        for player in heat.players
    }
    merit = {player: (came[player], scores.get(player, 0)) for player in heat.players}
    places = places_through(tournament, heat)
    earlier = points(tournament) if places else Counter()
    order = sorted(
        heat.players, key=lambda p: (merit[p], earlier[p], tournament.lot(p, "tie")), reverse=True
    )

    def earned(player: int) -> int:
        others = [merit[other] for other in order if other != player]
        halves = sum(2 * (merit[player] > other) + (merit[player] == other) for other in others)
        return WIN * halves // (2 * len(others)) if others else WIN

    heat.finishes = [
        Finish(p, came[p], scores.get(p), earned(p), place < places)
        if came[p]
        else Finish(p, came[p], None, 0, through=False)
        for place, p in enumerate(order)
    ]


def places_through(tournament: Tournament, heat: Heat) -> int:
    """A knockout table sends on its winner, or its best two if they all fit at the final."""
    if tournament.format is Format.SWISS:
        return 0
    tables = len(tournament.heats)
    return 2 if 1 < tables <= tournament.size // 2 and len(heat.players) > 2 else 1


def finishes(tournament: Tournament) -> Iterator[tuple[Heat, Finish]]:
    for heats in tournament.rounds:
        yield from ((heat, finish) for heat in heats for finish in heat.finishes or ())


def points(tournament: Tournament) -> Counter[int]:
    total: Counter[int] = Counter()
    for _, finish in finishes(tournament):
        total[finish.player] += finish.points
    return total


def standings(tournament: Tournament) -> list[Row]:
    """By points, then by opponents' points, then by lot. Those who have withdrawn come last."""
    total, opposition = points(tournament), Counter[int]()
    for heat, finish in finishes(tournament):
        opposition[finish.player] += sum(total[p] for p in heat.players if p != finish.player)

    def merit(row: Row) -> tuple[bool, int, int, str]:
        playing = not tournament.entrants[row.player].withdrawn
        return playing, row.points, row.opposition, tournament.lot(row.player, "standings")

    rows = (Row(p, total[p], opposition[p]) for p in range(len(tournament.entrants)))
    return sorted(rows, key=merit, reverse=True)
