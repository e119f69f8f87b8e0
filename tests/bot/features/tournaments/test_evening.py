"""Names, the hall of fame, checking in, latecomers and long finals."""

from collections import Counter
from random import Random

import pytest

from bot.features.tournaments import entries, progress, scoring
from bot.features.tournaments.model import (
    Format,
    HeatResult,
    Stage,
    TournamentRefusalError,
    Turnout,
)
from bot.runtime.clock import HOUR, MINUTE
from bot.table.model import Person
from tests.bot.features.tournaments.events import play_round, signed_up
from tests.bot.features.tournaments.hosting import LIVE, open_cup, play_unseen


async def test_a_named_final_is_three_seasons_and_enters_the_hall(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        club, totals, openers = cup.club, Counter(), []
        assert "no link" in (await cup.host.slash("tournament create", name="a.gg/b")).text
        assert "Nobody has won" in (await club.ann.slash("leaderboard", game="hall")).text
        await cup.start(long_final=True, name="**Rose** @everyone")
        [thread] = cup.threads
        for season in (1, 2, 3):
            table = await club.table(thread)
            openers.append(table.user_to_act)
            totals.update(await play_unseen(club, table.id, Random(season)))
            await (club.restart() if season == 1 else club.wait(0))
            await club.wait(5)
            assert (f"Totals after {season} of 3" in cup.post.text) == (season < 3)
        stored = await cup.stored()
        scores = {stored.entrants[f.player].user: f.score for f in stored.heats[0].finishes}
        assert scores == {player.id: totals[player.id] for player in cup.players}
        assert openers[0] == openers[2] != openers[1]
        assert (len(cup.threads), len(club.sql("SELECT id FROM tables"))) == (1, 3)
        champion = cup.players[stored.champion]
        assert stored.heats[0].finishes[0].wins >= 2
        hall = (await club.ann.press(cup.post, "Hall of fame")).text
        assert f"Player {stored.champion}** · \\*\\*Rose\\*\\* @\u200beveryone" in hall
        await club.join("Mod", manage_messages=True).slash("moderate bar", member=champion.actor)
        assert "Nobody has won" in (await club.ann.press(cup.post, "Hall of fame")).text


async def test_a_final_that_its_players_desert_ends_without_its_last_season(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start(long_final=True)
        await play_unseen(cup.club, (await cup.club.table(cup.threads[0])).id, Random(0))
        await cup.club.wait(5)
        first, _ = await cup.seated(cup.threads[0])
        await first.take_turn()
        await cup.club.wait(LIVE.round)
        stored = await cup.stored()
        assert stored.entrants[stored.champion].user == first.id
        assert stored.heats[0].finishes[1].turnout is Turnout.ABSENT
        assert len(cup.club.sql("SELECT id FROM tables")) == 2


async def test_a_finalist_whose_opponent_leaves_between_seasons_has_won(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start(long_final=True)
        table = await cup.club.table(cup.threads[0])
        leaver, stayer = cup.players
        await leaver.press(await leaver.slash("tournament leave"), "Leave")
        await play_unseen(cup.club, table.id, Random(0))
        await cup.club.wait(5)
        assert f"<@{stayer.id}>" in cup.post.text
        assert len(cup.club.sql("SELECT id FROM tables")) == 1


async def test_only_those_who_check_in_are_seated_and_a_swiss_takes_the_rest_later(tmp_path):
    async with open_cup(tmp_path, 3) as cup:
        club, (early, muted, late) = cup.club, cup.players
        async with club.app.store.preferences.change(muted.id) as preferences:
            preferences.pings = False
        await cup.sign_up(format="swiss", starts="in 1h")
        await club.wait(44 * MINUTE)
        assert "Check in" not in cup.post.buttons
        await club.wait(2 * MINUTE)
        await club.restart()
        assert [users for users in club.pings() if users] == [[early.id, late.id]]
        assert "checked in" in (await early.press(club.post, "Check in")).text
        assert "Too few" in (await cup.host.press(cup.post, "Start")).text
        await muted.press(cup.post, "Check in")
        assert "Still to check in:** Player 2" in cup.post.text
        assert "Check in on its post" in (await late.slash("games")).text
        await club.wait(15 * MINUTE)
        table = await club.table(cup.threads[0])
        assert set(table.people) == {early.id, muted.id}
        assert "from the next round" in (await late.press(cup.post, "Join")).text
        assert "from the next round" in (await late.press(cup.post, "My table")).text
        await play_unseen(club, table.id, Random(0))
        await club.wait(LIVE.pause + 5)
        assert late.id in (await club.table(cup.threads[1])).people
        assert "Join" not in cup.post.buttons  # It is the last round.


async def test_the_reminder_wakes_nobody_and_is_still_shown(tmp_path):
    async with open_cup(tmp_path, 1) as cup:
        club, [sleeper] = cup.club, cup.players
        async with club.app.store.preferences.change(sleeper.id) as preferences:
            preferences.set_quiet("UTC", 23, club.app.clock.now())
        await cup.sign_up(starts="in 20 minutes")
        await club.wait(6 * MINUTE)
        assert "Check in now" in club.post.text
        assert not any(club.pings())


async def test_an_outage_over_the_check_in_leaves_time_for_it(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.sign_up(starts="in 1h")
        await cup.club.restart(down_for=2 * HOUR)
        await cup.club.wait(4 * MINUTE)
        for player in cup.players:
            await player.press(cup.club.post, "Check in")
        await cup.club.wait(2 * MINUTE)
        assert (await cup.stored()).stage is Stage.PLAYING


def test_two_narrow_wins_beat_one_landslide():
    tournament = signed_up(2)
    tournament.final_seasons = 3
    progress.start(tournament, 0)
    [final], turnout = tournament.heats, dict.fromkeys(range(2), Turnout.PLAYED)
    for table, scores in (("a", (90, 1)), ("b", (5, 6)), ("a", (90, 1)), ("c", (5, 6))):
        assert not final.finishes  # The first table's result comes twice, and counts once.
        scoring.take_result(tournament, final, table, HeatResult(turnout, dict(enumerate(scores))))
    progress.advance(tournament, 0)
    assert (tournament.champion, final.finishes[1].score) == (1, 100)


def test_a_latecomer_gets_no_bye_and_whoever_left_or_was_removed_stays_out():
    tournament = signed_up(6, Format.SWISS, 2)
    progress.start(tournament, 0)
    entries.leave(tournament, 1)
    entries.remove(tournament, 2)
    entries.forget(tournament, 2)
    for user in (1, 2):
        with pytest.raises(TournamentRefusalError):
            entries.join(tournament, Person(user, "Back"))
    entries.join(tournament, Person(99, "Late"))
    play_round(tournament, Random(0), highest=30)
    progress.advance(tournament, tournament.due)
    assert tournament.heats[-1].bye
    assert not tournament.heat_of(tournament.player_of(99)).bye
