"""Places, points and tie-breaks. None of them looks at who sat where."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from bot.features.tournaments.model import (
    Finish,
    Format,
    Heat,
    HeatResult,
    TieBreak,
    Tournament,
    Turnout,
)
from bot.table.model import Table

WIN = 12  # Shared among one, two or three opponents, and halved for a tie, it stays whole.
# Turnout counts before any score, so that a stand-in cannot beat someone who played.
WORST_FIRST = (Turnout.ABSENT, Turnout.NO_TURN, Turnout.PARTLY, Turnout.PLAYED)

# Given a player and everyone who is level with them so far, a value of which more is better.
Measure: TypeAlias = Callable[[int, Collection[int]], Any]


class Placing(NamedTuple):
    player: int
    tie_break: TieBreak | None  # if one put them ahead of the next player


class SwissStanding(NamedTuple):
    player: int
    points: int
    opposition: int  # the points of everyone they have met
    tie_break: TieBreak | None


def turnout_at(table: Table, user: int | None, *, awaited: bool = False) -> Turnout:
    """With `awaited`, the Turn under way counts as missed."""
    if user is None or user not in table.people:
        return Turnout.ABSENT
    chair = table.chair_for(user)
    tally = table.tally_of(chair)
    if not tally.own_moves:
        missed = tally.stand_in_moves or (awaited and chair == table.to_act)
        return Turnout.ABSENT if missed or table.seats[chair].away else Turnout.NO_TURN
    return Turnout.PLAYED if tally.own_moves >= tally.stand_in_moves else Turnout.PARTLY


def take_result(tournament: Tournament, heat: Heat, table: str, result: HeatResult) -> None:
    """Settle the heat, unless it has a Season to come. Then it is owed another table."""
    if table not in heat.earlier:
        results = [*heat.earlier.values(), result]
        played_by_people = result.scores and heat.turnout is None
        if not played_by_people or len(results) == tournament.seasons:
            heat.table = table or heat.table
            settle(
                tournament, heat, *combined(results), seasons_won(results) if heat.earlier else {}
            )
            return
        heat.earlier[table] = result
    if heat.table == table:
        heat.table, heat.wait_until = "", None


def combined(results: Sequence[HeatResult]) -> HeatResult:
    """Each player's total score, and their worst turnout at a table where they had a Turn."""
    turnout, scores = {}, Counter[int]()
    for player in results[0].turnout:
        known = {result.turnout[player] for result in results} - {Turnout.NO_TURN}
        turnout[player] = min(known, key=WORST_FIRST.index, default=Turnout.NO_TURN)
    for result in results:
        scores.update(result.scores)
    return HeatResult(turnout, scores)


def seasons_won(results: Sequence[HeatResult]) -> dict[int, int]:
    """They count before totals, which reward one lucky Season more than good play."""
    won = dict.fromkeys(results[0].turnout, 0)
    for turnout, scores in results:
        merit = {p: (WORST_FIRST.index(turnout[p]), score) for p, score in scores.items()}
        for player in merit:
            won[player] += merit[player] == max(merit.values())
    return won


def settle(
    tournament: Tournament,
    heat: Heat,
    turnout: Mapping[int, Turnout],
    scores: Mapping[int, int],
    wins: Mapping[int, int] | None = None,
) -> None:
    """Place a heat's players. Without `scores`, those with the same turnout have tied."""
    came = {
        player: Turnout.ABSENT if tournament.entrants[player].withdrawn else turnout[player]
        for player in heat.players
    }
    wins = wins or {}
    merit = {p: (WORST_FIRST.index(came[p]), wins.get(p, 0), scores.get(p, 0)) for p in came}
    places = places_through(tournament, heat)
    earlier = points(tournament) if places else Counter()
    margin = _margins(tournament) if places else Counter()
    order = _ranked(
        heat.players,
        (None, lambda player, _: merit[player]),
        (TieBreak.EARLIER_PLACES, lambda player, _: earlier[player]),
        (TieBreak.GAME_SCORES, lambda player, _: margin[player]),
        (TieBreak.LOT, lambda player, _: tournament.lot(player, "tie")),
    )

    def earned(player: int) -> int:
        others = [merit[other] for other in heat.players if other != player]
        halves = sum(2 * (merit[player] > other) + (merit[player] == other) for other in others)
        return WIN * halves // (2 * len(others)) if others else WIN

    heat.finishes = [
        Finish(p, came[p], None, 0, through=False)
        if came[p] is Turnout.ABSENT
        else Finish(p, came[p], scores.get(p), earned(p), place < places, wins.get(p))
        for place, (p, _) in enumerate(order)
    ]
    if places and heat.finishes[places - 1].through:
        heat.tie_break = order[places - 1].tie_break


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


def have_played(tournament: Tournament) -> set[int]:
    """The players who have made a move of their own."""
    moved = (Turnout.PARTLY, Turnout.PLAYED)
    return {f.player for heat, f in finishes(tournament) if heat.begun and f.turnout in moved}


def standings(tournament: Tournament) -> list[SwissStanding]:
    """The champion comes first, and those who have withdrawn come last."""
    total, margin, opposition = points(tournament), _margins(tournament), Counter[int]()
    lead: defaultdict[int, Counter[int]] = defaultdict(Counter)  # wins less losses, by opponent
    for heat, own in finishes(tournament):
        for other in heat.finishes or ():
            if other.player != own.player:
                opposition[own.player] += total[other.player]
                won, lost = own.points > other.points, own.points < other.points
                lead[own.player][other.player] += won - lost

    def merit(player: int, _: Collection[int]) -> tuple[bool, bool, int]:
        still_in = not tournament.entrants[player].withdrawn
        return player == tournament.champion, still_in, total[player]

    def head_to_head(player: int, level: Collection[int]) -> int:
        return sum(wins for other, wins in lead[player].items() if other in level)

    order = _ranked(
        range(len(tournament.entrants)),
        (None, merit),
        (TieBreak.HEAD_TO_HEAD, head_to_head),
        (TieBreak.OPPONENTS, lambda player, _: opposition[player]),
        (TieBreak.GAME_SCORES, lambda player, _: margin[player]),
        (TieBreak.LOT, lambda player, _: tournament.lot(player, "standings")),
    )
    return [SwissStanding(p, total[p], opposition[p], tie_break) for p, tie_break in order]


def _margins(tournament: Tournament) -> Counter[int]:
    """By how much each has outscored their tables' other players, on average, over all games.

    It is multiplied by WIN, to stay whole.
    """
    total: Counter[int] = Counter()
    for heat, own in finishes(tournament):
        others = [f.score for f in heat.finishes or () if f is not own and f.score is not None]
        if own.score is not None and others:
            total[own.player] += WIN * own.score - WIN * sum(others) // len(others)
    return total


def _ranked(players: Sequence[int], *measures: tuple[TieBreak | None, Measure]) -> list[Placing]:
    """The best first. Those whom a measure leaves level are ranked again, among themselves."""
    for tie_break, measure in measures if len(players) > 1 else ():
        values = {player: measure(player, players) for player in players}
        best_first = sorted(players, key=values.__getitem__, reverse=True)
        groups = [list(group) for _, group in groupby(best_first, values.__getitem__)]
        if len(groups) > 1:
            order: list[Placing] = []
            for group in groups:
                if order:
                    order[-1] = order[-1]._replace(tie_break=tie_break)
                order += _ranked(group, *measures)
            return order
    return [Placing(player, None) for player in players]
