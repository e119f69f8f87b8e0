"""Whatever pings, resets a clock or makes something has a bound."""

import discord

from bot.features.standings.model import Standing
from bot.runtime.clock import DAY, MINUTE
from bot.table.choices import MOST_PINGS_BETWEEN_TWO
from bot.table.ending import MOST_VOTES
from bot.table.remarks import Record
from tests.club import open_club


async def test_asking_leaving_and_returning_in_a_loop_pings_once_and_holds_no_clock(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, club.cy)
        on_turn = await club.on_turn(club.ann, club.bo, club.cy)
        troll = club.bo if on_turn is club.ann else club.ann
        turn, before = (await club.table()).turn, len(club.pings())
        for _ in range(5):
            for command in ("end", "leave", "seat"):
                await troll.slash(command)
            await club.wait(20)
        assert sum(map(bool, club.pings()[before:])) == 1
        await club.wait(81)
        assert (await club.table()).turn > turn


async def test_one_person_calls_only_so_many_votes_in_a_season(tmp_path):
    async with open_club(tmp_path) as club:
        for player in (club.ann, club.bo):
            await player.slash("seat")
        for _ in range(MOST_VOTES):
            await club.ann.slash("end")
            await club.bo.press(club.post, "Play on")
            await club.wait(6 * MINUTE + 1)
        assert "often enough" in (await club.ann.slash("end")).text


async def test_threads_need_the_persons_own_permission_and_are_few(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", game="treasure")
        answers = []
        for game in ("root-rivals", "garden-glory", "bonsai"):
            offer = await club.bo.slash("sow", game=game)
            answers.append((await club.bo.press(offer, "Play in a thread")).text)
        await club.ann.slash("leave")
        offer = await club.bo.slash("sow", game="treasure")
        assert all("waiting in" in answer for answer in answers)
        assert "another thread" in (await club.bo.press(offer, "Play in a thread")).text

        club.channel = club.cy.channel = club.ann.channel = club.guild.create_text_channel(
            "quiet",
            overwrites={club.cy.actor: discord.PermissionOverwrite(create_public_threads=False)},
        )
        await club.ann.slash("sow", game="treasure")
        offer = await club.cy.slash("sow", game="bonsai")
        assert "may not start threads" in (await club.cy.press(offer, "Play in a thread")).text


async def test_reposts_and_new_tables_are_limited_for_one_person_alone(tmp_path):
    async with open_club(tmp_path) as club:
        for _ in range(12):
            await club.ann.slash("seat")
            await club.ann.slash("leave")
        assert "many tables" in (await club.ann.slash("seat")).text
        await club.bo.slash("seat")
        for _ in range(5):
            await club.cy.slash("table")
        assert "down again" in (await club.cy.slash("table")).text
        before = club.post.id
        await club.bo.slash("table")
        assert club.post.id > before


async def test_a_bystander_puts_off_neither_the_forfeit_nor_the_deletion(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        for _ in range(3):
            await club.ann.slash("tend")
        for _ in range(2):
            await club.wait(6 * DAY)
            await club.bo.slash("table")
        assert "given up part-way" in (await club.ann.slash("stats")).text
        await club.wait(76 * DAY)
        await club.bo.slash("table")
        await club.wait(4 * DAY)
        assert await club.table() is None


async def test_a_moderator_who_ends_her_own_season_takes_the_loss_alone(tmp_path):
    async with open_club(tmp_path) as club:
        people = mo, ann = club.join("Mo", manage_messages=True), club.ann
        await club.gather(*people)
        for _ in range(6):
            await (await club.on_turn(*people)).slash("tend")
        question = await mo.slash("end")
        assert "last place" in question.text
        await mo.press(question, "End Match")
        assert "given up part-way" in (await mo.slash("stats")).text
        assert "not rated. It was called off" in (await ann.slash("stats")).text


async def test_filling_and_leaving_a_lobby_in_a_loop_pings_its_players_once(tmp_path):
    async with open_club(tmp_path) as club:
        di = club.join("Di")
        await club.ann.slash("seat", game="treasure", seats=2)
        for person in (club.bo, club.cy):
            await person.press(club.post, "Take a seat")
        [thread] = club.channel.threads
        before = len(club.pings())
        for _ in range(3):
            await di.press(club.post, "Take a seat")
            await di.at(thread).slash("leave")
        assert sum(club.cy.id in pinged for pinged in club.pings()[before:]) == 1


async def test_inviting_the_same_person_again_and_again_stops_pinging_them(tmp_path):
    async with open_club(tmp_path) as club:
        for _ in range(MOST_PINGS_BETWEEN_TWO + 1):
            await club.ann.slash("seat", invite=club.bo.actor)
            assert "Kept for Bo" in club.post.text
            await club.ann.slash("leave")
        assert sum(club.bo.id in users for users in club.pings()) == MOST_PINGS_BETWEEN_TWO


async def test_inviting_someone_whose_pings_are_off_spends_none_of_the_limit(tmp_path):
    async with open_club(tmp_path) as club:
        for wanted in [False] * MOST_PINGS_BETWEEN_TWO + [True]:
            async with club.app.store.preferences.change(club.bo.id) as preferences:
                preferences.pings = wanted
            await club.ann.slash("seat", invite=club.bo.actor)
            await club.ann.slash("leave")
        assert sum(club.bo.id in users for users in club.pings()) == 1


async def test_choosing_a_rival_counts_as_opening_a_table(tmp_path):
    async with open_club(tmp_path) as club:
        standing = Standing(rivals={"Basil": Record(1)}).model_dump_json()
        row = (club.ann.id, club.guild.id, "root-rivals", standing)
        club.sql("INSERT INTO standings VALUES (?, ?, ?, NULL, ?)", *row)
        for _ in range(12):
            await club.ann.slash("seat")
            await club.ann.slash("leave")
        rivals = await club.ann.press(await club.ann.records(), "Play a rival")
        assert "opened many tables" in (await club.ann.pick(rivals, "root-rivals", "Basil")).text
