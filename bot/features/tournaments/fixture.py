"""The policy of a tournament's table, and what it says differently."""

from bot.features.tournaments.model import NAME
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
            title=tr("🏆 **{game}** tournament, in {channel}", game=game, channel=channel),
            summary=tr("Tournament game"),
            begun=tr("Your tournament game has begun."),
            begun_first=tr("Your tournament game has begun, and you move first."),
            parked=tr(
                "💤 **Parked.** Unless a player comes back, stand-ins will finish this game."
            ),
            closed=tr("This is a tournament table, so it takes no guests or latecomers."),
            no_ending=tr(
                "A tournament game is played to its end. To give up, use `/tournament leave`."
            ),
        )
