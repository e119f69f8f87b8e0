"""Help with building a deck: weighing its elements, finishing it, and testing it."""

from collections.abc import Sequence
from functools import cache, partial
from math import dist
from typing import Final

from data.bonsai.cards import CARDS, LIMITS, TREES
from data.bonsai.vocabulary import Card, Counters, Do, Element
from engine.arena import Arena
from engine.bonsai import piles
from engine.bonsai.moves import own_deck
from engine.bonsai.rules import RULES
from engine.bonsai.view import View
from engine.game import Level
from engine.randomness import Stream

_USUAL_PILE: Final = 5  # the size at which a Tree is taken to be balanced
# These were chosen by simulation. The last three are weighed against the elements' mismatch.
_TREE_SHARE: Final = 0.45
_CHANCE: Final = 0.01  # so that finished decks are not all alike
_REPEATED_TREE: Final = 0.003  # Among varied Trees, one usually suits the pool.
_SLOW: Final = 0.02


@cache
def needed(card: Card) -> Counters:
    """The counters that pay for a card, and balance it if it is of no use until then."""
    if card.key in TREES:
        return piles.plus(card.cost, piles.lacks(card.piles, max(*card.piles, _USUAL_PILE)))
    if card.if_balanced:
        return piles.plus(card.cost, piles.lacks(card.piles, max(card.piles)))
    return card.cost


def gives(cards: Sequence[str]) -> list[float]:
    """Each element's share of the counters that sacrificing these cards gives."""
    symbols = [CARDS[key].symbols for key in cards]
    return _shares([sum((e in shown) / len(shown) for shown in symbols) for e in Element])


def needs(cards: Sequence[str]) -> list[float]:
    """Each element's share of the counters that these cards need."""
    each = [needed(CARDS[key]) for key in cards]
    return _shares([sum(counters[element] for counters in each) for element in Element])


def finish(cards: Sequence[str], seed: str) -> list[str]:
    """Add Trees and then other cards, each time the one that best matches gives to needs."""
    deck, stream = list(cards), Stream(seed, "finish")
    bias = {c.key: _CHANCE * stream.below(100) / 100 + _SLOW * _is_slow(c) for c in CARDS.values()}

    def cost(key: str) -> float:
        tried = [*deck, key]
        mismatch = dist(gives(tried), needs(tried)) ** 2
        repeated = _REPEATED_TREE * (key in TREES and key in deck)
        # One card moves a small deck's shares much further, so the mismatch is scaled by size.
        return mismatch * len(tried) / LIMITS.deck_size + bias[key] + repeated

    while len(deck) < LIMITS.deck_size:
        allowed = [key for key in CARDS if deck.count(key) < LIMITS.copies]
        tree = sum(key in TREES for key in deck) < _TREE_SHARE * LIMITS.deck_size
        deck.append(min([key for key in allowed if (key in TREES) == tree] or allowed, key=cost))
    return deck


def play_ready_deck(cards: Sequence[str], ready: str, games: range) -> float:
    """The deck's wins in these games. `normal` plays both sides, which take turns to go first."""
    players = ("tested", f"{Level.NORMAL}:{ready}")
    arena = Arena(RULES, players, own={players[0]: partial(_play_with, cards)})
    return sum(showings[0].win for showings in map(arena.play, games) if showings)


def _is_slow(card: Card) -> bool:
    """Whether it waits for a trigger or for balancing, or only takes counters away."""
    takes = all(effect.do in (Do.REMOVE, Do.DRAIN) for effect in card.effects)
    return card.key not in TREES and (card.is_trap or card.if_balanced or takes)


def _play_with(cards: Sequence[str], view: View, seed: str) -> str:
    assert view.chair is not None
    chosen = view.board.gardeners[view.chair].deck_name
    return RULES.players[Level.NORMAL](view, seed) if chosen else str(own_deck(cards))


def _shares(amounts: Sequence[float]) -> list[float]:
    return [amount / (sum(amounts) or 1) for amount in amounts]
