"""/stats and /leaderboard, and the ways of not farming them."""

import random
import re

import pytest

from bot.features.standings.feature import Standings
from bot.features.standings.model import Standing
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.clock import DAY
from bot.table.model import Mover, Phase
from tests.club import open_club


async def standing(club, player):
    return (await club.app.features.get(Standings).store.of(player.id, club.guild.id)).get(
        "root-rivals"
    )


async def tend(club, *players, turns=99):
    """Tending an empty garden scores nothing, so the rivals win."""
    for _ in range(turns):
        if (await club.table()).phase is not Phase.PLAYING:
            return
        await (await club.on_turn(*players)).slash("tend")


async def end_alone(player):
    await player.press(await player.slash("end"), "End Match")


async def test_stats_add_up_the_seasons_and_outlive_their_match(tmp_path):
    async with open_club(tmp_path) as club:
        ann, results = club.ann, []
        assert "Ann has not finished a game" in (await ann.slash("stats")).text
        assert "Nobody is rated yet" in (await ann.slash("leaderboard")).text
        for _ in range(2):
            await ann.slash("sow")
            await club.play_season(ann)
            results.append((await club.table()).match.results()[0])
            await ann.slash("table")  # saved again, and not counted again
        await club.wait(92 * DAY)
        assert club.sql("SELECT count(*) FROM tables") == [(0,)]

        text = (await club.bo.slash("stats", member=ann.actor)).text
        plants = [plant for result in results for plant in result.plants]
        assert "2 Seasons in 1 Match" in text
        assert f"· {sum(result.place == 1 for result in results)} troph" in text
        assert f"Best score: {max(result.score for result in results)} ·" in text
        assert f"Gold won: {sum(result.prize for result in results)} GP" in text
        assert f"Favourite plant: {max(plants, key=plants.count).title()}" in text
        points = (await standing(club, ann)).rating.points
        assert f"**1st** **Ann** · {points}" in (await ann.slash("leaderboard")).text


