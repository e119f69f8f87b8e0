"""Playing on from the daily deals that 0.2 stored."""

import pytest

from bot.runtime.clock import DAY
from tests.released.upgrade import upgraded

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.


def mornings(club):
    return [post.text for post in club.posts(club.channels["news"]) if "daily deal of" in post.text]


async def test_a_closed_day_keeps_its_results_and_gets_its_morning_post_once(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        await club.restart()
        [morning] = mornings(club)
        for fact in ("1 January", "Par was 63", "**1st** Ann and Bo"):
            assert fact in morning
        result = await club.ann.slash("daily", day="yesterday")
        assert "**1st** of 2" in result.text
        assert "Master: " in (await club.ann.press(result, "Master's line")).text


async def test_the_open_day_stays_secret_and_its_attempt_is_finished(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        assert "Streak: **2 days**" in (await club.ann.slash("daily")).text
        assert "Streak: **1 day**" in (await club.cy.slash("daily")).text  # Its outcome waited.
        shown = await club.bo.slash("daily")
        assert "Hint" not in shown.buttons
        for _ in range(5):  # Three Weeks were played.
            shown = await club.bo.press(shown, "Tend")
        assert "Streak: **2 days**" in shown.text
        assert "give the deal away" in (await club.bo.slash("export")).text
        await club.wait(DAY)
        for fact in ("3 people finished", "streak: **2 days**"):
            assert fact in mornings(club)[-1]
