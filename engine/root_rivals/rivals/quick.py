"""The levels that look at most one Turn ahead: greedy, easy and normal."""

from collections.abc import Mapping
from random import Random
from typing import Final

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.moves import Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals.character import allowed, leaning
from engine.root_rivals.rivals.outlook import best_harvest, gain, garden_after, hand_after, harvest
from engine.root_rivals.season import SeasonView

# An easy rival misjudges each move by up to this many points.
_EASY_BLUR: Final = 7
# A point now beats a point next Turn, which also keeps the better card from being put off.
_PATIENCE: Final = 0.95
_DECK_SIZE: Final = sum(cards.COPIES.values())


def greedy(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """The move that most raises the Harvest score if nobody acts again."""
    return best({move: gain(view, move) for move in allowed(view, personality)}, seed)


def easy(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """A move that does some good, chosen with a poor eye for how much."""
    blur = Random(seed).random
    worth = {}
    for move in allowed(view, personality):
        points, liking = gain(view, move), leaning(view, personality, move)
        useful = points > 0 or (points == 0 and liking > 1)
        worth[move] = points + liking + blur() * _EASY_BLUR if useful else points - _EASY_BLUR
    return best(worth, seed)


def normal(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """The best pair of this Turn and the next, as the personality sees it."""
    worth = {
        move: two_turns(view, move) + leaning(view, personality, move)
        for move in allowed(view, personality)
    }
    return best(worth, seed)


def best(worth: Mapping[Move, float], seed: str) -> Move:
    """The move of most worth. The seed breaks ties."""
    top = max(worth.values())
    tied = [move for move, value in worth.items() if value > top - 1e-9]
    return tied[int(Random(seed).random() * len(tied))]


def two_turns(view: SeasonView, move: Move) -> float:
    garden = garden_after(view, move)
    now = harvest(garden, view.week)
    if view.week == cards.WEEKS:
        return now
    then = _next_harvest(garden.grown(), view.week + 1, hand_after(view, move))
    return now + _PATIENCE * (then - now)


def _next_harvest(garden: Garden, week: int, kept: tuple[Card, ...]) -> float:
    """The Harvest score to expect after a greedy Turn, with the kept cards and fresh draws."""
    sure = max(best_harvest(garden, week, card) for card in (None, *kept))
    hopes = sorted(((best_harvest(garden, week, c), c) for c in cards.COPIES), reverse=True)
    draws = cards.HAND_SIZE - len(kept)
    expected, others, missed = 0.0, _DECK_SIZE, 1.0
    for score, card in hopes:
        if score <= sure:
            break
        others -= cards.COPIES[card]
        still_missed = (others / _DECK_SIZE) ** draws
        expected += (missed - still_missed) * score
        missed = still_missed
    return expected + missed * sure
