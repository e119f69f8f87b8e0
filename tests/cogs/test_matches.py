"""Whole Matches through the real cogs, by buttons alone."""

import json

from bot.table.model import Phase
from engine.catalog import RULES
from tests.club import open_club


async def test_alone_from_sow_to_the_end_of_the_match_with_a_restart(tmp_path):
    async with open_club(tmp_path, pictures=True) as club:
        ann = club.ann
        hand = await ann.slash("sow")
        assert "Your Turn" in hand.text
        assert "Week 1 of 8" in club.post.text
        assert hand.id > club.post.id, "the hand sits under the table"
        assert "Ann" in club.post.alt_texts[0]
        first_post = club.post.id

        for _ in range(3):
            hand = await ann.take_turn()
        before = await club.table()
        await club.restart()
        assert await club.table() == before
        await ann.press(hand, "Tend")
        assert (await club.table()).turn == before.turn + 4

        await club.play_season(ann)
        assert [post.id for post in club.posts()] == [first_post], "one post, edited in place"
        assert len(ann.private()) == 1, "one hand"
        assert "Harvest Day" in club.post.text

        while not (await club.table()).empty_chairs:
            await ann.press(club.post, "Sow the Gardens again")
            await club.play_season(ann)
        table = await club.table()
        await ann.press(club.post, "End Match")

        *harvests, last = club.posts()
        assert await club.table() is None
        assert len(harvests) == table.season
        for number, harvest in enumerate(harvests, 1):
            assert f"Harvest Day{f' · Season {number}' * (number > 1)}\n" in harvest.text
            assert not harvest.presses("start", "end", "seat"), "its panel is gone"
        assert table.seats[table.match.winners()[0]].name in last.text.splitlines()[0]
        assert not any(club.pings()), "nobody pings a person who plays alone"

        await ann.press(last, "Play again")
        assert (await club.table()).id != table.id


async def test_three_people_and_a_guest_with_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        people = ann, bo, cy = club.ann, club.bo, club.cy
        await ann.slash("seat")
        await bo.press(club.post, "Take a seat")
        await cy.slash("seat")
        await bo.press(club.post, "Seat a guest")
        await bo.submit(name="Gran")
        assert all(name in club.post.text for name in ("Ann", "Bo", "Cy", "Gran"))
        await cy.press(club.post, "Start")

        for turn in range(31):
            if turn == 13:
                await club.restart()
            mover, posted = await club.on_turn(*people), len(club.pings())
            await mover.take_turn()
            following = await club.on_turn(*people)
            assert club.pings()[posted:] == ([] if following is mover else [[following.id]])
            assert len(club.posts()) == 1
            assert ("LAST CHANCE TO CRAFT" in club.post.text) == ("Week 7" in club.post.text)
        await club.play_season(*people)

        table = await club.table()
        assert table.phase is Phase.BETWEEN
        for seat, result in zip(table.seats, table.match.results(), strict=True):
            assert f"**{seat.name} · {result.score}** · +{result.prize} GP" in club.post.text
        log = await ann.log()
        assert log.text.count("**Gran**") == 8
        assert club.sql("SELECT count(*), max(turn), min(mover), max(mover) FROM moves") == [
            (32, 32, "person", "person")
        ]


async def test_an_export_is_of_a_finished_season_and_replays_to_its_scores(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        assert "No game has finished" in (await club.ann.slash("export")).text
        await club.play_season(club.ann)
        finished = (await club.table()).match
        await club.ann.slash("sow")
        assert "finish here was Season 1" in (await club.bo.slash("export", season=2)).text

        [file] = (await club.bo.slash("export")).message.attachments
        playback = RULES["root-rivals"].replay(json.loads(await file.read()))
        assert playback.position["scores"] == finished.season.scores
        assert playback.commitment == finished.view(None).commitment
        assert finished.seed in (await club.bo.press(club.posts()[0], "Log")).text
        assert (await club.table()).match.seed not in club.post.text


async def test_master_rivals_think_in_another_process(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", level="master")
        await club.ann.slash("tend")
        assert club.sql("SELECT count(*) FROM moves WHERE mover = 'rival'")[0][0] >= 3
        assert club.app.workers.search._idle[0]._process.poll() is None
