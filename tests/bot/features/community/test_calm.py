"""One post a day, the warning before boxing the plant in, and each person's daily share."""

import pytest

from bot.features.community.screens.day import day_screen
from bot.runtime.clock import DAY, HOUR
from engine.community import events
from engine.community.garden import Garden
from engine.community.plant import Feature, is_boxed_in
from tests.bot.features.community.gardens import news_of, parts_within_limits, view_of
from tests.bot.features.community.test_commands import gardening, stored
from tests.engine.community.plants import Loaded, drawn
from tests.leaving import WAYS, go
from tests.settings import choose


async def test_a_day_is_one_post_that_says_what_the_plant_needs(tmp_path):
    async with gardening(tmp_path, drawn("| | |", pile={"leaf": 1}, points=9)) as club:
        await club.ann.slash("community era")
        assert "Ready to be placed: 1 Leaf" in club.post.text
        await club.bo.pick(await club.bo.press(club.post, "Place"), "leaf", "1,1")
        assert "It needs 1 more Growth Point to grow" in club.post.text
        await club.restart()
        await club.cy.press(club.post, "Care")
        await club.cy.press(club.post, "Grow · 10")
        [post] = club.posts()
        for fact in ("Cy +", "**Cy** grew", "d24", "**Bo** placed a Leaf", "1 of 6 agree · Ann"):
            assert fact in post.text
        assert "1 Leaf" in post.alt_texts[0]

        await club.wait(DAY)
        await club.ann.press(post, "Care")
        assert [shown.text for shown in club.posts()[:-1]] == [post.text]
        assert ("Ann +" in club.post.text, "Cy" in club.post.text) == (True, False)
        await (
            club.app.client.get_channel(club.channel.id).get_partial_message(club.post.id).delete()
        )
        await club.bo.press(post, "Care")
        assert "**2 people** have cared" in club.post.text
        assert club.pings() == [[]] * 3


async def test_only_the_first_fruit_is_a_milestone(tmp_path):
    async with gardening(tmp_path, drawn("|@ |B |@ |.", pile={"fruit": 2})) as club:
        await club.ann.slash("community place", cell="1,1")
        await club.restart()
        await club.ann.slash("community place", cell="1,3")
        milestone, day = club.posts()
        assert ("first Fruit" in milestone.text, len(milestone.alt_texts)) == (True, 1)
        assert "placed a Fruit at (1, 3)" in day.text


@pytest.mark.parametrize("way", WAYS)
async def test_the_days_post_drops_whoever_has_gone(tmp_path, way):
    async with gardening(tmp_path, Garden()) as club:
        await club.bo.slash("community care", words="Rude")
        await go(club, club.bo, way)
        await club.ann.slash("community care")
        assert "**1 person** has cared" in club.post.text
        assert ("Bo" in club.post.text, "Rude" in club.post.text) == (False, False)


