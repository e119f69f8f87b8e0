"""/daily, as its players and a server's manager meet it."""

from contextlib import asynccontextmanager

import pytest

from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.kit.screen import Press
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.table import moves, solo
from engine.randomness import season_seed
from tests.club import Player, Shown, open_club
from tests.settings import choose


async def until(club, seconds_after_midnight):
    await club.wait((seconds_after_midnight - club.app.clock.now()) % DAY)


async def finish(player, shown=None):
    shown = shown or await player.slash("daily")
    while "Tend" in shown.buttons:
        shown = await player.press(shown, "Tend")
    return await player.press(shown, "Refresh") if "Refresh" in shown.buttons else shown


async def week(club, shown):
    table = await club.app.store.tables.get(Press.parse(shown.buttons["Tend"]).table)
    return table.match.season.week


async def elsewhere(club, player):
    """The same person, in another server."""
    guild = club.env.create_guild()
    visitor = Player(club, guild.add_member(player.actor.user))
    visitor.channel = guild.create_text_channel("shed")
    await club.env.settle()
    return visitor


async def choose_morning_channel(club):
    manager = club.join("Mo", manage_guild=True)
    await choose(manager, "morning", club.channel)


@pytest.fixture
def at_noon(tmp_path):
    @asynccontextmanager
    async def opened():
        async with open_club(tmp_path) as club:
            await until(club, 12 * HOUR)
            yield club

    return opened()


async def test_a_day_from_the_hub_to_the_morning_after(at_noon):
    async with at_noon as club:
        await choose_morning_channel(club)
        await club.bo.slash("community care")
        quiet = len(club.posts())
        first = await club.ann.press(await club.ann.slash("help"), "Daily deal")
        assert "Hint" not in first.buttons
        assert "without hints" in (await club.ann.slash("hint")).text
        result = await finish(club.ann, first)
        for fact in ("short of par", "Accuracy", "Streak: **1 day**", "**1st** of 1"):
            assert fact in result.text
        assert "Season" not in (await club.ann.slash("stats")).text
        assert len(club.posts()) == quiet

        await club.ann.press(result, "Share")
        assert sum(map(club.post.text.count, "🟩🟨🟥")) == 8
        assert (
            "**1st** of 2"
            in (await finish(club.bo, await club.bo.press(club.post, "Play today's"))).text
        )

        await until(club, 2 * HOUR + 1)
        await club.restart()
        [morning] = club.posts()[quiet + 1 :]
        for fact in ("Ann and Bo", "Par was", "streak: **1 day**", "Community Garden is in Era 1"):
            assert fact in morning.text
        assert not any(club.pings())

        result = await club.ann.slash("daily", day="yesterday")
        for label, fact in (("Master's line", "Master: "), ("Review", "Better"), ("Log", "seed")):
            shown = await club.ann.press(result, label)
            assert fact in shown.text
            result = await club.ann.press(shown, "Back to the table")
        assert "root-rivals replay" in (await club.ann.press(result, "Export")).text
        again = await finish(club.ann, await club.ann.press(result, "Play it unranked"))
        assert ("This was unranked" in again.text, "Share" in again.buttons) == (True, False)

        board = await club.cy.slash("leaderboard", game="daily")
        assert "Nobody here" in board.text
        board = await club.cy.press(board, "Day before")
        assert board.text.count("**1st**") == 2
        assert (await club.cy.press(board, "By month")).text.count("**1st**") == 2
        await club.wait(2 * DAY)
        assert len(club.posts()) == quiet + 2  # Nobody played.


async def test_nothing_gives_the_deal_away_until_its_day_closes(at_noon):
    async with at_noon as club:
        details = await club.ann.press(await club.ann.slash("daily"), "More")
        await club.restart()
        stale = await club.ann.slash("daily")
        await club.restart()  # so that the bot cannot remove it
        result = await finish(club.ann)
        [(seed,)] = club.sql("SELECT seed FROM daily_days")
        await until(club, 2 * HOUR - MINUTE)
        for command in ("review", "replay", "export"):
            assert "give the deal away" in (await club.ann.slash(command)).text
        for shown, label in ((stale, "More"), (details, "Log")):
            assert "give the deal away" in (await club.ann.press(shown, label)).text
        assert not result.presses("review", "replay", "log", "export", "daily-lines")
        assert "still be finishing" in (await club.bo.slash("daily", day="yesterday")).text
        await club.wait(2 * MINUTE)
        assert season_seed(seed, 1) in (await club.ann.press(stale, "More")).text
        assert "unranked" in (await club.bo.slash("daily", day="yesterday")).text


