"""How far one person has come, and what is open to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.journey.stages import MOST_STARS, JourneyStage, read_stages
from bot.runtime.language import Text
from bot.table.refusal import DeniedError

FAILURES_FOR_STRONGER_NUDGE = 3


class StageRecord(NamedTuple):
    stars: int = 0  # of the best try
    failures: int = 0


class LockedStageError(DeniedError):
    """The stage is not open to this person yet, or no longer exists."""


@dataclass(frozen=True)
class Progress:
    records: Mapping[str, StageRecord]  # by the stage's key

    def stars(self, stage: JourneyStage) -> int:
        return self.records.get(stage.key, StageRecord()).stars

    @property
    def total(self) -> int:
        return sum(map(self.stars, read_stages().values()))

    @property
    def finished(self) -> bool:
        return all(map(self.stars, read_stages().values()))

    @property
    def open(self) -> dict[str, JourneyStage]:
        """Each path up to its first stage without a star, and any stage that has one."""
        found, blocked = {}, set()
        for key, stage in read_stages().items():
            if self.stars(stage) or stage.path not in blocked:
                found[key] = stage
            if not self.stars(stage):
                blocked.add(stage.path)
        return found

    def next(self, after: JourneyStage | None = None) -> JourneyStage:
        """A new stage, on the same path if it has one; failing that, one with stars to gain."""

        def order(stage: JourneyStage) -> tuple[bool, ...]:
            stars, elsewhere = self.stars(stage), after is not None and stage.path != after.path
            return stars > 0, stars == MOST_STARS, stage is after, elsewhere

        return min(self.open.values(), key=order)

    def nudge(self, stage: JourneyStage) -> Text | None:
        stars, failures = self.records.get(stage.key, StageRecord())
        if stars or not failures:
            return None
        return stage.nudge if failures < FAILURES_FOR_STRONGER_NUDGE else stage.stronger_nudge