async def test_forgetting_takes_a_person_off_the_post_at_once(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        await club.bo.slash("community care", words="Rude")
        await club.bo.press(await club.bo.slash("forget"), "Delete my data")
        assert "Nobody has cared" in club.post.text
        await club.ann.slash("community care", words="Rude")
        await choose(club.join("Boss", manage_guild=True), "free_text", "False")
        await club.cy.slash("community care")
        assert "Rude" not in club.post.text


async def test_a_deleted_post_comes_back_without_the_words_that_it_quoted(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        await club.bo.slash("community care", words="Rude")
        channel = club.app.client.get_channel(club.channel.id)
        await channel.get_partial_message(club.post.id).delete()
        await club.ann.slash("community care", words="Kind")
        assert ("Rude" in club.post.text, "Kind" in club.post.text) == (False, True)
        await club.restart()
        await club.cy.slash("community care")
        assert ("Rude" in club.post.text, "Bo +" in club.post.text) == (False, True)


def test_the_busiest_day_fits_a_message():
    garden, who = Garden(points=10, bags=99, agreed=[*range(6)]), "é" + "_" * 31
    happened = [
        garden.grow(0, Loaded(20, 21, 21, 3, 3)),
        garden.fertilize(0, Loaded(*[20, 21, 3, 24] * 10)),
        *[events.Cared(99, (99,) * 9, 9), events.Pruned((-100, 100)), events.Agreed(1, 6)] * 150,
    ]
    reports = [news_of(event, who, own_words="*" * 200) for event in happened]
    assert "150 people" in str(parts_within_limits(day_screen(view_of(garden), reports, None)))


@pytest.mark.parametrize(
    ("rows", "boxed"),
    [
        ("| | |", False),
        ("&.& &|& &|& .|.", True),
        ("&.& &|& &|. .|.", False),
        # The only empty cells are a pocket, which no Branch could get out of.
        ("&.&&& &|..& &|&&& .|...", True),
        ("&.&&& &|... &|&&& .|...", False),
    ],
)
def test_when_a_plant_is_boxed_in(rows, boxed):
    assert is_boxed_in(drawn(rows).plant) is boxed


async def test_boxing_the_plant_in_asks_first_and_the_remedy_works(tmp_path):
    garden = drawn("&.& &|. &|& .|.", pile={"leaf": 1}, points=20)
    async with gardening(tmp_path, garden) as club:
        warning = await club.ann.slash("community place", cell="1,2")
        assert "would box the plant in" in warning.text
        assert (await stored(club), club.posts()) == (garden, [])
        await club.bo.slash("community care")
        assert "Keep it for a Branch" in club.post.text
        await club.restart()
        assert "A new Stem frees" in (await club.ann.press(warning, "Do it anyway")).text
        assert "boxed in. A new Stem frees" in club.post.text

    garden.plant[1, 2] = Feature.LEAF
    garden.pile.update({Feature.BUG: 1, Feature.BRANCH: 1})
    (tmp_path / "later").mkdir()
    async with gardening(tmp_path / "later", garden) as club:
        await club.ann.slash("community place", cell="1,2")
        await club.ann.slash("community remove-bug", cell="1,2")
        await club.ann.slash("community place", feature="branch", cell="1,2")
        assert "Ready to be placed: 1 Leaf" in club.post.text


async def test_one_person_cannot_cut_away_the_servers_points(tmp_path):
    async def cut(player, command, cell):
        answer = await player.slash(f"community {command}", cell=cell)
        return "may spend 60 Growth Points a day" not in answer.text

    async with gardening(tmp_path, drawn("B|- " * 5 + ".|.", points=400)) as club:
        ann, bo = club.ann, club.bo
        assert await cut(ann, "prune", "1,1")
        await club.restart()
        assert not await cut(ann, "prune", "1,2")
        assert "may spend 60" in (await ann.slash("community prune")).text
        assert ":R>: Remove Bug · 20 and Prune · 50" in (await ann.slash("community show")).text
        await ann.press(await ann.slash("forget"), "Delete my data")
        assert not await cut(ann, "remove-bug", "-1,1")
        assert [await cut(bo, "remove-bug", f"-1,{y}") for y in (1, 2, 3, 4)] == [1, 1, 1, 0]
        assert (await stored(club)).points == 290
        await club.wait(DAY)
        assert await cut(ann, "prune", "1,2")


async def test_the_vote_of_someone_who_has_left_begins_no_era(tmp_path):
    async with gardening(tmp_path, Garden(points=100)) as club:
        await choose(club.join("Boss", manage_guild=True), "era_quorum", "2")
        for player in (club.ann, club.bo):
            await player.slash("community era")
        club.guild.remove_member(club.bo.actor)
        await club.wait(HOUR)
        refusal = await club.ann.press(club.post, "Begin Era 2 · 100")
        assert "needs 2 people to agree, and has 1" in refusal.text
        assert "1 of 2 agree · Ann" in club.post.text
