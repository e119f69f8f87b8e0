"""The streak's forgiven day, the calendar on /stats, and the reminder."""

import asyncio

import pytest

from bot.features.daily import model as daily
from bot.features.daily.feature import DailyDeal
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.club import open_club
from tests.cogs.test_quiet_hours import sleep_from


@pytest.mark.parametrize(
    ("played", "streak"),
    [
        ("xxx", 3),
        ("xx.x", 3),
        ("xx..x", 1),
        ("x.xxxxx.x", 1),
        ("x.xxxxxx.x", 8),
        ("x.x.x", 1),
        ("x..xx.x", 3),
    ],
)
def test_one_missed_day_a_week_is_forgiven(played, streak):
    days = {}
    for day in (day for day, mark in enumerate(played) if mark == "x"):
        days[day] = daily.FinishedDay(day, 0, 1 + daily.streak_before(day, days))
    assert days[len(played) - 1].streak == streak


def finish(club, player, day, score, streak):
    club.sql(
        "INSERT INTO daily_days VALUES (?, 'seed', 60, '[]', 0, 0) ON CONFLICT DO NOTHING", day
    )
    attempt = "INSERT INTO daily_attempts VALUES (?, ?, '', ?, 1, ?, '[]', 50)"
    club.sql(attempt, player.id, day, score, streak)


async def remind_at(player, hour):
    """From the result of an attempt, which is then taken back."""
    club, today = player.club, daily.day_at(player.club.app.clock.now())
    finish(club, player, today, 60, 1)
    screen = await player.press(await player.slash("daily"), "Reminder")
    club.sql("DELETE FROM daily_attempts")
    return await player.pick(screen, "hour", str(hour))


async def test_stats_show_my_days_against_par_and_my_best_streak(tmp_path):
    async with open_club(tmp_path) as club:
        ann, today = club.ann, daily.day_at(club.app.clock.now())
        for streak, score in enumerate((60, 55, 54), 1):
            finish(club, ann, today - 5 + streak, score, streak)
        club.sql("INSERT INTO daily_days VALUES (?, 'seed', 1, '[]', 0, 0)", today)
        club.sql("INSERT INTO daily_streaks VALUES (?, 3)", ann.id)
        assert "\n🟩🟨🟥⬛ 28 Dec" in (await ann.slash("stats")).text, "today is not yet missed"
        hand = await ann.slash("daily")
        await club.restart()
        while "Streak" not in hand.text:
            hand = await ann.press(hand, "Tend")
        assert "Streak: **4 days**" in hand.text
        shown = await club.bo.slash("stats", member=ann.actor)
        assert "\n🟩🟨🟥⬛🟨 28 Dec" in shown.text
        assert "Daily reminder" not in shown.buttons

        await ann.pick(await ann.slash("preferences"), "text_only", "True")
        assert "28 Dec: par, −5, −6, missed" in (await ann.slash("stats")).text
        club.sql("DELETE FROM daily_attempts")
        own = await ann.slash("stats")
        assert ("Best streak: **4 days**" in own.text, "Daily reminder" in own.buttons) == (
            True,
            True,
        )
        await remind_at(ann, 5)
        await ann.press(await ann.slash("forget"), "Delete my data")
        assert club.sql('SELECT "user" FROM daily_streaks') == []
        assert club.sql('SELECT "user" FROM daily_reminders') == []


async def test_a_reminder_comes_once_only_if_unplayed_and_never_at_night(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = players = club.ann, club.bo, club.cy
        today = daily.day_at(club.app.clock.now())
        for player in players:
            await remind_at(player, 3)
        finish(club, bo, today, 60, 1)
        await sleep_from(cy, 23)
        await club.wait(2 * HOUR)
        assert ann.dms() == []
        await club.restart(down_for=2 * HOUR)
        await club.restart()
        assert [len(player.dms()) for player in players] == [1, 0, 0]
        await club.wait(3 * HOUR)
        assert [len(player.dms()) for player in players] == [1, 0, 1]

        await cy.actor.user.click(cy.dms()[0].message, label="Stop reminders")
        await club.wait(DAY)
        assert [len(player.dms()) for player in players] == [2, 1, 1]
        assert "Streak: **1 day**" in bo.dms()[0].message.content

        # As two processes would, if both took themselves for the leader.
        store = club.app.features.get(DailyDeal).reminders.store
        claims = await asyncio.gather(*(store.claim(ann.id, today + 2) for _ in range(2)))
        assert sorted(claims) == [False, True]


async def test_reminders_stop_when_refused_or_long_ignored(tmp_path):
    async with open_club(tmp_path) as club:
        for player in (club.ann, club.bo):
            await remind_at(player, 3)
        path = f"/channels/{club.bo.actor.user.dm_channel.id}/messages"
        club.env.inject_error("POST", path, status=403, code=50007)
        await club.wait(4 * HOUR)
        assert club.sql('SELECT "user" FROM daily_reminders') == [(club.ann.id,)]
        club.sql("UPDATE daily_reminders SET asked_on = asked_on - ?", daily.IDLE_DAYS + 1)
        await club.restart()
        assert club.sql('SELECT "user" FROM daily_reminders') == []


async def test_a_reminder_keeps_its_local_hour_through_a_change_of_clocks(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.time_zone = "Europe/Berlin"
        await remind_at(ann, 19)
        club.sql("UPDATE daily_reminders SET asked_on = asked_on + 200")  # so that it is kept
        for sent, utc_hour in enumerate((18, 17)):  # on 1 January, and in July
            await club.wait(utc_hour * HOUR - club.app.clock.now() % DAY - MINUTE)
            assert len(ann.dms()) == sent
            await club.wait(2 * MINUTE)
            assert len(ann.dms()) == sent + 1
            await club.restart(down_for=180 * DAY + 8 * HOUR)
