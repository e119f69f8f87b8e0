"""Garden Glory through the real cogs."""

import json

from engine.catalog import RULES
from tests.club import open_club
from tests.engine.garden_glory.positions import arrange


async def test_a_quick_game_with_a_restart_and_another_after_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("seat", game="garden-glory")
        await bo.slash("seat")
        await ann.pick(await ann.press(club.post, "Options"), "quick", "1")
        await ann.press(club.post, "Start")
        assert "Spring · Round 1 of 4" in club.post.text
        assert "Shuffle hash" in club.post.text

        await (await club.on_turn(ann, bo)).take_turn()
        await club.restart()
        await club.play_season(ann, bo)
        table = await club.table()
        assert table.match.seed in club.post.text
        record = json.loads(json.dumps(table.match.record([seat.name for seat in table.seats])))
        scores = RULES["garden-glory"].replay(record).position["scores"]
        assert f"Ann · {scores[0]}**" in club.post.text

        await ann.press(club.post, "Play again")
        assert "Round 1 of 4" in club.post.text
        assert (await club.table()).season == 2


async def test_a_turn_is_a_tap_for_each_action(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow", game="garden-glory", seats=2)
        async with club.rigging() as table:
            arrange(table.match, hand="mint", box="basil carrot tomato", tokens="boost")
        hand = await ann.press(await ann.slash("hand"), "With Boost +36")
        assert "1 action left" in hand.text
        hand = await ann.press(hand, "Plant Mint")
        assert "2 actions left" in hand.text, "the rival has answered"
        assert "Round 2 of 12" in club.post.text
        assert "Ann · 41 points" in club.post.alt_texts[0]
        assert len(club.posts()) == len(ann.private()) == 1
