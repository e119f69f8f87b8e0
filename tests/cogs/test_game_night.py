"""Many people, few chairs, and playing with the people one chose. Each scene has a restart."""

from bot.runtime.clock import HOUR, MINUTE
from bot.table.model import Pace, Phase, Venue
from tests.club import open_club


async def all_tables(club):
    ids = [id_ for (id_,) in club.sql("SELECT id FROM tables WHERE status = 'open' ORDER BY rowid")]
    return [await club.app.store.tables.get(id_) for id_ in ids]


async def test_sixteen_people_make_four_full_tables(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", level="master")
        people = [club.join(f"Player {number}") for number in range(15)]
        for person in people:
            told = await person.press(club.post, "Take a seat")
            if person is people[5]:
                await club.restart()
        tables = await all_tables(club)
        assert [(len(t.people), t.level) for t in tables] == [(4, "master")] * 4
        assert f"a seat in <#{tables[-1].venue.channel}>" in told.text
        assert club.pings()[-1] == tables[-1].people

        again = await people[4].press(club.post, "Take a seat")
        assert f"<#{tables[1].venue.channel}>" in again.text
        assert len(await all_tables(club)) == 4


async def test_a_strangers_sow_starts_nobodys_lobby(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        offer = await club.bo.slash("sow")
        assert "Ann is gathering players" in offer.text
        assert (await club.table()).phase is Phase.GATHERING
        await club.restart()
        await club.bo.press(offer, "Take a seat")
        await club.bo.slash("sow")
        assert (await club.table()).people == [club.ann.id, club.bo.id]


async def test_an_invited_friends_chair_is_kept_for_a_while(tmp_path):
    async with open_club(tmp_path) as club:
        di = club.join("Di")
        await club.ann.slash("seat", seats=3, invite=club.bo.actor, game="treasure")
        assert club.pings()[-1] == [club.bo.id]
        assert "Kept for Bo" in club.post.text
        await club.cy.press(club.post, "Take a seat")
        assert "kept for Bo" in (await club.cy.press(club.post, "Start")).text
        assert "a seat in <#" in (await di.press(club.post, "Take a seat")).text

        await club.restart()
        await club.wait(10 * MINUTE + 1)
        assert "Kept for" not in club.post.text
        await club.cy.press(club.post, "Start")
        assert (await club.table()).phase is Phase.PLAYING


async def test_a_closed_table_admits_only_those_invited(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", closed=True, invite=club.bo.actor)
        await club.restart()
        assert "only for the people" in (await club.cy.press(club.post, "Take a seat")).text
        await club.ann.press(club.post, "Start")
        assert "only for the people" in (await club.cy.slash("sow")).text
        await club.bo.press(club.post, "Take a seat")
        await club.bo.slash("seat", invite=club.cy.actor)
        await club.cy.slash("seat")
        assert len((await club.table()).people) == 3


async def test_invitations_are_few_ping_once_and_can_be_declined_or_forgotten(tmp_path):
    async with open_club(tmp_path) as club:
        both = {"invite": club.bo.actor, "invite2": club.cy.actor}
        assert "won't do" in (await club.ann.slash("seat", game="bonsai", seats=2, **both)).text
        await club.ann.slash("seat", game="bonsai", **both)
        assert (await club.table()).size == 3
        assert "already" in (await club.ann.slash("seat", invite=club.bo.actor)).text
        assert "declined" in (await club.bo.press(club.post, "Leave")).text
        await club.cy.press(await club.cy.slash("forget"), "Delete my data")
        assert (await club.table()).invited == []


async def test_a_match_of_two_seasons_ends_by_itself_and_keeps_both_results(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, seasons=2, pace="steady")
        assert (await club.table()).pace is Pace.STEADY
        await club.skip_to_harvest()
        await club.ann.slash("sow")
        assert "Take a seat" not in (await club.bo.slash("sow")).buttons
        for _ in range(8):
            last = await club.ann.slash("tend")
        assert await club.table() is None
        assert "You came" in last.text
        first, second, over = club.posts()
        assert "Harvest Day" in first.text
        assert "Harvest Day" in second.text
        assert "the Match" in over.text

        await club.ann.press(over, "Garden Glory")
        table = await club.table()
        assert (table.game, table.pace, table.phase) == ("garden-glory", Pace.STEADY, Phase.PLAYING)


async def test_a_lobby_can_change_its_game(tmp_path):
    async with open_club(tmp_path) as club:
        for player in (club.ann, club.bo, club.cy):
            await player.slash("seat")
        await club.ann.pick(await club.ann.press(club.post, "Options"), "game", "bonsai")
        await club.restart()
        await club.bo.press(club.post, "Start")
        table = await club.table()
        assert (table.game, table.size, table.options) == ("bonsai", 3, {})


async def test_one_person_cannot_hold_many_channels(tmp_path):
    async with open_club(tmp_path) as club:
        channels = [club.guild.create_text_channel(f"shed-{number}") for number in range(4)]
        for club.ann.channel in channels:
            told = await club.ann.slash("seat", closed=True)
        assert all(channel.mention in told.text for channel in channels[:3])
        assert not await club.app.store.tables.id_at(Venue(guild=0, channel=channels[3].id))
        await club.restart()
        await club.wait(3 * HOUR)  # By now anyone may clear them.
        assert "You are seated" in (await club.ann.slash("seat")).text


async def test_play_again_at_a_closed_table_invites_the_same_people(tmp_path):
    async with open_club(tmp_path) as club:
        mo = club.join("Mo", manage_messages=True)
        await club.ann.slash("seat", closed=True, invite=club.bo.actor, invite2=club.cy.actor)
        for friend in (club.bo, club.cy):
            await friend.slash("seat")
        await club.ann.press(club.post, "Start")
        await mo.press(await mo.slash("end"), "End Match")
        await mo.slash("moderate bar", member=club.cy.actor)
        over = club.post
        await club.bo.press(over, "Play again")
        await club.restart()
        await club.ann.press(over, "Play again")
        table = await club.table()
        assert (table.closed, table.people) == (True, [club.bo.id, club.ann.id])
        assert club.cy.id not in table.named_users

        await mo.press(await mo.slash("end"), "End Match")
        await mo.press(over, "Play again")
        assert not (await club.table()).closed, "it was never his to close"


async def test_an_invitation_does_not_lapse_while_the_bot_is_down(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", invite=club.bo.actor)
        await club.restart(down_for=11 * MINUTE)
        assert "Kept for Bo" in club.post.text
        await club.wait(10 * MINUTE + 1)
        assert "Kept for" not in club.post.text


async def test_leaving_tables_and_coming_back_holds_no_more_channels(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.ann.slash("leave")
        for number in range(3):
            await club.ann.at(await club.new_channel(f"shed-{number}")).slash("sow")
        for command in ("seat", "sow"):
            assert "tables to yourself" in (await club.ann.slash(command)).text
        assert "tables to yourself" in (await club.ann.press(club.post, "Resume")).text
