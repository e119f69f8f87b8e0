"""Looking a garden up in the table of what good play still gains from it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from operator import sub
from typing import Final

from data.root_rivals.master_tables import Prospect
from engine.root_rivals import cards
from engine.root_rivals.garden import Garden
from engine.root_rivals.rivals.draws import KINDS, Hand

# A plant's Growth affects later play only as what Composting it would lose. Nobody Composts a
# plant worth this much, so all larger plants count as the same.
_TOO_DEAR: Final = 17
_KEPT: Final = cards.HAND_SIZE - 1

# The table's columns: the hand after Tending, and each hand after playing a card.
HANDS: Final[tuple[Hand, ...]] = ((), *combinations_with_replacement(KINDS, _KEPT))
_COLUMNS: Final = {hand: column for column, hand in enumerate(HANDS)}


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


def look_up(table: Mapping[str, Sequence[Prospect]], garden: Garden, week: int) -> Prospect:
    """The row of the nearest garden. It is exact unless crafted cards changed the garden."""
    shape, worths = sketch(garden, week)
    if shape not in table:
        # A set garden can be further on than play could be. Take it as later, or else unmarked.
        if week < cards.WEEKS - 1:
            return look_up(table, garden, week + 1)
        plots = tuple(plot._replace(mulched=False, enriched=False) for plot in garden.plots)
        return look_up(table, Garden(plots), week)

    def distance(prospect: Prospect) -> int:
        return sum(map(abs, map(sub, prospect.worths, worths)))

    return min(table[shape], key=distance)


def points(prospect: Prospect, kept: Hand) -> float:
    """A row's entry for a hand. A crafted card or a Scion counts as the least useful card."""
    extra = prospect.extra.__getitem__
    if len(kept) == _KEPT - 1:
        # The Workbench took two cards, so one more is drawn than the table's hands allow for.
        drawn = [min(map(extra, columns)) for columns in _columns_after_drawing(kept)]
        return (prospect.least + sum(drawn) / len(drawn)) / 10
    return (prospect.least + min(map(extra, _columns(kept)))) / 10


@lru_cache(maxsize=1024)
def _columns_after_drawing(kept: Hand) -> tuple[tuple[int, ...], ...]:
    return tuple(_columns((*kept, card)) for card in KINDS)


@lru_cache(maxsize=2048)
def _columns(kept: Hand) -> tuple[int, ...]:
    plain = tuple(card for card in kept if card in KINDS)
    spares = combinations_with_replacement(KINDS, _KEPT - len(plain) if kept else 0)
    return tuple(_COLUMNS[tuple(sorted(plain + spare))] for spare in spares)
