"""The Community Garden through the real cog."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest

from bot.features.community.feature import CommunityGarden
from bot.runtime.clock import DAY
from bot.runtime.pool import Pool
from engine.community.garden import Garden
from engine.community.plant import Feature
from tests.bot.features.community.gardens import garden_of, plant_in
from tests.club import open_club
from tests.engine.community.plants import drawn, grown
from tests.leaving import WAYS, go
from tests.settings import choose


@asynccontextmanager
async def gardening(folder, garden, **options):
    async with open_club(folder, **options) as club:
        await plant_in(club.app, club.guild.id, club.channel.id, garden)
        yield club


async def stored(club):
    return await garden_of(club.app, club.guild.id)


async def test_the_first_care_sows_and_the_next_waits_for_midnight(tmp_path):
    async with open_club(tmp_path, pictures=True) as club:
        ann = club.ann
        rolled = await ann.slash("community care", words="**hi** @everyone\n# <@1>")
        sown, cared = club.posts()
        assert "Ann sowed" in sown.text
        assert "3 Stems" in sown.alt_texts[0]
        assert f"1d6: **{(await stored(club)).points} Growth Point" in rolled.text
        assert "\\*\\*hi\\*\\* @\u200beveryone \\# \\<@\u200b1\\>" in cared.text

        await club.restart()
        await club.wait(DAY - 60)
        refusal = await ann.press(cared, "Care")
        assert "due <t:1767312000:R>" in refusal.text  # 2026-01-02, 00:00 UTC
        assert len(club.posts()) == 2
        await club.wait(60)
        assert "2-day streak" in (await ann.press(cared, "Care")).text
        assert len(club.posts()) == 3
        assert not any(club.pings())


async def test_the_choice_of_dice(tmp_path):
    async with gardening(tmp_path, drawn("*|* .|.", era=3)) as club:
        for player, options, dice in (
            (club.ann, {}, "3d8"),
            (club.bo, {"one_die": True}, "1d8"),
            (club.cy, {"no_fruit": True}, "3d6"),
        ):
            assert f"{dice}:" in (await player.slash("community care", **options)).text


@pytest.mark.parametrize(
    ("command", "store", "price"), [("grow", "points", 10), ("fertilize", "bags", 11)]
)
async def test_a_second_spending_asks_first(tmp_path, command, store, price):
    async with gardening(tmp_path, Garden(**{store: 2 * price})) as club:
        await club.ann.slash(f"community {command}")
        assert "d24" in club.post.text
        pile = (await stored(club)).pile
        question = await club.bo.slash(f"community {command}")
        assert "yields **nothing**" in question.text
        assert getattr(await stored(club), store) == price
        assert "nothing came of it" in (await club.bo.press(question, "Spend anyway")).text
        assert (getattr(await stored(club), store), (await stored(club)).pile) == (0, pile)
        assert str(price) in (await club.cy.slash(f"community {command}")).text


async def test_show_offers_only_what_can_be_done_and_prices_the_rest(tmp_path):
    garden = drawn("B|- .|.", points=25, pile={"leaf": 2, "fruit": 1})
    async with gardening(tmp_path, garden) as club:
        shown = await club.ann.slash("community show")
        assert list(shown.buttons)[:-3] == ["Leaf", "Care", "Grow · 10", "Remove Bug · 20"]
        for words in (
            "2 Leaves and 1 Fruit",
            "up for: Fertilize · 11 bags and Prune · 50",
            "A Fruit goes",
        ):
            assert words in shown.text
        assert "Infinite Nomic" in (await club.ann.press(shown, "Rules")).text


async def test_placing_by_menu_by_form_and_by_command(tmp_path):
    async with gardening(tmp_path, drawn("| | |", pile={"leaf": 3, "stem": 1})) as club:
        ann = club.ann
        cells = await ann.press(await ann.slash("community place"), "Leaf")
        assert cells.selects[0]["options"][0]["label"] == "A · (-1, 3)"
        await club.restart()
        cells = await ann.pick(cells, "leaf", "-1,3")
        assert "placed a Leaf at (-1, 3)" in club.post.text

        await ann.press(cells, "Type a cell")
        await ann.submit(cell="1 1")
        assert await ann.suggestions("community place", "cell", "-1", feature="leaf") == {
            "-1,1": "(-1, 1)",
            "-1,2": "(-1, 2)",
        }
        await ann.slash("community place", feature="leaf", cell="(1, 2)")
        await ann.press(await ann.slash("community place"), "A · (0, 3)")
        assert (await stored(club)).plant == drawn("&|. .|& .|& .|.").plant
        assert ["4 Stems" in post.alt_texts[0] for post in club.posts()] == [True]


async def test_a_bad_placement_names_the_rule_and_changes_nothing(tmp_path):
    garden = drawn("|& |. |.", pile={"leaf": 1, "flower": 1})
    async with gardening(tmp_path, garden) as club:
        for options, words in (
            ({"cell": "5,5"}, "next to a Branch or Stem. Nothing was taken from the pile"),
            ({"cell": "0,3"}, "Only Stems"),
            ({"cell": "1,0"}, "y = 0"),
            ({"cell": "1,2"}, "(1, 2) holds 1 Leaf"),
            ({"cell": "up"}, "two whole numbers"),
            ({"feature": "bud"}, "no Bud: it holds 1 Leaf and 1 Flower"),
            ({"feature": "flower"}, "no such cell yet"),
        ):
            refusal = await club.ann.slash("community place", **{"feature": "leaf"} | options)
            assert words in refusal.text
        assert "no Bug" in (await club.ann.slash("community remove-bug")).text
        assert "Only a Branch" in (await club.ann.slash("community prune", cell="0,1")).text
        assert (await stored(club), club.posts()) == (garden, [])


async def test_a_whole_cell_suggests_itself_and_no_other(tmp_path):
    async with gardening(tmp_path, drawn("-|- -|. .|.", pile={"leaf": 1})) as club:
        for typed in ("1,2", "1, 2", "(1 2)"):
            assert list(await club.ann.suggestions("community prune", "cell", typed)) == ["1,2"]
        assert await club.ann.suggestions("community prune", "cell", "1,1") == {}
        assert list(await club.ann.suggestions("community place", "cell", "2,2")) == ["2,2"]


async def test_a_loosely_typed_cell_is_that_cell_or_none(tmp_path):
    async with gardening(tmp_path, drawn("-|- -|. .|.", points=50)) as club:
        for typed, cells in (("- 1, 2", ["-1,2"]), ("1,2,", ["1,2"]), ("2,1,", []), ("- 2, 1", [])):
            assert list(await club.ann.suggestions("community prune", "cell", typed)) == cells
        await club.ann.slash("community prune", cell="- 1, 2.")
        assert (await stored(club)).plant[-1, 2] is Feature.SPLIT


async def test_being_forgotten_buys_no_second_care_even_after_a_restart(tmp_path):
    async with gardening(tmp_path, Garden(points=100)) as club:
        ann = club.ann
        await ann.slash("community care")
        await ann.slash("community grow")
        question = await ann.slash("community grow")
        await ann.press(question, *question.presses("plant-grow"))
        for _ in range(2):
            await ann.press(await ann.slash("forget"), "Delete my data")
            await club.restart()
            assert "next care is due" in (await ann.slash("community care")).text
            assert not (await ann.slash("community grow")).presses("plant-grow")
        assert str(ann.id) not in str(club.sql("SELECT * FROM community_tickets"))
        await club.wait(DAY + 60)
        assert club.sql("SELECT * FROM community_tickets") == []
        assert "**Ann** cared" in (await ann.slash("community care")).text


@pytest.mark.parametrize("way", WAYS)
async def test_leaving_the_list_of_carers(tmp_path, way):
    async with gardening(tmp_path, Garden()) as club:
        for player in (club.bo, club.ann):
            await player.slash("community care")
        await go(club, club.bo, way)
        carers = (await club.ann.slash("community history")).text
        assert ("1 carer · 1 today" in carers, "Bo" in carers) == (True, False)


async def test_a_typed_cell_is_kept_while_the_feature_is_asked_for(tmp_path):
    async with gardening(tmp_path, drawn("| | |", pile={"leaf": 1, "bud": 1, "stem": 1})) as club:
        nowhere = await club.ann.slash("community place", cell="5,5")
        assert "Nothing in the pile can go at (5, 5)" in nowhere.text
        question = await club.ann.slash("community place", cell="1,2")
        assert list(question.buttons) == ["Leaf", "Bud", "Show"]
        await club.ann.press(question, "Bud")
        assert "placed a Bud at (1, 2)" in club.post.text


async def test_a_letter_means_the_cell_that_it_marked_in_that_picture(tmp_path):
    async with gardening(tmp_path, drawn("| | |", pile={"leaf": 4})) as club:
        ann = club.ann
        cells = await ann.slash("community place")
        assert cells.selects[0]["options"][1]["label"] == "B · (1, 3)"
        await club.bo.slash("community place", cell="A · (-1, 3)")  # Every letter moves on.
        await ann.press(cells, "Type a cell")
        assert "No cell is marked **Z**" in (await ann.submit(cell="z")).text
        await ann.press(cells, "Type a cell")
        await ann.submit(cell="b")
        assert "placed a Leaf at (1, 3)" in club.post.text

        assert "has no **Z**" in (await ann.slash("community place", cell="Z")).text
        question = await ann.slash("community place", cell="b")
        assert (await stored(club)).pile[Feature.LEAF] == 2
        await ann.press(question, "B · (1, 2)")
        assert "placed a Leaf at (1, 2)" in club.post.text


@pytest.mark.parametrize("label", ["Grow · 10", "Fertilize · 11 bags"])
async def test_yesterdays_button_works_today(tmp_path, label):
    async with gardening(tmp_path, Garden(points=20, bags=22)) as club:
        old = await club.ann.slash("community show")
        for posts, screen in enumerate([await club.ann.slash("community show"), old], 1):
            await club.ann.press(screen, label)
            assert len(club.posts()) == posts
            assert "d24" in club.post.text
            await club.wait(DAY)


@pytest.mark.parametrize("error", [365, -365])
async def test_a_wrong_year_locks_nothing_once_it_is_corrected(tmp_path, monkeypatch, error):
    async def tend():
        for command in ("care", "grow", "fertilize"):
            assert "🎲" in (await club.ann.slash(f"community {command}")).text

    async with open_club(tmp_path) as club:
        today = club.app.features.get(CommunityGarden).service.today()
        with monkeypatch.context() as wrong:
            wrong.setattr(
                club.app.features.get(CommunityGarden).service, "today", lambda: today + error
            )
            await plant_in(club.app, club.guild.id, club.channel.id, Garden(points=99, bags=99))
            await tend()
        assert "Again" not in (await club.ann.slash("community show")).text
        await tend()
        assert "cared for the plant today" in (await club.ann.slash("community care")).text
        assert "already grown" in (await club.ann.slash("community grow")).text
        await club.wait(DAY)
        await tend()
        if error > 0:
            assert "Day 2 of our plant" in (await club.ann.slash("community history")).text


async def test_a_bag_is_counted_in_good_english(tmp_path):
    async with gardening(tmp_path, Garden(bags=1)) as club:
        assert "the plant has 1." in (await club.ann.slash("community fertilize")).text


async def test_bugs_gravity_and_pruning(tmp_path):
    garden = drawn("-|B* .|.. .|..", points=70, pile={"bug": 1, "branch": 1})
    async with gardening(tmp_path, garden) as club:
        ann = club.ann
        assert "before anything else" in (await ann.slash("community place", feature="branch")).text
        await ann.press(await ann.slash("community place"), "Shoo it")
        assert "nothing to eat" in club.post.text
        removed = await ann.press(await ann.slash("community remove-bug"), "A · (1, 2)")
        assert "1 feature lost its hold and fell" in removed.text
        assert (await stored(club)).plant[2, 1] is Feature.FRUIT
        await club.bo.slash("community prune", cell="-1 2")
        free = await ann.slash("community place", cell="-1 1")
        assert "Place your free Branch" in free.text
        await ann.pick(free, "branch", "-2,3")
        assert "a free Branch at (-2, 3)" in club.post.text
        assert (await stored(club)).points == 0


async def test_an_era_with_a_lowered_quorum(tmp_path):
    async with gardening(tmp_path, Garden(points=300)) as club:
        boss = club.join("Boss", manage_guild=True)
        await choose(boss, "era_quorum", "2")
        proposed = await club.ann.slash("community era")
        assert "1 of 2 agree · Ann" in club.post.text
        assert "A manager can lower the 2 in `/settings`" in proposed.text
        assert "already agreed" in (await club.ann.slash("community era")).text
        await club.bo.press(club.post, "Agree")
        assert "2 of 2 agree · Ann and Bo" in club.post.text
        ready = await club.bo.slash("community era")
        await club.cy.press(club.post, "Begin Era 2 · 100")
        assert "Era 2 begins" in club.post.text
        assert "out of date" in (await club.bo.press(ready, "Begin Era 2 · 100")).text
        assert (await stored(club)).points == 200


async def test_the_home_is_allowed_then_moved_then_deleted(tmp_path):
    async with open_club(tmp_path) as club:
        ann, boss = club.ann, club.join("Boss", manage_guild=True)
        shed = club.guild.create_text_channel("shed")
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.channels = [shed.id, club.guild.create_text_channel("porch").id]
        assert f"<#{shed.id}>" in (await ann.slash("community care")).text
        assert await stored(club) is None

        await choose(boss, "plant_home", shed)
        assert "**Ann** cared" in (await ann.slash("community care")).text
        assert (len(club.posts(shed)), club.posts()) == (2, [])

        await club.app.client.get_channel(shed.id).delete()
        await club.env.settle()
        assert "has no home" in (await club.bo.slash("community care")).text
        await choose(boss, "channels")
        await club.cy.slash("community care")
        assert "Cy +" in club.post.text


async def test_it_runs_beside_a_match(tmp_path):
    async with open_club(tmp_path) as club:
        hand = await club.ann.slash("sow")
        await club.ann.slash("community care")
        await club.ann.press(hand, "Tend")
        assert (await club.table()).turn >= 4
        assert (await stored(club)).points


async def test_a_large_plant_in_pictures_and_in_text(tmp_path):
    async with gardening(tmp_path, grown(200)[0]) as club:
        ann = club.ann
        close = await ann.press(await ann.slash("community show"), "Zoom in")
        assert "x from -6 to 6" in close.alt_texts[0]
        assert "x from 3 to 15" in (await ann.press(close, "Right")).alt_texts[0]
        await ann.pick(await ann.slash("preferences"), "text_only", "True")
        shown = await ann.slash("community show", cell="0,0")
        assert " 0 . . . . . . | . . . . . ." in shown.text
        assert not shown.alt_texts


async def test_history_ranks_streaks_and_replays_the_growth(tmp_path):
    async with gardening(tmp_path, drawn("| | |", pile={"leaf": 1})) as club:
        await club.ann.slash("community care")
        await club.bo.slash("community care")
        await club.wait(DAY)
        for player in (club.bo, *(club.join(f"P{number}") for number in range(10))):
            await player.slash("community care")
        await club.bo.slash("community place", cell="1,1")
        # Starting a worker process can outlast the simulator's patience on a busy machine.
        club.app.workers.films = Pool(ThreadPoolExecutor, queue=1, seconds=9)
        film = await club.bo.slash("community history")
        shown = club.bo.private()[-2]
        assert "1\\. **Bo** · streak 2" in shown.text
        assert "12 carers · 11 today" in shown.text
        assert "4 features in 2 days" in film.alt_texts[0]
        assert "12\\. **P9**" in (await club.bo.press(shown, "Next")).text
        club.app.workers.films.close()
        assert "too busy to draw" in (await club.ann.slash("community history")).text
        await club.ann.pick(await club.ann.slash("preferences"), "text_only", "True")
        assert "Day 2: 4 features" in (await club.ann.slash("community history")).text


async def test_forgetting_a_person_keeps_the_plant_and_buys_no_second_care(tmp_path):
    garden = drawn("|# |. |.", pile={"branch": 1}, splits={(1, 2): None})
    async with gardening(tmp_path, garden) as club:
        for command, options in (("care", {}), ("era", {}), ("place", {"cell": "1,1"})):
            await club.ann.slash(f"community {command}", **options)

        def dump():
            tables = ("plants", "deeds", "carers")
            return str([club.sql(f"SELECT * FROM community_{table}") for table in tables])

        assert str(club.ann.id) in dump()
        await club.ann.press(await club.ann.slash("forget"), "Delete my data")
        assert str(club.ann.id) not in dump()
        assert "Ann" not in dump()
        assert (await stored(club)).plant[1, 1] is Feature.BRANCH
        assert "cared for the plant today" in (await club.ann.slash("community care")).text

        await club.bo.slash("community care")
        await club.app.store.erasure.delete_server(club.guild.id, club.app.features.declared_tables)
        assert dump() == "[[], [], []]"
