"""The levels that look only a Turn or two ahead: greedy, easy and normal."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Final

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.moves import AT_WORKBENCH, Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals.character import allowed, leaning, recipes
from engine.root_rivals.rivals.outlook import (
    best_harvest,
    gain,
    garden_after,
    hand_after,
    harvest,
    in_any_order,
    leftovers,
    open_recipes,
    outcomes,
    seat,
)
from engine.root_rivals.season import SeasonView

# How much an easy rival goes by the score now, and not at Harvest: from 0 to 1.
_EASY_HASTE: Final = 0.6
# The most points by which it misjudges a move.
_EASY_BLUR: Final = 7
# Next Turn's points are discounted, so that the better card is played first.
_PATIENCE: Final = 0.98
# What is given up by spending a further Turn on replanting.
_REPLANTING_TURN: Final = 5
# What is given up by spending a use of the Workbench, while there are Weeks left to use it in.
_WORKBENCH_USE: Final = 1.5
_DECK_SIZE: Final = sum(cards.COPIES.values())


def greedy(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """The move that most raises the Harvest score if nobody acts again."""
    return best({move: gain(view, move) for move in allowed(view, personality)}, seed)


def easy(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """A move that does some good, chosen by values with a random error."""
    blur = Random(seed).random
    worth = {}
    for move in allowed(view, personality):
        points, liking = gain(view, move), leaning(view, personality, move)
        if points > 0 or (points == 0 and liking > 1):
            at_once = garden_after(view, move).score - view.scores[seat(view)]
            worth[move] = points + _EASY_HASTE * (at_once - points) + liking + blur() * _EASY_BLUR
        else:
            worth[move] = points - _EASY_BLUR
    return best(worth, seed)


def normal(view: SeasonView, personality: Personality | None, seed: str) -> Move:
    """The best pair of this Turn and the next, as the personality sees it."""
    worth = {
        move: _two_turns(view, personality, move) + leaning(view, personality, move)
        for move in allowed(view, personality)
    }
    return best(worth, seed)


def best(worth: Mapping[Move, float], seed: str) -> Move:
    """The move of most worth. The seed breaks ties."""
    top = max(worth.values())
    tied = [move for move, value in worth.items() if value > top - 1e-9]
    return tied[int(Random(seed).random() * len(tied))]


def _two_turns(view: SeasonView, personality: Personality | None, move: Move) -> float:
    garden = garden_after(view, move)
    now = harvest(garden, view.week)
    if view.week == cards.WEEKS:
        return now
    garden, week, kept = in_any_order(garden.grown()), view.week + 1, hand_after(view, move)
    then, spent = _next_harvest(garden, week, kept), 0.0
    if (workbench := view.workbench_of(seat(view))) is not None:
        if move.action is AT_WORKBENCH:
            workbench, spent = (*workbench, move.card), _workbench_use(view.week)
        for recipe in open_recipes(workbench, recipes(personality), week):
            if leftovers(kept, recipe, workbench=True):
                then = max(then, best_harvest(garden, week, recipe) - _workbench_use(week))
    return now + _PATIENCE * (then - now) - spent


def _workbench_use(week: int) -> float:
    return _WORKBENCH_USE * (week < cards.WORKBENCH_LAST_WEEK)


def _next_harvest(garden: Garden, week: int, kept: tuple[Card, ...]) -> float:
    """The Harvest score to expect after the next Turn, with the kept cards and fresh draws."""
    plants = tuple(card for card in cards.PLANTS if card in kept)
    sure = max(_card_harvest(garden, week, card, plants) for card in (None, *kept))
    draws = cards.HAND_SIZE - len(kept)
    expected, others, missed = 0.0, _DECK_SIZE, 1.0
    for score, card in _hopes(garden, week, plants):
        if score <= sure:
            break
        others -= cards.COPIES[card]
        still_missed = (others / _DECK_SIZE) ** draws
        expected += (missed - still_missed) * score
        missed = still_missed
    return expected + missed * sure


@lru_cache(maxsize=256)
def _hopes(garden: Garden, week: int, plants: tuple[Card, ...]) -> list[tuple[int, Card]]:
    """The Harvest score with each card of the deck, best first. Cached: Crafts share a garden."""
    return sorted(((_card_harvest(garden, week, c, plants), c) for c in cards.COPIES), reverse=True)


def _card_harvest(garden: Garden, week: int, card: Card | None, plants: tuple[Card, ...]) -> int:
    """Compost and Graft are worth the planting that they make room for."""
    score = best_harvest(garden, week, card)
    if card in (cards.COMPOST, cards.GRAFT) and week < cards.WEEKS:
        for plant in plants:
            score = max(score, _replanted(garden, week, card, plant) - _REPLANTING_TURN)
    return score


@lru_cache(maxsize=512)
def _replanted(garden: Garden, week: int, card: Card, plant: Card) -> int:
    cleared = _cleared(garden, card)
    return max((best_harvest(after, week + 1, plant) for after in cleared), default=0)


@lru_cache(maxsize=256)
def _cleared(garden: Garden, card: Card) -> set[Garden]:
    return {in_any_order(after.grown()) for after in outcomes(garden, card)}
