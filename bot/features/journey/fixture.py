"""What a table does differently when it plays a stage."""

from typing import ClassVar

from bot.features.journey import screens
from bot.features.journey.stages import PLAYER, read_stages
from bot.runtime.language import tr
from bot.table.company import Seat
from bot.table.fixture import Fixture, FixtureWords
from bot.table.model import Table

NAME = "journey"


class StageFixture(Fixture, frozen=True):
    """Its key is the stage's."""

    portable: ClassVar[bool] = True

    organizer: str = NAME
    rated: bool = False

    def arrange(self, table: Table) -> None:
        stage, own = read_stages()[self.key], table.seats[0]
        table.seats = [own if n == PLAYER else Seat(name=n.title()) for n in stage.gardeners]
        table.match = stage.deal()

    def words(self, table: Table) -> FixtureWords:
        stage = read_stages().get(self.key)
        return FixtureWords(
            title=f"**{screens.title(stage)}**" if stage else "",
            no_hints=tr("A stage has no hints. After a try that fails, its host gives a nudge."),
            review=tr("The coach plays for points, without knowing the goal or your later draws."),
            confirm_end=tr("Give up this try? You keep your stars, and can try again."),
        )
