"""From a night's places to the league's table."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Format, Tournament

POINTS = (25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)  # Any lower place earns the last.


class NightPlace(NamedTuple):
    night: int
    user: int
    name: str
    place: int

    @property
    def points(self) -> int:
        return POINTS[min(self.place, len(POINTS)) - 1]


class LeagueRow(NamedTuple):
    user: int
    name: str
    points: int
    nights: list[NightPlace]


def places(tournament: Tournament, night: int) -> list[NightPlace]:
    """Of everyone who made a move. In a knockout, those who went out alike share a place."""
    merit: dict[int, tuple[int, ...]]
    if tournament.format is Format.SWISS:
        merit = {each.player: (-rank,) for rank, each in enumerate(scoring.standings(tournament))}
    else:
        merit = {
            finish.player: (number, finish.player == tournament.champion, -rank)
            for number, heats in enumerate(tournament.rounds)
            for heat in heats
            for rank, finish in enumerate(heat.finishes or ())
        }
    played = sorted(scoring.have_played(tournament))
    return [
        NightPlace(night, user, entrant.name, 1 + sum(merit[p] > merit[player] for p in played))
        for player in played
        if (user := (entrant := tournament.entrants[player]).user)
    ]


def table(results: Iterable[NightPlace], counted: int) -> list[LeagueRow]:
    """The best first. A tie goes to better places, and then to the better latest night."""
    by_user = defaultdict(list)
    for result in sorted(results):
        by_user[result.user].append(result)
    rows = [
        LeagueRow(user, own[-1].name, sum(sorted(r.points for r in own)[-counted:]), own)
        for user, own in by_user.items()
    ]
    return sorted(rows, key=_merit, reverse=True)


def _merit(row: LeagueRow) -> tuple[object, ...]:
    best_first = sorted((-result.place for result in row.nights), reverse=True)
    return row.points, best_first, [(each.night, -each.place) for each in reversed(row.nights)]
