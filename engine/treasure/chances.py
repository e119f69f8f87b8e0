"""Each player's chance of winning from a position, by a small fitted model."""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import Final

from engine.treasure.cards import Card
from engine.treasure.game import Game

# By the number of players, a weight for each of a player's `traits`, in their order.
# `python -m tests.benchmarks.treasure fit` prints these.
WEIGHTS: Final = {
    2: (0.47, 0.73, 0.26, 0.52, -0.50, 0.04, 0.65, 0.06, 0.43, 0.33, 0.31, 0.08),
    3: (0.32, 0.70, 0.13, 0.53, -0.30, -0.18, 0.53, 0.15, 0.35, 0.34, 0.17, 0.07),
    4: (0.22, 0.75, 0.12, 0.56, -0.16, -0.28, 0.36, 0.31, 0.23, 0.39, 0.07, 0.02),
}
_TELLING_CARDS: Final = (Card.STEAL, Card.DOUBLE_DRAW, Card.PROTECT, Card.LOSE_A_TURN)


def chances(game: Game) -> list[float]:
    if game.to_act is None:
        return [float(score == game.options.target) for score in game.scores]
    size = len(game.players)
    return shares([traits(game, chair) for chair in range(size)], WEIGHTS[size])


def shares(players: Sequence[Sequence[float]], weights: Sequence[float]) -> list[float]:
    strengths = [exp(sum(map(mul, player, weights))) for player in players]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def traits(game: Game, chair: int) -> tuple[float, ...]:
    """The model's inputs for one player."""
    player, size = game.players[chair], len(game.players)
    short = game.options.target - player.treasures
    wait = (chair - game.first - game.turn) % size / size + player.skipping  # in rounds
    steals, doubles, protects, stalls = map(player.hand.count, _TELLING_CARDS)
    return (
        player.treasures,
        short == 1,
        short == 2,
        player.protected,
        wait,
        wait * (short == 1),
        steals,
        short == 1 and steals > 0,
        doubles,
        protects,
        stalls,
        len(player.hand) - steals - doubles - protects - stalls,
    )
