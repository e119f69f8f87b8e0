"""What the table says differently when it plays the daily deal."""

from typing import ClassVar

from bot.features.daily import model, screens
from bot.runtime.language import tr
from bot.table.fixture import Fixture, FixtureWords
from bot.table.model import Table


class DailyFixture(Fixture, frozen=True):
    """Its key is the day's number."""

    portable: ClassVar[bool] = True

    organizer: str = model.NAME
    rated: bool = False

    def deals_unseen(self, table: Table) -> bool:
        return not model.is_practice(table)

    def words(self, table: Table) -> FixtureWords:
        title = f"**{screens.title(int(self.key))}**"
        if model.is_practice(table):
            return FixtureWords(title=f"{title} · {tr('unranked')}")
        return FixtureWords(
            title=title,
            no_hints=tr("The daily deal is played without hints. Past days allow them."),
            confirm_end=tr(
                "End the daily deal? It will have no score, and you get no second attempt."
            ),
        )
