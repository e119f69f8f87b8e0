import pytest

from bot.features.tournaments.model import Stage, Turnout
from bot.games.catalog import GAMES
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.tournaments.hosting import LIVE, open_cup
from tests.postgres import STAND_INS
from tests.settings import choose


async def test_a_knockout_runs_to_a_champion_through_a_restart(tmp_path):
    async with open_cup(tmp_path, 5) as cup:
        club = cup.club
        await cup.start()
        assert all(thread.mention in cup.post.text for thread in cup.threads)
        assert {user for users in club.pings() for user in users} == {p.id for p in cup.players}
        assert "tournament" in (await cup.players[0].slash("games")).text
        assert (await cup.players[0].press(cup.post, "My table")).links
        for thread in cup.threads:
            await cup.play(thread)
        assert "The next round starts <t:" in cup.post.text
        await club.restart()
        await club.wait(LIVE.pause)
        assert [thread.name.split(" · ")[0] for thread in cup.threads][2:] == ["The final"]
        await cup.play(cup.threads[-1])
        stored = await cup.stored()
        champion = cup.players[stored.champion]
        assert f"Player {stored.champion} is the champion" in cup.post.text
        assert [champion.id] in club.pings()[-3:]
        assert "1 tournament title" in (await champion.slash("stats")).text
        assert club.sql("SELECT count(*) FROM outcomes") == [(0,)]
        assert club.path in STAND_INS or club.sql("PRAGMA quick_check") == [("ok",)]

        await champion.press(await champion.slash("forget"), "Delete my data")
        assert str(champion.id) not in str(club.sql("SELECT * FROM tournaments, entrants"))
        assert not club.sql("SELECT * FROM titles")
        await club.app.retention.sweep()
        assert club.sql("SELECT * FROM tournaments")
        club.sql("UPDATE tournaments SET updated_at = updated_at - ?", 91 * DAY)
        await club.app.retention.sweep()
        assert not club.sql("SELECT * FROM tournaments")


@pytest.mark.parametrize("game", GAMES)
async def test_one_move_beats_any_stand_in_and_the_round_ends_anyway(tmp_path, game):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start(game=game)
        [thread] = cup.threads
        first, _ = await cup.seated(thread)
        assert (await cup.club.table(thread)).user_to_act == first.id
        await first.take_turn()
        await cup.club.wait(LIVE.round)
        stored = await cup.stored()
        assert stored.entrants[stored.champion].user == first.id
        assert stored.heats[0].finishes[0].score is not None
        assert await cup.club.table(thread) is None


async def test_when_nobody_comes_it_ends_early_and_without_a_champion(tmp_path):
    async with open_cup(tmp_path, 6) as cup:
        await cup.start()
        await cup.club.wait(LIVE.round / 2)
        assert "no champion" in cup.post.text


