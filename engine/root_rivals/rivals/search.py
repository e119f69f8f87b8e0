"""Expectimax over one gardener's own Turns and draws.

Gardens barely touch one another, so the rivals appear only as the worth of each final score.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import mul
from typing import Final, NamedTuple, TypeAlias

from data.root_rivals.master_tables import Prospect
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.legality import Workbench
from engine.root_rivals.rivals import prospects, windfalls
from engine.root_rivals.rivals.character import Wish
from engine.root_rivals.rivals.draws import Hand, Odds, Pile
from engine.root_rivals.rivals.forecast import TOP_SCORE
from engine.root_rivals.rivals.outlook import (
    best_harvest,
    exposed,
    harvest,
    leftovers,
    open_recipes,
    outcomes,
)

# (merit, expected score). Merit is the chance of first place, plus a little for each point:
# second and third are paid too, and a gardener who cannot lose should still play well.
Value: TypeAlias = tuple[float, float]
POINT: Final = 0.004

# Composting more Harvest score than this never pays.
_RUINOUS: Final = 18
# An early Fertilizer is the one ordinary Craft that pays often enough to plan for.
_LAST_FERTILIZER_WEEK: Final = 3
# Past the horizon only a mean score is known. These weights spread it 4 points either way.
_LUCK: Final = (1, 3, 7, 12, 14, 12, 7, 3, 1)


class Raid(NamedTuple):
    """What a Spade could do on a later Turn."""

    scions: Sequence[Card]
    setback: float  # how far it would lower the score to beat


class Past(NamedTuple):
    """What a line of play has done that its garden does not show."""

    workbench: Workbench = None
    raided: bool = False
    pleased: bool = False  # the wish has been granted
    poached: float = 0  # the Growth that rivals' Spades have taken, on average


@dataclass(slots=True, eq=False)
class Position:
    """A garden at the start of a Week, and what has been worked out about it."""

    garden: Garden
    week: int
    harvest: int
    past: Past = field(default_factory=Past)
    recipes: tuple[Card, ...] = ()  # what the Workbench would make
    steps: dict[Card | None, list["Position"]] = field(default_factory=dict)
    workbench_steps: dict[Card, list["Position"]] = field(default_factory=dict)
    before_draw: dict[Hand, Value] = field(default_factory=dict)
    after_draw: dict[Hand, Value] = field(default_factory=dict)
    # In the last Week: the value of playing each card, and the Pile's cards from best to worst.
    endings: dict[Card | None, Value] = field(default_factory=dict)
    hopes: list[Card] | None = None
    # Past the horizon: the table's row, and what it leaves out, by the ingredients in hand.
    row: Prospect | None = None
    extras: Sequence[float] = ()


@dataclass(kw_only=True)
class Search:
    """Plays out every Week up to `horizon`, and reads the rest from the table of prospects."""

    horizon: int
    table: Mapping[str, Sequence[Prospect]]
    piles: Mapping[int, Pile]  # by the Week of the Turn that draws
    chances: Sequence[float]
    extend: bool = False  # whether to search a Week further while holding a crafted card
    recipes: Sequence[Card] = ()  # what later Turns may craft
    raid: Raid | None = None
    wish: Wish | None = None
    # By Week, what an exposed garden loses after its Turn.
    threats: Mapping[int, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.horizon < cards.LAST_CRAFT_WEEK:
            self.chances = _blurred(self.chances)
        self._positions: dict[tuple[Garden, int, Past], Position] = {}

    def after(self, garden: Garden, week: int, past: Past, played: Card | None = None) -> Position:
        """Next Week's position, if this Week's Turn plays this card and ends with this garden."""
        if self.wish and self.wish.granted(played, garden):
            past = past._replace(pleased=True)
        if week in self.threats and exposed(garden):
            past = past._replace(poached=past.poached + self.threats[week])
        key = (_next_week(garden), week + 1, past)
        if (position := self._positions.get(key)) is None:
            position = Position(key[0], week + 1, harvest(garden, week), past)
            if past.workbench is not None:
                position.recipes = open_recipes(past.workbench, self.recipes, week + 1)
            self._positions[key] = position
        return position

    def expect(self, position: Position, hands: Odds) -> Value:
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
            value = self._value(position.harvest, position.past)
        elif position.week == cards.WEEKS:
            value = self._last_draw(position, kept)
        elif position.week > self.horizon and not self._unsettled(position, kept):
            value = self._estimate(position, kept)
        else:
            value = self.expect(position, self.piles[position.week - 1].hands(kept))
        position.before_draw[kept] = value
        return value

    def _choose(self, position: Position, hand: Hand) -> Value:
        if position.week == cards.WEEKS:
            return self._last_turn(position, hand)
        best = (-1.0, 0.0)
        for card, kept in _plays(hand):
            steps = position.steps.get(card)
            if steps is None:
                steps = position.steps[card] = self._steps(position, card, position.past)
            if card == cards.SPADE and steps:
                kept = _with(kept, self._scion(position.garden))
            for step in steps:
                value = step.before_draw.get(kept) or self.keep(step, kept)
                if value > best:
                    best = value
        for recipe in position.recipes:
            for kept in leftovers(hand, recipe, workbench=True):
                for step in self._workbench_steps(position, recipe):
                    value = step.before_draw.get(kept) or self.keep(step, kept)
                    if value > best:
                        best = value
        if recipe := self._planned_craft(position):
            for left in leftovers(hand, recipe, workbench=False):
                step = self.after(position.garden, position.week, position.past)
                kept = _with(left, recipe)
                best = max(best, step.before_draw.get(kept) or self.keep(step, kept))
        position.after_draw[hand] = best
        return best

    def _planned_craft(self, position: Position) -> Card:
        """The one ordinary Craft to consider, if any."""
        if position.past.workbench is not None or not self.recipes:
            return ""
        if self.wish and cards.SPADE in self.wish.plays:
            return cards.SPADE
        return cards.FERTILIZER if position.week <= _LAST_FERTILIZER_WEEK else ""

    def _unsettled(self, position: Position, kept: Hand) -> bool:
        extra_week = self.extend and position.week == self.horizon + 1 < cards.LAST_CRAFT_WEEK
        return extra_week and bool(windfalls.unusual(kept))

    def _steps(self, position: Position, card: Card | None, past: Past) -> list[Position]:
        garden, week = position.garden, position.week
        if card == cards.SPADE:
            return [self.after(garden, week, self._raided(past))] if self.raid else []
        steps = dict.fromkeys(self.after(g, week, past, card) for g in _outcomes(garden, card))
        return [step for step in steps if position.harvest - step.harvest <= _RUINOUS]

    def _workbench_steps(self, position: Position, recipe: Card) -> list[Position]:
        if (steps := position.workbench_steps.get(recipe)) is None:
            past = position.past._replace(workbench=_with(position.past.workbench or (), recipe))
            if recipe != cards.SPADE:
                steps = self._steps(position, recipe, past)
            elif self.raid:
                steps = self._steps(position, self._scion(position.garden), self._raided(past))
            # A crafted card's plots differ too little to search more than the best.
            steps = sorted(steps or (), key=_promise)[-1:]
            position.workbench_steps[recipe] = steps
        return steps

    def _raided(self, past: Past) -> Past:
        wished = self.wish is not None and cards.SPADE in self.wish.plays
        return past._replace(raided=True, pleased=past.pleased or wished)

    def _scion(self, garden: Garden) -> Card:
        """The Scion to cut: the biggest that this garden can use."""
        assert self.raid
        return max(self.raid.scions, key=lambda scion: best_harvest(garden, cards.WEEKS, scion))

    def _last_turn(self, position: Position, hand: Hand) -> Value:
        endings = position.endings
        return max([endings.get(card) or self._ending(position, card) for card in (None, *hand)])

    def _ending(self, position: Position, card: Card | None) -> Value:
        """The value of playing a card in the last Week, or with None of Tending."""
        garden, past = position.garden, position.past
        if card == cards.SPADE and self.raid:
            value = self._value(position.harvest, self._raided(past))
        else:
            score = best_harvest(garden, cards.WEEKS, card)
            if score and self.wish and card in self.wish.plays:
                past = past._replace(pleased=True)
            value = self._value(score, past)
        position.endings[card] = value
        return value

    def _last_draw(self, position: Position, kept: Hand) -> Value:
        """Only one card is still to be played, so only the best one drawn matters."""
        pile, endings = self.piles[cards.WEEKS - 1], position.endings
        if position.hopes is None:
            values = {card: self._ending(position, card) for card in pile.copies}
            position.hopes = sorted(values, key=values.__getitem__, reverse=True)
        merit, score = sure = self._last_turn(position, kept)
        if better := [card for card in position.hopes if endings[card] > sure]:
            for card, odds in zip(better, pile.first_hits(kept, better), strict=True):
                merit += odds * (endings[card][0] - sure[0])
                score += odds * (endings[card][1] - sure[1])
        return merit, score

    def _estimate(self, position: Position, kept: Hand) -> Value:
        garden, week, past = position.garden, position.week, position.past
        if position.row is None:
            position.row = prospects.look_up(self.table, garden, week)
            position.extras = self._extras(position)
        score = position.harvest + prospects.points(position.row, kept)
        score += position.extras[windfalls.ingredients(kept)]
        unusual = windfalls.unusual(kept)
        for card in unusual:
            score += windfalls.of_card(garden, week, card)
        value = self._value(score, past)
        if self.raid and cards.SPADE in unusual:
            # The Spade takes a Turn, and its Scion another if that is worth it.
            scion = windfalls.of_card(garden, week, self._scion(garden))
            raid = self._value(score - windfalls.ORDINARY_TURN + scion, self._raided(past))
            return max(value, raid)
        return value

    def _extras(self, position: Position) -> list[float]:
        garden, week, workbench = position.garden, position.week, position.past.workbench
        threat = exposed(garden) * sum(loss for at, loss in self.threats.items() if at >= week)
        sure = windfalls.of_bare_soil(garden, week) - threat
        uses = cards.WORKBENCH_USES - len(workbench or ())
        gains = windfalls.of_workbench(garden, week, position.recipes, uses, threat)
        return [sure + gain for gain in gains]

    def _value(self, score: float, past: Past) -> Value:
        score -= past.poached
        lead = score + self.raid.setback if past.raided and self.raid else score
        whole = min(max(0, int(lead)), TOP_SCORE - 1)
        low, high = self.chances[whole], self.chances[whole + 1]
        merit = low + (lead - whole) * (high - low) + POINT * score
        return merit + self.wish.price if past.pleased and self.wish else merit, float(score)


def canonical(garden: Garden) -> Garden:
    """The garden with its plots sorted, so that gardens that play alike compare equal."""
    plots = sorted(garden.plots, key=lambda plot: (plot.plant or "", plot[1:]))
    return Garden(tuple(plots), garden.fenced)


@lru_cache(maxsize=1024)
def _next_week(garden: Garden) -> Garden:
    return canonical(garden.grown())


@lru_cache(maxsize=512)
def _outcomes(garden: Garden, card: Card | None) -> tuple[Garden, ...]:
    return tuple(outcomes(garden, card))


@lru_cache(maxsize=4096)
def _plays(hand: Hand) -> tuple[tuple[Card | None, Hand], ...]:
    """Tending, and each card that could be played, with the cards that it leaves."""
    leaves = {card: hand[:index] + hand[index + 1 :] for index, card in enumerate(hand)}
    return ((None, ()), *leaves.items())


def _with(pile: Hand, card: Card) -> Hand:
    return tuple(sorted((*pile, card)))


def _promise(position: Position) -> tuple[int, int]:
    """A sort key: the higher score, then help for a big plant, which is never Composted."""
    return position.harvest, max(plot.growth + plot.weekly for plot in position.garden.plots)


def _blurred(chances: Sequence[float]) -> list[float]:
    reach, total = len(_LUCK) // 2, sum(_LUCK)
    padded = [*[chances[0]] * reach, *chances, *[chances[-1]] * reach]
    windows = (padded[start : start + len(_LUCK)] for start in range(len(chances)))
    return [w[0] if w[0] == w[-1] else sum(map(mul, _LUCK, w)) / total for w in windows]
