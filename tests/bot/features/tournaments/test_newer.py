"""A tournament that a newer release has stored."""

import pytest

from tests.bot.store.test_newer import NEWER, rewrite
from tests.club import open_club


@pytest.mark.parametrize("change", [{"format": "league"}, {"nights": 4}])
async def test_a_newer_tournament_is_left_untouched(tmp_path, change):
    async with open_club(tmp_path) as club:
        await club.join("Boss", manage_events=True).slash("tournament create")
        rows = await rewrite(club, "tournaments", "tournament", lambda row: row.update(change))
        assert NEWER in (await club.ann.press(club.post, "Join")).text
        assert club.sql("SELECT * FROM tournaments") == rows
