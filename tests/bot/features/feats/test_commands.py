"""Feats and the Workbench's offer, as players meet them in results and on /stats."""

import pytest

from bot.table.model import Mover
from engine.root_rivals.garden import Plot
from tests.bot.features.daily.test_commands import elsewhere
from tests.club import open_club
from tests.cogs.rigging import garden
from tests.leaving import go
from tests.loopback.reading import stamp

BAMBOOS = garden(*[Plot("bamboo", 30)] * 3)
MIXED = garden(Plot("bamboo", 30), Plot("rose", 30), Plot("oak", 30))
TWO_OAKS = garden(Plot("oak", 25), Plot("oak", 25))


async def finish(club, player, grown, table=None, mover=Mover.PERSON, **fields):
    """All tend, until the player's last Turn. They have this garden, and take that Turn."""
    tables = club.app.store.tables
    table = table or await club.table()
    match, chair = table.match, table.chairs_of(player.id)[0]
    while match.season.week < 8 or match.to_act != chair:
        table.play(match.to_act, "tend", mover)
    match.season.gardens = tuple(grown if c == chair else garden() for c in match.order)
    await tables.save(table.model_copy(update=fields), club.app.clock.now())
    shown = await player.slash("tend")
    if (await tables.get(table.id)).to_act is not None:  # It is their guest's Turn.
        shown = await player.press(await player.press(shown, "Show Gran's hand"), "Tend")
    assert (await tables.get(table.id)).to_act is None, shown
    return shown


async def finish_privately(club, player, shown, grown):
    return await finish(club, player, grown, await club.app.store.tables.get(stamp(shown).table))


def feats(club):
    return sorted(feat for (feat,) in club.sql("SELECT feat FROM feats"))


async def test_a_result_names_a_new_feat_once_and_then_suggests_the_nearest(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.slash("sow")
        await finish(club, ann, TWO_OAKS)
        assert "A feat for Ann to try: **Single-Minded**. Win with a Mono" in club.post.text
        await ann.slash("sow")
        await finish(club, ann, BAMBOOS)
        await club.restart()
        await ann.slash("table")
        assert "New feat for Ann: **Single-Minded**!" in club.post.text
        assert "to try" not in club.post.text

        away = await elsewhere(club, ann)
        result = await finish_privately(club, away, await away.slash("sow", private=True), BAMBOOS)
        assert "Single-Minded" not in result.text
        listed = await away.press(await away.slash("stats"), "Feats")
        assert "✅ **Single-Minded**" in listed.text
        assert listed.text.count("✅") == 1
        assert "Matchmaker" in (await away.pick(listed, "", "community")).text
        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.text_only = True
        stats = await away.slash("stats")
        assert ("Feats: 1/30" in stats.text, stats.alt_texts) == (True, [])
        assert "Earned: **Single-Minded**" in (await away.press(stats, "Feats")).text

        await go(club, ann, "forget")
        assert feats(club) == club.sql("SELECT * FROM variation_offers") == []


@pytest.mark.parametrize("aid", ["hint", "guest", "stand-in", "restore"])
async def test_help_earns_no_feat_and_the_result_says_so(tmp_path, aid):
    async with open_club(tmp_path) as club:
        if aid == "guest":
            await club.ann.slash("seat", guest="Gran")
        await club.ann.slash("sow")
        mover = Mover.STAND_IN if aid == "stand-in" else Mover.PERSON
        flags = {"hinted": aid == "hint", "unrated": aid == "restore"}
        await finish(club, club.ann, BAMBOOS, mover=mover, **flags)
        assert feats(club) == []
        assert ("that would be the feat **Single-Minded**" in club.post.text) == (aid != "restore")


async def test_the_daily_deal_earns_feats_that_others_only_count_and_practice_earns_none(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        result = await finish_privately(club, ann, await ann.slash("daily"), MIXED)
        assert "New feat: **Mixed Border**!" in result.text
        theirs = await bo.slash("stats", member=ann.actor)
        assert theirs.alt_texts == ["Feats: 1/30 · Day streak: 1"]
        assert "Feats" not in theirs.buttons
        await bo.press(theirs, "Share")
        assert (club.post.alt_texts, "Mixed" in club.post.text) == (theirs.alt_texts, False)

        await club.wait(3 * 24 * 3600)
        await finish_privately(club, ann, await ann.slash("daily", day="yesterday"), BAMBOOS)
        assert (await ann.slash("stats")).alt_texts == ["Feats: 1/30"]
        await go(club, ann, "bar")
        assert not (await bo.slash("stats", member=ann.actor)).alt_texts


async def test_the_third_result_offers_the_workbench_once(tmp_path):
    async with open_club(tmp_path) as club:
        ann, offered = club.ann, []
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.options["purse"] = 100
        for _ in range(4):
            await ann.slash("sow")
            await finish(club, ann, TWO_OAKS, hinted=True)
            offered.append("Try the Workbench" in club.post.buttons)
            if offered[-1]:
                hand = await ann.press(club.post, "Try the Workbench")
                table = await club.app.store.tables.get(stamp(hand).table)
                assert (table.venue.owner, table.match.season.workbench) == (ann.id, True)
                await ann.press(
                    await ann.press(await ann.press(hand, "More"), "End Match"), "End Match"
                )
        assert offered == [False, False, True, False]
