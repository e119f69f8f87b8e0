"""The daily deal beside a person's other tables."""

from tests.bot.features.daily.test_commands import elsewhere, finish, week
from tests.club import open_club


async def test_a_finished_deal_does_not_hide_the_channels_season(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.play_season(club.ann)
        await finish(club.ann)
        for command in ("review", "replay", "export"):
            shown = await club.ann.slash(command)
            assert "Season 1" in shown.text or "Replay" in shown.text


async def test_a_deal_resumed_in_a_second_server_is_found_there(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("daily")
        visitor = await elsewhere(club, club.ann)
        await visitor.slash("daily")
        assert await week(club, await visitor.slash("tend")) == 2
        assert "Daily deal ·" in (await visitor.slash("games")).text

        await visitor.slash("sow", private=True)
        assert "Which table" in (await visitor.slash("tend")).text
