"""The game's vocabulary: cards and refusals."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.kit.icons import icon, leading_icon
from bot.kit.phrases import read_phrases
from bot.kit.text import joined, times
from bot.runtime.language import Text, lazy, lazy_as, tr, tr_n
from engine.treasure.cards import EXTRA_DRAWS, Card
from engine.treasure.legality import Reason, Seat


class Face(NamedTuple):
    drawing: str  # in data/art/treasure
    title: Text
    gist: Text

    @property
    def emoji(self) -> str:
        return icon(f"treasure/{self.drawing}")

    def __str__(self) -> str:
        return f"{self.emoji} {self.title}"


FACES = {
    # Translators: This and the next eight follow a card's name, as in "Steal · take a Treasure".
    Card.TREASURE: Face("gem", lazy_as("card", "Treasure"), lazy("goes face up")),
    Card.TRAP: Face("trap", lazy_as("card", "Trap"), lazy("costs a Treasure")),
    Card.STEAL: Face("mask", lazy_as("card", "Steal"), lazy("take a Treasure")),
    Card.PROTECT: Face("shield", lazy_as("card", "Protect"), lazy("block a Steal or Trap")),
    Card.DOUBLE_DRAW: Face(
        "double-draw", lazy_as("card", "Double Draw"), lazy("draw {cards} more", cards=EXTRA_DRAWS)
    ),
    Card.LOSE_A_TURN: Face("hourglass", lazy_as("card", "Lose a Turn"), lazy("skip a rival")),
    Card.TRADE: Face("arrows", lazy_as("card", "Trade"), lazy("give a card, take one")),
    Card.SWAP_HANDS: Face("swap-hands", lazy_as("card", "Swap Hands"), lazy("yours for theirs")),
    Card.DISCARD_A_CARD: Face(
        "discard", lazy_as("card", "Discard a Card"), lazy("a rival loses one")
    ),
}

DRAW_LABEL = lazy_as("button", "Draw")
REFUSALS = read_phrases("treasure", "refusals", Reason, button=DRAW_LABEL)


def tally(cards: Iterable[Card]) -> dict[Card, int]:
    """How many of each, in the rulebook's order."""
    counts = Counter(cards)
    return {card: counts[card] for card in Card if counts[card]}


def card_names(cards: Iterable[Card]) -> str:
    return joined(f"{FACES[card].title}{times(count)}" for card, count in tally(cards).items())


def treasures(count: int) -> str:
    return tr_n("{count} Treasure", "{count} Treasures", count)


def race(target: int) -> str:
    # Translators: As in "Round 3 · first to 5 Treasures": that many win the game.
    return tr_n("first to {count} Treasure", "first to {count} Treasures", target)


def seat_states(seat: Seat) -> list[str]:
    states = [tr("🛡️ protected")] * seat.protected + [tr("⏳ misses a Turn")] * seat.skipping
    return [leading_icon(state, "treasure") for state in states]
