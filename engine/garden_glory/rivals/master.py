"""The master level and the coach: try each sensible move, then play on by rules of thumb.

Every move is tried against the same sampled futures, so that luck cancels out. After each batch of
futures, the weaker half of the moves is dropped.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from engine.garden_glory import cards, legality, moves
from engine.garden_glory.cards import PLANTS, Token
from engine.garden_glory.game import Game, Gardener
from engine.garden_glory.moves import Move, Verb
from engine.garden_glory.position import Position, plants_at, ripe_places
from engine.garden_glory.rivals.guess import copied, guess
from engine.garden_glory.rivals.habits import habit
from engine.randomness import Pick, Stream
from engine.rules import Advice

PLAYOUTS: Final = 90  # the budget for choosing one move
_HORIZON: Final = 4  # how many rounds a playout looks ahead
_FINISHES: Final = 40  # games played to the end, for the coach's expected score and chance
_RESOLUTION: Final = 1 << 30
# What is still held when a playout stops: the share of unsold plants' points that counts, and the
# points for each token and each card.
_UNSOLD: Final = 0.85
_TOKENS: Final = {
    Token.BOOST: 5.0,
    Token.OUT_OF_SEASON: 5.0,
    Token.EXTRA_DRAW: 2.0,
    Token.SWAP: 1.0,
}
_CARD: Final = 1.0


class _Future:
    """One way that the hidden cards and the draws to come might fall."""

    def __init__(self, position: Position, seed: str, number: int) -> None:
        self._stream = Stream(seed, f"future {number}")
        self._start = guess(position, self._stream)
        self._luck: dict[tuple[int, int], float] = {}

    def after(self, move: Move) -> tuple[Game, Pick]:
        game, counts = copied(self._start), dict[int, int]()

        def pick(choices: Sequence[str]) -> int:
            # Each turn has its own random numbers, so an extra draw does not shift later ones.
            counts[game.turn] = count = counts.get(game.turn, 0) + 1
            if (luck := self._luck.get((game.turn, count))) is None:
                luck = self._luck[game.turn, count] = self._stream.below(_RESOLUTION) / _RESOLUTION
            return int(luck * len(choices))

        game.apply(move, pick)
        return game, pick

    def worth(self, move: Move) -> float:
        """The mover's points a few rounds after the move.

        To save time, the other players only draw and claim Bundles.
        """
        me, setup = self._start.chair, self._start.setup
        last = setup.rounds * setup.players
        stop = min(self._start.turn + _HORIZON * setup.players, last)
        game, pick = self.after(move)
        while game.turn < stop:
            game.apply(habit(game) if game.chair == me else _idle(game), pick)
        mine = game.gardeners[me]
        return mine.score + (_assets(mine) if stop < last else 0)

    def finish(self, move: Move) -> list[int]:
        game, pick = self.after(move)
        while game.to_act is not None:
            game.apply(habit(game), pick)
        return [gardener.score for gardener in game.gardeners]


def master(position: Position, seed: str) -> Move:
    candidates = _candidates(position, seed)
    return _ranked(position, seed, candidates)[0][0] if candidates[1:] else candidates[0]


def advise(position: Position, seed: str) -> list[Advice]:
    """Rate each sensible move, best first.

    Only the best move is played out to the game's end. Each other move reuses those endings, less
    the points by which it falls short of the best.
    """
    me, ranked = position.me, _ranked(position, seed, _candidates(position, seed))
    assert me is not None
    endings = [_Future(position, seed, ~n).finish(ranked[0][0]) for n in range(_FINISHES)]
    advice = []
    for move, shortfall in ranked:
        shares = []
        for scores in endings:
            mine, others = scores[me] - round(shortfall), scores[:me] + scores[me + 1 :]
            shares.append((mine >= max(others)) / (1 + others.count(mine)))
        score = fmean(scores[me] for scores in endings) - shortfall
        advice.append(Advice(str(move), score, fmean(shares)))
    return advice


def _ranked(position: Position, seed: str, candidates: list[Move]) -> list[tuple[Move, float]]:
    """Best first, each with the points by which it falls short of the best."""
    worths: dict[Move, list[float]] = {move: [] for move in candidates}
    alive, dropped = candidates, list[Move]()
    batches, made = max(1, (len(candidates) - 1).bit_length()), 0
    for _ in range(batches):
        count = max(1, PLAYOUTS // batches // len(alive))
        futures = [_Future(position, seed, made + number) for number in range(count)]
        made += count
        for move in alive:
            worths[move] += [future.worth(move) for future in futures]
        alive = sorted(alive, key=lambda move: -sum(worths[move]))
        kept = (len(alive) + 1) // 2
        alive, dropped = alive[:kept], alive[kept:] + dropped
    best = worths[alive[0]]
    shortfalls = [
        (move, max(0.0, fmean(best[: len(worths[move])]) - fmean(worths[move])))
        for move in alive + dropped
    ]
    return sorted(shortfalls, key=lambda pair: pair[1])


def _candidates(position: Position, seed: str) -> list[Move]:
    """The moves worth trying. The rule-of-thumb move is first, so that it wins ties."""
    usual = habit(guess(position, Stream(seed, "guess")))
    legal = legality.legal_moves(position)
    return [usual, *(move for move in legal if move != usual and _sensible(position, move))]


def _sensible(position: Position, move: Move) -> bool:
    mine = position.mine
    if move.verb is Verb.SELL:
        # Selling only some ripe plants is seldom better, so no playouts are spent on it.
        return move.places == ripe_places(mine.box)
    if move.verb is Verb.END:
        return not position.actions or not position.rounds_left
    if not position.rounds_left:
        return move == moves.BUY[Token.BOOST] and position.actions > 1
    if move.verb is Verb.PLANT:
        return PLANTS[move.card].growth <= position.rounds_left
    if move.verb is Verb.BUY:
        return move.token not in mine.tokens and move.token is not Token.SWAP
    if move.verb is Verb.SWAP:
        others = (chair for chair in position.order if chair != position.me)
        fullest = max(others, key=lambda chair: position.seats[chair].held)
        spare = max(
            position.hand,
            key=lambda c: (position.season not in PLANTS[c].seasons, -PLANTS[c].points),
        )
        return move == moves.swap(spare, fullest)
    return True


def _idle(game: Game) -> Move:
    box = game.gardeners[game.chair].box
    if (
        game.actions
        and (ripe := ripe_places(box))
        and cards.claims(plants_at(box, ripe), game.offers)
    ):
        return moves.sell(ripe)
    return moves.END


def _assets(gardener: Gardener) -> float:
    unsold = sum([PLANTS[plant.card].points for plant in gardener.box if plant])
    tokens = sum([_TOKENS[token] for token in gardener.tokens])
    return _UNSOLD * unsold + tokens + _CARD * len(gardener.hand)
