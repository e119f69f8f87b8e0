"""Properties of a result, over seeded absences, leavings and outages."""

from contextlib import suppress
from random import Random

import pytest

from bot.features.tournaments import entries, progress, scoring
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import Format, Stage, TournamentRefusalError, Turnout
from bot.features.tournaments.screens.post import post_screen
from bot.runtime.clock import HOUR, MINUTE
from tests.bot.features.tournaments.events import play_round, signed_up
from tests.bot.features.tournaments.fairness import avoidable_rematches, played, won_by_lot
from tests.bot.features.tournaments.hosting import LIVE, open_cup
from tests.threads import cool_down_threads


def text_of(tournament):
    return "\n".join(p for p in post_screen(tournament, None).parts if isinstance(p, str))


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("format_", Format)
def test_whoever_comes_or_leaves_the_champion_has_played_and_is_still_in(format_, size):
    crowned = 0
    for seed in range(150):
        random = Random(seed)
        tournament, moved = signed_up(random.randint(2, 12), format_, size, str(seed)), set()
        progress.start(tournament, 0)
        while tournament.open:
            for heat in (heat for heat in tournament.heats if not heat.bye):
                heat.table = "table"
                turnout = {player: random.choice(list(Turnout)) for player in heat.players}
                moved |= {p for p in turnout if turnout[p] in (Turnout.PLAYED, Turnout.PARTLY)}
                scoring.settle(
                    tournament, heat, turnout, {p: random.randint(0, 3) for p in turnout}
                )
                with suppress(TournamentRefusalError):
                    entries.leave(tournament, random.randint(1, 30))
            progress.advance(tournament, 0)
            for gone in (entrant for entrant in tournament.entrants if entrant.withdrawn):
                assert f"✅ **{gone.name}**" not in text_of(tournament)
            progress.advance(tournament, tournament.due)
        if tournament.champion is not None:
            crowned += 1
            assert tournament.champion in moved
            assert not tournament.entrants[tournament.champion].withdrawn
            swiss = format_ is Format.SWISS
            assert not swiss or scoring.standings(tournament)[0].player == tournament.champion
    assert crowned > 75


def test_a_swiss_leader_with_no_game_left_cannot_lose_the_title_by_leaving():
    tournament = signed_up(4, Format.SWISS, 2)
    tournament.length = 1
    progress.start(tournament, 0)
    heat = tournament.heats[0]
    leader, other = heat.players
    heat.table, turnout = "table", dict.fromkeys(heat.players, Turnout.PLAYED)
    scoring.settle(tournament, heat, turnout, {leader: 99, other: 0})
    with pytest.raises(TournamentRefusalError):
        entries.leave(tournament, leader + 1)
    assert not tournament.entrants[leader].withdrawn


@pytest.mark.parametrize(("count", "size"), [(5, 2), (6, 2), (9, 2), (12, 2), (4, 4)])
def test_results_decide_a_tied_title_before_a_lot_does_and_the_post_says_which(count, size):
    lots = 0
    for seed in range(60):
        tournament = played(count, size, seed)
        first, second, third, *_ = scoring.standings(tournament)
        lots += won_by_lot(tournament)
        assert ("decided by" in text_of(tournament)) == (first.points == second.points)
        assert not won_by_lot(tournament) or "decided by lot" in text_of(tournament)
        if first.points == second.points != third.points:
            tables = [heat for heats in tournament.rounds for heat in heats]
            scores = [{f.player: f.score for f in heat.finishes} for heat in tables]
            pair = first.player, second.player
            leads = [s[pair[0]] - s[pair[1]] for s in scores if set(pair) <= set(s)]
            assert sum(lead > 0 for lead in leads) >= sum(lead < 0 for lead in leads)
    assert lots <= 2


@pytest.mark.parametrize(("count", "size", "rounds"), [(7, 2, 6), (10, 2, 9), (8, 4, 5)])
def test_no_round_has_a_rematch_that_another_draw_would_avoid(count, size, rounds):
    assert not any(avoidable_rematches(played(count, size, seed, rounds)) for seed in range(8))


def test_a_finalist_who_is_removed_after_winning_leaves_the_title_to_the_runner_up():
    tournament = signed_up(4)
    progress.start(tournament, 0)
    [final] = tournament.heats
    final.table = "table"
    scoring.settle(tournament, final, dict.fromkeys(range(4), Turnout.PLAYED), {0: 9, 1: 5})
    entries.remove(tournament, 1)
    progress.advance(tournament, 0)
    assert tournament.champion == 1


def test_a_tie_in_a_knockout_says_what_decided_it():
    tournament = signed_up(2)
    progress.start(tournament, 0)
    play_round(tournament, Random(0), highest=0)
    assert "decided by lot" in text_of(tournament)


async def kill(club, seconds):
    await club.restart(down_for=seconds)


async def drop_gateway(club, seconds):
    club.app.client.dispatch("shard_disconnect", 0)
    await club.wait(seconds)
    club.app.client.dispatch("shard_resumed", 0)


