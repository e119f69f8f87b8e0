"""A tutorial's game: a fixed deal and scripted rivals, played on the real rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, Generic, NamedTuple, TypeVar

from data.lessons import read_lessons
from engine.game import IllegalMoveError, MalformedError, Match, ViewT
from engine.randomness import Pick, stacked

MatchT = TypeVar("MatchT", bound=Match[Any])

LEARNER: Final = 0


class EditedCardsError(Exception):
    """The card set has been edited, and the script no longer plays out as it was written."""


class Position(NamedTuple, Generic[ViewT]):
    lesson: int  # the number of choices made so far
    view: ViewT  # the learner's
    moves: Sequence[object]  # those that the lesson accepts; none if it is only to be read


def scripted(line: str) -> tuple[str, Pick]:
    """Reads "MOVE", or "MOVE | CARD..." with the cards that it draws."""
    move, _, draws = line.partition(" | ")
    return move, stacked(draws.split())


@dataclass(frozen=True)
class Script(Generic[MatchT]):
    """A game in which each lesson accepts one move.

    A lesson is the learner's move and then those that follow by themselves, or nothing if it is
    only to be read.
    """

    deal: Callable[[], MatchT]
    play: Callable[[MatchT, str, Pick], None]  # for the chair whose move it is
    game: str  # the name of its file in data/tutorials/
    scores: Sequence[int]  # at the end

    @property
    def lessons(self) -> list[Sequence[str]]:
        return [lesson.moves for lesson in read_lessons(self.game).values()]

    def position(self, choices: Sequence[int]) -> Position[Any]:
        """The game after these choices, each of which is 0."""
        if not self._plays_out:
            raise EditedCardsError
        if any(choices) or (lesson := len(choices)) >= len(self.lessons):
            raise MalformedError("the tutorial has no such lesson")
        moves = [scripted(line)[0] for line in self.lessons[lesson][:1]]
        return Position(lesson, self._after(lesson).view(LEARNER), moves)

    def _after(self, lessons: int) -> MatchT:
        match = self.deal()
        for lesson in self.lessons[:lessons]:
            for line in lesson:
                self.play(match, *scripted(line))
        return match

    @cached_property
    def _plays_out(self) -> bool:
        try:
            match = self._after(len(self.lessons))
        except (ValueError, KeyError, IllegalMoveError):  # a card is gone, or works another way
            return False
        return match.to_act is None and [r.score for r in match.results()] == list(self.scores)
