"""Plays AI players against each other, in any table game. One game here is one Season."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Final, NamedTuple

from engine.game import IllegalMoveError, MalformedError, Match
from engine.randomness import Stream, derive
from engine.rules import Player, Rules

RANDOM: Final = "random"
# Far more moves than any game needs, so only players stuck in a loop reach it.
MOVE_CAP: Final = 5000
_Z_95: Final = 1.96


class LineUpError(ValueError):
    """The players or options do not suit this game. The message says why."""


@dataclass(eq=False)
class PlayerError(Exception):
    """A player raised, or chose a move that was refused. That error is this one's cause."""

    name: str
    move: str | None  # None if it raised
    seed: str  # the one that it was given
    match: Match[Any]  # as it stood, with this player to act


class Showing(NamedTuple):
    """How one player did in one game."""

    seat: int  # from 0, in the order of first moves
    score: int
    win: float  # 1 for a sole winner, a fraction for a tie, else 0
    uses: Counter[str]


@dataclass(frozen=True)
class Arena:
    rules: Rules[Any]
    players: Sequence[str]
    seed: int = 0
    options: Mapping[str, int] = field(default_factory=dict)
    move_cap: int = MOVE_CAP
    own: Mapping[str, Player[Any]] = field(default_factory=dict)  # players besides the game's

    def __post_init__(self) -> None:
        known = [RANDOM, *self.rules.players]
        for name in self.players:
            if name not in known and name not in self.own:
                raise LineUpError(
                    f"{self.rules.key} has no player {name[:40]!r}: choose from {', '.join(known)}"
                )
        for name in self.options:
            if name not in self.rules.options:
                offered = ", ".join(self.rules.options) or "none"
                raise LineUpError(f"{self.rules.key} has no option {name[:40]!r}: it has {offered}")
        seats = self.rules.seats
        if len(self.players) not in seats:
            wanted = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
            raise LineUpError(f"{self.rules.key} takes {wanted} players, not {len(self.players)}")
        try:
            self.rules.match.start("", [False] * len(self.players), self.options)
        except MalformedError as error:
            raise LineUpError(str(error)) from None

    def play(self, number: int) -> list[Showing] | None:
        """Play game `number`, which depends on no other game.

        Returns each player's result, or None if the game reaches the move cap. Raises PlayerError.
        """
        count = len(self.players)
        secret = derive(str(self.seed), "deal", number)
        # No chair is marked as a rival's, so that the Match assigns no personalities.
        match = self.rules.match.start(secret, [False] * count, self.options)
        # A game may shuffle its chairs, so seats are handed out in the order that chairs first act.
        seats: dict[int, int] = {}
        uses: list[Counter[str]] = [Counter() for _ in self.players]
        for turn in range(self.move_cap):
            if (chair := match.to_act) is None:
                break
            player = (seats.setdefault(chair, len(seats)) + number) % count
            seed = derive(str(self.seed), "move", number, turn)
            move = self._move(self.players[player], match, chair, seed)
            uses[player][self.rules.usage(move)] += 1
        if match.to_act is not None:
            return None

        results = match.results()
        winners = sum(result.place == 1 for result in results)
        showings = {}
        for chair, result in enumerate(results):
            seat = seats.setdefault(chair, len(seats))
            player = (seat + number) % count
            win = (result.place == 1) / winners
            showings[player] = Showing(seat, result.score, win, uses[player])
        return [showings[player] for player in range(count)]

    def _move(self, name: str, match: Match[Any], chair: int, seed: str) -> str:
        try:
            move = str(self._choose(name, match, chair, seed))
        except (Exception, SystemExit) as error:
            raise PlayerError(name, None, seed, match) from error
        try:
            match.play(chair, move)
        except (IllegalMoveError, MalformedError) as error:
            raise PlayerError(name, move, seed, match) from error
        return move

    def _choose(self, name: str, match: Match[Any], chair: int, seed: str) -> str:
        if name == RANDOM:
            return Stream(seed, RANDOM).choice(match.legal_moves(chair))
        player = self.own.get(name) or self.rules.players[name]
        return player(match.view(chair), seed)


@dataclass
class Totals:
    """The totals of one player or one seat, over the finished games."""

    games: int = 0
    wins: float = 0
    points: int = 0
    uses: Counter[str] = field(default_factory=Counter)

    def add(self, showing: Showing) -> None:
        self.games += 1
        self.wins += showing.win
        self.points += showing.score
        self.uses.update(showing.uses)

    def per_game(self, total: float) -> float:
        return total / self.games if self.games else 0.0

    @property
    def win_share(self) -> float:
        return self.per_game(self.wins)

    @property
    def mean_score(self) -> float:
        return self.per_game(self.points)


@dataclass
class Standings:
    players: list[Totals]
    seats: list[Totals]
    games: int = 0
    unfinished: int = 0


def tally(players: int, games: Iterable[list[Showing] | None]) -> Standings:
    standings = Standings([Totals() for _ in range(players)], [Totals() for _ in range(players)])
    for showings in games:
        standings.games += 1
        standings.unfinished += showings is None
        for player, showing in enumerate(showings or ()):
            standings.players[player].add(showing)
            standings.seats[showing.seat].add(showing)
    return standings


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share. Ties make it slightly too wide."""
    if not trials:
        return 0.0, 1.0
    middle = successes + _Z_95**2 / 2
    spread = _Z_95 * sqrt(successes * (1 - successes / trials) + _Z_95**2 / 4)
    whole = trials + _Z_95**2
    return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)
