"""Expectimax over one gardener's own Turns and draws.

Gardens barely touch one another, so the rivals appear only as the worth of each final score.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, TypeAlias

from data.root_rivals.master_tables import Prospect
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import BARE_GARDENS, Garden
from engine.root_rivals.legality import legal_moves
from engine.root_rivals.moves import Action
from engine.root_rivals.rivals import prospects
from engine.root_rivals.rivals.draws import KINDS, Hand, Odds
from engine.root_rivals.rivals.forecast import TOP_SCORE
from engine.root_rivals.rivals.outlook import best_harvest, hand_left, harvest, outcomes

# (merit, expected score). Merit is the chance of first place, plus a little for each point:
# second and third are paid too, and a gardener who cannot lose should still play well.
Value: TypeAlias = tuple[float, float]
POINT: Final = 0.004

# Composting more Harvest score than this never pays.
_RUINOUS: Final = 18
# What a crafted card has to beat: an ordinary Turn, and a Week's delay to each empty plot.
_ORDINARY_TURN: Final = 3.5
_DELAY: Final = 1
# An early Fertilizer is the one Craft that pays often enough to plan for.
_LAST_FERTILIZER_WEEK: Final = 3
# Past the horizon a score is only a mean. These weigh ending from 4 points under it to 4 over.
_LUCK: Final = (1, 3, 7, 12, 14, 12, 7, 3, 1)


@dataclass(slots=True, eq=False)
class Position:
    """A garden at the start of a Week, and what has been worked out about it."""

    garden: Garden
    week: int
    harvest: int
    steps: dict[Card | None, list["Position"]] = field(default_factory=dict)
    before_draw: dict[Hand, Value] = field(default_factory=dict)
    after_draw: dict[Hand, Value] = field(default_factory=dict)
    row: Prospect | None = None


class Search:
    """Plays out every Week up to `horizon`, and reads the rest from the table of prospects."""

    def __init__(
        self,
        *,
        horizon: int,
        table: Mapping[str, Sequence[Prospect]],
        draw: Callable[[int, Hand], Odds],
        chances: Sequence[float],
        scions: Sequence[Card] = (),
        crafts: bool = False,
    ) -> None:
        self._horizon = horizon
        self._table = table
        self._draw = draw  # the next hand's odds, given a Turn's Week and the cards kept
        self._chances = chances if horizon >= cards.WEEKS else _blurred(chances)
        self._scions = scions  # what a Spade could cut
        self._crafts = crafts  # whether later Turns may Craft
        self._positions: dict[tuple[Garden, int], Position] = {}

    def after(self, garden: Garden, week: int) -> Position:
        """Next Week's position, if this Week's Turn ends with this garden."""
        key = (canonical(garden.grown()), week + 1)
        if key not in self._positions:
            self._positions[key] = Position(*key, harvest(garden, week))
        return self._positions[key]

    def expect(self, position: Position, hands: Odds) -> Value:
        if position.week > cards.WEEKS:
            return self._value(position.harvest)
        merit = score = 0.0
        known = position.after_draw
        for hand, odds in hands.items():
            value = known.get(hand) or self._choose(position, hand)
            merit += odds * value[0]
            score += odds * value[1]
        return merit, score

    def keep(self, position: Position, kept: Hand) -> Value:
        """The value of reaching a position with these cards, and the draw still to come."""
        if position.week > cards.WEEKS:
            value = self._value(position.harvest)
        elif position.week > self._horizon and not self._unsettled(position, kept):
            value = self._value(position.harvest + self._prospect(position, kept))
        else:
            value = self.expect(position, self._draw(position.week - 1, kept))
        position.before_draw[kept] = value
        return value

    def _choose(self, position: Position, hand: Hand) -> Value:
        best = (-1.0, 0.0)
        # After the last Turn the cards kept mean nothing, and forgetting them saves work.
        last = position.week == cards.WEEKS
        for card, kept in _plays(hand):
            steps = position.steps.get(card)
            if steps is None:
                steps = position.steps[card] = self._steps(position, card)
            if last:
                kept = ()
            for step in steps:
                value = step.before_draw.get(kept) or self.keep(step, kept)
                if value > best:
                    best = value
            if card == cards.SPADE and not last:
                cuts = (tuple(sorted((*kept, scion))) for scion in self._scions)
                best = max((best, *(self._wait(position, cut) for cut in cuts)))
        if self._crafts and position.week <= _LAST_FERTILIZER_WEEK:
            best = max((best, *(self._wait(position, kept) for kept in _with_fertilizer(hand))))
        position.after_draw[hand] = best
        return best

    def _unsettled(self, position: Position, kept: Hand) -> bool:
        """Whether to search one more Week, for a crafted card or Scion that the table lacks."""
        extra_week = position.week == self._horizon + 1 < cards.LAST_CRAFT_WEEK
        return extra_week and bool(_unusual(kept))

    def _steps(self, position: Position, card: Card | None) -> list[Position]:
        steps = dict.fromkeys(self.after(g, position.week) for g in outcomes(position.garden, card))
        return [step for step in steps if position.harvest - step.harvest <= _RUINOUS]

    def _wait(self, position: Position, kept: Hand) -> Value:
        """The value of a Turn that changes the hand and leaves the garden alone."""
        step = self.after(position.garden, position.week)
        return step.before_draw.get(kept) or self.keep(step, kept)

    def _prospect(self, position: Position, kept: Hand) -> float:
        if position.row is None:
            position.row = prospects.look_up(self._table, position.garden, position.week)
        points = prospects.points(position.row, kept)
        for card in _unusual(kept):
            points += _windfall(position.garden, position.week, card)
        return points

    def _value(self, score: float) -> Value:
        whole = min(int(score), TOP_SCORE - 1)
        low, high = self._chances[whole], self._chances[whole + 1]
        return low + (score - whole) * (high - low) + POINT * score, float(score)


def canonical(garden: Garden) -> Garden:
    """The garden with its plots sorted, so that gardens that play alike compare equal."""
    plots = sorted(garden.plots, key=lambda plot: (plot.plant or "", plot[1:]))
    return Garden(tuple(plots), garden.fenced)


@lru_cache(maxsize=4096)
def _plays(hand: Hand) -> tuple[tuple[Card | None, Hand], ...]:
    """Tending, and each card that could be played, with the cards that it leaves."""
    leaves = {card: hand[:index] + hand[index + 1 :] for index, card in enumerate(hand)}
    return ((None, ()), *leaves.items())


@lru_cache(maxsize=1024)
def _with_fertilizer(hand: Hand) -> tuple[Hand, ...]:
    """Each hand that Crafting a Fertilizer could leave."""
    moves = legal_moves(BARE_GARDENS, 0, hand, _LAST_FERTILIZER_WEEK)
    crafts = (m for m in moves if m.action is Action.CRAFT and m.card == cards.FERTILIZER)
    return tuple(hand_left(BARE_GARDENS, 0, hand, craft) for craft in crafts)


@lru_cache(maxsize=2048)
def _unusual(hand: Hand) -> tuple[Card, ...]:
    """The kinds in a hand that the opening deck lacks."""
    return tuple(card for card in dict.fromkeys(hand) if card not in KINDS)


@lru_cache(maxsize=1024)
def _windfall(garden: Garden, week: int, card: Card) -> float:
    """How much more a crafted card or a Scion would gain than the Turn that it takes."""
    empty = sum(not plot.plant for plot in garden.plots)
    gain = best_harvest(garden, week, card) - harvest(garden, week)
    return max(0, gain - _ORDINARY_TURN - _DELAY * empty)


def _blurred(chances: Sequence[float]) -> list[float]:
    reach = len(_LUCK) // 2
    padded = [*[chances[0]] * reach, *chances, *[chances[-1]] * reach]
    return [
        sum(weight * chance for weight, chance in zip(_LUCK, padded[start:], strict=False))
        / sum(_LUCK)
        for start in range(len(chances))
    ]
