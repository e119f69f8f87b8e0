"""/games, and the other ways of finding a table."""

import re

from bot.store import tables as table_store
from bot.table.model import Person, Venue
from bot.table.opening import RequestedOptions
from tests.club import open_club


def channels(shown):
    """Those that its links lead to, in order."""
    return [int(link.rsplit("/", 1)[1]) for link in shown.links]


async def table_for(club, name, first, second, **options):
    """A new channel with a Match between two people, on the Turn of `first`."""
    channel = await club.new_channel(name)
    for player in (first, second):
        await player.at(channel).slash("seat", **options)
    await first.at(channel).press(club.posts(channel)[-1], "Start")
    if (await club.table(channel)).user_to_act != first.id:
        await second.at(channel).take_turn()
    return channel


async def test_my_turn_comes_first_by_deadline_and_then_the_free_chairs(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = club.ann, club.bo, club.cy
        theirs = await table_for(club, "theirs", bo, ann, pace="steady")
        later = await table_for(club, "later", ann, bo, pace="relaxed")
        sooner = await table_for(club, "sooner", ann, bo, pace="steady")
        running, lobby, closed, invited, left = [await club.new_channel(n) for n in "abcde"]
        await cy.at(lobby).slash("seat")
        await cy.at(running).slash("sow")
        await bo.at(closed).slash("seat", closed=True)
        await bo.at(invited).slash("seat", closed=True, invite=ann.actor)
        await ann.at(left).slash("seat")
        await ann.at(left).slash("leave")
        await club.restart()

        games = await ann.slash("games")
        assert channels(games) == [c.id for c in (sooner, later, invited, theirs, lobby, running)]
        assert games.links[0] == f"https://discord.com/channels/{club.guild.id}/{sooner.id}"
        due = [int((await club.table(c)).due) for c in (sooner, later, theirs)]
        assert list(map(int, re.findall(r"<t:(\d+):R>", games.text))) == due
        assert games.text.count("Your Turn") == 2
        assert "1 of 4 seated" in games.text


async def test_only_channels_and_threads_that_the_reader_can_see_are_listed(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        staff = await club.new_channel("staff")
        host, mod = club.join("Host"), club.join("Mod", manage_threads=True)
        public = await club.new_thread(club.channel)
        ours = await club.new_thread(club.channel, ann, host, private=True)
        secret = await club.new_thread(club.channel, host, private=True)
        under_staff = await club.new_thread(staff)
        await ann.at(staff).slash("sow")
        await club.bo.at(public).slash("seat")
        await club.bo.at(under_staff).slash("seat")
        await host.at(ours).slash("seat")
        await host.at(secret).slash("seat")
        await club.deny(ann, staff, view_channel=True)
        await club.restart()

        for shown in (await ann.slash("help"), games := await ann.slash("games")):
            assert not any(c.mention in shown.text for c in (staff, under_staff, secret))
        assert channels(games) == [public.id, ours.id]
        everything = {c.id for c in (staff, public, ours, secret, under_staff)}
        assert set(channels(await mod.slash("games"))) == everything
        club.env.backend.remove_thread_member(ours.id, ann.id)
        await club.env.settle()
        assert channels(await ann.slash("games")) == [public.id]


async def test_a_table_in_an_archived_thread_is_found_with_one_call(tmp_path):
    async with open_club(tmp_path) as club:
        thread = await club.new_thread(club.channel)
        await club.ann.at(thread).slash("sow", pace="relaxed")
        await club.restart()
        await club.app.client.get_channel(thread.id).edit(archived=True)
        await club.env.settle()
        assert club.app.client.get_channel(thread.id) is None
        for _ in range(2):
            assert channels(await club.ann.slash("games")) == [thread.id]
        assert club.calls("GET", f"/channels/{thread.id}") == 1


async def test_a_thread_that_discord_refuses_to_show_is_not_asked_about_again(tmp_path):
    async with open_club(tmp_path) as club:
        thread = await club.new_thread(club.channel, club.ann, private=True)
        await club.ann.at(thread).slash("seat")
        club.env.inject_error("GET", "*/thread-members/*", status=403, code=50001, times=None)
        for _ in range(3):
            assert channels(await club.ann.slash("games")) == []
        assert club.calls("GET", f"/thread-members/{club.ann.id}") == 1


async def test_a_crowded_server_is_paged_and_only_a_page_of_tables_is_read(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        made = [club.guild.create_text_channel(f"table-{n}").id for n in range(25)]
        await club.env.settle()
        for number, channel in enumerate(made, 1):
            venue, person = Venue(guild=club.guild.id, channel=channel), Person(number, "_" * 32)
            await club.app.opening.take_seat(venue, person, RequestedOptions())
        await club.app.tasks.idle()
        await club.restart()
        read, parse = [], table_store.parse
        monkeypatch.setattr(table_store, "parse", lambda text: read.append(1) or parse(text))

        page = await club.ann.slash("games")
        listed = channels(page)
        assert len(read) == len(listed) == 8
        while "More" in page.buttons:
            page = await club.ann.press(page, "More")
            listed += channels(page)
        assert sorted(listed) == made


async def test_after_a_slow_move_the_hand_links_to_the_next_table_that_waits(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        first = await table_for(club, "first", ann, bo, pace="relaxed")
        hidden = await table_for(club, "hidden", ann, bo, pace="steady")
        second = await table_for(club, "second", ann, bo, pace="relaxed")
        live = await table_for(club, "live", ann, bo)
        await club.deny(ann, hidden, view_channel=True)
        await club.restart()
        assert channels(await ann.at(live).take_turn()) == []
        assert channels(await ann.at(first).take_turn()) == [second.id]
        assert channels(await ann.at(second).take_turn()) == []


async def test_hand_and_table_in_the_wrong_channel_point_the_way(tmp_path):
    async with open_club(tmp_path) as club:
        assert "There is no table here" in (await club.ann.slash("hand")).text
        mine = await club.new_channel("mine")
        await club.ann.at(mine).slash("sow")
        await club.restart()
        for command in ("hand", "table"):
            told = await club.ann.slash(command)
            assert "There is no table here" in told.text
            assert channels(told) == [mine.id]
        await club.bo.slash("seat")
        told = await club.ann.slash("hand")
        assert channels(told) == [mine.id]
        await club.ann.press(told, "Take a seat")
        assert club.ann.id in (await club.table()).people
