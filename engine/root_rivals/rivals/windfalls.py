"""Estimates of what the table of prospects leaves out: crafted cards, Scions and the Workbench."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.rivals.draws import KINDS, Hand
from engine.root_rivals.rivals.outlook import best_harvest, harvest

# What a crafted card has to beat: an ordinary Turn, and a Week's delay to each empty plot.
ORDINARY_TURN: Final = 3.5
_DELAY: Final = 1
# The share of the next two Workbench uses' worth to count, by the ingredients in hand.
_READINESS: Final = ((0.55, 0.3), (0.7, 0.4), (0.9, 0.5), (0.9, 0.6), (0.9, 0.7))
# What a use of the Workbench gains if it is kept for a Fence or a Spade, in a later Week.
_KEPT_USE: Final = 2.5
# The share of the Spades' threat that a Fence averts, since it is seldom built at once.
_AVERTED: Final = 0.7
_INGREDIENTS: Final = {*cards.ITEMS, *cards.CRAFTED} - cards.NOT_FOR_WORKBENCH


@lru_cache(maxsize=2048)
def unusual(hand: Hand) -> tuple[Card, ...]:
    """The kinds in a hand that the opening deck lacks."""
    return tuple(card for card in dict.fromkeys(hand) if card not in KINDS)


@lru_cache(maxsize=1024)
def of_card(garden: Garden, week: int, card: Card) -> float:
    """How much more a crafted card or a Scion would gain than the Turn that it takes."""
    gain = best_harvest(garden, week, card) - harvest(garden, week)
    return max(0, gain - ORDINARY_TURN - _DELAY * _empty_plots(garden))


def of_bare_soil(garden: Garden, week: int) -> float:
    """What Fertilizer and Greenhouses in empty plots will pay, if planted this Week or the next."""
    waiting = (plot._replace(plant=cards.OAK) for plot in garden.plots if not plot.plant)
    return sum(plot.weekly for plot in waiting) * (cards.WEEKS - week + 0.5)


def of_workbench(
    garden: Garden, week: int, recipes: Sequence[Card], uses: int, threat: float
) -> list[float]:
    """What the uses left will gain, by how many ingredients are in hand.

    `threat` is the Growth that Spades will take if no Fence is built.
    """
    turns = max(0, cards.WORKBENCH_LAST_WEEK + 1 - week - _empty_plots(garden))
    gains = (
        max(of_card(garden, week, recipe), _KEPT_USE) + (recipe == cards.FENCE) * _AVERTED * threat
        for recipe in recipes
    )
    best = sorted(gains, reverse=True)[: min(uses, turns)]
    return [sum(gain * share for gain, share in zip(best, row, strict=False)) for row in _READINESS]


@lru_cache(maxsize=2048)
def ingredients(hand: Hand) -> int:
    # An empty hand is about to be five new cards, a third of them ingredients.
    return sum(card in _INGREDIENTS for card in hand) if hand else 1


def _empty_plots(garden: Garden) -> int:
    return sum(not plot.plant for plot in garden.plots)
