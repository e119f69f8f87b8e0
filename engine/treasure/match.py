"""A Match of Treasure & Traps: one game after another at the same table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from engine.game import IllegalMoveError, Result, places, switch
from engine.randomness import Stream, deal_pick, season_seed
from engine.series import Series
from engine.treasure import record
from engine.treasure.cards import ACTIONS, Options
from engine.treasure.game import Game, move_pick
from engine.treasure.legality import Reason
from engine.treasure.moves import parse_move
from engine.treasure.view import View


@dataclass(kw_only=True)
class Match(Series[View]):
    game: Game

    def __post_init__(self) -> None:
        """Reject a damaged save whose fields have the right types but impossible values."""
        game, size = self.game, len(self.game.players)
        if {len(self.rivals), len(self.wins), len(game.dealt)} != {size}:
            raise ValueError("the chairs do not fit the game")
        if game.all_cards() != game.options.deck(size):
            raise ValueError("the cards do not make up the deck")
        if any(card not in ACTIONS for player in game.players for card in player.hand):
            raise ValueError("a hand holds a Treasure or a Trap")
        if not all(0 <= score <= game.options.target for score in game.scores):
            raise ValueError("a score is out of range")
        if game.to_act is not None and not game.legal_moves():
            raise ValueError("the player to act has no move")

    @classmethod
    def start(cls, secret: str, rivals: Sequence[bool], options: Mapping[str, int]) -> Self:
        chosen = Options(options.get("target", Options().target), switch(options, "more_actions"))
        size = len(rivals)
        first = Stream(secret, "first").below(size)
        game = Game.deal(chosen, size, first, deal_pick(season_seed(secret, 1)))
        return cls(secret=secret, rivals=list(rivals), wins=[0] * size, game=game)

    def deal(self) -> None:
        self.game = self._fresh_game(first=self.turn_order()[1])

    @property
    def to_act(self) -> int | None:
        return self.game.to_act

    @property
    def in_first_round(self) -> bool:
        return self.game.round == 1

    def turn_order(self) -> list[int]:
        size = len(self.rivals)
        return [(self.game.first + place) % size for place in range(size)]

    def view(self, chair: int | None) -> View:
        return View.of(self.game, chair, self.setting())

    def legal_moves(self, chair: int) -> list[str]:
        return [str(move) for move in self.game.legal_moves()] if chair == self.to_act else []

    def play(self, chair: int, move: str) -> None:
        if self.to_act not in (chair, None):
            raise IllegalMoveError(Reason.NOT_YOUR_TURN)
        self.game.play(parse_move(move), move_pick(self.seed, len(self.game.played)))
        if self.to_act is None:
            self.count_wins()

    def results(self) -> list[Result]:
        scores = self.game.scores
        return [Result(*pair, 0, ()) for pair in zip(scores, places(scores), strict=True)]

    def record(self, names: Sequence[str]) -> dict[str, object]:
        return record.write(self.game, names, self.seed)

    def count_events(self, view: View) -> int:
        return len(view.events)

    def public_history(self) -> list[View]:
        seed, setting = self.seed, self.setting_in_play()
        game, history = self._fresh_game(self.game.first), []
        for index, played in enumerate(self.game.played):
            history.append(View.of(game, None, setting))
            game.play(parse_move(played.move), move_pick(seed, index))
        return [*history, self.view(None)]

    def _fresh_game(self, first: int) -> Game:
        return Game.deal(self.game.options, len(self.rivals), first, deal_pick(self.seed))
