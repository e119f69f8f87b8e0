from unittest.mock import AsyncMock

from bot.features.daily.feature import DailyDeal
from bot.features.daily.judge import DailyJudge
from bot.runtime.clock import HOUR
from tests.bot.services.shards import EVEN, ODD, finish, two_shards
from tests.tables import ANN, BO


async def test_a_deal_is_one_across_shards_and_closed_by_the_first(tmp_path, on_both, monkeypatch):
    # Par and accuracy take seconds, and are tested elsewhere.
    monkeypatch.setattr(DailyJudge, "_costs", AsyncMock(return_value=[]))
    async with two_shards(tmp_path) as (first, second):
        even, odd = first.features.get(DailyDeal), second.features.get(DailyDeal)
        await even.store.add_deal(today := even.service.today(), "seed", closed=False)
        await even.store.set_par(await even.store.deal(today), 60, [])
        table = await odd.service.play(ODD, ANN)
        assert (await even.service.play(EVEN, ANN)).id == table.id
        unfinished = await odd.service.play(ODD, BO)
        await finish(first, table)
        await first.tasks.idle()
        assert [len(await daily.store.unjudged()) for daily in (even, odd)] == [0, 1]
        await second.shard_jobs.run()
        await second.tasks.idle()
        assert not await odd.store.unjudged()

        for app, daily, open_days in ((second, odd, 1), (first, even, 0)):
            app.clock.moment += 19 * HOUR
            daily.calendar.mornings.start_all = AsyncMock()
            await daily.calendar.close_days()
            assert len(await daily.store.open_days()) == open_days
        assert (await first.store.tables.get(unfinished.id)).ended
        assert [await daily.board_store.servers_owed() for daily in (even, odd)] == [[EVEN], [ODD]]
