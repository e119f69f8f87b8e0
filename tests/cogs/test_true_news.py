"""What a table says of itself is true, and reaches those whom it concerns."""

import pytest

from bot.kit.screen import Press
from bot.table.model import Phase
from tests.club import open_club
from tests.cogs.rigging import harvest_without
from tests.settings import choose


async def ann_is_out(club):
    """Ann and Bo have finished a Season, and Ann cannot pay the next ante."""
    await club.gather(club.ann, club.bo)
    await harvest_without(club, club.ann, last_turn=club.bo)


async def test_a_friend_who_joins_after_a_hint_is_told_what_that_means(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("hint")
        await club.bo.press(club.post, "Take a seat")
        assert "A hint was taken" in club.post.text
        assert "played without hints" not in (await club.bo.slash("hint")).text


@pytest.mark.parametrize("with_bo", [False, True])
async def test_play_again_keeps_ones_guests(tmp_path, with_bo):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        await club.ann.slash("seat", guest="Gran")
        await club.gather(club.bo) if with_bo else await club.ann.press(club.post, "Start")
        manager = club.join("Mo", manage_guild=True)
        await manager.press(await manager.slash("end"), "End Match")
        await club.ann.press(club.post, "Play again")
        table = await club.table()
        assert [seat.name for seat in table.seats if seat.user] == ["Ann", "Gran"]
        assert table.phase is (Phase.GATHERING if with_bo else Phase.PLAYING)


async def test_games_does_not_promise_a_chair_that_is_kept_for_another(tmp_path):
    async with open_club(tmp_path) as club:
        await ann_is_out(club)
        assert "join the next Season" in (await club.cy.slash("games")).text


async def test_games_offers_no_table_from_which_one_was_removed(tmp_path):
    async with open_club(tmp_path) as club:
        manager = club.join("Mo", manage_messages=True)
        await club.ann.slash("seat")
        await club.bo.slash("seat")
        await manager.slash("moderate remove", member=club.bo.actor)
        assert "free chair" not in (await club.bo.slash("games")).text
        assert "free chair" in (await club.cy.slash("games")).text


@pytest.mark.parametrize("leaver", ["ann", "cy"])
async def test_a_lobby_stops_naming_someone_whose_invitation_has_gone(tmp_path, leaver):
    async with open_club(tmp_path) as club:
        await club.bo.slash("seat")
        await club.ann.slash("seat", invite=club.cy.actor)
        assert f"<@{club.cy.id}>" in club.post.text
        await getattr(club, leaver).slash("leave")
        assert f"<@{club.cy.id}>" not in club.post.text


async def test_a_private_answer_carries_the_button_that_it_names(tmp_path):
    async with open_club(tmp_path) as club:
        await choose(club.join("Mo", manage_guild=True), "language", "de")
        seated = await club.ann.slash("seat")
        assert "**Start**" in seated.text
        await club.ann.press(seated, "Start")
        assert (await club.table()).phase is Phase.PLAYING


@pytest.mark.parametrize("filled_by", ["Take a seat", "Seat a rival"])
async def test_someone_whose_chair_goes_to_another_is_pinged(tmp_path, filled_by):
    async with open_club(tmp_path) as club:
        await ann_is_out(club)
        await club.wait(200)
        await (club.cy if filled_by == "Take a seat" else club.bo).press(club.post, filled_by)
        assert club.pings()[-1] == [club.ann.id]
        assert "Your chair has gone to someone else" in club.post.text


@pytest.mark.parametrize("way", ["sow", "hub"])
async def test_at_a_full_lobby_the_first_offer_leads_to_the_lobby_that_waits(tmp_path, way):
    async with open_club(tmp_path) as club:
        dee = club.join("Dee")
        await club.ann.slash("seat", game="bonsai", seats=2)
        await club.bo.slash("seat")
        await club.cy.slash("seat")  # Opens a lobby in a thread.
        if way == "sow":
            offers = await dee.slash("sow", game="bonsai")
        else:
            hub = await dee.slash("help")
            [play] = (each for each in hub.labelled("Play") if Press.parse(each).arg == "bonsai")
            offers = await dee.press(hub, play)
        await dee.press(offers, next(iter(offers.buttons)))
        [thread] = club.channel.threads
        assert (await club.table(thread)).people == [club.cy.id, dee.id]


async def test_being_forgotten_does_not_undo_a_removal(tmp_path):
    async with open_club(tmp_path) as club:
        manager = club.join("Mo", manage_messages=True)
        await club.ann.slash("seat")
        await club.bo.slash("seat")
        await manager.slash("moderate remove", member=club.bo.actor)
        await club.bo.press(await club.bo.slash("forget"), "Delete my data")
        assert str(club.bo.id) not in (await club.table()).model_dump_json()
        assert "has removed you" in (await club.bo.slash("seat")).text


@pytest.mark.sqlite
async def test_a_removal_that_cannot_be_logged_does_not_happen(tmp_path, caplog):
    async with open_club(tmp_path) as club:
        manager = club.join("Mo", manage_messages=True)
        await club.gather(club.ann, club.bo)
        club.sql(
            "CREATE TRIGGER block BEFORE INSERT ON moderation_log"
            " BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
        answer = await manager.slash("moderate remove", member=club.bo.actor)
        assert club.bo.id in (await club.table()).people
        assert "did not happen" in answer.text
        caplog.clear()
