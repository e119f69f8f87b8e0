"""The notice, the download, /forget, and the deletions that nobody asks for."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.features.community.feature import CommunityGarden
from bot.features.standings.feature import Standings
from bot.features.tournaments import progress, scoring
from bot.features.tournaments.feature import Tournaments
from bot.runtime.clock import DAY, HOUR
from bot.runtime.settings import Retention
from bot.store.writing import sql
from bot.table.model import Mover, Phase
from tests.bot.features.tournaments.events import play_round, signed_up
from tests.club import Shown, open_club
from tests.postgres import STAND_INS

NAME, GUEST = "Zebedee Quill", "Xanthippe"


def traces(club, number, *names):
    """Which of these are in the bytes of the database or of its write-ahead log."""
    if club.path in STAND_INS:  # PostgreSQL promises nothing of its bytes, so look at its rows.
        each = "query_to_xml('TABLE ' || tablename, true, false, '')"
        rows = str(club.sql(f"SELECT {each} FROM pg_tables WHERE schemaname = 'public'"))
        return [form for form in (str(number), str(number), *names) if form in rows]
    stored = b"".join(path.read_bytes() for path in club.path.parent.glob("club.db*"))
    forms = [str(number).encode(), number.to_bytes(8), *(name.encode() for name in names)]
    return [form for form in forms if form in stored]


async def forget(player):
    done = await player.press(await player.slash("forget"), "Delete my data")
    assert "Your data is deleted" in done.text


async def test_nothing_of_a_person_is_left_and_the_others_play_on(tmp_path, caplog):
    async with open_club(tmp_path) as club:
        zeb, bo = club.join(NAME), club.bo
        await zeb.pick(await zeb.slash("preferences"), "pings", "False")
        await zeb.slash("community care")
        deck = """INSERT INTO decks ("user", name, folded, cards) VALUES (?, ?, '', '')"""
        await club.app.database.write(sql(deck, zeb.id, NAME))
        await club.gather(zeb, bo)  # a Match that has ended
        await club.skip_to_harvest()
        await zeb.slash("end")
        await bo.press(club.post, "Agree to end")

        await zeb.slash("seat", guest=GUEST)  # one in its second Season, with a vote open
        await club.gather(bo)
        await club.skip_to_harvest()
        await bo.slash("sow")
        await zeb.slash("end")

        for name in ("alone", "gathering", "waiting", "set aside", "damaged"):
            zeb.channel = club.cy.channel = club.guild.create_text_channel(name)
            if name == "gathering":
                await club.cy.slash("seat")
            if name == "waiting":
                await club.cy.slash("sow")
                await club.cy.slash("tend")
            await zeb.slash("sow" if name == "alone" else "seat")
            if name in ("set aside", "damaged"):
                await club.cy.slash("seat")
                await damage(club, zeb.channel)
            if name == "set aside":
                await zeb.slash("table")
        await zeb.press(await zeb.slash("forget"), "Keep it")
        assert len(traces(club, zeb.id, NAME, GUEST)) == 4

        bo_before = await club.app.features.get(Standings).store.of(bo.id, club.guild.id)
        await forget(zeb)
        assert traces(club, zeb.id, NAME, GUEST) == []
        assert club.sql("SELECT count(*) FROM tables") == [(4,)]
        assert club.sql("SELECT count(*) FROM seasons") == [(2,)]
        assert await club.app.features.get(Standings).store.of(bo.id, club.guild.id) == bo_before
        assert NAME not in repr(club.post) + str(club.post.alt_texts)
        assert "Anonymous" in (await bo.press(club.posts()[-2], "Log")).text

        while (await club.table()).phase is Phase.PLAYING:
            await bo.slash("tend")
        await club.wait(HOUR)
        await club.restart()
        assert traces(club, zeb.id, NAME, GUEST) == []
        assert sum("unreadable" in message for message in caplog.messages) == 2
        caplog.clear()


async def damage(club, channel):
    # By the bot's own connection, which is the one that overwrites what it deletes.
    statement = "UPDATE tables SET snapshot = snapshot || '!' WHERE channel = ?"
    await club.app.database.write(sql(statement, channel.id))


async def test_it_works_in_a_dm_and_a_match_played_alone_goes_altogether(tmp_path):
    async with open_club(tmp_path) as club:
        zeb = club.join(NAME)
        await zeb.slash("sow")
        await club.skip_to_harvest()
        user = zeb.actor.user
        await user.slash("stats")
        await user.slash("forget")
        stats, question = map(Shown, user.dm_channel.history(viewer=user))
        assert "Your private play" in stats.text
        await user.click(question.message, custom_id=question.buttons["Delete my data"])

        assert traces(club, zeb.id, NAME) == []
        for kind in ("tables", "seasons", "moves", "standings"):
            assert club.sql(f"SELECT count(*) FROM {kind}") == [(0,)]
        await zeb.press(club.post, "Play again")
        assert (await club.table()).people == [zeb.id]


async def test_a_season_that_the_rivals_finish_in_the_persons_place_is_not_theirs(tmp_path):
    async with open_club(tmp_path) as club:
        people = club.join(NAME), club.join(GUEST)
        await club.gather(*people)
        for _ in range(15):
            await (await club.on_turn(*people)).slash("tend")
        last = await club.on_turn(*people)
        await forget(last)
        assert (await club.table()).phase is Phase.BETWEEN
        assert traces(club, last.id, last.actor.name) == []
        assert club.sql("SELECT count(*) FROM standings") == [(1,)]


async def test_a_move_in_flight_does_not_save_the_person_again(tmp_path):
    async with open_club(tmp_path) as club:
        zeb = club.join(NAME)
        await club.gather(zeb, club.bo)
        async with club.app.tables.change_at(club.venue) as table:
            forgetting = asyncio.create_task(club.app.retention.forget_person(zeb.id))
            await asyncio.wait([forgetting], timeout=0.1)
            while (chair := table.to_act) is not None:
                table.play(chair, "tend", Mover.PERSON)
        await forgetting
        await club.bo.slash("sow")
        assert traces(club, zeb.id, NAME) == []
        assert club.sql("SELECT user FROM standings") == [(club.bo.id,)]


@pytest.mark.sqlite
async def test_the_log_is_emptied_later_if_a_backup_is_reading_it(tmp_path):
    async with open_club(tmp_path) as club:
        zeb = club.join(NAME)
        await zeb.slash("seat")
        await club.app.database._writer.execute("PRAGMA busy_timeout = 10")
        with closing(sqlite3.connect(club.path)) as backup:
            backup.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
            await forget(zeb)
        assert traces(club, zeb.id, NAME)
        await club.wait(HOUR)
        assert traces(club, zeb.id, NAME) == []


async def test_a_deletion_that_is_cut_short_says_so_and_can_be_repeated(tmp_path):
    async with open_club(tmp_path) as club:
        zeb = club.join(NAME)
        await zeb.slash("sow")
        question = await zeb.slash("forget")
        club.app.tasks.stopping = True
        sorry = await zeb.press(question, "Delete my data")
        assert "some of your data is still here" in sorry.text
        await club.restart()
        await zeb.press(sorry, "Delete my data")
        assert traces(club, zeb.id, NAME) == []


async def test_matches_are_kept_for_the_retention_period_after_they_end_or_park(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        await club.ann.slash("leave")
        await club.ann.slash("sow")
        await club.wait(60 * DAY)
        club.bo.channel = club.guild.create_text_channel("later")
        await club.bo.slash("sow")
        await club.wait(29 * DAY)
        assert club.sql("SELECT count(*) FROM tables") == [(3,)]
        posts = len(club.pings())
        await club.wait(3 * DAY)
        assert club.sql("SELECT channel FROM tables") == [(club.bo.channel.id,)]
        assert len(club.pings()) == posts
        assert "`/sow` starts" in (await club.ann.press(club.post, "My hand")).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_a_month_after_it_removes_the_bot(tmp_path, while_down):
    async with open_club(tmp_path) as club:
        zeb, guild = club.join(NAME), club.guild.id
        async with club.app.store.settings.change(guild) as settings:
            settings.chatter = False
        await club.app.store.limits.take_welcome(guild)
        await zeb.slash("community care")
        await zeb.slash("sow")
        await club.skip_to_harvest()
        other = club.env.create_guild()
        ann = other.add_member(club.ann.actor.user)
        await ann.slash(other.create_text_channel("garden"), "seat")

        if while_down:
            await club.app.client.remove_cog("PrivacyCog")
        club.env.backend.remove_guild(guild)
        await club.env.settle()
        if while_down:
            await club.restart()
        await club.wait(29 * DAY)
        assert traces(club, guild, NAME)
        await club.wait(2 * DAY)
        assert traces(club, guild, NAME) == []
        assert club.sql("SELECT guild FROM tables") == [(other.id,)]


@pytest.mark.parametrize("trouble", ["added again", "outage", "cut off", "not ready"])
async def test_a_server_that_only_seemed_gone_keeps_its_data(tmp_path, trouble):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        await club.wait(HOUR)
        backend, guild = club.env.backend, club.guild.id
        if trouble == "outage":
            backend.emit("GUILD_DELETE", {"id": str(guild), "unavailable": True})
        elif trouble == "added again":
            cached = club.app.client.get_guild(guild)
            backend.remove_guild(guild)
            await club.wait(29 * DAY)
            club.app.client._connection._add_guild(cached)  # simcord cannot use an id twice
        else:
            club.app.client._connection._remove_guild(club.app.client.get_guild(guild))
            if trouble == "cut off":
                await club.app.client.on_shard_disconnect(0)
            else:
                club.app.client._ready.clear()
        await club.wait(35 * DAY)
        assert club.sql("SELECT count(*) FROM tables") == [(1,)]
        assert club.sql("SELECT * FROM memberships") == [(guild, None)]


async def notice_pages(player, shown):
    pages = [await player.press(shown, "Privacy")]
    while "Next" in pages[-1].buttons:
        pages.append(await player.press(pages[-1], "Next"))
    return pages


async def download(player):
    notice = await player.press(await player.slash("forget"), "Privacy")
    [file] = (await player.press(notice, "Download my data")).message.attachments
    return (await file.read()).decode()


@pytest.mark.parametrize(
    ("contact", "shown"),
    [
        (None, "has given no contact"),
        ("https://example.org/a_b", "<https://example.org/a_b>"),
        ("[me](https://example.org) **", r"\[me\]\(https\://example.org\) \*\*"),
    ],
)
async def test_the_notice_has_this_bots_periods_and_contact(tmp_path, contact, shown):
    async with open_club(tmp_path) as club:
        club.app.contact, club.app.retention.periods = contact, Retention(1, 45)
        pages = await notice_pages(club.ann, await club.ann.slash("help"))
        assert shown in pages[0].text
        notice = " ".join(page.text for page in pages)
        for words in ("1 day after the Match ends", "45 days after it removes", "for 7 days"):
            assert words in notice
        question = await club.ann.press(pages[-1], "Delete my data…")
        assert "Your data is deleted" in (await club.ann.press(question, "Delete my data")).text


async def test_a_download_has_all_of_a_person_and_nothing_of_others_or_of_live_play(tmp_path):
    async with open_club(tmp_path) as club:
        zeb, other = club.join(NAME), club.join("Octavia")
        mod = club.join("Modesty", manage_messages=True)
        await zeb.pick(await zeb.slash("preferences"), "pings", "False")
        for player in (zeb, other):
            await player.slash("community care")
        await zeb.slash("seat", guest=GUEST)
        await club.gather(other)
        await club.skip_to_harvest()
        await other.slash("sow")
        await (await club.on_turn(zeb, other)).slash("tend")
        table = await club.table()
        await mod.slash("moderate bar", member=zeb.actor, reason="Shouting")

        text = await download(zeb)
        data = json.loads(text)
        assert data["people"] == [{"preferences": {"pings": False, "locale": "en-US"}}]
        assert data["standings"][0]["standing"]["seasons"] == 1
        assert data["community_carers"][0]["guild"] == str(club.guild.id)
        assert data["bars"][0]["reason"] == "Shouting"
        [seat] = data["sitters"]
        assert seat["moves_by_season"] == {"1": ["tend"] * 16}
        for foreign in (other.id, "Octavia", mod.id, "Modesty", table.seed, table.secret):
            assert str(foreign) not in text

        as_moderator = await download(mod)
        assert json.loads(as_moderator)["moderation_log"][0]["action"] == "bar"
        for foreign in (zeb.id, NAME, "Shouting"):
            assert str(foreign) not in as_moderator


async def test_a_daily_deals_moves_are_downloaded_only_once_it_has_closed(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("daily")
        for _ in range(8):
            await club.ann.slash("tend")
        secret = json.loads(await download(club.ann))
        assert secret["daily_attempts"][0]["score"] is not None
        assert secret["sitters"][0]["moves_by_season"] == {}
        await club.wait(2 * DAY)
        [seat] = json.loads(await download(club.ann))["sitters"]
        assert (seat["names"], seat["moves_by_season"]) == (["Ann"], {"1": ["tend"] * 8})


async def test_downloads_are_limited_and_need_the_permission(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        notice = await ann.press(await ann.slash("help"), "Privacy")
        answers = [await ann.press(notice, "Download my data") for _ in range(6)]
        assert [len(answer.message.attachments) for answer in answers] == [1] * 5 + [0]
        assert "again <t:" in answers[-1].text
        await club.deny(club.env.backend.bot_user, club.channel, attach_files=True)
        assert "direct message" in (await ann.press(notice, "Download my data")).text


async def test_a_download_has_ones_own_tournament_results_and_part_in_a_garden(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        tournament = signed_up(4)
        progress.start(tournament, 0)
        play_round(tournament, Random(1), highest=1000)
        tournament.entrants[2].user, tournament.kept_out = ann.id, [bo.id]
        await club.app.features.get(Tournaments).store.save(tournament)
        [own] = (finish for _, finish in scoring.finishes(tournament) if finish.player == 2)
        for player in (ann, bo):
            await player.slash("community care")
        gardens = club.app.features.get(CommunityGarden).store
        stored = await gardens.load(club.guild.id)
        stored.garden.agreed = [ann.id]
        stored.garden.splits = dict.fromkeys(list(stored.garden.plant)[:1], ann.id)
        await gardens.save(stored)

        text = await download(ann)
        [entry] = json.loads(text)["tournaments"]
        assert (entry["name"], [each["score"] for each in entry["results"]]) == (
            "Player 2",
            [own.score],
        )
        part = {"guild": str(club.guild.id), "agreed_to_next_era": True, "free_branches": 1}
        assert json.loads(text)["community_plants"] == [part]
        for foreign in ("Player 0", "Player 1", "Player 3", "secret", str(bo.id)):
            assert foreign not in text

        data = json.loads(await download(bo))
        assert [(each["removed"], each["results"]) for each in data["tournaments"]] == [(True, [])]
        assert data["community_plants"][0]["agreed_to_next_era"] is False
