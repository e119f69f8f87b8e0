"""Treasure & Traps through the real cogs."""

import json

import pytest

from bot.table.model import Pace, Phase
from engine.catalog import RULES
from engine.treasure.cards import Card
from tests.club import open_club
from tests.engine.treasure.positions import player, position


async def test_alone_from_sow_to_the_export_and_a_second_game(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        hand = await ann.slash("sow", game="treasure", seats=2)
        assert "first to 5 Treasures" in club.post.text
        assert "Hint" not in hand.buttons, "there is nothing to choose before the draw"
        assert "Draw" in (await ann.slash("hint")).text
        await ann.take_turn()
        await club.restart()
        await club.play_season(ann)

        match = (await club.table()).match
        assert match.seed not in club.post.text
        assert match.seed in (await club.ann.press(club.post, "Details")).text
        assert "Treasure" in (await ann.slash("hand")).text
        [file] = (await ann.slash("export")).message.attachments
        playback = RULES["treasure"].replay(json.loads(await file.read()))
        assert playback.position["scores"] == match.game.scores

        await ann.press(club.post, "Play again")
        again = (await club.table()).match
        assert (again.season_number, again.wins) == (2, match.wins)


async def test_friends_choose_both_variations(tmp_path):
    async with open_club(tmp_path) as club:
        for person in (club.ann, club.bo):
            await person.slash("seat", game="treasure")
        options = await club.ann.press(club.post, "Options")
        options = await club.ann.pick(options, "target", "7")
        await club.ann.pick(options, "more_actions", "1")
        await club.bo.press(club.post, "Start")
        assert "first to 7 Treasures" in club.post.text
        assert "Swap Hands" in (await club.cy.press(club.post, "Details")).text


def stack(table, *players, deck):
    """Seat only the people, before the first one's draw from a deck of just these cards."""
    table.seats, table.size = [seat for seat in table.seats if seat.user], len(players)
    table.match = match = position(*players, drawn=False)
    game = match.game
    game.discards, game.deck = game.deck, [Card(card) for card in deck.split()]
    for card in game.deck:
        game.discards.remove(card)


async def test_a_draw_that_leaves_one_play_finishes_the_turn_and_the_hand_tells_it(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game="treasure")
        async with club.rigging() as table:
            stack(table, player(), player("", 2), deck="steal")
        first = await club.on_turn(club.ann, club.bo)
        hand = await first.press(await first.slash("hand"), "Draw")
        assert "You drew **Steal**. 🦝 You stole a Treasure from" in hand.text
        assert "Your only play was made for you." in hand.text
        second = await club.on_turn(club.ann, club.bo)
        assert second is not first
        assert "Draw" in (await second.slash("hand")).buttons


async def test_at_a_slow_pace_a_whole_turn_needs_no_press_and_is_told_afterwards(tmp_path):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game="treasure")
        async with club.rigging() as table:
            table.pace = Pace.RELAXED
            stack(
                table,
                player("steal double-draw protect"),
                player("protect", 2),
                deck="treasure treasure",
            )
            table.match.game.drawn = True
        first = await club.on_turn(club.ann, club.bo)
        [second] = {club.ann, club.bo} - {first}
        hand = await first.press(await first.slash("hand"), "Protect")
        assert "You found a Treasure." in hand.text
        assert "Play a card" in hand.text
        told = (await second.slash("hand")).text
        assert "You found a Treasure. 🛡️ You put up a Protect. Your only play was made" in told


@pytest.mark.parametrize("pace", Pace)
async def test_nobody_is_asked_for_a_decision_that_is_none(tmp_path, pace):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", game="treasure")
        await club.bo.slash("seat")
        async with club.rigging() as table:
            table.size, table.pace = 2, pace
        await club.ann.press(club.post, "Start")
        only_moves = set()
        while (table := await club.table()).phase is Phase.PLAYING:
            legal = table.match.legal_moves(table.to_act)
            only_moves |= set() if legal[1:] else set(legal)
            await (await club.on_turn(club.ann, club.bo)).take_turn()
        assert club.sql("SELECT move FROM moves WHERE mover = 'automatic' AND move != 'draw'")
        assert only_moves == ({"draw"} if pace is Pace.LIVE else set())