async def test_a_lone_player_who_stalls_is_settled_at_the_latest_end(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        first, second = await cup.seated(cup.threads[0])
        await second.press(await second.slash("tournament leave"), "Leave")
        for _ in range(4):
            assert "champion" not in cup.post.text
            await first.take_turn()
            await cup.club.wait(LIVE.round / 4)
        assert f"<@{first.id}>" in cup.post.text


async def test_swiss_duels_give_a_bye_and_survive_an_end_and_a_deleted_thread(tmp_path):
    async with open_cup(tmp_path, 3) as cup:
        club, moderator = cup.club, cup.club.join("Mod", manage_messages=True)
        await cup.start(game="bonsai", format="swiss", rounds=2)
        assert "With a bye" in cup.post.text
        await (await cup.seated(cup.threads[0]))[0].take_turn()
        moderator = moderator.at(cup.threads[0])
        await moderator.press(await moderator.slash("end"), "End Match")
        await club.wait(LIVE.pause + 5)
        club.env.backend.delete_channel(cup.threads[1].id)
        await club.wait(5)
        assert "is the champion" in cup.post.text
        assert len({heats[-1].players[0] for heats in (await cup.stored()).rounds}) == 2


async def test_its_tables_take_no_hint_guest_latecomer_or_vote(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        [thread] = cup.threads
        first, _ = await cup.seated(thread)
        assert "no guests or latecomers" in (await first.slash("seat", guest="Gran")).text
        assert "no guests or latecomers" in (await cup.club.ann.at(thread).slash("seat")).text
        assert "played to its end" in (await first.slash("end")).text
        await first.slash("hint")
        table = await cup.club.table(thread)
        assert (len(table.people), table.hinted, table.end_vote) == (2, False, None)


async def test_the_barred_the_forgotten_and_the_removed_go_no_further(tmp_path):
    async with open_cup(tmp_path, 4) as cup:
        await cup.start()
        barred, forgotten, removed, last = cup.players
        await cup.club.join("Mod", manage_messages=True).slash("moderate bar", member=barred.actor)
        await forgotten.press(await forgotten.slash("forget"), "Delete my data")
        await cup.host.slash("tournament remove", member=removed.actor)
        assert "Player 1" not in cup.post.text
        await cup.play(cup.threads[0])
        assert f"<@{last.id}>" in cup.post.text
        turnout = [finish.turnout for finish in (await cup.stored()).heats[0].finishes]
        assert turnout == [Turnout.PLAYED, *[Turnout.ABSENT] * 3]


async def test_lost_permissions_are_named_and_waited_out_but_not_for_ever(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        club, bot = cup.club, cup.club.env.backend.bot_user
        await club.deny(bot, club.channel, create_public_threads=True)
        assert "**Create Public Threads**" in (await cup.host.slash("tournament create")).text
        for mended in (False, True):
            await club.deny(bot, club.channel)
            await cup.host.slash("tournament create", starts="in 10 minutes")
            for player in cup.players:
                await player.press(club.post, "Check in")
            await club.deny(bot, club.channel, create_public_threads=True)
            await club.wait(11 * MINUTE)
            assert "**Create Public Threads**" in club.post.text
            await club.deny(bot, club.channel, create_public_threads=not mended)
            await club.wait(MINUTE if mended else LIVE.round)
            assert (await cup.stored()).stage is (Stage.PLAYING if mended else Stage.SHUT_OUT)
        assert len(cup.threads) == 1


async def test_a_deleted_post_comes_back_and_cancelling_ends_the_tables(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        deleted = cup.post.id
        cup.club.env.backend.delete_message(cup.club.channel.id, deleted)
        await cup.club.wait(1)
        assert cup.post.id != deleted
        await cup.host.press(await cup.host.slash("tournament cancel"), "Cancel it")
        assert "cancelled" in cup.post.text
        assert await cup.club.table(cup.threads[0]) is None


async def test_downtime_past_the_latest_end_costs_nobody_their_game(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        await cup.club.restart(down_for=5 * HOUR)
        await cup.club.wait(MINUTE)
        assert await cup.club.table(cup.threads[0])


async def test_the_sign_up_is_for_organisers_to_run_and_says_why_it_refuses(tmp_path):
    async with open_cup(tmp_path, 1) as cup:
        host, [player] = cup.host, cup.players
        assert "Manage Events" in (await player.slash("tournament create")).text
        assert "20:00 UTC" in (await host.slash("tournament create", starts="20:00")).text
        assert "30 days" in (await host.slash("tournament create", starts="in 5 weeks")).text
        assert "Swiss" in (await host.slash("tournament create", rounds=3)).text
        await cup.sign_up(game="bonsai", starts="in 2h")
        assert "already" in (await host.slash("tournament create")).text
        assert "already joined" in (await player.press(cup.post, "Join")).text
        assert "Manage Events" in (await player.press(cup.post, "Start")).text
        assert "at least 2" in (await host.press(cup.post, "Start")).text

        variation = GAMES["bonsai"].variations[0]
        value, label = list(variation.choices.items())[1]
        key = f"{(await cup.stored()).id} {variation.key}"
        await host.pick(await host.press(cup.post, "Options"), key, str(value))
        assert str(label) in cup.post.text

        await host.slash("tournament remove", member=player.actor)
        assert "removed you" in (await player.press(cup.post, "Join")).text
        await cup.club.wait(2 * HOUR + 1)
        assert "too few" in cup.post.text


@pytest.mark.parametrize("workbench", [False, True])
async def test_a_tournament_keeps_the_servers_default_from_when_it_was_opened(tmp_path, workbench):
    async with open_cup(tmp_path, 2) as cup:
        manager = cup.club.join("Mo", manage_guild=True)
        settings = await choose(manager, "workbench", f"{workbench:d}")
        await cup.sign_up()
        assert ("Workbench" in cup.post.text) == workbench
        await manager.pick(settings, "workbench", f"{not workbench:d}")
        await cup.host.press(cup.post, "Start")
        assert (await cup.club.table(cup.threads[0])).match.season.workbench == workbench


async def test_a_deleted_channel_frees_its_place_on_the_server(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        club = cup.club
        others = [await club.new_channel(f"cup-{number}") for number in range(3)]
        await cup.start()
        replies = [await cup.host.at(channel).slash("tournament create") for channel in others]
        assert "3 tournaments at a time" in replies[-1].text
        club.env.backend.delete_channel(club.channel.id)
        await club.wait(1)
        assert "sign-up is open" in (await cup.host.at(others[-1]).slash("tournament create")).text
        assert club.sql("SELECT status FROM tables") == [("ended",)]


@pytest.mark.sqlite
async def test_a_thread_and_table_that_went_unnoted_are_found_and_not_made_again(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.start()
        before = (await cup.stored()).heats
        for field, value in (("starter", None), ("table", "")):
            path = f"$.rounds[0][0].{field}"
            cup.club.sql(
                "UPDATE tournaments SET tournament = json_set(tournament, ?, ?)", path, value
            )
        await cup.club.restart(down_for=10 * MINUTE)
        await cup.club.wait(10)
        assert (await cup.stored()).heats == before
        assert len(cup.threads) == len(cup.club.sql("SELECT id FROM tables")) == 1
