"""Looking back over a Season, and saying what a move is for. The screens find the words."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from engine.randomness import stacked
from engine.root_rivals import cards, effects
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.legality import poachable
from engine.root_rivals.moves import Action, Move
from engine.root_rivals.rivals import master
from engine.root_rivals.rivals.outlook import (
    best_harvest,
    gain,
    garden_after,
    hand_after,
    harvest,
    scions,
    seat,
)
from engine.root_rivals.season import Season, SeasonView
from engine.rules import Advice

# The search cannot tell moves apart more finely than this.
_SAME_POINTS: Final = 0.25


class Verdict(NamedTuple):
    turn: int  # of the Season, from 0
    view: SeasonView  # what the gardener knew then
    played: Advice
    best: Advice  # `played` itself when nothing was clearly better
    cost: float  # in points of expected Harvest score

    @property
    def week(self) -> int:
        return effects.week_of(self.turn)


class Purpose(StrEnum):
    """Each comment says what an Explanation's `points` and `card` then hold."""

    BIGGEST_GAIN = auto()  # the gain at Harvest, which no other move beats
    KEEPS_CARD = auto()  # the gain; the card that would gain more now, kept for later
    SMALLER_GAIN = auto()  # the gain, which may be nothing; no card
    BIODIVERSITY = auto()  # the gain, with the bonus; the plant that completes it
    USES_ENRICHED_SOIL = auto()  # the gain; the plant
    ENRICHES_SOIL = auto()  # the gain of this Compost and then planting; the held plant
    FREES_PLOT = auto()  # the gain of this Graft and then planting; the held plant
    AWAITS_PLANT = auto()  # as those two, with no plant held: the best plant's gain; that plant
    CRAFTS = auto()  # what the card would gain next Turn, or for a Spade take; the card
    POACHES = auto()  # the Growth taken; the plant that it is taken from
    POACHES_AND_TAKES = auto()  # the same, and the Scion takes at once
    FRESH_HAND = auto()  # what Tending gains; no card


class Explanation(NamedTuple):
    purpose: Purpose
    points: int
    card: Card | None = None


def review(season: Season, gardener: int, seed: str = "", *, skip: int = 0) -> list[Verdict]:
    """A gardener's Turns so far, but for the first `skip`, judged on what they could know then.

    The search adds up every draw instead of sampling some, so the seed changes nothing.
    """
    views = list(_views(season, gardener))[skip:]
    return [_verdict(view, season.turns[len(view.moves)].move) for view in views]


def reason(view: SeasonView, move: Move) -> Explanation:
    """The main thing that a legal move achieves."""
    before, after, points = view.gardens[seat(view)], garden_after(view, move), gain(view, move)
    if move.action is Action.CRAFT:
        return Explanation(Purpose.CRAFTS, _promise(view, move.card), move.card)
    if move.card == cards.SPADE:
        plot = view.gardens[move.target[0]].plots[move.target[1]]
        takes = effects.scion_plot(view.gardens, seat(view), move) is not None
        purpose = Purpose.POACHES_AND_TAKES if takes else Purpose.POACHES
        return Explanation(purpose, poachable(plot), plot.plant)
    if move.card in (cards.COMPOST, cards.GRAFT) and view.week < cards.WEEKS:
        return _replanting(view, move, before, after)
    if move.card in cards.PLANTS and before.plots[move.target[0]].enriched:
        return Explanation(Purpose.USES_ENRICHED_SOIL, points, move.card)
    if after.biodiverse and not before.biodiverse:
        return Explanation(Purpose.BIODIVERSITY, points, move.card)

    greediest = max(view.legal_moves(), key=lambda other: gain(view, other))
    if points >= gain(view, greediest):
        return Explanation(Purpose.BIGGEST_GAIN, points)
    if view.week < cards.WEEKS:
        if move.action is Action.TEND:
            return Explanation(Purpose.FRESH_HAND, points)
        held = greediest.action is Action.GARDEN and greediest.card in hand_after(view, move)
        if held and greediest.card != move.card:
            return Explanation(Purpose.KEEPS_CARD, points, greediest.card)
    return Explanation(Purpose.SMALLER_GAIN, points)


def _views(season: Season, gardener: int) -> Iterator[SeasonView]:
    dealt = (card for hand in season.dealt for card in hand)
    pick = stacked([*dealt, *(card for turn in season.turns for card in turn.draws)])
    again = season.dealt_again(pick)
    for turn in season.turns:
        if again.to_act == gardener:
            yield again.view(gardener)
        again.play(turn.move, pick)


@lru_cache(maxsize=1024)  # People who play one deal often reach the same position.
def _verdict(view: SeasonView, move: Move) -> Verdict:
    ranked = master.rank(view, move)
    played, best = ranked[move], next(iter(ranked.values()))
    cost = best.score - played.score
    if cost < _SAME_POINTS:
        return Verdict(view.turn, view, played, played, 0.0)
    return Verdict(view.turn, view, played, best, cost)


def _promise(view: SeasonView, product: Card) -> int:
    if product == cards.SPADE:
        return max((cards.SCIONS[cut][1] for cut in scions(view.gardens, seat(view))), default=0)
    garden, week = view.gardens[seat(view)].grown(), view.week + 1
    return max(0, best_harvest(garden, week, product) - harvest(garden, week))


def _replanting(view: SeasonView, move: Move, before: Garden, after: Garden) -> Explanation:
    held = [card for card in cards.PLANTS if card in view.hand]
    scores = {
        card: best_harvest(after.grown(), view.week + 1, card) for card in held or cards.PLANTS
    }
    plant = max(scores, key=scores.__getitem__)
    purpose = Purpose.ENRICHES_SOIL if move.card == cards.COMPOST else Purpose.FREES_PLOT
    points = scores[plant] - harvest(before, view.week)
    return Explanation(purpose if held else Purpose.AWAITS_PLANT, points, plant)
