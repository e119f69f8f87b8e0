"""Quiet hours at tables. The club's clock starts at 00:00 UTC, which is 01:00 in Berlin."""

from bot.features.tournaments.feature import Tournaments
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.tournaments.hosting import open_cup
from tests.club import open_club
from tests.cogs.test_reminders import ask_for_dms, until_turn_of


async def sleep_from(player, hour):
    zones = await player.press(await player.slash("preferences"), "Change")
    chosen = await player.pick(zones, "time_zone", "Europe/Berlin")
    return await player.pick(chosen, "quiet_from", str(hour))


def pinged(club, player):
    return sum(player.id in users for users in club.pings())


async def test_a_sleeper_keeps_their_turn_and_is_told_on_waking(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, midnight = club.ann, club.bo, club.app.clock.now()
        await sleep_from(bo, 23)
        await ask_for_dms(bo)
        await club.gather(ann, bo, pace="steady")
        await until_turn_of(club, bo, ann)
        table = await club.table()
        assert table.due == midnight + 7 * HOUR
        assert "stands still for quiet hours" in club.post.text

        await club.wait(3 * HOUR)
        await club.restart()
        assert "clocks follow this change" in (await sleep_from(bo, 8)).text
        assert (await club.table()).due == table.due
        await sleep_from(bo, 23)
        await club.wait(3 * HOUR - MINUTE)
        assert (pinged(club, bo), bo.dms()) == (0, [])
        await club.wait(2 * MINUTE)
        assert (pinged(club, bo), len(bo.dms())) == (1, 1)
        assert "It is your Turn" in club.post.text
        await club.wait(45 * MINUTE)
        assert (pinged(club, bo), (await club.table()).turn) == (2, table.turn)
        await club.wait(15 * MINUTE)
        assert (await club.table()).turn > table.turn


async def test_a_turn_that_restarts_after_a_restore_waits_for_the_morning(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, midnight = club.ann, club.bo, club.app.clock.now()
        await sleep_from(bo, 23)
        await club.gather(ann, bo, pace="steady")
        await until_turn_of(club, bo, ann)
        club.sql("INSERT INTO restored_tables SELECT id FROM tables")
        await club.restart(down_for=HOUR)
        table = await club.table()
        assert (table.unrated, table.due) == (True, midnight + 7 * HOUR)
        await club.wait(5 * HOUR + MINUTE)
        assert ((await club.table()).turn, pinged(club, bo)) == (table.turn, 1)


async def test_a_vote_and_an_invitation_wait_for_the_morning(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await sleep_from(bo, 23)
        await ann.slash("seat", pace="steady", invite=bo.actor)
        await club.wait(2 * HOUR)
        assert [each.user for each in (await club.table()).awaited] == [bo.id]
        await bo.slash("seat")
        await ann.press(club.post, "Start")
        await ann.slash("end")
        await club.restart()
        await club.wait(4 * HOUR + 50 * MINUTE)
        assert (pinged(club, bo), "Shall the Match end?" in club.post.text) == (1, True)
        await club.wait(11 * MINUTE)
        assert await club.table() is None


async def test_a_live_clock_runs_on_without_a_ping(tmp_path):
    async with open_club(tmp_path) as club:
        await sleep_from(club.bo, 23)
        await club.cy.slash("challenge", member=club.bo.actor)
        await club.gather(club.ann, club.bo)
        await until_turn_of(club, club.bo, club.ann)
        assert (await club.table()).due <= club.app.clock.now() + 3 * MINUTE
        await club.wait(150)
        assert ((await club.table()).warned, pinged(club, club.bo)) == (True, 0)


async def test_a_tournaments_latest_end_does_not_wait(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        club = cup.club
        for player in cup.players:
            await sleep_from(player, 23)
        await cup.start(pace="steady")
        assert (await club.table(cup.threads[0])).due > club.app.clock.now() + 6 * HOUR
        async with club.app.features.get(Tournaments).store.change(
            (await cup.stored()).id
        ) as tournament:
            tournament.due = club.app.clock.now() + HOUR
        await club.wait(HOUR + MINUTE)
        assert (await club.table(cup.threads[0]), (await cup.stored()).open) == (None, False)
        assert not any(club.pings())


async def test_a_change_reaches_the_clocks_a_day_later(tmp_path):
    async with open_club(tmp_path) as club:
        await sleep_from(club.bo, 12)
        await sleep_from(club.bo, 23)
        for name, hours in (("today", 1), ("tomorrow", 6)):
            channel = await club.new_channel(name)
            ann, bo = club.ann.at(channel), club.bo.at(channel)
            for player in (ann, bo):
                await player.slash("seat", pace="steady")
            await ann.press(club.posts(channel)[-1], "Start")
            if (await club.table(channel)).user_to_act == ann.id:
                await ann.take_turn()
            assert round(((await club.table(channel)).due - club.app.clock.now()) / HOUR) == hours
            await club.wait(DAY + HOUR)


async def test_a_ping_waits_for_the_end_of_hours_that_were_just_changed(tmp_path):
    async with open_club(tmp_path) as club:
        await sleep_from(club.bo, 12)
        await sleep_from(club.bo, 23)
        await club.ann.slash("seat", pace="relaxed", invite=club.bo.actor)
        await club.wait(6 * HOUR - MINUTE)
        assert pinged(club, club.bo) == 0
        await club.wait(2 * MINUTE)
        assert pinged(club, club.bo) == 1


async def test_hours_that_were_just_switched_off_bring_no_second_ping(tmp_path):
    async with open_club(tmp_path) as club:
        await club.bo.pick(await sleep_from(club.bo, 23), "quiet_from", "None")
        await club.ann.slash("seat", pace="relaxed", invite=club.bo.actor)
        await club.wait(7 * HOUR)
        assert pinged(club, club.bo) == 1
