"""What a stage can ask of a player, and how a Season measures up to it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from itertools import takewhile
from typing import TypeAlias

from engine.root_rivals import cards, effects, stakes
from engine.root_rivals.garden import Garden
from engine.root_rivals.season import SeasonView


class Aim(StrEnum):
    """data/phrases/journey.toml says what each one means."""

    FIRST = auto()
    RICHEST = auto()
    UNROBBED = auto()
    FENCED = auto()
    BIODIVERSITY = auto()
    MONOCULTURE = auto()
    SCORE = auto()
    SMALLEST = auto()
    GREENHOUSE = auto()
    BAMBOO = auto()
    ROSE = auto()
    OAK = auto()


# These ask for a number. The others are met or not, which counts as 1 or 0.
COUNTED = frozenset({Aim.SCORE, Aim.SMALLEST, Aim.GREENHOUSE, Aim.BAMBOO, Aim.ROSE, Aim.OAK})

Figures: TypeAlias = Mapping[Aim, int]


def at_harvest(season: SeasonView) -> list[Garden]:
    """The gardens, if nobody acts again."""
    return [garden.grown(effects.weeks_to_grow(season.turn)) for garden in season.gardens]


def measure(season: SeasonView, me: int, purses: Sequence[int]) -> Figures:
    """`purses` are from before the payout."""
    gardens = at_harvest(season)
    own, scores = gardens[me], [garden.score for garden in gardens]
    gold = [purse + prize for purse, prize in zip(purses, stakes.payouts(scores), strict=True)]
    victims = [move.target[0] for move in season.moves if move.card == cards.SPADE and move.target]
    return {
        Aim.FIRST: own.score == max(scores),
        Aim.RICHEST: gold.pop(me) > max(gold),
        Aim.UNROBBED: me not in victims,
        Aim.FENCED: own.fenced,
        Aim.BIODIVERSITY: own.biodiverse,
        Aim.MONOCULTURE: own.monoculture,
        Aim.SCORE: own.score,
        Aim.SMALLEST: min(plot.growth for plot in own.plots),
        Aim.GREENHOUSE: max(plot.growth * plot.greenhouse for plot in own.plots),
        **{
            Aim(kind): max(p.growth * (p.plant == kind) for p in own.plots) for kind in cards.PLANTS
        },
    }


def meets(figures: Figures, wanted: Figures) -> bool:
    return all(figures[aim] >= least for aim, least in wanted.items())


def stars(figures: Figures, tiers: Sequence[Figures]) -> int:
    """A star needs those before it, in the same try."""
    return len(list(takewhile(lambda wanted: meets(figures, wanted), tiers)))
