"""Looking a garden up in the table of what good play still gains from it."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Final

from data.root_rivals.lore import Prospect
from engine.root_rivals import cards
from engine.root_rivals.garden import Garden
from engine.root_rivals.rivals.draws import KINDS, Hand

# A plant's Growth matters to later play only as the price of Composting it. This is too high.
_TOO_DEAR: Final = 17
_KEPT: Final = cards.HAND_SIZE - 1

# The table's columns: the hand after Tending, and each hand after playing a card.
HANDS: Final[tuple[Hand, ...]] = ((), *combinations_with_replacement(KINDS, _KEPT))
COLUMNS: Final = {hand: column for column, hand in enumerate(HANDS)}


def sketch(garden: Garden, week: int) -> tuple[str, tuple[int, ...]]:
    """A garden's shape, and what its plants are worth. Gardens alike in both play alike."""
    plots = sorted(
        (
            (plot.plant or "empty") + "+mulch" * plot.mulched + "+soil" * plot.enriched,
            min(plot.growth, _TOO_DEAR),
        )
        for plot in garden.grown(cards.WEEKS + 1 - week).plots
    )
    return " ".join((str(week), *(name for name, _ in plots))), tuple(w for _, w in plots)


def look_up(table: Mapping[str, Sequence[Prospect]], garden: Garden, week: int) -> Sequence[int]:
    """The row of the nearest garden. It is exact unless crafted cards have had a hand in it."""
    shape, worths = sketch(garden, week)

    def distance(prospect: Prospect) -> int:
        return sum(abs(a - b) for a, b in zip(prospect.worths, worths, strict=True))

    return min(table[shape], key=distance).tenths


def with_dead_cards(row: Sequence[int], kept: Hand) -> int:
    """A row's entry for a hand with crafted cards, each counted as the least useful card."""
    plain = tuple(card for card in kept if card in KINDS)
    spares = combinations_with_replacement(KINDS, _KEPT - len(plain))
    return min(row[COLUMNS[tuple(sorted(plain + spare))]] for spare in spares)
