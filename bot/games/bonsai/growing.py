"""How large a player's pool and cards can make a Tree, and advice on getting there."""

from collections.abc import Sequence
from itertools import combinations

from bot.games.bonsai import words
from bot.runtime.language import tr
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import NOTHING, Counters
from engine.bonsai import piles
from engine.bonsai.board import Gardener


def reach(tree: Counters, pool: Counters, cards: Sequence[str] = ()) -> int:
    """The largest size that the pool and sacrificing `cards` can pay for, or 0 if there is none."""
    paid = (n for n in piles.sizes(tree) if _can_give(cards, _short(tree, pool, n)))
    return max(paid, default=0)


def worth(tree: Counters, size: int) -> int:
    return size * len(piles.present(tree))


def wanted(tree: Counters, me: Gardener) -> Counters:
    """What the pool lacks for a planted Tree's next goal."""
    return NOTHING if piles.overgrown(tree) else _short(tree, me.pool, _goal(tree, me))


def next_step(tree: Counters, me: Gardener, *, soon: bool) -> str | None:
    """Advice on the counters that a Tree needs. With `soon`, only if the hand can give them."""
    if not any(short := wanted(tree, me)):
        return None
    counters, points = words.icons(short), worth(tree, _goal(tree, me))
    if _can_give(me.hand, short):
        # Translators: Give up cards to get these counters. {score} is a number of points.
        return tr("Sacrifice for {counters} to score {score}.", counters=counters, score=points)
    return (
        None if soon else tr("Find {counters} to score {score}.", counters=counters, score=points)
    )


def _goal(tree: Counters, me: Gardener) -> int:
    """The pile size to aim for.

    It is the largest that sacrifices allow, if the pool alone falls short of that. Otherwise it is
    the limit for a Tree that can score already, and the smallest size for one that cannot.
    """
    now, best = reach(tree, me.pool), reach(tree, me.pool, me.hand)
    if best > now:
        return best
    return piles.TOO_BIG_ABOVE if now else max(tree)


def every_size(tree: Counters) -> list[str]:
    return [
        tr(
            "Add {counters} to score {score}.",
            counters=words.plainly(piles.lacks(tree, size)),
            score=worth(tree, size),
        )
        for size in piles.sizes(tree)
    ]


def _short(tree: Counters, pool: Counters, size: int) -> Counters:
    return piles.shortfall(pool, piles.lacks(tree, size))


def _can_give(cards: Sequence[str], wanted: Counters) -> bool:
    """A card may show two elements but gives one, so every set of elements needs enough cards."""
    elements = piles.present(wanted)
    return all(
        sum(wanted[element] for element in chosen)
        <= sum(not set(chosen).isdisjoint(CARDS[key].symbols) for key in cards)
        for count in range(1, len(elements) + 1)
        for chosen in combinations(elements, count)
    )
