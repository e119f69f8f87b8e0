"""People coming and going."""

import pytest

from bot.table.model import Pace, Phase
from engine.game import Level
from tests.club import open_club
from tests.cogs.rigging import gold_adds_up, harvest_without


def purse(table, player):
    return table.match.gardeners[table.chairs_of(player.id)[0]].purse


async def test_options_are_chosen_while_friends_gather(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        assert "no seat" in (await club.bo.press(club.post, "Options")).text
        options = await club.ann.press(club.post, "Options")
        options = await club.ann.pick(options, "pace", "relaxed")
        options = await club.ann.pick(options, "level", "easy")
        assert "Relaxed" in club.post.text
        assert "No cards are dealt" in (await club.ann.slash("hand")).text

        await club.bo.slash("seat")
        await club.bo.slash("sow")
        table = await club.table()
        assert (table.pace, table.level) == (Pace.RELAXED, Level.EASY)
        assert table.people == [club.ann.id, club.bo.id]
        assert "has begun" in (await club.ann.pick(options, "level", "master")).text


async def test_a_friend_a_moment_late_takes_a_rivals_chair_that_has_not_moved(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        before = (await club.table()).match
        assert before.order[-1] != 0, "this deal has a rival still to move"
        hand = await club.bo.press(club.post, "Take a seat")
        table = await club.table()
        assert table.chairs_of(club.bo.id) == [before.order[-1]]
        assert table.match.season == before.season
        assert purse(table, club.bo) == 10
        assert "Your hand" in hand.text
        assert "Bo has joined" in club.post.text
        assert "It ends <t:" in club.post.text, "with two people the clock runs"


async def test_a_later_arrival_is_promised_the_poorest_rivals_chair(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("tend")
        assert "Take a seat" not in club.post.buttons
        refusal = await club.bo.slash("sow")
        assert "already running" in refusal.text
        assert "next Season" in (await club.bo.press(refusal, "Take a seat")).text
        assert "already have a chair promised" in (await club.bo.slash("seat")).text
        assert "not playing yet" in (await club.bo.slash("tend")).text
        assert "too late for a guest" in (await club.ann.slash("seat", guest="Gran")).text

        await club.skip_to_harvest()
        before = (await club.table()).match
        poorest = min(gardener.purse for gardener in before.gardeners[1:])
        await club.ann.press(club.post, "Sow the Gardens again")
        table = await club.table()
        assert purse(table, club.bo) == 10
        assert table.match.taken_away == poorest
        assert gold_adds_up(table.match)


async def test_a_full_table_leads_to_a_thread_with_a_match_of_its_own(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, club.cy, club.join("Di"))
        before, ed = await club.table(), club.join("Ed")
        answer = await ed.slash("seat")
        assert "Every chair here is taken" in answer.text

        [ed.channel] = club.channel.threads
        assert ed.channel.mention in answer.text
        await ed.press(club.posts(ed.channel)[-1], "Start")
        await ed.slash("tend")
        assert (await club.table(ed.channel)).people == [ed.id]
        assert (await club.table()).match == before.match


async def test_leaving_before_the_match_needs_no_opener_and_the_last_closes_the_table(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", guest="Gran")
        await club.bo.slash("seat")
        await club.ann.slash("leave")
        assert [seat.name for seat in (await club.table()).seats] == ["Bo"]
        await club.bo.press(club.post, "Leave")
        assert await club.table() is None
        assert "has closed" in club.post.text


@pytest.mark.parametrize("on_turn", [True, False])
async def test_a_leaver_is_played_by_a_stand_in_and_comes_back_to_the_same_purse(tmp_path, on_turn):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        first = await club.on_turn(club.ann, club.bo)
        second = club.bo if first is club.ann else club.ann
        leaver, stayer = (first, second) if on_turn else (second, first)
        midway = await first.press(await first.slash("hand"), "Craft")

        await leaver.slash("leave")
        if on_turn:
            assert "stand-in has your seat" in (await leaver.press(midway, "Woven Fence")).text
        await club.play_season(stayer)
        assert f"stand-in is playing for {leaver.actor.name}" in club.post.text
        assert club.sql("SELECT count(*) FROM moves WHERE mover = 'stand_in'") == [(8,)]

        before = (await club.table()).match
        assert "your seat back" in (await leaver.slash("seat")).text
        table = await club.table()
        assert table.match == before
        assert leaver.id in table.present
        assert gold_adds_up(table.match)


async def test_the_last_person_to_leave_parks_the_table_and_anyone_may_clear_it(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        before = (await club.table()).match
        await club.ann.slash("leave")
        assert "Parked" in club.post.text
        assert (await club.table()).match == before

        await club.ann.press(club.post, "Resume")
        assert "Parked" not in club.post.text
        await club.skip_to_harvest()
        await club.ann.slash("leave")
        assert "no seat" in (await club.bo.press(club.post, "Sow the Gardens again")).text
        await club.bo.press(await club.bo.slash("sow"), "Clear the table")
        await club.bo.slash("sow")
        assert (await club.table()).people == [club.bo.id]


async def test_a_banned_players_seat_goes_to_a_stand_in(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        club.guild.remove_member(club.ann.actor)
        while club.ann.id in (table := await club.table()).present:
            await (club.bo.slash("tend") if table.user_to_act == club.bo.id else club.wait(181))
        await club.play_season(club.bo)
        assert gold_adds_up((await club.table()).match)


@pytest.mark.parametrize("way", ["Seat a rival", "Take a seat", "Seat a guest"])
async def test_an_empty_chair_is_filled_from_the_panel(tmp_path, way):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await harvest_without(club, None)
        before = await club.table()
        [chair] = before.empty_chairs
        assert f"{before.seats[chair].name} is out" in club.post.text
        assert "Sow the Gardens again" not in club.post.buttons
        assert "A chair is empty" in (await club.ann.slash("sow")).text

        await (club.bo if way == "Take a seat" else club.ann).press(club.post, way)
        if way == "Seat a guest":
            await club.ann.submit(name="Gran")
        match = (await club.table()).match
        assert (match.gardeners[chair].purse, match.house) == (15, 5)
        assert f"**{before.seats[chair].name} · 0** · +0 GP, now 0" in club.post.text
        await club.ann.press(club.post, "Sow the Gardens again")
        table = await club.table()
        assert (table.season, table.match.gardeners[chair].purse) == (2, 10)
        assert table.seats[chair].name != before.seats[chair].name
        assert gold_adds_up(table.match)


async def test_someone_put_out_while_playing_alone_may_buy_in_again(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await harvest_without(club, club.ann)
        assert "Seat a rival" not in club.post.buttons
        await club.ann.press(club.post, "Take a seat")
        await club.ann.slash("sow")
        table = await club.table()
        assert (table.phase, purse(table, club.ann)) == (Phase.PLAYING, 10)


async def test_a_promise_is_kept_with_the_chair_that_falls_empty(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("tend")
        await club.bo.slash("seat")
        await harvest_without(club, None, last_turn=club.ann)
        assert "Bo has joined" in club.post.text
        assert "**Bo" not in club.post.text + (await club.ann.log()).text
        assert "came" not in (await club.bo.slash("hand")).text
        await club.ann.slash("sow")
        table = await club.table()
        assert (table.season, purse(table, club.bo)) == (2, 10)
        assert sum(seat.user is None for seat in table.seats) == 2


async def test_a_guests_hand_opens_only_on_their_turn_after_the_device_is_passed(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("seat", guest="  Gran\n")
        assert "already at the table" in (await ann.slash("seat", guest="gran")).text
        assert "1 to 32" in (await ann.slash("seat", guest="x" * 33)).text
        screen = await ann.press(club.post, "Start")
        seen = []
        for _ in range(4):
            table = await club.table()
            name = table.seats[table.to_act].name
            assert f"Pass to {name}" in screen.text
            assert list(screen.buttons) == [f"Show {name}'s hand"]
            assert bool(await ann.suggestions("garden", "card")) == (name == "Ann")
            screen = await ann.press(await ann.press(screen, f"Show {name}'s hand"), "Tend")
            seen.append(name)
        assert sorted(seen) == ["Ann", "Ann", "Gran", "Gran"]


async def test_refusals_are_private_say_why_and_change_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = club.ann, club.bo, club.cy
        assert "no table here" in (await ann.slash("tend")).text
        assert "has 4 seats" in (await ann.slash("sow", seats=2)).text
        assert club.sql("SELECT * FROM tables") == []

        await club.gather(ann, bo)
        waiting = bo if await club.on_turn(ann, bo) is ann else ann
        before, posts = await club.table(), repr(club.posts())
        for player, command, why in [
            (waiting, "tend", "not yours yet"),
            (waiting, "garden", "not yours yet"),
            (waiting, "sow", "already running"),
            (waiting, "seat", "already have a seat"),
            (cy, "hand", "no seat at this table"),
            (cy, "craft", "no seat at this table"),
            (cy, "leave", "no seat to give up"),
            (cy, "end", "Only its players or a moderator"),
        ]:
            assert why in (await player.slash(command)).text
        assert (await club.table(), repr(club.posts())) == (before, posts)


@pytest.mark.parametrize("command", ["seat", "hand", "end", "tend"])
async def test_a_command_in_a_dm_says_how_to_play_there(tmp_path, command):
    async with open_club(tmp_path) as club:
        result = await club.ann.actor.user.slash(command)
        assert result.response.ephemeral
        assert "`/sow` starts" in str(result.response.components)
        assert club.sql("SELECT * FROM tables") == []


async def test_a_forgotten_persons_chair_can_be_promised_like_any_rivals(tmp_path):
    async with open_club(tmp_path) as club:
        di, ed = club.join("Di"), club.join("Ed")
        await club.gather(club.ann, club.bo, club.cy, di)
        await club.skip_to_harvest()
        await di.press(await di.slash("forget"), "Delete my data")
        await ed.slash("sow")
        table = await club.table()
        assert (table.season, purse(table, ed), table.waiting) == (2, 10, [])


async def test_a_promised_player_needs_nobody_to_start_the_next_season(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("tend")
        assert "too late for your guest" in (await club.bo.slash("seat", guest="Gran")).text
        await club.skip_to_harvest()
        await club.ann.slash("leave")
        await club.bo.press(club.post, "Sow the Gardens again")
        table = await club.table()
        assert (table.season, table.user_to_act, table.parked_at) == (2, club.bo.id, None)


async def test_a_stranger_does_not_change_a_tables_options_and_play_again_keeps_them(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", level="easy", pace="relaxed")
        refusal = await club.bo.slash("sow", level="master")
        assert "other options" in refusal.text
        await club.bo.press(refusal, "Take a seat")
        await club.ann.slash("end")
        await club.bo.press(club.post, "Agree to end")
        await club.bo.press(club.post, "Play again")
        table = await club.table()
        assert (table.phase, table.pace, table.level) == (Phase.GATHERING, Pace.RELAXED, Level.EASY)


async def test_namesakes_are_told_apart(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", guest="Bo")
        await club.bo.slash("seat")
        assert [seat.name for seat in (await club.table()).seats] == ["Ann", "Bo", "Bo 2"]


async def test_of_two_who_are_out_each_decides_about_their_own_chair(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        await harvest_without(club, club.ann, club.bo)
        await club.bo.press(club.post, "Seat a rival")
        assert (await club.table()).people == [club.ann.id]
        await club.ann.press(await club.ann.slash("hand"), "Take a seat")
        assert not (await club.table()).empty_chairs