@pytest.mark.parametrize("game", [game for game in GAMES if game != DEFAULT_GAME])
async def test_every_game_has_standings_of_its_own(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", game=game)
        choose = random.Random(0).choice
        async with club.rigging() as table:
            while (chair := table.to_act) is not None:
                mover = Mover.RIVAL if chair else Mover.PERSON
                table.play(chair, choose(table.match.legal_moves(chair)), mover)
        stats = await club.ann.slash("stats")
        assert re.search(rf"Best score: {table.match.results()[0].score}\b", stats.text)
        assert "Gold" not in stats.text
        board = await club.ann.press(stats, "Leaderboard")
        assert "**1st** **Ann**" in board.text
        assert "Nobody is rated" in (await club.ann.pick(board, "", DEFAULT_GAME)).text


async def test_easy_rivals_count_for_stats_and_not_for_the_leaderboard(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", level="easy")
        await tend(club, club.ann)
        assert "1 Season in 1 Match" in (await club.ann.slash("stats")).text
        board = await club.ann.slash("leaderboard")
        assert "Nobody is rated yet" in board.text
        assert "not rated. Easy rivals don't count" in board.text
        assert "3rd move" in (await club.ann.press(board, "How it's rated")).text


async def test_a_guests_host_is_unrated_and_the_others_are_rated(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", guest="Gran")
        await club.gather(club.bo)
        await club.skip_to_harvest()
        assert "not rated. It was played with guests" in (await club.ann.slash("stats")).text
        assert (await standing(club, club.ann)).seasons == 1
        assert list(
            await club.app.features.get(Standings).store.leaders(club.guild.id, "root-rivals", 9)
        ) == [club.bo.id]


async def test_an_early_hint_unrates_a_season_and_a_late_one_saves_no_loss(tmp_path):
    async with open_club(tmp_path) as club:
        for turns, told in ((2, "not rated. It was played with hints"), (7, "rating −")):
            await club.ann.slash("sow")
            await tend(club, club.ann, turns=turns)
            async with club.app.tables.change_at(club.venue) as table:
                table.hinted = True
            await tend(club, club.ann)
            assert told in (await club.ann.slash("stats")).text


async def test_ending_alone_is_free_at_first_and_then_costs_what_last_place_does(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("sow")
        await tend(club, ann, turns=2)
        await end_alone(ann)
        assert await standing(club, ann) is None

        await ann.slash("sow")
        await tend(club, ann, turns=3)
        await end_alone(ann)
        await bo.slash("sow")
        await tend(club, bo)
        assert (await club.table()).match.results()[0].place == 4
        assert "given up part-way" in (await ann.slash("stats")).text
        assert (await standing(club, ann)).rating.mu == (await standing(club, bo)).rating.mu < 25


async def test_a_season_parked_for_a_week_is_lost_once(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await tend(club, club.ann, turns=3)
        await club.ann.slash("leave")
        await club.wait(6 * DAY)
        assert await standing(club, club.ann) is None
        await club.wait(3 * DAY)
        lost = (await standing(club, club.ann)).rating
        assert lost.points < 1000
        await club.wait(3 * DAY)
        await club.ann.slash("sow")
        await tend(club, club.ann)
        assert (await standing(club, club.ann)).rating == lost
        assert "already counted as a loss" in (await club.ann.slash("stats")).text


async def test_friends_who_agree_to_stop_lose_nothing_but_one_who_walked_out_does(tmp_path):
    async with open_club(tmp_path) as club:
        people = ann, bo, cy = club.ann, club.bo, club.cy
        await club.gather(*people)
        await tend(club, *people, turns=9)
        await cy.slash("leave")
        await ann.slash("end")
        await bo.press(club.post, "Agree to end")
        assert "not rated. It was called off" in (await ann.slash("stats")).text
        assert [(await standing(club, p)).change < 0 for p in people] == [False, False, True]


async def test_a_latecomer_is_rated_and_a_stand_ins_season_is_nobodys(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.bo.slash("seat")
        await club.ann.slash("leave")
        await tend(club, club.bo)
        ann, bo = await standing(club, club.ann), await standing(club, club.bo)
        assert (ann.seasons, ann.rated, bo.seasons, bo.rated) == (0, 0, 1, 1)


async def test_one_who_is_put_out_and_replaced_in_one_move_keeps_the_result(tmp_path):
    async with open_club(tmp_path) as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.options["purse"] = 6
        await club.ann.slash("sow")
        await tend(club, club.ann, turns=2)
        await club.bo.slash("seat")
        await tend(club, club.ann)
        assert club.bo.id in (await club.table()).people
        assert (await standing(club, club.ann)).seasons == 1
        assert await standing(club, club.bo) is None


async def test_the_leaderboard_is_this_servers_top_ten_and_the_viewer(tmp_path):
    async with open_club(tmp_path) as club:
        people = {n: club.join(f"**@everyone {n}") for n in range(1, 13)}
        rows = [(p.id, club.guild.id, "", 30 + min(n, 11)) for n, p in people.items()]
        for user, guild, name, mu in [
            *rows,
            (club.ann.id, club.guild.id, "Ann", 20),
            (99, 1, "Stranger", 99),
        ]:
            rated = Standing(name=name, rating=(mu, 5), rated=1)
            club.sql(
                "INSERT INTO standings VALUES (?, ?, 'root-rivals', ?, ?)",
                *(user, guild, rated.rating.points, rated.model_dump_json()),
            )
        board = await club.ann.slash("leaderboard")
        ranks = [line.split()[0].strip("*") for line in board.text.splitlines()[2:-1]]
        assert ranks == ["1st", "1st", "3rd", *(f"{n}th" for n in (4, 5, 6, 7, 8, 9, 10, 13))]
        assert "@everyone" not in board.text
        assert "Stranger" not in board.text
        assert "900** · 13th here" in (await club.ann.press(board, "My stats")).text


@pytest.mark.sqlite
async def test_standings_and_retention_scan_no_table_that_grows_with_play(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        statements = set()
        database = club.app.database
        await database._reader.set_trace_callback(statements.add)
        await database._writer.set_trace_callback(statements.add)
        await tend(club, club.ann)
        await club.ann.slash("stats")
        await club.ann.slash("leaderboard")
        await club.app.retention.sweep()
        await club.ann.press(await club.ann.slash("forget"), "Delete my data")

        asked = [s for s in statements if s.startswith(("SELECT", "UPDATE", "DELETE"))]
        steps = {row[-1] for s in asked for row in club.sql(f"EXPLAIN QUERY PLAN {s}")}
        assert any("standings_by_points" in step for step in steps)
        small = ("memberships", "outcomes", "community_news", "community_tickets", "CONSTANT ROW")
        small += ("daily_days", "daily_attempts_to_judge", "errands", "reminders", "place")
        small += ("pings", "deck_drafts", "leagues")  # a few days' worth, or one for each server
        assert not [s for s in steps if s.startswith("SCAN") and not s.endswith(small)]
