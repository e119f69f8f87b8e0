"""Root Rivals' Workbench, through the real cogs."""

import json

from engine.root_rivals import cards
from engine.root_rivals.garden import Plot
from engine.root_rivals.moves import Action
from engine.root_rivals.rules import RULES
from tests.club import open_club
from tests.cogs.rigging import deal, garden

NAMED = "Workbench: Craft and play in one Turn"


async def make_default(club, value="1"):
    manager = club.join("Mo", manage_guild=True)
    await manager.pick(await manager.slash("settings"), "workbench", value)


async def own_view(club):
    table = await club.table()
    return table.match.view(table.chair_for(club.ann.id)).season


async def test_it_is_off_unless_chosen_and_play_again_keeps_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("seat", seasons=1)
        assert "Workbench" not in club.post.text
        await ann.pick(await ann.press(club.post, "Options"), "workbench", "1")
        await ann.press(club.post, "Start")
        assert club.post.text.count(NAMED) == 1
        await club.skip_to_harvest()
        await ann.press(club.post, "Play again")
        assert NAMED in club.post.text


async def test_a_servers_default_yields_to_a_table_and_leaves_the_daily_deal_alone(tmp_path):
    async with open_club(tmp_path) as club:
        await make_default(club)
        await club.ann.slash("seat")
        assert NAMED in club.post.text
        await club.ann.pick(await club.ann.press(club.post, "Options"), "workbench", "0")
        await club.ann.press(club.post, "Start")
        assert not (await own_view(club)).workbench
        assert "Workbench" not in (await club.ann.slash("hand")).text
        assert "Workbench" not in (await club.bo.slash("daily")).text
        assert "Workbench" in (await club.cy.slash("sow", private=True)).text


async def test_a_card_is_crafted_and_played_in_one_turn_and_every_look_back_tells_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await make_default(club)
        await ann.slash("sow")
        hand = await ann.slash("hand")
        assert f"{cards.WORKBENCH_USES} uses left" in hand.text
        recipes = await ann.press(hand, "Craft")
        assert "Played now: up to +0" in recipes.text, "nothing is planted yet"
        pairs = await ann.press(recipes, "Greenhouse")
        where = pairs if "Keep for later" in pairs.buttons else await ann.press(pairs, next(iter(pairs.buttons)))
        await ann.press(where, "Plot 2: empty · Harvest +0")
        view = await own_view(club)
        assert view.moves[view.me].action is Action.WORKBENCH
        assert view.gardens[view.me].plots[1].greenhouse
        assert "Greenhouse" in (await ann.press(club.post, "Details")).text.split("Workbench")[1]

        await club.skip_to_harvest()
        assert "Workbench · **Ann** crafted Greenhouse from" in (await ann.slash("log")).text
        assert "→ Greenhouse on plot 2" in (await ann.slash("review")).text
        [file] = (await ann.slash("export")).message.attachments
        scores = RULES.replay(json.loads(await file.read())).position["scores"]
        assert scores == (await club.table()).match.season.scores


async def test_the_previews_are_what_happens_and_a_used_recipe_is_only_for_later(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await make_default(club)
        await ann.slash("sow")
        await deal(club, "fence oak mulch mulch rose", garden(Plot("rose", 9)), garden(Plot("rose", 12), Plot("bamboo", 4)))
        where = await ann.slash("craft", recipe="spade", ingredients="fence oak")
        digs = [label.partition(", ")[2] for label in where.buttons if "plot" in label]
        assert digs == ["plot 1: Rose 12 → 7 · You +5", "plot 2: Bamboo 4 → 1 · You +0"] * 3
        await ann.press(where, next(iter(where.buttons)))
        view = await own_view(club)
        assert view.gardens[view.me].plots[0].growth == 9 + 5 + cards.WEEKLY["rose"]

        await deal(club, "fence oak mulch mulch rose", others=garden(Plot("rose", 12)))
        later = await ann.slash("craft", recipe="spade", ingredients="fence oak")
        assert "each recipe only once" in later.text
        assert list(later.buttons) == ["Confirm", "Back"]
        await ann.press(await ann.slash("craft", recipe="fence", ingredients="mulch mulch"), "Keep for later")
        assert (await own_view(club)).workbench_of(view.me) == ("spade",)
