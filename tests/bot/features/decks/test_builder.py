"""Building, testing and sharing a deck by tapping."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.features.decks import trials
from bot.features.decks.feature import Decks
from bot.features.decks.model import MOST_DECKS, SavedDeck
from bot.games.bonsai.decklist import read_deck
from bot.games.bonsai.deckwords import write_deck
from bot.kit.text import spoken
from bot.runtime.clock import MINUTE
from bot.runtime.pool import OverloadedError, Pool
from bot.store.errors import StoreError
from data.bonsai.cards import CARDS, DECKS, LIMITS
from tests.club import open_club
from tests.loopback.reading import offers

MONSOON = DECKS["monsoon"].cards


async def tap(player, shown, menu, card):
    """Pick a card from the menus that start with these words."""
    [(select, value)] = [
        (select, option["value"])
        for select in shown.selects
        for option in select["options"]
        if select["placeholder"].startswith(menu) and option["label"].startswith(card)
    ]
    return await player.use(shown, select, [value])


async def decks(club, player):
    return await club.app.features.get(Decks).service.of(player.id)


async def saved(club, player, name="Wet"):
    await club.app.features.get(Decks).store.save(player.id, name, MONSOON)
    return await player.slash("deck show", name=name)


async def cards_at_table(club, player):
    tables = club.app.store.tables
    table = [*await tables.private_of(player.id, club.guild.id), await club.table()][0]
    return tuple(sorted(table.match.board.gardeners[table.chair_for(player.id)].cards))


async def test_a_newcomer_builds_and_plays_a_deck_from_the_hub_without_typing(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await club.bo.slash("sow")  # The hub's buttons now name this table, which is not Ann's.
        ways = await ann.press(await ann.slash("help"), "hub-play::0:bonsai")
        shown = await ann.press(ways, "Build a deck")
        offered = [option["value"] for menu in shown.selects for option in menu["options"]]
        assert sorted(offered) == sorted(f"{key} 1" for key in CARDS)

        shown = await tap(ann, shown, "Add", "Red Maple")
        shown = await ann.press(await ann.press(shown, "One more"), "One more")
        assert "3 of 40 cards\n-# Gives ⛰️3\n-# Needs 🔥1 💧2" in shown.text.replace("**", "")
        assert "It needs more cards that give Fire and Water." in shown.text
        assert "One more" not in shown.buttons
        await club.restart()
        shown = await ann.press(await ann.slash("deck build"), "Finish it for me")
        shown = await ann.press(await ann.press(shown, "Save"), "Play")
        assert "End Turn" in shown.buttons
        [deck] = await decks(club, ann)
        assert (deck.name, deck.cards.count("red-maple")) == ("My deck", 3)
        assert await cards_at_table(club, ann) == deck.cards


async def test_a_deck_that_is_built_from_a_hand_is_played_at_that_table(tmp_path):
    async with open_club(tmp_path) as club:
        shown = await club.ann.slash("sow", game="bonsai")
        for label in (
            "My decks",
            "All decks",
            "Cards",
            "Back to the table",
            "My decks",
            "New deck",
            "Finish it for me",
            "Save",
            "Play",
        ):
            shown = await club.ann.press(shown, label)
        assert await cards_at_table(club, club.ann) == (await decks(club, club.ann))[0].cards
        assert len(club.sql("SELECT id FROM tables")) == 1


async def test_editing_leaves_the_saved_list_until_it_is_saved(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        full = await ann.slash("deck build", name="monsoon")
        shown = await tap(ann, full, "Remove", "Heatwave")
        assert "Draft · 39 of 40 cards" in (await ann.slash("deck list")).text
        assert (await decks(club, ann))[0].cards == MONSOON
        [old_save] = full.presses("deck-keep")
        other = await ann.press(await ann.slash("deck build"), "Discard changes")
        assert "Heatwave" in other.text

        shown = await tap(ann, await ann.press(other, "Edit"), "Remove", "Heatwave")
        shown = await ann.press(await tap(ann, shown, "Add", "Koi Pond"), old_save)
        [deck] = await decks(club, ann)
        assert Counter(deck.cards) - Counter(MONSOON) == {"koi-pond": 1}
        assert (deck.name, deck.unsaved) == ("My Monsoon", None)


def test_presses_from_older_screens_cannot_break_a_decks_limits():
    short = SavedDeck(1, "Wet", MONSOON).with_copies("heatwave", 0)
    assert short.saved() == short
    assert short.with_copies("koi-pond", 3).working.count("koi-pond") == 1
    assert short.with_copies("red-maple", 4).working.count("red-maple") == LIMITS.copies
    assert "gone" not in short.with_copies("gone", 1).unsaved
    assert SavedDeck(1, "Old", ("gone", "heatwave")).working == ("heatwave",)


@pytest.mark.parametrize(
    "stored",
    [("gone", *MONSOON[1:]), (*MONSOON, "koi-pond"), MONSOON[1:], ("red-maple",) * len(MONSOON)],
    ids=["a removed card", "smaller decks", "larger decks", "fewer copies"],
)
async def test_a_deck_that_the_card_file_has_outdated_can_be_mended_by_tapping(tmp_path, stored):
    async with open_club(tmp_path) as club:
        ann = club.ann
        deck = await club.app.features.get(Decks).store.save(ann.id, "Old", sorted(stored))
        shown = await ann.pick(await ann.slash("deck list"), "one", str(deck.id))
        assert not {"Play", "Share"} & set(shown.buttons)
        assert await decks(club, ann) == [deck]
        if "Finish it for me" in shown.buttons:
            shown = await ann.press(shown, "Finish it for me")
        assert "Play" in (await ann.press(shown, "Save")).buttons
        [deck] = await decks(club, ann)
        assert read_deck(write_deck(deck.cards))[1] == deck.cards


async def test_sending_the_form_as_it_was_keeps_the_builders_draft(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        listed = await saved(club, ann)
        await tap(ann, await ann.slash("deck build", name="Wet"), "Remove", "Heatwave")
        [before] = await decks(club, ann)
        await ann.press(listed, "Name and list")
        await ann.submit(name="Wet", cards=write_deck(MONSOON))
        assert await decks(club, ann) == [before]


async def test_a_tap_in_another_builder_survives_finishing(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        service, to_thread = club.app.features.get(Decks).service, asyncio.to_thread
        shown = await club.ann.slash("deck build")

        async def after_a_tap(work, *arguments, **options):
            if getattr(work, "__name__", "") == "finish":
                [deck] = await decks(club, club.ann)
                await service.store.update(deck.with_copies("koi-pond", 3))
            return await to_thread(work, *arguments, **options)

        monkeypatch.setattr(asyncio, "to_thread", after_a_tap)
        await club.ann.press(shown, "Finish it for me")
        assert (await decks(club, club.ann))[0].unsaved == ("koi-pond",) * 3


async def test_a_deck_is_built_in_words_and_through_an_outage(tmp_path, monkeypatch, caplog):
    async def refuse(*statements):
        raise StoreError("the database is down")

    async with open_club(tmp_path) as club:
        ann = club.ann
        async with club.app.store.preferences.change(ann.id) as preferences:
            preferences.text_only = True
        shown = await tap(ann, await ann.slash("deck build"), "Add", "Red Maple")
        with monkeypatch.context() as outage:
            outage.setattr(club.app.database, "write", refuse)
            assert not offers(await ann.press(shown, "One more"), "deck-set")
        caplog.clear()
        shown = await ann.press(shown, "One more")
        assert "2 of 40 cards" in shown.text
        assert "Gives 2 Earth" in shown.text
        finished = await ann.press(await ann.press(shown, "Finish it for me"), "Save")
        for each in (shown, finished, await ann.slash("deck cards")):
            assert not each.alt_texts
            assert each.text.split() == spoken(each.text).split()


async def test_a_verdict_cannot_replace_a_screen_that_was_opened_meanwhile(tmp_path):
    async with open_club(tmp_path) as club:
        waiting = []

        async def run(user, cards):
            waiting.append(club.ann.private()[-1])
            return dict.fromkeys(DECKS, 20)

        club.app.features.get(Decks).trials.run = run
        result = await club.ann.press(await saved(club, club.ann), "Test it")
        assert "It is playing" in waiting[0].text
        assert (list(waiting[0].buttons), list(result.buttons)) == ([], ["Back"])


async def test_two_taps_at_once_both_count(tmp_path):
    async with open_club(tmp_path) as club:
        service = club.app.features.get(Decks).service
        deck = await service.start(club.ann.id, "Quick")
        await asyncio.gather(
            *(
                service.change(club.ann.id, str(deck.id), lambda d, key=key: d.with_copies(key, 1))
                for key in ("heatwave", "koi-pond")
            )
        )
        assert (await decks(club, club.ann))[0].unsaved == ("heatwave", "koi-pond")


async def test_new_decks_get_free_names_until_there_is_no_room(tmp_path):
    async with open_club(tmp_path) as club:
        ann, store = club.ann, club.app.features.get(Decks).store
        for number in range(MOST_DECKS - 1):
            await store.save(ann.id, f"my deck {number}".removesuffix(" 0"), MONSOON)
        for _ in range(2):  # An empty deck is not made twice.
            shown = await ann.press(await ann.slash("deck list"), "New deck")
            assert f"My deck {MOST_DECKS - 1}" in shown.text
        assert "Delete one to make room" in (await ann.slash("deck build", name="Night Raid")).text


async def test_a_new_name_for_the_same_list_renames_the_deck(tmp_path):
    async with open_club(tmp_path) as club:
        shown = await saved(club, club.ann)
        club.sql("UPDATE decks SET games = 3, wins = 2")
        await club.ann.press(shown, "Name and list")
        shown = await club.ann.submit(name="Wetter", cards=shown.text.split("```")[1])
        assert "Won 2 of 3 games" in shown.text
        assert [deck.name for deck in await decks(club, club.ann)] == ["Wetter"]


async def test_a_test_gives_its_margin_and_a_person_gets_only_a_few(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "play_ready_deck", lambda cards, ready, games: len(games) * 0.75)
    async with open_club(tmp_path) as club:
        club.app.workers.search = Pool(ThreadPoolExecutor, queue=16, seconds=60)
        shown = await saved(club, club.ann)
        for _ in range(5):
            result = await club.ann.press(shown, "Test it")
            assert "**75%** of 200 games" in result.text
            assert "from 69% to 80%" in result.text
            shown = await club.ann.press(result, "Back")
        assert "test a deck again" in (await club.ann.press(shown, "Test it")).text
        await club.wait(10 * MINUTE)
        club.app.workers.search.close()
        assert "too busy" in (await club.ann.press(await saved(club, club.ann), "Test it")).text


async def test_few_tests_run_at_once_and_one_for_each_person():
    class Workers:
        async def think(self, work, user):
            await asyncio.sleep(0)
            return 0

    run = trials.Trials(Workers(), None).run
    results = await asyncio.gather(
        *(run(user, MONSOON) for user in (1, 1, 2, 3)), return_exceptions=True
    )
    assert [isinstance(each, OverloadedError) for each in results] == [False, True, False, True]
    assert await run(3, MONSOON)


@pytest.mark.parametrize(("free_text", "name"), [(True, "*Rain*"), (False, "My deck")])
async def test_a_shared_deck_is_copied_as_it_was_posted(tmp_path, free_text, name):
    async with open_club(tmp_path) as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.free_text = free_text
        await club.ann.press(await saved(club, club.ann, "*Rain* evil.gg/x"), "Share")
        assert ("\\*Rain\\*" in club.post.text) == free_text
        assert "evil" not in club.post.text
        assert "Red Maple ×3" in club.post.text
        club.sql("DELETE FROM decks")
        await club.restart()
        for _ in range(2):
            assert offers(await club.bo.press(club.post, "Copy this deck"), "deck-play")
        assert [(deck.name, deck.cards) for deck in await decks(club, club.bo)] == [(name, MONSOON)]


async def test_nobody_copies_from_a_member_who_is_barred_or_forgotten(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, boss = club.ann, club.bo, club.join("Di", administrator=True)
        await ann.press(await saved(club, ann), "Share")
        post, shown = club.post, await ann.slash("deck show", name="Wet")
        await boss.slash("moderate bar", member=ann.actor, reason="Spam")
        await ann.press(shown, "Share")
        assert sum("Copy this deck" in each.buttons for each in club.posts()) == 1
        assert "no longer shared" in (await bo.press(post, "Copy this deck")).text
        await boss.slash("moderate unbar", member=ann.actor)
        assert "Saved" in (await bo.press(post, "Copy this deck")).text
        await club.app.retention.forget_person(ann.id)
        assert "no longer shared" in (await club.cy.press(post, "Copy this deck")).text


async def test_a_refused_share_stores_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        for number in range(4):
            await club.ann.press(await saved(club, club.ann, f"Wet {number}"), "Share")
        assert "share again" in club.ann.private()[-1].text
        assert len(club.sql("SELECT * FROM shared_decks")) == 3


async def test_discarding_on_an_older_screen_keeps_another_builders_edits(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        older = await tap(ann, await ann.slash("deck build", name="monsoon"), "Remove", "Heatwave")
        await tap(ann, await ann.slash("deck build"), "Add", "Koi Pond")
        shown = await ann.press(older, "Discard changes")
        assert "koi-pond" in (await decks(club, ann))[0].working
        assert "nothing was discarded" in shown.text
        await ann.press(await ann.press(shown, "Edit"), "Discard changes")
        assert (await decks(club, ann))[0].working == MONSOON


async def test_an_illegal_deck_is_listed_but_neither_played_nor_shared(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        older = [await saved(club, ann), await ann.slash("deck show", name="Wet")]
        club.sql("UPDATE decks SET cards = replace(cards, 'heatwave', 'gone')")
        shown = await ann.slash("deck show", name="Wet")
        assert " gone\n" in shown.text
        assert list(shown.buttons) == ["Edit", "Name and list", "Delete", "All decks"]
        for screen, label in zip(older, ("Play", "Share"), strict=True):
            assert "Finish it for me" in (await ann.press(screen, label)).buttons
        assert not club.sql("SELECT id FROM tables") + club.sql("SELECT * FROM shared_decks")
        assert not (await ann.press(await ann.slash("sow", game="bonsai"), "My decks")).selects
