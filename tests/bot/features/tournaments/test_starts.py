"""`starts`, in the server's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.bot.features.tournaments.hosting import open_cup
from tests.settings import choose_zone

TOKYO = ZoneInfo("Asia/Tokyo")


async def test_the_suggestion_is_the_moment_at_which_it_starts(tmp_path):
    async with open_cup(tmp_path, 0) as cup:
        await choose_zone(cup.club.join("Mo", manage_guild=True), "Asia", "Asia/Tokyo")
        offered = await cup.host.suggestions("tournament create", "starts", "friday 8pm")
        [(value, label)] = offered.items()
        assert label == "Friday 2 January, 20:00 UTC+9 (Tokyo)"
        await cup.host.slash("tournament create", starts=value)
        assert (await cup.stored()).due == datetime(2026, 1, 2, 20, tzinfo=TOKYO).timestamp()
        for unusable in ("", "fri", "2020-01-01 20:00", "in 9 weeks"):
            assert not await cup.host.suggestions("tournament create", "starts", unusable)


async def test_a_time_that_could_mean_two_opens_nothing_until_one_is_pressed(tmp_path):
    async with open_cup(tmp_path, 0) as cup:
        await choose_zone(cup.club.join("Mo", manage_guild=True), "Asia", "Asia/Tokyo")
        first, *readings = await cup.host.suggestions("tournament create", "starts", "20h")
        assert (first, len(readings)) == ("20h", 2)
        options = {"game": "bonsai", "format": "swiss", "rounds": 3, "pace": "steady"}
        question = await cup.host.slash("tournament create", starts="20h", **options)
        assert (len(question.buttons), await cup.stored()) == (2, None)
        await cup.host.press(question, "Thursday 1 January, 20:00 UTC+9")
        stored = await cup.stored()
        assert (stored.game, stored.format, stored.length, stored.pace) == tuple(options.values())
        assert stored.due == datetime(2026, 1, 1, 20, tzinfo=TOKYO).timestamp()