async def set_clock(club, seconds):
    clock = club.app.clock
    source = clock._source
    clock._source = lambda: source() + seconds
    for watcher in clock._watchers:
        watcher(clock.now() - seconds, clock.now())


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("outage", [kill, drop_gateway, set_clock])
async def test_an_outage_takes_no_time_from_a_round(tmp_path, outage, seed):
    random = Random(seed)
    async with open_cup(tmp_path, 2) as cup:
        club = cup.club
        await cup.start()
        await club.wait(random.uniform(0, MINUTE))
        backward = [-HOUR, -MINUTE] if outage is set_clock else []
        for seconds in (88 * MINUTE, random.uniform(15, 100), *backward, random.uniform(0, HOUR)):
            left = (await cup.stored()).due - club.app.clock.now()
            await outage(club, seconds)
            await club.wait(0.1)
            back = club.app.clock.now()
            club.app.features.get(Tournaments).rounds.wake((await cup.stored()).id)
            await club.app.tasks.idle()
            assert left - 5 <= (await cup.stored()).due - back <= LIVE.round + 5
        assert (await cup.stored()).stage is Stage.PLAYING


@pytest.mark.parametrize("outage", [kill, drop_gateway])
async def test_an_outage_that_ends_just_before_a_turn_does_costs_nobody_it(tmp_path, outage):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        before = await cup.club.table(cup.threads[0])
        await cup.club.wait(before.due - cup.club.app.clock.now() - 55)
        await outage(cup.club, 45)
        await cup.club.wait(MINUTE)
        assert (await cup.club.table(cup.threads[0])).turn == before.turn


async def test_after_a_long_outage_nobody_who_never_moved_is_champion(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        await cup.club.restart(down_for=88 * MINUTE)
        await cup.club.wait(5 * MINUTE)
        assert (await cup.stored()).stage is Stage.PLAYING
        await cup.club.wait(LIVE.round)
        assert "no champion" in cup.post.text


async def test_an_outage_takes_no_time_from_the_wait_for_a_parked_table(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        await cup.club.wait(7 * MINUTE)
        assert (await cup.club.table(cup.threads[0])).parked_at
        await cup.club.restart(down_for=20 * MINUTE)
        await cup.club.wait(4 * MINUTE)
        assert await cup.club.table(cup.threads[0])


async def test_a_table_that_is_ended_before_anyone_has_moved_gives_no_title(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        moderator = cup.club.join("Mod", manage_messages=True).at(cup.threads[0])
        await moderator.press(await moderator.slash("end"), "End Match")
        assert "no champion" in cup.post.text


async def test_someone_who_has_left_cannot_take_their_seat_back(tmp_path):
    async with open_cup(tmp_path, 3) as cup:
        await cup.start()
        [thread] = cup.threads
        _, leaver, _ = await cup.seated(thread)
        await leaver.press(await leaver.slash("tournament leave"), "Leave")
        for command in ("seat", "sow", "tend"):
            assert "given up" in (await leaver.slash(command)).text
            assert leaver.id not in (await cup.club.table(thread)).present


async def test_someone_who_has_gone_from_the_server_is_not_champion(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        first, _ = await cup.seated(cup.threads[0])
        await first.take_turn()
        cup.club.env.backend.remove_member(cup.club.guild.id, first.id)
        await cup.club.wait(LIVE.round)
        assert "no champion" in cup.post.text


@pytest.mark.sqlite
async def test_after_a_restore_a_game_under_way_gets_a_new_deal(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        [thread] = cup.threads
        before = await cup.club.table(thread)
        cup.club.sql("INSERT INTO restored_tables SELECT id FROM tables")
        await cup.club.restart()
        await cup.club.wait(10)
        after = await cup.club.table(thread)
        assert (after.seed != before.seed, after.people) == (True, before.people)
        assert any("restored from a backup" in post.text for post in cup.club.posts(thread))
        await cup.play(thread)
        assert "is the champion" in cup.post.text


@pytest.mark.sqlite
async def test_after_a_restore_no_table_takes_a_starter_that_names_other_players(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        club = cup.club
        await cup.sign_up()
        [backup] = club.sql("SELECT tournament FROM tournaments")
        await cup.host.press(cup.post, "Start")
        club.sql("UPDATE tournaments SET tournament = ?", *backup)
        club.sql("DELETE FROM tables")
        await club.restart()
        await club.ann.press(cup.post, "Join")
        await cup.host.press(cup.post, "Start")
        await club.wait(10)
        [starter] = (p for p in club.posts() if p.id == cup.threads[-1].id)
        assert "Ann" in starter.text


async def test_a_rounds_clock_waits_for_discords_cooldown_on_threads(tmp_path):
    async with open_cup(tmp_path, 5) as cup:
        club = cup.club
        calls = cool_down_threads(club, 2 * HOUR, after=1)
        await cup.start()
        assert "limits how fast" in cup.post.text
        await club.wait(2 * HOUR)
        assert (len(cup.threads), len(calls)) == (2, 3)
        assert "limits how fast" not in cup.post.text
        assert (await cup.stored()).due > club.app.clock.now() + LIVE.round - MINUTE
