"""One Season: the hands, the piles and the order of Turns. Gardeners are numbered in turn order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from operator import not_
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from engine.game import IllegalMoveError
from engine.randomness import Pick, Stream
from engine.root_rivals import cards, effects, legality
from engine.root_rivals.cards import Card
from engine.root_rivals.effects import Event, Start
from engine.root_rivals.garden import BARE_GARDENS, Gardens
from engine.root_rivals.legality import Reason, Workbench
from engine.root_rivals.moves import AT_WORKBENCH, Move
from engine.root_rivals.setup import Setup

# Lookup tables, indexed by the number of Turns played.
_WEEKS = tuple(map(effects.week_of, range(cards.TURNS)))
_TO_ACT = (*(turn % cards.GARDENERS for turn in range(cards.TURNS)), None)
_USUAL_START = Start()


def turn_pick(seed: str, turn: int) -> Pick:
    return Stream(seed, f"turn {turn + 1}").index


class Turn(NamedTuple):
    move: Move
    draws: tuple[Card, ...]


# Builds a Turn from its fields in half the time that its constructor takes.
_turn: Callable[[tuple[Move, tuple[Card, ...]]], Turn] = partial(tuple.__new__, Turn)


@dataclass(frozen=True, slots=True)
class SeasonView:
    """What one gardener may know. If `me` is None, only what is public."""

    me: int | None
    hand: tuple[Card, ...]
    gardens: Gardens
    deck_count: int
    discards: tuple[Card, ...]
    moves: tuple[Move, ...]
    workbench: bool = False
    start: Start = _USUAL_START
    coming: tuple[Card, ...] = ()  # in a set Season, what this gardener will draw next

    @property
    def turn(self) -> int:
        """How many of the Season's Turns are over."""
        return self.start.turn + len(self.moves)

    @property
    def events(self) -> list[Event]:
        return effects.events(self.moves, self.start)

    @property
    def week(self) -> int:
        return effects.week_of(self.turn)

    @property
    def to_act(self) -> int | None:
        return _TO_ACT[self.turn]

    @property
    def scores(self) -> list[int]:
        return [garden.score for garden in self.gardens]

    def workbench_of(self, gardener: int) -> Workbench:
        """The cards that a gardener has made at the Workbench, or None if there is none."""
        return _made(self.moves[gardener :: cards.GARDENERS]) if self.workbench else None

    def legal_moves(self) -> list[Move]:
        if (me := self.me) is None or me != self.to_act:
            return []
        return legality.legal_moves(self.gardens, me, self.hand, self.week, self.workbench_of(me))


