"""A Match without stakes: the same game again and again, counting wins."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Self

from engine.game import Match, ViewT, leaders
from engine.randomness import commitment
from engine.records import Envelope


class Setting(NamedTuple):
    """The state of the Match that a game belongs to, as included in the game's views."""

    number: int  # of this game in the Match
    wins: tuple[int, ...]  # by chair
    rivals: tuple[bool, ...]  # by chair
    commitment: str
    seed: str | None  # None until the game is over

    @classmethod
    def of_record(cls, record: Envelope, chairs: int, *, finished: bool) -> Self:
        """The Setting for a replayed record, which holds one game and nothing of its Match."""
        seed = record.seed if finished else None
        return cls(1, (0,) * chairs, (False,) * chairs, record.commitment or "", seed)


@dataclass(kw_only=True)
class Series(Match[ViewT]):
    secret: str
    rivals: list[bool]  # by chair
    wins: list[int]  # by chair
    season_number: int = 1

    @property
    @abstractmethod
    def in_first_round(self) -> bool:
        """Whether some chair has yet to finish its first turn of this game."""

    @abstractmethod
    def turn_order(self) -> list[int]:
        """This game's chairs, in the order that they play."""

    @abstractmethod
    def deal(self) -> None:
        """Deal game number `season_number`, using `seed`."""

    def setting(self) -> Setting:
        seed = self.seed
        shown = seed if self.to_act is None else None
        wins, rivals = tuple(self.wins), tuple(self.rivals)
        return Setting(self.season_number, wins, rivals, commitment(seed), shown)

    def setting_in_play(self) -> Setting:
        """The Setting as it was before this game's last move, for `public_history`."""
        if self.to_act is not None:
            return self.setting()
        won = (result.place == 1 for result in self.results())
        # Never go below 0: a new player with no wins may have taken the winner's chair since.
        wins = tuple(max(0, total - last) for total, last in zip(self.wins, won, strict=True))
        return self.setting()._replace(wins=wins, seed=None)

    def count_wins(self) -> None:
        """Credit the winners. `play` must call this on the move that finishes a game."""
        for chair, result in enumerate(self.results()):
            self.wins[chair] += result.place == 1

    def next_season(self) -> None:
        assert self.to_act is None
        self.season_number += 1
        self.deal()

    def winners(self) -> list[int]:
        return leaders(self.wins)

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
