from unittest.mock import AsyncMock

from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.features.daily.judge import DailyJudge
from bot.services.features import Reader
from tests.bot.services.offline import offline
from tests.bot.services.rush import LONGEST, endless_outcomes
from tests.tables import ANN


async def test_a_result_is_shown_while_later_ones_keep_arriving(tmp_path, monkeypatch):
    monkeypatch.setattr(DailyJudge, "_work", AsyncMock(return_value=None))  # It takes seconds.
    async with offline(tmp_path) as services:
        app = services.app
        feature = app.features.get(DailyDeal)
        async with app.outcomes.paused(daily.NAME):
            table = await services.finish_season(await feature.service.play(1, ANN))
            arrived = await endless_outcomes(app, daily.NAME)
        result = await feature.screen(table, None, Reader(ANN.id, 1, pictures=False))
        assert 0 < len(arrived) < LONGEST
        assert "**1st** of 1" in result.parts[0]
