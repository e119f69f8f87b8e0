"""The policy of a tournament's table, and what it says differently."""

from bot.features.tournaments.model import NAME
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import GAMES
from bot.runtime.language import tr
from bot.table.fixture import Fixture, FixtureWords
from bot.table.model import Table


class TournamentFixture(Fixture, frozen=True):
    """Its key is the tournament's id."""

    must_be_played_out = True

    organizer: str = NAME

    def words(self, table: Table) -> FixtureWords:
        game, channel = GAMES[table.game].title, f"<#{table.venue.channel}>"
        return FixtureWords(
            title=WORDS.say("table_title", game=game, channel=channel),
            summary=tr("Tournament game"),
            begun=tr("Your tournament game has begun."),
            begun_first=tr("Your tournament game has begun, and you move first."),
            parked=WORDS.say("parked"),
            closed=tr("This is a tournament table, so it takes no guests or latecomers."),
            no_ending=WORDS.say("no_ending"),
        )
