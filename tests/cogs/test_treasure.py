"""Treasure & Traps through the real cogs."""

import json

from engine.catalog import RULES
from tests.club import open_club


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
        assert match.seed in club.post.text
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
