from bot.features.standings.feature import Standings
from bot.games.catalog import DEFAULT_GAME
from bot.table.model import Venue
from bot.table.opening import RequestedOptions
from tests.bot.services.offline import offline
from tests.bot.services.rush import LONGEST, endless_outcomes
from tests.tables import ANN


async def test_stats_are_shown_while_later_outcomes_keep_arriving(tmp_path):
    async with offline(tmp_path) as services:
        table = await services.opening.sow(Venue(guild=1, channel=2), ANN, RequestedOptions())
        async with services.app.outcomes.paused(Standings.name):
            await services.finish_season(table)
            arrived = await endless_outcomes(services.app, Standings.name)
        games = await services.standings.of(ANN.id, 1)
        assert 0 < len(arrived) < LONGEST
        assert games[DEFAULT_GAME].standing.seasons == 1
