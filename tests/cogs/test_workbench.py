"""Root Rivals' Workbench, through the real cogs."""

import json
import re

from engine.root_rivals import cards, effects
from engine.root_rivals.moves import Action, parse_move
from engine.root_rivals.rules import RULES
from engine.root_rivals.season import Turn
from tests.club import open_club
from tests.cogs.rigging import deal
from tests.settings import choose

NAMED = "Workbench: Instant Crafts"


async def make_default(club, value="1"):
    manager = club.join("Mo", manage_guild=True)
    await choose(manager, "workbench", value)


async def own_view(club):
    table = await club.table()
    return table.match.view(table.chair_for(club.ann.id)).season


async def test_it_is_off_unless_chosen_and_play_again_keeps_it(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("seat")
        assert "Workbench" not in club.post.text
        await ann.pick(await ann.press(club.post, "Options"), "workbench", "1")
        await ann.press(club.post, "Start")
        assert club.post.text.count(NAMED) == 1
        await club.skip_to_harvest()
        await ann.press(club.post, "End Match")
        await ann.press(club.post, "Play again")
        assert NAMED in club.post.text


async def test_a_servers_default_yields_to_a_table(tmp_path):
    async with open_club(tmp_path) as club:
        await make_default(club)
        await club.ann.slash("seat")
        assert NAMED in club.post.text
        await club.ann.pick(await club.ann.press(club.post, "Options"), "workbench", "0")
        await club.ann.press(club.post, "Start")
        assert not (await own_view(club)).workbench
        assert "Workbench" not in (await club.ann.slash("hand")).text
        assert "Workbench" in (await club.cy.slash("sow", private=True)).text


async def test_a_card_is_crafted_and_played_in_one_turn_and_every_look_back_tells_it(tmp_path):
    async with open_club(tmp_path, seed=1) as club:  # It deals two Items that are not Grafts.
        ann = club.ann
        await make_default(club)
        await ann.slash("sow")
        hand = await ann.slash("hand")
        assert f"{cards.WORKBENCH_USES} uses left" in hand.text
        recipes = await ann.press(hand, "Craft")
        assert "Played now: up to +0" in recipes.text, "nothing is planted yet"
        pairs = await ann.press(recipes, "Greenhouse")
        where = (
            pairs
            if "Keep for later" in pairs.buttons
            else await ann.press(pairs, next(iter(pairs.buttons)))
        )
        await ann.press(where, "Plot 1: empty · Harvest +0")
        view = await own_view(club)
        assert view.moves[view.me].action is Action.WORKBENCH
        assert view.gardens[view.me].plots[0].greenhouse
        assert "Greenhouse" in (await ann.press(club.post, "Details")).text.split("Workbench")[1]

        await club.skip_to_harvest()
        log = await ann.log()
        assert "Workbench · **Ann** crafted Greenhouse from" in log.text
        assert "→ Greenhouse on plot 1" in (await ann.slash("review")).text
        [file] = (await ann.slash("export")).message.attachments
        scores = RULES.replay(json.loads(await file.read())).position["scores"]
        assert scores == (await club.table()).match.season.scores


async def grow(club):
    """Reach Ann's Turn in Week 3. Everyone has a Rose at 9, and the others a Bamboo at 3 too."""
    async with club.rigging() as table:
        season, idle = table.match.season, "craft fence mulch mulch"
        me, four = season.to_act, range(cards.GARDENERS)
        second = [idle if gardener == me else "plant bamboo 2" for gardener in four]
        moves = [*map(parse_move, ["plant rose 1"] * 4 + second + [idle] * me)]
        last = effects.events(moves, effects.Start())[-1]
        season.turns = [Turn(move, ()) for move in moves]
        season.gardens = effects.after_turn(last.after, last.turn)
        season.hands[me] = ["fence", "fence", "oak", "oak", "mulch"]


async def test_the_previews_are_what_happens_and_a_used_recipe_is_only_for_later(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await make_default(club)
        await ann.slash("sow")
        await grow(club)
        where = await ann.slash("craft", recipe="spade", ingredients="fence oak")
        digs = [re.sub(r"· .*, ", "", label) for label in where.buttons if "plot" in label]
        assert digs == ["+2 plot 1: Rose 9 → 7", "+0 plot 2: Bamboo 3 → 1"] * 3
        await ann.press(where, next(iter(where.buttons)))
        view = await own_view(club)
        own = view.events[8 + view.me]
        assert own.after[view.me].score == own.before[view.me].score + 2

        later = await ann.slash("craft", recipe="spade", ingredients="fence oak")
        assert "each recipe only once" in later.text
        assert list(later.buttons) == ["Confirm", "Back"]
        where = await ann.slash("craft", recipe="greenhouse", ingredients="fence mulch")
        await ann.press(where, "Keep for later")
        view = await own_view(club)
        assert "greenhouse" in view.hand
        assert view.workbench_of(view.me) == ("spade",)


async def test_a_graft_and_a_late_week_leave_only_an_ordinary_craft(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await make_default(club)
        await ann.slash("sow")
        await deal(club, "graft mulch compost oak oak")
        pairs = await ann.slash("craft", recipe="fence")
        assert next(iter(pairs.buttons)) == "Compost + Mulch"
        later = await ann.press(pairs, "Graft + Mulch")
        assert "takes no Graft" in pairs.text
        assert "takes no Graft" in later.text
        assert list(later.buttons) == ["Confirm", "Back"]

        for _ in range(cards.WORKBENCH_LAST_WEEK):
            await ann.slash("tend")
        async with club.rigging() as table:
            table.match.season.hands[table.match.season.to_act][:2] = ["mulch", "mulch"]
        late = await ann.slash("craft", recipe="fence", ingredients="mulch mulch")
        assert f"closes after Week {cards.WORKBENCH_LAST_WEEK}" in late.text
        assert list(late.buttons) == ["Confirm", "Back"]