@pytest.mark.parametrize("way_out", ["forget", "end"])
async def test_there_is_no_second_attempt(at_noon, way_out):
    async with at_noon as club:
        ann, visitor = club.ann, await elsewhere(club, club.ann)
        await ann.press(await ann.slash("daily"), "Tend")
        await ann.slash("leave")
        assert await week(club, await visitor.slash("daily")) == 2
        if way_out == "forget":
            await ann.press(await ann.slash("forget"), "Delete my data")
            assert (
                club.sql("SELECT user FROM daily_attempts UNION SELECT user FROM daily_entries")
                == []
            )
        else:
            question = await ann.slash("end")
            assert "no second attempt" in question.text
            await ann.press(question, "End Match")
        await club.restart()
        refused = await visitor.slash("daily")
        assert "next deal comes" in refused.text
        assert club.sql("SELECT id FROM tables WHERE status = 'open'") == []
        await until(club, 2 * HOUR + 1)
        assert club.sql("SELECT * FROM daily_tickets") == []
        assert await week(club, await visitor.slash("daily")) == 1


async def test_the_masters_moves_score_par_for_anyone_anywhere(at_noon):
    async with at_noon as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.level, settings.options = "master", {"purse": 6}
        await club.ann.slash("daily")
        deal = await club.app.features.get(DailyDeal).store.deal(
            club.app.features.get(DailyDeal).service.today()
        )
        [(first,)] = club.sql("SELECT id FROM tables")
        rivals = (await club.app.store.tables.get(first)).seats[1:]
        namesake = await elsewhere(club, club.join(rivals[0].name))
        for player in (club.ann, namesake):
            table_id = Press.parse((await player.slash("daily")).buttons["Tend"]).table
            for _, move in solo.own_turns(daily.dealt("root-rivals", 4, deal.seed), deal.par_moves):
                async with club.app.tables.change(table_id) as table:
                    moves.play(table, player.id, move)
            assert table.seats[1:] == rivals
            assert await club.app.store.tables.moves(table) == deal.par_moves
            assert "level with par" in (await player.slash("daily")).text


async def test_one_begun_before_midnight_can_be_finished_for_two_hours(at_noon):
    async with at_noon as club:
        for player in (club.ann, club.bo):
            await player.press(await player.slash("daily"), "Tend")
        await until(club, HOUR)
        await club.restart()
        resumed = await club.ann.slash("daily")
        assert (await week(club, resumed), "closes" in resumed.text) == (2, True)
        today = await club.ann.press(await finish(club.ann, resumed), "Play today's")
        assert "Streak: **2 days**" in (await finish(club.ann, today)).text
        await club.wait(HOUR + 1)
        assert await week(club, await club.bo.slash("daily")) == 1
        assert "not finished" in (await club.bo.slash("daily", day="yesterday")).text


async def test_a_result_counts_where_it_is_shown_unless_its_player_is_barred(at_noon):
    async with at_noon as club:
        await finish(await elsewhere(club, club.ann))
        assert "Ann" not in (await club.bo.slash("leaderboard", game="daily")).text
        await club.ann.slash("daily")
        board = await club.bo.slash("leaderboard", game="daily")
        assert "Ann" in board.text
        assert "Ann" in (await club.bo.press(board, "By month")).text
        await club.join("Mo", manage_messages=True).slash("moderate bar", member=club.ann.actor)
        assert "Ann" not in (await club.bo.slash("leaderboard", game="daily")).text


async def test_it_is_played_in_a_dm(at_noon):
    async with at_noon as club:
        user = club.ann.actor.user
        await user.slash("daily")
        for _ in range(8):
            await user.slash("tend")
        result = Shown(user.dm_channel.history(viewer=user)[-1])
        assert ("Streak" in result.text, "in this server" in result.text) == (True, False)


