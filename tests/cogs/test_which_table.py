"""With several tables at once, a command acts on the one that was meant, or asks."""

import pytest

from bot.runtime.clock import HOUR
from bot.table.model import Venue
from tests.club import open_club


async def private_table(club, player, game="root-rivals"):
    venue = Venue(guild=club.guild.id, owner=player.id, slot=game)
    return await club.app.store.tables.open_at(venue)


async def finish_privately(club, player):
    shown = await player.slash("sow", private=True, game="treasure")
    while (await private_table(club, player, "treasure")).to_act is not None:
        shown = await player.take_turn(shown)
    return shown


async def test_a_manager_with_a_private_table_is_asked_which_one_to_end(tmp_path):
    async with open_club(tmp_path) as club:
        manager = club.join("Mo", manage_guild=True)
        await club.gather(club.ann, club.bo)
        await club.skip_to_harvest()
        await manager.slash("sow", private=True, game="treasure")

        question = await manager.slash("end")
        assert await club.table()
        assert "Which table" in question.text
        assert "Ann, Bo" in question.text
        confirmation = await manager.press(question, question.labelled("This one")[1])
        assert "Treasure" in confirmation.text
        await manager.press(confirmation, "End Match")
        assert await club.table()
        assert not await private_table(club, manager, "treasure")


@pytest.mark.parametrize("started", [False, True])
async def test_ending_other_peoples_table_names_them_and_asks_first(tmp_path, started):
    async with open_club(tmp_path) as club:
        manager = club.join("Mo", manage_guild=True)
        await club.ann.slash("seat")
        await club.bo.slash("seat")
        if started:
            await club.ann.press(club.post, "Start")
            await club.skip_to_harvest()
        confirmation = await manager.slash("end")
        assert await club.table()
        assert all(word in confirmation.text for word in ("Root Rivals", "Ann", "Bo"))
        assert "Ann" in (await manager.press(confirmation, "End Match")).text
        assert not await club.table()


async def test_a_member_ends_their_private_table_without_being_offered_other_peoples(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        await club.cy.slash("sow", private=True)
        await club.cy.press(await club.cy.slash("end"), "End Match")
        assert await club.table()
        assert not await private_table(club, club.cy)


@pytest.mark.parametrize("chosen", [0, 1])
async def test_a_typed_move_is_asked_about_and_then_made_where_it_was_meant(tmp_path, chosen):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("sow", private=True)

        async def turns():
            return [(await club.table()).turn, (await private_table(club, club.ann)).turn]

        before = await turns()
        question = await club.ann.slash("tend")
        assert await turns() == before
        await club.restart()
        await club.ann.press(question, question.labelled("This one")[chosen])
        moved = [now > then for now, then in zip(await turns(), before, strict=True)]
        assert moved == [chosen == 0, chosen == 1]


async def test_a_private_table_that_was_left_lying_is_not_asked_about(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", private=True)
        await club.wait(HOUR)
        await club.ann.slash("sow")
        turn = (await club.table()).turn
        await club.ann.slash("tend")
        assert (await club.table()).turn > turn


@pytest.mark.parametrize("command", ["replay", "export"])
async def test_looking_back_takes_the_season_finished_last(tmp_path, command):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.skip_to_harvest()
        await finish_privately(club, club.ann)
        await club.wait(5)
        await club.ann.press(
            club.post, "Sow the Gardens again"
        )  # The channel's table is touched last.
        assert "Treasure" in (await club.ann.slash(command)).text


async def test_a_review_passes_over_a_later_season_of_other_peoples(tmp_path):
    async with open_club(tmp_path) as club:
        shown = await club.ann.slash("sow", private=True)
        while (await private_table(club, club.ann)).to_act is not None:
            shown = await club.ann.press(shown, "Tend")
        await club.wait(5)
        await club.bo.slash("sow")
        await club.skip_to_harvest()
        assert "no Turns of yours" not in (await club.ann.slash("review")).text


@pytest.mark.parametrize("button", ["Tend", "Hint"])
async def test_a_press_at_a_private_table_that_is_over_shows_how_it_ended(tmp_path, button):
    async with open_club(tmp_path) as club:
        shown = await club.ann.slash("sow", private=True)
        await club.app.tables.end((await private_table(club, club.ann)).id)
        assert "Play again" in (await club.ann.press(shown, button)).buttons


async def test_a_typed_move_at_another_games_table_spares_an_idle_private_one(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow", private=True)
        await club.wait(HOUR)
        await club.ann.slash("sow", game="garden-glory")
        turn = (await private_table(club, club.ann)).turn
        assert "Root Rivals action" in (await club.ann.slash("tend")).text
        assert (await private_table(club, club.ann)).turn == turn


async def test_cards_are_still_suggested_beside_a_private_table(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        cards = await club.ann.suggestions("garden", "card")
        await club.ann.slash("sow", private=True)
        assert await club.ann.suggestions("garden", "card") == cards != {}


@pytest.mark.parametrize("command", ["replay", "export"])
async def test_a_seasons_number_means_the_latest_match_that_got_so_far(tmp_path, command):
    async with open_club(tmp_path) as club:
        for _ in range(2):
            await club.ann.slash("sow")
            await club.skip_to_harvest()
        await finish_privately(club, club.ann)
        shown = await club.ann.slash(command, season=2)
        assert "Season 2." in shown.text or "Week 1 of 8" in shown.text
        assert "Season 2" in (await club.ann.slash(command, season=3)).text
