"""Gold: what a Season costs and what Harvest Day pays."""

from collections.abc import Sequence
from typing import Final

from engine.game import places

STARTING_PURSE: Final = 16
HOUSE_CUT: Final = 1
ANTE: Final = 5
LEAST_PURSE: Final = HOUSE_CUT + ANTE
FIRST_PURSE: Final = STARTING_PURSE - LEAST_PURSE  # during the first Season
PRIZES: Final = (13, 5, 2, 0)


def payouts(scores: Sequence[int]) -> list[int]:
    """Prizes in turn order.

    Tied gardeners share their places' prizes, and the earliest of them gets the spare coins.
    """
    paid = []
    for gardener, (score, place) in enumerate(zip(scores, places(scores), strict=True)):
        tied = scores.count(score)
        share, spare = divmod(sum(PRIZES[place - 1 : place - 1 + tied]), tied)
        paid.append(share + spare if scores.index(score) == gardener else share)
    return paid