@pytest.mark.parametrize("day", ["soon", "1999-01-01", "9999-12-31", "2026-02-30"])
async def test_a_day_without_a_deal_is_refused(tmp_path, day):
    async with open_club(tmp_path) as club:
        assert "Pick a day" in (await club.ann.slash("daily", day=day)).text
        [yesterday, *_] = await club.ann.suggestions("daily", "day")
        assert "unranked" in (await club.ann.slash("daily", day=yesterday)).text


async def test_the_morning_post_waits_for_permission(at_noon):
    async with at_noon as club:
        await choose_morning_channel(club)
        await finish(club.ann)
        await club.let_bot_post(False)
        await until(club, 2 * HOUR + 5 * MINUTE)
        assert club.calls("POST", "/messages") == 0
        await club.let_bot_post(True)
        await club.wait(5 * MINUTE)
        assert len(club.posts()) == 1


async def test_a_servers_default_of_the_workbench_leaves_it_alone(at_noon):
    async with at_noon as club:
        manager = club.join("Mo", manage_guild=True)
        await choose(manager, "workbench", "1")
        assert "Workbench" in (await club.cy.slash("sow", private=True)).text
        assert "Workbench" not in (await club.bo.slash("daily")).text


async def test_today_means_today_while_yesterdays_is_under_way(at_noon):
    async with at_noon as club:
        for player in (club.ann, club.bo):
            await player.press(await player.slash("daily"), "Tend")
        await until(club, HOUR)
        board = await club.bo.slash("leaderboard", game="daily")
        assert await week(club, await club.bo.press(board, "Play today's")) == 1
        today = await club.ann.slash("daily", day="today")
        assert await week(club, today) == 1
        assert "Streak: **1 day**" in (await finish(club.ann, today)).text
        await finish(club.ann, await club.ann.slash("daily", day="yesterday"))
        assert "Streak: **2 days**" in (await club.ann.slash("daily")).text


async def test_a_past_day_that_was_played_unranked_shows_its_result(at_noon):
    async with at_noon as club:
        result = await finish(club.ann, await club.ann.slash("daily", day="yesterday"))
        again = await club.ann.slash("daily", day="yesterday")
        assert again.text == result.text
        await club.ann.press(await club.ann.press(again, "Play it unranked"), "Tend")
        assert await week(club, await club.ann.slash("daily", day="yesterday")) == 2


async def test_a_bar_in_one_server_leaves_the_attempt_to_be_finished_in_another(at_noon):
    async with at_noon as club:
        ann, visitor = club.ann, await elsewhere(club, club.ann)
        begun = await ann.press(await ann.slash("daily"), "Tend")
        await club.join("Mo", manage_messages=True).slash("moderate bar", member=ann.actor)
        assert "barred" in (await ann.press(begun, "Tend")).text
        await club.wait(MINUTE)
        await club.restart()
        resumed = await visitor.slash("daily")
        assert await week(club, resumed) == 2
        assert "**1st** of 1" in (await finish(visitor, resumed)).text
        assert "Nobody here" in (await club.bo.slash("leaderboard", game="daily")).text


@pytest.mark.parametrize("labels", [["Tend"], ["More", "Back to the table"]])
async def test_a_press_after_the_day_has_closed_says_so_and_leads_to_todays(at_noon, labels):
    async with at_noon as club:
        shown = await club.ann.slash("daily")
        await until(club, 2 * HOUR + MINUTE)
        for label in labels:
            shown = await club.ann.press(shown, label)
        assert "not finished" in shown.text
        assert await week(club, await club.ann.press(shown, "Play today's")) == 1


async def test_a_day_that_could_be_two_is_asked_about(at_noon):
    async with at_noon as club:  # on 1 January 2026
        assert list(await club.ann.suggestions("daily", "day", "2 Dec")) == ["2025-12-02"]
        question = await club.ann.slash("daily", day="11/12")
        assert list(question.buttons) == ["Thursday 11 December", "Wednesday 12 November"]
        assert "12 November" in (await club.ann.press(question, "Wednesday 12 November")).text