@dataclass(slots=True)
class Season:
    dealt: tuple[tuple[Card, ...], ...]  # the opening hands, for the record
    hands: list[list[Card]]
    deck: list[Card]  # kept sorted
    discards: list[Card] = field(default_factory=list)
    gardens: Gardens = BARE_GARDENS
    turns: list[Turn] = field(default_factory=list)
    # Saved only when it is on, so that the printed game is saved as it always was.
    workbench: Annotated[bool, Field(exclude_if=not_)] = False
    setup: Annotated[Setup | None, Field(exclude_if=not_)] = None

    @classmethod
    def deal(cls, pick: Pick, *, workbench: bool = False) -> Self:
        """Each gardener in turn takes two Plants, then three Items; the rest is the deck."""
        plants, items = list(_mini_deck(cards.PLANTS)), list(_mini_deck(cards.ITEMS))
        piles = [plants] * cards.OPENING_PLANTS + [items] * cards.OPENING_ITEMS
        hands = [[pile.pop(pick(pile)) for pile in piles] for _ in range(cards.GARDENERS)]
        return cls(tuple(map(tuple, hands)), hands, sorted(plants + items), workbench=workbench)

    @classmethod
    def set_up(cls, setup: Setup, pick: Pick) -> Self:
        """Each gardener in turn takes their set cards, then fills their hand from the deck."""
        deck, hands = setup.deck, []
        for gardener in setup.gardeners:
            piles = [[card] for card in gardener.hand]
            piles += [deck] * (cards.HAND_SIZE - len(piles))
            hands.append([pile.pop(pick(pile)) for pile in piles])
        return cls(tuple(map(tuple, hands)), hands, deck, gardens=setup.start.gardens, setup=setup)

    def dealt_again(self, pick: Pick) -> Self:
        """A Season of the same kind, before its first Turn."""
        if self.setup:
            return self.set_up(self.setup, pick)
        return self.deal(pick, workbench=self.workbench)

    @property
    def turn(self) -> int:
        skipped = (self.setup.week - 1) * cards.GARDENERS if self.setup else 0
        return skipped + len(self.turns)

    @property
    def week(self) -> int:
        return effects.week_of(self.turn)

    @property
    def to_act(self) -> int | None:
        return _TO_ACT[self.turn]

    @property
    def scores(self) -> list[int]:
        return [garden.score for garden in self.gardens]

    def view(self, gardener: int | None) -> SeasonView:
        return SeasonView(
            me=gardener,
            hand=() if gardener is None else tuple(sorted(self.hands[gardener])),
            gardens=self.gardens,
            deck_count=len(self.deck),
            discards=tuple(sorted(self.discards)),
            moves=tuple(turn.move for turn in self.turns),
            workbench=self.workbench,
            start=self.setup.start if self.setup else _USUAL_START,
            coming=() if gardener is None else self._coming(gardener),
        )

    def legal_moves(self) -> list[Move]:
        turn = self.turn
        if (gardener := _TO_ACT[turn]) is None:
            return []
        hand, workbench = self.hands[gardener], self._workbench_of(gardener)
        return legality.legal_moves(self.gardens, gardener, hand, _WEEKS[turn], workbench)

    def play(self, move: Move, pick: Pick) -> None:
        """Take the next Turn, or raise IllegalMoveError and change nothing."""
        turn, gardens = self.turn, self.gardens
        if (gardener := _TO_ACT[turn]) is None:
            raise IllegalMoveError(Reason.SEASON_OVER)
        hand, workbench = self.hands[gardener], self._workbench_of(gardener)
        if reason := legality.objection(gardens, gardener, hand, _WEEKS[turn], move, workbench):
            raise IllegalMoveError(reason)

        spent, made = effects.exchange(gardens, gardener, hand, move)
        hand += made
        for card in spent:
            hand.remove(card)
        self.discards += spent
        draws: tuple[Card, ...] = ()
        coming = self._coming(gardener)
        while len(hand) < cards.HAND_SIZE:
            # A set card is a pile of its own, so that a record's draws are all checked alike.
            pile = [coming[len(draws)]] if len(draws) < len(coming) else self.deck
            if not pile:
                self._reshuffle()
            drawn = pile.pop(pick(pile))
            hand.append(drawn)
            draws += (drawn,)

        self.gardens = effects.after_move(gardens, gardener, move)
        self.turns.append(_turn((move, draws)))
        if gardener == cards.GARDENERS - 1:
            self.gardens = effects.after_turn(self.gardens, turn)
            self._reshuffle()

    def _coming(self, gardener: int) -> tuple[Card, ...]:
        if not self.setup:
            return ()
        drawn = sum(len(turn.draws) for turn in self.turns[gardener :: cards.GARDENERS])
        return self.setup.gardeners[gardener].draws[drawn:]

    def _workbench_of(self, gardener: int) -> Workbench:
        if not self.workbench:
            return None
        return _made(turn.move for turn in self.turns[gardener :: cards.GARDENERS])

    def _reshuffle(self) -> None:
        self.deck += self.discards
        self.deck.sort()
        self.discards = []


def _made(moves: Iterable[Move]) -> tuple[Card, ...]:
    return tuple(move.card for move in moves if move.action is AT_WORKBENCH)


@cache
def _mini_deck(kinds: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(card for card in kinds for _ in range(cards.COPIES[card])))
