"""What a move is worth at Harvest Day if nobody acts again. Every level builds on this."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from engine.root_rivals import cards, effects, legality
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden, Gardens
from engine.root_rivals.legality import Workbench
from engine.root_rivals.moves import CRAFTING, TEND, Move
from engine.root_rivals.season import SeasonView


def seat(view: SeasonView) -> int:
    """The gardener whose view this is. It must be their Turn."""
    if view.me is None or view.me != view.to_act:
        raise ValueError("this is not the view of the gardener to act")
    return view.me


@lru_cache(maxsize=1024)
def harvest(garden: Garden, week: int) -> int:
    """The final score of a garden that is left alone from this Week on."""
    return garden.grown(cards.WEEKS + 1 - week).score


def in_any_order(garden: Garden) -> Garden:
    """The garden with its plots in a fixed order, so that equal gardens share cache entries."""
    return Garden(tuple(sorted(garden.plots, key=hash)), garden.fenced)


def played(move: Move) -> Card | None:
    """The card that a move plays, from the hand or at the Workbench."""
    return None if move.action is CRAFTING else move.card or None


def garden_after(view: SeasonView, move: Move) -> Garden:
    me = seat(view)
    return effects.after_move(view.gardens, me, move)[me]


def gain(view: SeasonView, move: Move) -> int:
    """How much a move adds to the mover's own Harvest score."""
    before = view.gardens[seat(view)]
    return harvest(garden_after(view, move), view.week) - harvest(before, view.week)


def hand_after(view: SeasonView, move: Move) -> tuple[Card, ...]:
    """The sorted hand once a move is made, before drawing."""
    spent, made = effects.exchange(view.gardens, seat(view), view.hand, move)
    hand = [*view.hand, *made]
    for card in spent:
        hand.remove(card)
    return tuple(sorted(hand))


@lru_cache(maxsize=4096)
def leftovers(
    hand: tuple[Card, ...], recipe: Card, *, workbench: bool
) -> tuple[tuple[Card, ...], ...]:
    """For each way to pay for a recipe from a sorted hand, the cards that are left."""
    left = (
        hand[:first] + hand[first + 1 : second] + hand[second + 1 :]
        for first, second in combinations(range(len(hand)), 2)
        if not legality.recipe_objection(recipe, pair := (hand[first], hand[second]))
        and not (workbench and legality.workbench_objection((), recipe, ingredients=pair))
    )
    return tuple(dict.fromkeys(left))


def open_recipes(workbench: Workbench, recipes: Iterable[Card], week: int) -> tuple[Card, ...]:
    """Those of these recipes that the Workbench would still make."""
    return tuple(
        each for each in recipes if not legality.workbench_objection(workbench, each, week)
    )


def exposed(garden: Garden) -> bool:
    """Whether Spades may enter a garden."""
    return not (garden.fenced or garden.monoculture)


def spade_moves(gardens: Gardens, me: int) -> list[Move]:
    """Everywhere that a Spade could dig now."""
    digs = legality.CANDIDATES[cards.SPADE]
    return [dig for dig in digs if not legality.target_objection(gardens, me, dig)]


def scions(gardens: Gardens, me: int) -> list[Card]:
    """Each Scion that a Spade could cut now."""
    return sorted({effects.cut(gardens, dig) for dig in spade_moves(gardens, me)})


def outcomes(garden: Garden, card: Card | None) -> Iterator[Garden]:
    """Each garden that a card can make of its holder's own; with None, what Tending does."""
    if card is None:
        yield effects.after_move((garden,), 0, TEND)[0]
    elif card != cards.SPADE:
        for move in legality.CANDIDATES[card]:
            if not legality.target_objection((garden,), 0, move):
                yield effects.after_move((garden,), 0, move)[0]


@lru_cache(maxsize=2048)
def best_harvest(garden: Garden, week: int, card: Card | None) -> int:
    """The best Harvest score that a card, or Tending, leads to; 0 if it has no target."""
    return max((harvest(after, week) for after in outcomes(garden, card)), default=0)
