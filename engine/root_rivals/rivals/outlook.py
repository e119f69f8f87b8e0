"""What a move is worth at Harvest Day if nobody acts again: the yardstick of every level."""

from collections.abc import Iterator
from functools import lru_cache

from engine.root_rivals import cards, effects, legality
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden, Gardens
from engine.root_rivals.moves import TEND, Move
from engine.root_rivals.season import SeasonView


def seat(view: SeasonView) -> int:
    """The gardener whose view this is. It must be their Turn."""
    if view.me is None or view.me != view.to_act:
        raise ValueError("this is not the view of the gardener to act")
    return view.me


@lru_cache(maxsize=2048)
def harvest(garden: Garden, week: int) -> int:
    """The final score of a garden that is left alone from this Week on."""
    return garden.grown(cards.WEEKS + 1 - week).score


def in_any_order(garden: Garden) -> Garden:
    """The garden with its plots in a fixed order, so that equal gardens share cache entries."""
    return Garden(tuple(sorted(garden.plots, key=hash)), garden.fenced)


def garden_after(view: SeasonView, move: Move) -> Garden:
    me = seat(view)
    return effects.after_move(view.gardens, me, move)[me]


def gain(view: SeasonView, move: Move) -> int:
    """How much a move adds to the mover's own Harvest score."""
    before = view.gardens[seat(view)]
    return harvest(garden_after(view, move), view.week) - harvest(before, view.week)


def hand_after(view: SeasonView, move: Move) -> tuple[Card, ...]:
    return hand_left(view.gardens, seat(view), view.hand, move)


def hand_left(gardens: Gardens, me: int, held: tuple[Card, ...], move: Move) -> tuple[Card, ...]:
    """The sorted hand once a move is made, before drawing."""
    spent, made = effects.exchange(gardens, me, held, move)
    hand = [*held, *made]
    for card in spent:
        hand.remove(card)
    return tuple(sorted(hand))


def scions(gardens: Gardens, me: int) -> list[Card]:
    """Each Scion that a Spade could cut now."""
    raids = (
        m for m in legality.CANDIDATES[cards.SPADE] if not legality.target_objection(gardens, me, m)
    )
    return sorted({effects.cut(gardens, raid) for raid in raids})


def outcomes(garden: Garden, card: Card | None) -> Iterator[Garden]:
    """Each garden that a card can make of its holder's own; with None, what Tending does."""
    if card is None:
        yield effects.after_move((garden,), 0, TEND)[0]
    elif card != cards.SPADE:
        for move in legality.CANDIDATES[card]:
            if not legality.target_objection((garden,), 0, move):
                yield effects.after_move((garden,), 0, move)[0]


@lru_cache(maxsize=4096)
def best_harvest(garden: Garden, week: int, card: Card | None) -> int:
    """The best Harvest score that a card, or Tending, leads to; 0 if it has no target."""
    return max((harvest(after, week) for after in outcomes(garden, card)), default=0)
