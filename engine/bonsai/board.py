"""The position of one game. Gardeners and pieces are identified by chair."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final, NamedTuple

from data.bonsai.cards import CARDS, LIMITS, TREES
from data.bonsai.vocabulary import NOTHING, Card, Counters, Element, Trigger, require
from engine.bonsai.moves import ARMABLE, parse_move
from engine.bonsai.piles import balanced

SEATS: Final = range(2, 5)
GOAL: Final = 60
FULL_HAND: Final = 10  # cards in hand and Trees in the garden, together
ALWAYS_DRAWS_BELOW: Final = 6
MOST_GARDENS: Final = 3
OWN_DECK: Final = "own"
# A game keeps the rules that it began with, so that its moves always replay to the same result.
# Under FIRST_RULES, a player's armed cards did not react to what fired as their own turn ended.
FIRST_RULES: Final = 1
LATEST_RULES: Final = 2


class Piece(NamedTuple):
    """A Tree or an Ornament in a garden."""

    id: int
    chair: int
    card: str
    piles: Counters
    garden: int = 0

    @property
    def is_tree(self) -> bool:
        return self.card in TREES

    @property
    def printed(self) -> Card:
        return CARDS[self.card]

    @property
    def idle(self) -> bool:
        """Whether it is an Ornament that works only while balanced, and is not."""
        return self.printed.if_balanced and not balanced(self.piles)


class Moment(NamedTuple):
    """Something that just happened, and that a Tool or an Event may react to."""

    trigger: Trigger
    chair: int
    subject: int  # an Element, or a Tree's id


class What(StrEnum):
    TURN = auto()
    DECK = auto()
    SACRIFICED = auto()
    PLANTED = auto()
    PLAYED = auto()
    FIRED = auto()  # an armed play was made; `card` is empty if it moved counters
    PILES = auto()
    POOL = auto()
    DREW = auto()
    SCORED = auto()
    PRESENTED = auto()
    UPROOTED = auto()
    MOVED = auto()
    DIED = auto()
    BROKEN = auto()


class Event(NamedTuple):
    """Something that everybody saw happen to a chair, or to its card."""

    what: What
    chair: int
    card: str = ""
    amount: int = 0
    counters: Counters = ()  # the change in counters, or a presented Tree's piles
    cause: str = ""  # the card that caused it


@dataclass(slots=True)
class Gardener:
    deck_name: str = ""  # a ready deck's key, OWN_DECK, or "" until a deck is chosen
    score: int = 0
    pool: Counters = NOTHING
    # These are kept sorted. No order is needed, since each draw picks from the deck at random.
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    armed: tuple[str, ...] = ()  # the armed moves, in move notation
    drawn: int = 0

    def copy(self) -> "Gardener":
        secrets = (self.hand, self.deck, self.discards, self.armed, self.drawn)
        return Gardener(self.deck_name, self.score, self.pool, *secrets)

    def in_public(self) -> "Gardener":
        return Gardener(self.deck_name, self.score, self.pool)

    @property
    def cards(self) -> tuple[str, ...]:
        return self.hand + self.deck + self.discards


@dataclass(slots=True)
class Board:
    gardeners: list[Gardener]
    first: int
    timed: int = 0  # the number of rounds in a timed game; 0 for the race to GOAL
    gardens: int = 1
    turn: int = 0  # the number of turns that have ended
    over: bool = False
    pieces: dict[int, Piece] = field(default_factory=dict)
    planted_ever: int = 0
    tree_planted: bool = False  # in this turn
    offers: tuple[int, ...] = ()  # Ornaments that may give counters; any other move ends this
    moments: tuple[Moment, ...] = ()  # what has happened since the latest action began
    rules: int = FIRST_RULES

    def copy(self, gardeners: list[Gardener] | None = None) -> "Board":
        """Spelt out, since `dataclasses.replace` would slow the AI players."""
        return Board(
            gardeners or [gardener.copy() for gardener in self.gardeners],
            self.first,
            self.timed,
            self.gardens,
            self.turn,
            self.over,
            dict(self.pieces),
            self.planted_ever,
            self.tree_planted,
            self.offers,
            self.moments,
            self.rules,
        )

    def known_to(self, chair: int | None) -> "Board":
        """A copy without the other chairs' cards.

        The chair's own deck stays in it, since a sorted deck gives away no draw.
        """
        return self.copy(
            [g.copy() if c == chair else g.in_public() for c, g in enumerate(self.gardeners)]
        )

    @property
    def active(self) -> int:
        return (self.first + self.turn) % len(self.gardeners)

    @property
    def to_act(self) -> int | None:
        return None if self.over else self.active

    @property
    def round(self) -> int:
        return self.turn // len(self.gardeners) + 1

    @property
    def last_round(self) -> int:
        return self.timed or LIMITS.rounds

    @property
    def scores(self) -> list[int]:
        return [gardener.score for gardener in self.gardeners]

    def order_from(self, chair: int) -> list[int]:
        count = len(self.gardeners)
        return [(chair + step) % count for step in range(count)]

    def pieces_of(self, chair: int) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.chair == chair]

    def trees(self, chair: int) -> list[Piece]:
        return [p for p in self.pieces.values() if p.chair == chair and p.card in TREES]

    def due_to_draw(self, chair: int) -> int:
        held = len(self.gardeners[chair].hand)
        return max(FULL_HAND - held - len(self.trees(chair)), int(held < ALWAYS_DRAWS_BELOW))

    def validate(self) -> None:
        """Raise ValueError if the position is impossible, as in a damaged save."""
        chairs = range(len(self.gardeners))
        require(len(chairs) in SEATS and self.first in chairs, "the chairs are wrong")
        require(1 <= self.gardens <= MOST_GARDENS, "the number of gardens is wrong")
        require(FIRST_RULES <= self.rules <= LATEST_RULES, "the rules are unknown")
        require(self.turn >= 0 and 0 < self.round <= self.last_round, "the round is wrong")
        for gardener in self.gardeners:
            require(CARDS.keys() >= set(gardener.cards), "a card is unknown")
            require(_are_counters(gardener.pool), "a pool is wrong")
            require(all(parse_move(m).verb in ARMABLE for m in gardener.armed), "bad armed play")
        for number, piece in self.pieces.items():
            require(piece.card in CARDS and piece.printed.stays, "a planted card is unknown")
            placed = piece.chair in chairs and 0 <= piece.garden < self.gardens
            require(placed and number == piece.id <= self.planted_ever, "a card is misplaced")
            alive = any(piece.piles) or not piece.is_tree
            require(_are_counters(piece.piles) and alive, "a card's piles are wrong")


def _are_counters(counters: Counters) -> bool:
    return len(counters) == len(Element) and min(counters) >= 0
