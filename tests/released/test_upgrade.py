"""Playing on from what 0.2 stored. The daily deal and tournaments test their own part."""

import json

import pytest

from bot.runtime.clock import DAY
from tests.released.upgrade import SAMPLES, upgraded

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.

GAMES = ("root-rivals", "garden-glory", "treasure", "bonsai")  # those of 0.2


async def test_every_table_plays_on_and_every_record_is_as_it_was(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        for game in GAMES:
            ended = club.mo.at(club.channels[f"ended-{game}"])
            [file] = (await ended.slash("export")).message.attachments
            exported = json.loads((SAMPLES / f"{game}.json").read_bytes())
            assert json.loads(await file.read()) == exported

            channel = club.channels[f"open-{game}"]
            await (await club.on_turn(club.ann, club.bo, channel=channel)).take_turn()

            channel = club.channels[f"parked-{game}"]
            [post] = club.posts(channel)
            assert "Parked" in post.text
            await (await club.on_turn(club.bo, club.eli, channel=channel)).take_turn()
            assert "Parked" not in club.posts(channel)[-1].text

            private = await club.cy.slash("sow", game=game, private=True)
            assert private.presses("step", "move") or private.selects
        assert club.sql("SELECT count(*) FROM tables") == [(26,)], "a private one was dealt anew"
        assert "Hazel · 15 points" in (await club.cy.slash("sow", private=True)).alt_texts[0]
        assert "Gran, a guest" in club.posts(club.channels["lobby"])[-1].text
        await club.wait(DAY)
        assert club.sql("SELECT source FROM set_aside") == [("people",)]  # as in the sample


async def test_an_open_match_is_finished_and_counted(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        club.channel = club.channels["open-root-rivals"]
        ann, bo = club.ann.at(club.channel), club.bo.at(club.channel)
        assert "Week 3 of 8" in club.post.text
        await club.play_season(ann, bo)
        assert "Harvest Day" in club.post.text
        assert "Workbench · **Ann** crafted" in (await ann.log()).text
        await ann.press(club.post, "End Match")
        await bo.press(club.post, "End Match")
        assert "the Match" in club.post.text
        assert await club.table() is None
        assert "3 Seasons in 3 Matches" in (await ann.slash("stats")).text


async def test_standings_are_kept_and_waiting_outcomes_count_once(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        await club.restart()
        stats = (await club.ann.records()).text
        for fact in (
            "Gold won: 15 GP",
            "Best score: 124",
            "Nettle\N{NO-BREAK SPACE}0/1/0",
            "Forge Juniper",
        ):
            assert fact in stats
        assert "3 Seasons in 3 Matches" in (await club.dee.slash("stats")).text
        board = (await club.ann.slash("leaderboard")).text
        for place in ("Dee · 1110", "Eli · 1103", "**Ann** · 993"):
            assert place in board


async def test_settings_and_preferences_still_hold(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        await club.mo.slash("seat")
        for option in ("Relaxed", "Easy rivals", "Workbench"):
            assert option in club.post.text
        await club.mo.press(club.post, "Start")
        details = await club.mo.press(club.post, "Details")
        assert "🪙 24 GP" in details.text  # A purse of 30, less the Season's fee.
        elsewhere = await club.new_channel("elsewhere")
        assert club.channel.mention in (await club.mo.at(elsewhere).slash("sow")).text

        hand = await club.fay.slash("sow", private=True)
        assert ("Woche 1" in hand.text, hand.alt_texts) == (True, [])
        await club.wait(DAY)
        assert (bool(club.bo.dms()), club.ann.dms()) == (True, [])


async def test_decks_drafts_bars_and_the_log_are_kept(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        assert "3 Red Maple" in (await club.ann.slash("deck show", name="Wet")).text
        await club.ann.press(await club.ann.slash("deck list"), "Finish “Half done”")
        assert "3 Red Marble" in str(club.ann.result.modal)
        assert "Trampled the roses" in (await club.gus.slash("seat")).text
        assert "lifted the bar on **Fay**" in (await club.mo.slash("moderate log")).text


async def test_the_community_garden_announces_its_news_once_and_grows_on(tmp_path, on_both):
    async with upgraded(tmp_path, on_both) as club:
        await club.restart()
        [news] = (post.text for post in club.posts(club.channels["news"]) if "cared" in post.text)
        assert "**6 people** have cared" in news
        assert "**Bo** grew the plant" in news
        assert "20 Growth Points" in (await club.ann.slash("community show")).text
        await club.wait(DAY)
        assert "3-day streak" in (await club.ann.slash("community care")).text
