"""What the rest of the program needs of a table game: its Match, AI players and records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from engine.game import Level, Match, ViewT
from engine.records import Playback

# An AI player: given the view of the chair to act and a seed, it returns a move. The same view and
# seed always give the same move.
Player: TypeAlias = Callable[[ViewT, str], str]


class Advice(NamedTuple):
    move: str
    score: float  # the final score to expect after it
    chance: float  # of first place, from 0 to 1; a tie counts as a share


class Hint(NamedTuple):
    """Advice as a player is shown it. A figure that is not known to come true is None."""

    move: str
    score: float | None = None
    chance: float | None = None


@dataclass(frozen=True)
class Rules(Generic[ViewT]):
    key: str
    match: type[Match[ViewT]]
    seats: range
    # The names that `Match.start` reads from its options.
    options: tuple[str, ...]
    # The AI players by name: one for each Level, and any others for the arena.
    players: Mapping[str, Player[ViewT]]
    # The moves worth considering for the chair to act, best first. Their figures are estimates,
    # made without knowing how well the others play.
    advise: Callable[[ViewT, str], list[Advice]]
    # Plays back a record's JSON data. Raises RecordError, or pydantic's ValidationError.
    replay: Callable[[object], Playback[ViewT]]
    # Gives the label that the arena counts a move under: its card, action or recipe.
    usage: Callable[[str], str]
    # The same moves, with figures that fit rivals of this level; None means other people. A game
    # without it quotes no figures.
    forecast: Callable[[ViewT, Level | None], list[Hint]] | None = None
    # How often a master finishes ahead of a normal rival, with a tie as a half. It sets a master's
    # rating. `python -m tests.benchmarks.ratings` measures it.
    master_ahead: float = 0.5

    def hints(self, view: ViewT, seed: str, rivals: Level | None) -> list[Hint]:
        if self.forecast:
            return self.forecast(view, rivals)
        return [Hint(advice.move) for advice in self.advise(view, seed)]
