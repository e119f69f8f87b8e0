"""A Match without stakes: the same game again and again, counting wins."""

from abc import abstractmethod
from dataclasses import dataclass

from engine.game import Match, ViewT
from engine.randomness import season_seed


@dataclass(kw_only=True)
class Series(Match[ViewT]):
    secret: str
    rivals: list[bool]  # by chair
    wins: list[int]  # by chair
    season_number: int = 1

    @property
    def seed(self) -> str:
        return season_seed(self.secret, self.season_number)

    @property
    @abstractmethod
    def in_first_round(self) -> bool:
        """Whether some chair has yet to finish its first turn of this game."""

    @abstractmethod
    def turn_order(self) -> list[int]:
        """This game's chairs, from the first to play."""

    @abstractmethod
    def deal(self) -> None:
        """Set out the game of `season_number`, from `seed`."""

    def count_wins(self) -> None:
        """For `play` to call on the move that finishes a game."""
        for chair, result in enumerate(self.results()):
            self.wins[chair] += result.place == 1

    def next_season(self) -> None:
        assert self.to_act is None
        self.season_number += 1
        self.deal()

    def close(self) -> None:
        """Nothing is at stake, so there is nothing to give back."""

    def winners(self) -> list[int]:
        return [chair for chair, wins in enumerate(self.wins) if wins == max(self.wins)]

    def empty_chairs(self) -> list[int]:
        return []

    def latecomer_chair(self) -> int | None:
        if self.season_number > 1 or self.to_act is None or not self.in_first_round:
            return None
        return next((chair for chair in reversed(self.turn_order()) if self.rivals[chair]), None)

    def take_over(self, chair: int, *, rival: bool = False) -> None:
        self.rivals[chair] = rival

    def retiring_chair(self) -> int | None:
        chairs = (chair for chair, rival in enumerate(self.rivals) if rival)
        return min(chairs, key=self.wins.__getitem__, default=None)

    def buy_in(self, chair: int, *, rival: bool) -> None:
        self.rivals[chair], self.wins[chair] = rival, 0
