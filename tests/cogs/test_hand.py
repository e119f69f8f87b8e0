"""The private hand, by buttons and by typing."""

import pytest

from bot.runtime.clock import MINUTE
from engine.root_rivals.garden import Plot
from tests.club import open_club
from tests.cogs.rigging import deal, garden


def own_moves(club):
    return [move for (move,) in club.sql("SELECT move FROM moves WHERE mover = 'person'")]


async def test_a_card_is_two_taps_with_its_effect_and_the_others_say_why_not(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow")
        own = garden(Plot("rose", 9), Plot("oak", 14, mulched=True), Plot(enriched=True))
        await deal(club, "mulch bamboo graft spade bamboo+3", own)
        hand = await ann.slash("hand")
        assert list(hand.buttons)[:4] == ["Bamboo", "Mulch", "Craft", "Tend"]
        assert "10 now, 26 at Harvest" in hand.text
        for why in ("no two plants alike", "No rival's plant", "no plant of its kind"):
            assert why in hand.text

        step = await ann.press(hand, "Mulch")
        after = await ann.press(step, "Plot 1: Rose 9 → 13 · Harvest +4")
        assert own_moves(club) == ["mulch 1"]
        assert after.id == hand.id
        assert "Week 2" in after.text


async def test_nobody_is_asked_which_of_alike_plots(tmp_path):
    async with open_club(tmp_path) as club:
        ann, held = club.ann, "bamboo oak rose mulch mulch"
        await ann.slash("sow")
        for play in (
            lambda hand: ann.press(hand, "Bamboo"),
            lambda _: ann.slash("garden", card="oak"),
            lambda _: ann.slash("garden", card="rose", target="empty"),
            lambda _: ann.slash("garden", card="rose", target="3"),
        ):
            await deal(club, held, garden())
            await play(await ann.slash("hand"))
        assert own_moves(club) == ["plant bamboo 1", "plant oak 1", "plant rose 1", "plant rose 3"]

        await deal(club, held, garden(Plot(), Plot(), Plot(enriched=True)))
        step = await ann.press(await ann.slash("hand"), "Bamboo")
        assert [label.partition(":")[0] for label in step.buttons] == ["Plot 1", "Plot 3", "Back"]


async def test_a_graft_out_of_a_greenhouse_is_warned_of_and_a_spade_has_nine_targets(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        own = garden(Plot("rose", 9, greenhouse=True), Plot("rose", 8))
        others = garden(Plot("rose", 20), Plot("oak", 12), Plot("bamboo", 2))
        await deal(club, "graft spade oak oak oak", own, others)
        step = await club.ann.press(await club.ann.slash("hand"), "Graft")
        assert step.text.count("out of its Greenhouse") == 1
        assert "plot 1's plant" in step.text
        step = await club.ann.slash("garden", card="spade")
        assert len(step.presses("move")) == 9
        assert sum("Rose 20 → 12" in label for label in step.buttons) == 3


async def test_a_sole_pair_is_picked_for_you_and_a_craft_ends_with_confirm(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow")
        await deal(club, "graft mulch compost oak rose")
        pairs = await ann.press(await ann.slash("craft"), "Greenhouse")
        assert len(pairs.presses("step")) == 3 + 1
        confirm = await ann.press(pairs, "Graft + Mulch")
        assert (await ann.press(confirm, "Back")).buttons == pairs.buttons

        await deal(club, "graft mulch oak oak rose")
        recipes = await ann.slash("craft")
        assert "A Spade takes a crafted card" in recipes.text
        confirm = await ann.press(recipes, "Woven Fence")
        assert "Graft + Mulch" in confirm.text
        assert own_moves(club) == []
        await ann.press(confirm, "Confirm")
        assert own_moves(club) == ["craft fence graft mulch"]


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        ("oak", "3", "plant oak 3"),
        (" OAK ", "Plot 3", "plant oak 3"),
        ("Oak · 10 now, 10 at Harvest", "Plot 3: Oak 10 · Harvest +10", "plant oak 3"),
        ("graft", "2 into 1", "graft 2 1"),
        ("graft", "into 1 from 2", "graft 2 1"),
        ("graft", "Rose 8 → Rose 9", "graft 2 1"),
        ("graft", "1,2", "graft 1 2"),
        ("mulch", "🌹 Rose 8", "mulch 2"),
        ("mulch", "my rose in plot 1", "mulch 1"),
        ("oak", "empty", "plant oak 3"),
        ("Rose Scion +4", "1", "scion rose+4 1"),
        ("scion", "2", "scion rose+4 2"),
        ("Woven Fence", "garden", "fence"),
    ],
)
async def test_a_typed_card_is_read_as_people_type_it(tmp_path, card, target, move):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await deal(club, "oak graft rose+4 fence mulch", garden(Plot("rose", 9), Plot("rose", 8)))
        await club.ann.slash("garden", card=card, target=target)
        assert own_moves(club) == [move]


async def test_on_a_guests_turn_a_typed_action_shows_and_spends_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("seat")
        await ann.slash("seat", guest="Gran")
        await ann.press(club.post, "Start")
        if not (table := await club.table()).seats[table.to_act].guest:
            await ann.slash("tend")
        await deal(club, "oak graft mulch mulch rose")
        before, answers = await club.table(), set()
        for command, options in [
            ("tend", {}),
            ("garden", {"card": "oak", "target": "1"}),
            ("garden", {"card": "bamboo"}),
            ("garden", {"card": "graft"}),
            ("craft", {"recipe": "spade"}),
            ("craft", {"recipe": "fence", "ingredients": "graft graft"}),
        ]:
            shown = await ann.slash(command, **options)
            answers.add(repr(shown))
        assert len(answers) == 1
        assert "Pass to Gran" in shown.text
        assert await club.table() == before
        assert "Oak" in (await ann.press(shown, "Show Gran's hand")).buttons


async def test_what_cannot_be_played_is_refused_with_its_rule(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await deal(club, "oak graft mulch mulch rose", garden(Plot("rose", 9, mulched=True)))
        before = await club.table()
        for command, options, why in [
            ("garden", {"card": "oak", "target": "1"}, "needs an open plot"),
            ("garden", {"card": "oak", "target": "4"}, "“4” fits no place for Oak"),
            ("garden", {"card": "oak", "target": "left"}, "fits no place"),
            ("garden", {"card": "mulch", "target": "1"}, "only once a Season"),
            ("garden", {"card": "graft"}, "no two plants alike"),
            ("garden", {"card": "bamboo", "target": "2"}, "Bamboo is not in your hand"),
            ("garden", {"card": "**@everyone**"}, "\\*\\*@\u200beveryone"),
            ("craft", {"recipe": "oak"}, "no such recipe"),
            ("craft", {"recipe": "spade"}, "takes a crafted card"),
            ("craft", {"recipe": "fence", "ingredients": "oak, mulch"}, "takes two Items"),
            ("craft", {"recipe": "fence", "ingredients": "graft graft"}, "not in the hand"),
            ("craft", {"recipe": "fence", "ingredients": "graft"}, "takes two cards"),
        ]:
            assert why in (await club.ann.slash(command, **options)).text
        assert await club.table() == before


async def test_suggestions_come_from_the_callers_own_hand(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        assert await ann.suggestions("garden", "card") == {}
        await ann.slash("sow")
        await deal(club, "oak graft mulch mulch rose", garden(Plot("rose", 9)))
        assert list(await ann.suggestions("garden", "card")) == ["rose", "oak", "mulch"]
        assert list(await ann.suggestions("garden", "card", "MUL")) == ["mulch"]
        assert list(await ann.suggestions("garden", "target", card="oak")) == ["2", "3"]
        assert await ann.suggestions("garden", "target", card="weeds") == {}
        assert "spade" not in await ann.suggestions("craft", "recipe")
        pairs = await ann.suggestions("craft", "ingredients", recipe="fence")
        assert list(pairs) == ["graft mulch", "mulch mulch"]
        assert await club.bo.suggestions("garden", "card") == {}

        confirm = await ann.slash("craft", recipe="fence", ingredients=pairs["mulch mulch"])
        await ann.press(confirm, "Confirm")
        assert own_moves(club) == ["craft fence mulch mulch"]


@pytest.mark.parametrize("later", ["Week", "Season", "Match"])
async def test_a_stale_hand_plays_nothing_and_becomes_a_fresh_one(tmp_path, later):
    async with open_club(tmp_path) as club:
        ann = club.ann
        old = await ann.slash("sow")
        await club.wait(16 * MINUTE)  # past its token, so that the bot cannot take it away
        if later == "Week":
            await ann.slash("tend")
        elif later == "Season":
            await club.skip_to_harvest()
            await ann.slash("sow")
        else:
            await ann.press(await ann.slash("end"), "End Match")
            await ann.slash("sow")
        before = await club.table()
        fresh = await ann.press(old, "Tend")
        assert await club.table() == before
        assert "nothing was played" in fresh.text
        await ann.press(fresh, "Tend")
        assert (await club.table()).turn > before.turn


async def test_an_old_hand_still_works_and_each_channel_has_its_own(tmp_path):
    async with open_club(tmp_path) as club:
        ann, shed = club.ann, club.guild.create_text_channel("shed")
        step = await ann.press(await ann.slash("sow"), "Craft")
        ann.channel = shed
        await ann.slash("sow")
        elsewhere = await club.table(shed)
        ann.channel = club.channel

        await club.wait(16 * MINUTE)
        await ann.press(await ann.press(step, "Back"), "Tend")
        assert own_moves(club) == ["tend"]
        assert "Week 2" in club.post.text
        assert await club.table(shed) == elsewhere


async def test_a_choice_is_kept_while_the_table_changes_around_it(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        step = await club.ann.press(await club.ann.slash("garden"), "Craft")
        await club.bo.slash("seat")
        await club.cy.slash("table")
        await club.wait(2 * MINUTE + 1)
        assert "nothing was played" not in (await club.ann.press(step, "Woven Fence")).text
