"""A snapshot of the garden as one person sees it today."""

from dataclasses import dataclass

from bot.runtime.clock import DAY
from engine.community.garden import Carer, Garden


@dataclass(frozen=True)
class GardenView:
    garden: Garden
    serial: int  # of the latest action; buttons carry it, so that a repeated press is noticed
    day: int
    quorum: int
    user: int
    carer: Carer

    @property
    def midnight(self) -> int:
        return (self.day + 1) * DAY
