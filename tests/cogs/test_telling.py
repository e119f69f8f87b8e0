"""Every change to someone's seat, and every result, reaches them with a button that works."""

from bot.runtime.clock import MINUTE
from bot.table.model import Pace, Phase
from engine.game import Level
from tests.club import open_club
from tests.cogs.rigging import harvest_without


async def test_a_result_pings_the_players_who_did_not_make_the_last_move(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        while (await club.table()).phase is Phase.PLAYING:
            await (last := await club.on_turn(club.ann, club.bo)).slash("tend")
        assert club.pings()[-1] == [club.ann.id + club.bo.id - last.id]
        assert "End Match" in club.post.buttons


async def test_the_players_are_told_when_a_moderator_ends_their_match(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        moderator = club.join("Mo", manage_messages=True)
        await moderator.press(await moderator.slash("end"), "End Match")
        assert club.pings()[-1] == [club.ann.id, club.bo.id]


async def ann_is_out_and_cy_waits(club):
    await club.gather(club.ann, club.bo)
    for _ in range(3):
        await (await club.on_turn(club.ann, club.bo)).slash("tend")
    assert "A chair is yours" in (await club.cy.slash("seat")).text
    async with club.rigging() as table:  # Bo has the Season's last Turn.
        bo = table.chairs_of(club.bo.id)[0]
        table.match.order = [*(c for c in table.match.order if c != bo), bo]
    await harvest_without(club, club.ann, last_turn=club.bo)


async def test_someone_who_is_out_is_told_and_has_the_first_claim_on_her_chair(tmp_path):
    async with open_club(tmp_path) as club:
        await ann_is_out_and_cy_waits(club)
        assert club.pings()[-1] == [club.ann.id]
        assert "Ann may buy in again first" in club.post.text
        assert "may buy in again first" in (await club.bo.press(club.post, "Seat a rival")).text
        assert "You are in" in (await club.ann.press(club.post, "Take a seat")).text

        await club.bo.press(club.post, "Sow the Gardens again")
        assert set((await club.table()).people) == {club.ann.id, club.bo.id, club.cy.id}
        assert "Cy has joined the table, and " in club.post.text
        assert "retires" in club.post.text
        assert club.cy.id in club.pings()[-1]


async def test_a_kept_chair_goes_to_whoever_waits_after_a_turns_length(tmp_path):
    async with open_club(tmp_path) as club:
        await ann_is_out_and_cy_waits(club)
        await club.restart(down_for=MINUTE)
        await club.wait(2 * MINUTE + 1)
        assert "Cy has joined the table in the place of Ann" in club.post.text
        assert club.pings()[-1] == [club.ann.id, club.cy.id]


async def test_a_kept_chair_is_not_lost_while_the_bot_is_down(tmp_path):
    async with open_club(tmp_path) as club:
        await ann_is_out_and_cy_waits(club)
        await club.restart(down_for=5 * MINUTE)
        assert "You are in" in (await club.ann.press(club.post, "Take a seat")).text


async def test_a_card_tapped_after_a_time_out_says_so_and_leads_on(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo)
        sleeper = await club.on_turn(club.ann, club.bo)
        hand = await sleeper.slash("hand")
        await club.wait(3 * MINUTE + 1)
        late = await sleeper.press(hand, hand.presses("step")[0])
        assert "Your time ran out" in late.text
        assert "Refresh" in late.buttons


async def test_advice_about_guests_is_given_only_where_it_can_be_followed(tmp_path):
    async with open_club(tmp_path) as club:
        for player in (club.ann, club.bo, club.cy):
            await player.slash("seat")
        refusal = await (di := club.join("Di")).slash("seat", guest="Gran")
        assert "One chair is free" in refusal.text
        assert "/seat guest:" in (await club.ann.slash("seat")).text
        await di.press(refusal, "Take a seat")
        await di.press(club.post, "Start")
        await club.skip_to_harvest()
        assert (await club.ann.slash("seat")).text == "You already have a seat."


async def test_play_again_keeps_every_option_whatever_the_server_has_chosen_since(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat")
        await club.ann.pick(await club.ann.press(club.post, "Options"), "hints", "True")
        await club.ann.press(club.post, "Start")
        assert "Live, 3 minutes a Turn · Normal rivals" in club.post.text
        await club.ann.press(await club.ann.slash("end"), "End Match")
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.level, settings.pace, settings.options = "easy", "relaxed", {"purse": 30}
        assert "**Play again** keeps these options" in club.post.text
        await club.ann.press(club.post, "Play again")
        table = await club.table()
        kept = (table.level, table.pace, table.hints, table.match.starting_purse)
        assert kept == (Level.NORMAL, Pace.LIVE, True, 16)
