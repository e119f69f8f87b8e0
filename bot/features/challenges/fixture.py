"""What the table says differently when it plays a challenge."""

from bot.features.challenges.model import NAME
from bot.features.challenges.screens import WORDS, title
from bot.table.fixture import Fixture, FixtureWords
from bot.table.model import Table


class ChallengeFixture(Fixture, frozen=True):
    """Its key is the challenge's id."""

    organizer: str = NAME
    rated: bool = False

    def deals_unseen(self, table: Table) -> bool:
        return True

    def words(self, table: Table) -> FixtureWords:
        return FixtureWords(
            title=f"**{title(table.game)}**",
            no_hints=WORDS.say("no_hints"),
            confirm_end=WORDS.say("confirm_end"),
        )
