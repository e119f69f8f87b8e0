"""A Match of Garden Glory: one game after another at the same table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from engine.game import MalformedError, Result, places, switch
from engine.garden_glory import cards, legality, record
from engine.garden_glory.game import Game, move_pick
from engine.garden_glory.moves import Verb, parse_move
from engine.garden_glory.position import Setup
from engine.garden_glory.view import View, story
from engine.randomness import deal_pick, season_seed
from engine.series import Series

QUICK, SINGLE = "quick", "single"


@dataclass(kw_only=True)
class Match(Series[View]):
    game: Game

    def __post_init__(self) -> None:
        """Reject a damaged save whose fields have the right types but impossible values."""
        game, gardeners = self.game, self.game.gardeners
        players = game.setup.players
        counts = {len(gardeners), len(self.rivals), len(self.wins)}
        if players not in cards.SEATS or counts != {players} or game.first not in range(players):
            raise ValueError("the players do not fit the chairs")
        if not 0 <= game.turn <= players * game.setup.rounds:
            raise ValueError("the turn is outside the game")
        if not 0 <= game.actions <= cards.ACTIONS:
            raise ValueError("the turn has an impossible number of actions")
        if any(len(gardener.box) != cards.PLACES for gardener in gardeners):
            raise ValueError("a Planter Box is of another size")
        boxed = (plant.card for gardener in gardeners for plant in gardener.box if plant)
        plants = chain(boxed, game.pile, game.sold, *(g.hand for g in gardeners))
        if not set(chain(plants, *(event.sold for event in game.events))) <= set(cards.PLANTS):
            raise ValueError("a plant is unknown")
        bundles = chain(game.deck, game.offers, *(gardener.bundles for gardener in gardeners))
        if sorted(bundles) != sorted(cards.BUNDLES):
            raise ValueError("the Bundles are not each there once")
        for event in game.events:
            parse_move(event.move)

    @classmethod
    def start(cls, secret: str, rivals: Sequence[bool], options: Mapping[str, int]) -> Self:
        if len(rivals) not in cards.SEATS:
            raise MalformedError(f"it takes {cards.SEATS[0]} to {cards.SEATS[-1]} players")
        setup = Setup(len(rivals), switch(options, QUICK), switch(options, SINGLE))
        game = Game.deal(setup, deal_pick(season_seed(secret, 1)))
        return cls(secret=secret, rivals=list(rivals), wins=[0] * len(rivals), game=game)

    @property
    def to_act(self) -> int | None:
        return self.game.to_act

    @property
    def in_first_round(self) -> bool:
        return self.game.round == 0

    def turn_order(self) -> list[int]:
        return self.game.position(None).order

    def deal(self) -> None:
        self.game = Game.deal(self.game.setup, deal_pick(self.seed))

    def view(self, chair: int | None) -> View:
        return View.of(self.game, chair, self.setting())

    def legal_moves(self, chair: int) -> list[str]:
        return [str(move) for move in legality.legal_moves(self.game.position(chair))]

    def play(self, chair: int, move: str) -> None:
        self.game.play(chair, parse_move(move), move_pick(self.seed, len(self.game.events)))
        if self.to_act is None:
            self.count_wins()

    def results(self) -> list[Result]:
        scores = [gardener.score for gardener in self.game.gardeners]
        planted = [deed for deed in story(self.game, None) if deed.move.verb is Verb.PLANT]
        return [
            Result(score, place, 0, tuple(d.move.card for d in planted if d.chair == chair))
            for chair, (score, place) in enumerate(zip(scores, places(scores), strict=True))
        ]

    def record(self, names: Sequence[str]) -> dict[str, object]:
        return record.write(self.game, names, self.seed)

    def count_events(self, view: View) -> int:
        return len(view.story)

    def public_history(self) -> list[View]:
        views, setting = [], self.setting_in_play()
        # Replaying needs the same card set: with an edited one, the seed deals different cards.
        if self.game.edition == cards.EDITION:
            game = Game.deal(self.game.setup, deal_pick(self.seed))
            for index, event in enumerate(self.game.events):
                views.append(View.of(game, None, setting))
                game.play(event.chair, parse_move(event.move), move_pick(self.seed, index))
        return [*views, self.view(None)]
