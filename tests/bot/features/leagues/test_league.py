"""A league on the real bot."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.features.leagues import scoring
from bot.features.tournaments.model import Stage
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.leagues.hosting import STARTS, open_league

LONDON = ZoneInfo("Europe/London")


async def test_eight_weeks_of_24_people_through_restarts_and_a_change_of_clock(tmp_path):
    async with open_league(tmp_path) as league:
        club, earned = league.club, defaultdict(list)
        people = [club.join(f"Player {number}") for number in range(24)]
        await club.restart(down_for=60 * DAY)  # so that summer time begins after the fourth night
        await league.create()
        for week in range(8):
            absent = people[3 * week : 3 * week + 3]
            present = [person for person in people if person not in absent]
            night = await league.play_night(present, rounds=2 if week == 3 else 1)
            assert f"{datetime.fromtimestamp(night.night.starts, LONDON):%a %H:%M}" == "Fri 20:00"
            assert (night.night.number, len(night.entrants)) == (week + 1, 21)
            for result in scoring.places(night, week + 1):
                earned[result.user].append(result.points)
        assert {len(points) for points in earned.values()} == {7}
        totals = {user: sum(sorted(points)[1:]) for user, points in earned.items()}
        rows = await league.feature.posts.table(await league.stored())
        assert {row.user: row.points for row in rows} == totals

        champion = next(person for person in people if person.id == rows[0].user)
        assert totals[champion.id] == max(totals.values())
        posts = [post for post in club.posts() if "Download CSV" in post.buttons]
        assert len(posts) == len(club.sql("SELECT id FROM tournaments")) == 8
        assert f"{champion.actor.name} wins the league" in posts[-1].text
        assert "**Night 1** is on" in posts[-1].text
        assert f"<@{champion.id}>" in posts[-1].text
        assert "1 league title" in (await champion.slash("stats")).text
        assert "**20th**" in (await club.ann.press(posts[-1], "See the rest")).text

        await league.play_night(people[:2])
        shown = await club.ann.slash("league show")
        assert "After night 1 of 8" in shown.text
        assert f"Past champions**\n👑 **{champion.actor.name}**" in shown.text
        assert len(club.sql("SELECT * FROM league_places")) == 2


async def test_it_is_for_organisers_and_says_why_it_refuses(tmp_path):
    async with open_league(tmp_path) as league:
        ann, host = league.club.ann, league.host
        assert "/league create" in (await ann.slash("league show")).text
        assert "Manage Events" in (await ann.slash("league create", name="A", starts=STARTS)).text
        assert "time zone" in (await league.create(starts="friday 20:00")).text
        assert "`08:00` or `20:00`" in (await league.create(starts="friday 8:00 UTC")).text
        offered = await host.suggestions("league create", "starts", STARTS)
        assert offered == {STARTS: "Friday 2 January, 20:00 UTC (London)"}
        first = datetime(2026, 1, 2, 20, tzinfo=LONDON).timestamp()
        assert f"<t:{first:.0f}:F>" in (await league.create()).text
        assert "already" in (await league.create()).text
        for command in ("league skip", "league end"):
            assert "Manage Events" in (await ann.slash(command)).text
        old = await host.slash("league end")
        await host.press(await host.slash("league end"), "End the league")
        await league.create(name="New")
        assert "no such league" in (await host.press(old, "End the league")).text
        assert (await league.stored()).running


async def test_a_night_opens_once_beside_three_cups_and_commands_ask_which(tmp_path):
    async with open_league(tmp_path) as league:
        club, host = league.club, league.host
        await league.create()
        for channel in (club.channel, await club.new_channel("b"), await club.new_channel("c")):
            await host.at(channel).slash("tournament create", name="Cup")
        await club.wait(20 * HOUR - MINUTE)
        assert not await league.night()
        await club.wait(MINUTE)
        await club.restart(down_for=10 * MINUTE)
        assert sum("Fridays, night 1" in post.text for post in club.posts()) == 1
        question = await host.slash("tournament cancel")
        assert list(question.buttons) == ["Cup", "Fridays, night 1"]
        await club.ann.press(club.post, "Join")
        assert "You have left" in (await club.ann.slash("tournament leave")).text


async def test_a_missed_night_is_not_run_late(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await league.create()
        first = (await league.stored()).starts
        await league.back_at(-MINUTE)
        assert not club.sql("SELECT id FROM tournaments")
        await league.back_at(10 * MINUTE)
        for player in (club.ann, club.bo):
            await player.press(club.post, "Check in")
        await league.back_at(-HOUR)
        assert "I was offline" in club.post.text
        stored = await league.stored()
        assert (stored.starts, stored.played, stored.empty_nights) == (first + 14 * DAY, 0, 0)
        assert not club.channel.threads


async def test_skipping_closes_a_sign_up_and_a_second_press_skips_no_more(tmp_path):
    async with open_league(tmp_path) as league:
        club, host = league.club, league.host
        await league.create()
        first = (await league.stored()).starts
        await league.back_at(HOUR)
        await club.ann.press(club.post, "Join")
        for question in [await host.slash("league skip") for _ in range(2)]:
            assert "skipped" in (await host.press(question, "Skip it")).text
        assert [club.ann.id] in club.pings()
        await host.press(await host.slash("league skip"), "Skip it")
        assert "There is no night on" in club.post.text
        assert (await league.stored()).starts == first + 14 * DAY
        await league.back_at(HOUR)
        await host.press(await host.slash("league end"), "End the league")
        assert (await league.night()).stage is Stage.CANCELLED
        await club.restart(down_for=7 * DAY)
        assert len(club.sql("SELECT id FROM tournaments")) == 2


async def test_after_a_restore_a_nights_table_is_not_taken_for_an_earlier_post(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await league.create(game="treasure")
        [backup] = club.sql("SELECT league FROM leagues")
        await league.host.press(await league.host.slash("league skip"), "Skip it")
        club.sql("UPDATE leagues SET league = ?", *backup)
        await league.play_night([club.ann, club.bo])
        assert any("After night 1" in post.text for post in club.posts())


async def test_four_empty_nights_pause_it_until_an_organiser_resumes(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await league.create()
        for _ in range(4):
            assert (await league.stored()).running
            await league.back_at(MINUTE)
            await club.wait(MINUTE)
        assert sum("too few players came" in post.text for post in club.posts()) == 4
        [paused] = (post for post in club.posts() if "paused" in post.text)
        await league.back_at(MINUTE)
        assert not await league.night()
        assert "Manage Events" in (await club.ann.press(paused, "Resume the league")).text
        await league.host.press(paused, "Resume the league")
        assert (await league.night()).stage is Stage.SIGN_UP


async def test_no_table_or_title_has_someone_who_left_or_was_forgotten(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        people = {player.id: player for player in (club.ann, club.bo, club.cy)}
        await league.create(nights=2)
        await league.play_night(people.values())
        gone, forgotten, last = (
            people[row.user] for row in await league.feature.posts.table(await league.stored())
        )
        club.env.backend.remove_member(club.guild.id, gone.id)
        await forgotten.press(await forgotten.slash("forget"), "Delete my data")
        assert forgotten.id not in [u for (u,) in club.sql('SELECT "user" FROM league_places')]
        await league.play_night([last, club.join("Di")])
        shown = await last.slash("league show")
        assert "wins the league" in shown.text
        file = (await last.press(shown, "Download CSV")).message.attachments[0]
        said = shown.text + (await file.read()).decode()
        assert last.actor.name in said
        assert gone.actor.name not in said
        assert forgotten.actor.name not in said


async def test_a_lost_permission_is_reported_and_a_deleted_channel_ends_it(tmp_path):
    async with open_league(tmp_path) as league:
        club, other = league.club, await league.club.new_channel("other")
        await league.create()
        await club.let_bot_post(False)
        await league.back_at(HOUR)
        status = await club.join("Mo", manage_guild=True).at(other).slash("status")
        assert f"{club.channel.mention}: To run a tournament" in status.text
        await club.let_bot_post(True)
        await club.wait(3 * MINUTE)
        assert await league.night()
        club.env.backend.delete_channel(club.channel.id)
        await club.wait(1)
        assert "has ended" in (await club.ann.at(other).slash("league show")).text
