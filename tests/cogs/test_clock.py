"""Deadlines, stand-ins and parking."""

from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.club import open_club


def stand_in_moves(club):
    return club.sql("SELECT count(*) FROM moves WHERE mover = 'stand_in'")[0][0]


async def two_players(club, **options):
    """The one on turn, and the other."""
    await club.bo.slash("seat")
    await club.ann.slash("seat")
    await club.ann.slash("sow", **options)
    first = await club.on_turn(club.ann, club.bo)
    return first, club.bo if first is club.ann else club.ann


async def test_an_idle_player_is_warned_then_played_for_then_takes_the_seat_back(tmp_path):
    async with open_club(tmp_path) as club:
        idle, other = await two_players(club)
        assert f"<t:{int(club.app.clock.now()) + 3 * MINUTE}:R>" in club.post.text
        posts = len(club.pings())

        await club.wait(2 * MINUTE + 1)
        assert club.pings()[posts:] == [[idle.id]]
        assert "A stand-in plays it <t:" in club.post.text
        assert stand_in_moves(club) == 0
        await club.wait(MINUTE)
        assert club.pings()[posts:] == [[idle.id], [other.id]]
        assert stand_in_moves(club) == 1
        assert idle.id in (await club.table()).present

        await other.slash("tend")
        await club.wait(3 * MINUTE + 1)
        await other.slash("tend")
        assert stand_in_moves(club) == 3, "after two misses nobody waits"
        assert "It ends" not in club.post.text, "and the one left is not hurried"

        await idle.press(club.post, "Take my seat back")
        await other.slash("tend")
        assert (await club.table()).user_to_act == idle.id
        assert len(club.posts()) == 1


async def test_only_misses_in_a_row_lose_the_seat(tmp_path):
    async with open_club(tmp_path) as club:
        slow, other = await two_players(club)
        for _ in range(2):
            await club.wait(3 * MINUTE + 1)
            for player in (other, slow, other):
                await player.slash("tend")
        assert stand_in_moves(club) == 2
        assert slow.id in (await club.table()).present


async def test_a_relaxed_turn_is_a_day_with_one_reminder(tmp_path):
    async with open_club(tmp_path) as club:
        idle, _ = await two_players(club, pace="relaxed")
        posts = len(club.pings())
        await club.wait(DAY - 1)
        assert (club.pings()[posts:], stand_in_moves(club)) == ([[idle.id]], 0)
        await club.wait(2)
        assert stand_in_moves(club) == 1


async def test_when_nobody_answers_the_table_parks_after_one_notice_a_turn(tmp_path):
    async with open_club(tmp_path) as club:
        first, second = await two_players(club)
        posts, purses = len(club.pings()), (await club.table()).match.gardeners
        await club.wait(10 * 3 * MINUTE)
        assert club.pings()[posts:] == [[first.id], [second.id], [second.id]]
        assert stand_in_moves(club) == 1
        assert "Parked" in club.post.text
        assert (await club.table()).match.gardeners == purses

        await first.press(club.post, "Resume")
        assert club.pings()[-1] == [second.id]
        assert (await club.table()).due == club.app.clock.now() + 3 * MINUTE


async def test_someone_alone_is_never_hurried_and_a_long_parked_table_may_be_cleared(tmp_path):
    async with open_club(tmp_path) as club:
        hand = await club.ann.slash("sow")
        await club.wait(HOUR)
        assert "Parked" in club.post.text
        assert (stand_in_moves(club), club.pings()) == (0, [[]])
        assert "or anyone <t:" in (await club.bo.slash("end")).text

        await club.ann.press(hand, "Tend")
        assert "Week 2" in club.post.text
        assert "Parked" not in club.post.text

        await club.wait(3 * HOUR)
        await club.bo.press(await club.bo.slash("end"), "End Match")
        assert await club.table() is None


async def test_an_unanswered_harvest_day_starts_no_season(tmp_path):
    async with open_club(tmp_path) as club:
        await two_players(club)
        await club.skip_to_harvest()
        before = (await club.table()).match
        await club.wait(30 * DAY)
        assert (await club.table()).match == before
        assert "Parked" in club.post.text
        await club.bo.press(club.post, "Sow the Gardens again")
        assert (await club.table()).season == 2


async def test_after_downtime_past_a_deadline_one_ping_and_a_fresh_clock(tmp_path):
    async with open_club(tmp_path) as club:
        idle, _ = await two_players(club)
        posts = len(club.pings())
        await club.restart(down_for=HOUR)
        await club.wait(1)
        assert (club.pings()[posts:], stand_in_moves(club)) == ([[idle.id]], 0)
        assert (await club.table()).due > club.app.clock.now() + 3 * MINUTE - 2


async def test_a_deadline_outlives_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        await two_players(club)
        await club.restart(down_for=MINUTE)
        await club.wait(2 * MINUTE + 1)
        assert stand_in_moves(club) == 1


async def test_a_deadline_that_passes_just_before_the_gateway_returns_starts_again(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        await club.wait(2 * MINUTE + 1)
        before = await club.table()
        await club.app.client.on_shard_disconnect(0)
        await club.wait(before.due - club.app.clock.now() + 5)
        await club.app.client.on_shard_resumed(0)
        await club.wait(MINUTE)
        assert (await club.table()).turn == before.turn
