"""Who is told what."""

import pytest

from tests.bot.features.tournaments.hosting import LIVE, open_cup
from tests.settings import choose


async def test_a_removed_player_is_pinged_and_forget_does_not_let_them_back(tmp_path):
    async with open_cup(tmp_path, 1) as cup:
        club, [player] = cup.club, cup.players
        await cup.sign_up()
        await cup.host.slash("tournament remove", member=player.actor)
        assert club.pings()[-1] == [player.id]
        assert "removed you" in club.post.text
        await player.press(await player.slash("forget"), "Delete my data")
        assert str(player.id) not in str(club.sql("SELECT * FROM tournaments"))
        assert not club.sql("SELECT * FROM entrants")
        assert "removed you" in (await player.press(cup.post, "Join")).text


async def test_cancelling_asks_first_and_pings_the_players_once(tmp_path):
    async with open_cup(tmp_path, 2) as cup:
        await cup.sign_up(game="bonsai")
        question = await cup.host.slash("tournament cancel")
        assert all(word in question.text for word in ("Bonsai! knockout", "Player 0", "Player 1"))
        assert (await cup.stored()).open
        await cup.host.press(question, "Cancel it")
        await cup.club.restart()
        assert [users for users in cup.club.pings() if users] == [[p.id for p in cup.players]]
        assert "cancelled" in cup.club.post.text


async def test_a_tables_last_post_and_games_say_who_went_through(tmp_path):
    async with open_cup(tmp_path, 3) as cup:
        await cup.sign_up(game="bonsai")
        signed_up = (await cup.players[0].slash("games")).text
        assert "signed up" in signed_up
        assert "no games" not in signed_up
        await cup.host.press(cup.post, "Start")
        [thread] = cup.threads
        winner, loser = await cup.seated(thread)
        await winner.take_turn()
        await cup.club.wait(7 * 60 + LIVE.parked)
        while not (await cup.stored()).rounds[0][0].finishes:
            await cup.club.wait(60)
        name = winner.actor.name
        assert f"{name} goes through" in cup.club.posts(thread)[-1].text
        qualified = (await winner.at(cup.club.channel).slash("games")).text
        assert "Bonsai! knockout" in qualified
        assert "no games" not in qualified
        assert "no games" in (await loser.at(cup.club.channel).slash("games")).text


@pytest.mark.parametrize("options", [{}, {"starts": "in 2h"}])
async def test_a_private_answer_names_no_button_that_the_public_post_lacks(tmp_path, options):
    async with open_cup(tmp_path, 0) as cup:
        await choose(cup.club.join("Mo", manage_guild=True), "language", "de")
        opened = await cup.host.slash("tournament create", **options)
        too_few = await cup.host.press(cup.post, cup.post.presses("tournament-start")[0])
        named = f"{opened.text} {too_few.text}".split("**")[1::2]
        assert set(named) <= set(cup.post.buttons)
