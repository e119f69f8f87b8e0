"""Garden Glory through the real cogs."""

import json

import pytest

from bot.table.model import Pace, Phase
from engine.catalog import RULES
from tests.club import open_club
from tests.engine.garden_glory.positions import arrange, wait


async def test_a_quick_game_with_a_restart_and_another_after_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("seat", game="garden-glory")
        await bo.slash("seat")
        await ann.pick(await ann.press(club.post, "Options"), "quick", "1")
        await ann.press(club.post, "Start")
        assert "Spring · Round 1 of 4" in club.post.text
        commitment = (await club.table()).match.setting().commitment
        assert commitment not in club.post.text
        assert commitment in (await ann.press(club.post, "Details")).text

        await (await club.on_turn(ann, bo)).take_turn()
        await club.restart()
        await club.play_season(ann, bo)
        table = await club.table()
        assert table.match.seed not in club.post.text
        assert table.match.seed in (await club.ann.press(club.post, "Details")).text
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


async def last_round(club, **holdings):
    """Skip to the first Turn of the last round that is a person's."""
    async with club.rigging() as table:
        while table.match.game.round < 11 or table.user_to_act is None:
            wait(table.match, 1)
        arrange(table.match, **holdings)


async def test_the_last_harvest_is_not_lost_to_one_tap_and_then_the_turn_ends_by_itself(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow", game="garden-glory", seats=2)
        await last_round(club, box="basil mint")
        question = await ann.press(await ann.slash("hand"), "End Turn")
        assert "You would leave Basil and Mint unsold, and lose 12 points." in question.text
        hand = await ann.press(await ann.press(question, "Back"), "Sell all +12")
        assert "with 17 points" in hand.text
        assert club.sql("SELECT move FROM moves WHERE mover = 'automatic'") == [("end",)]


@pytest.mark.parametrize(("pace", "phase"), [("live", Phase.PLAYING), ("relaxed", Phase.BETWEEN)])
async def test_at_a_slow_pace_nobody_waits_for_an_empty_last_turn(tmp_path, pace, phase):
    async with open_club(tmp_path) as club:
        await club.gather(club.ann, club.bo, game="garden-glory")
        async with club.rigging() as table:
            table.pace = Pace(pace)
        await last_round(club, box="basil")
        first = await club.on_turn(club.ann, club.bo)
        await first.press(await first.slash("hand"), "Sell +5")
        assert (await club.table()).phase is phase
