"""/deck, and bringing a saved deck to the table."""

from bot.features.decks.feature import Decks
from bot.features.decks.model import DRAFT_DAYS, MOST_DECKS, MOST_DRAFTS
from bot.games.bonsai.deckwords import write_deck
from bot.runtime.clock import DAY, HOUR
from data.bonsai.cards import DECKS
from tests.club import open_club

CARDS = DECKS["monsoon"].cards
LIST = write_deck(CARDS)
RAID = write_deck(DECKS["raid"].cards)


async def save(player, name, cards):
    await player.slash("deck save")
    return await player.submit(name=name, cards=cards)


async def kept(club, player):
    return {
        deck.name: deck.cards for deck in await club.app.features.get(Decks).store.of(player.id)
    }


async def test_a_deck_is_saved_shown_replaced_and_deleted_by_its_owner_alone(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        assert "Saved" in (await save(ann, "", f"*Rain* @here\n\n{LIST}")).text
        assert "Rain\\* @\u200bhere" in (await ann.slash("deck list")).text
        await save(ann, "Wet", LIST)
        await ann.press(await save(ann, "WET", RAID), "Replace it")
        await club.restart()
        assert (await kept(club, ann))["WET"] == DECKS["raid"].cards
        assert "3 Firethorn" in (await ann.slash("deck show", name=" wet")).text
        assert list(await ann.suggestions("deck delete", "name", "w")) == ["WET"]
        assert "no deck called" in (await club.bo.slash("deck delete", name="wet")).text

        await ann.press(await ann.slash("deck delete", name="wet"), "Delete")
        assert len(await kept(club, ann)) == 1


async def test_a_wrong_list_leaves_the_saved_deck_and_comes_back_to_be_fixed(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await save(ann, "Wet", LIST)
        assert "limit is 3" in (await save(ann, "Wet", LIST.replace("3 Red", "4 Red"))).text
        assert "needs a name" in (await save(ann, " ", LIST)).text
        refused = await save(ann, "Wet", LIST.replace("Red Maple", "Red Marble"))
        assert "Line 1" in refused.text
        assert "Red Maple" in refused.text
        assert await kept(club, ann) == {"Wet": CARDS}
        await club.restart()
        await ann.press(refused, "Fix the list")
        assert "Red Marble" in str(ann.result.modal)
        await ann.submit(name="Wetter", cards=LIST)
        assert len(club.sql("SELECT * FROM deck_drafts")) == 2


async def test_a_deck_is_replaced_only_by_editing_it_or_after_a_question(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        for name in ("My Monsoon", "My Monsoon 2"):
            mine = await save(ann, name, LIST)

        await ann.press(mine, "Name and list")
        assert "3 Red Maple" in str(ann.result.modal)
        asked = await ann.submit(name="my monsoon", cards=RAID)
        assert "already have a deck called **My Monsoon**" in asked.text
        assert await kept(club, ann) == {"My Monsoon": CARDS, "My Monsoon 2": CARDS}

        await ann.press(asked, "Use another name")
        assert "in place of" in (await ann.submit(name="My Monsoon 2", cards=RAID)).text
        assert await kept(club, ann) == {"My Monsoon": CARDS, "My Monsoon 2": DECKS["raid"].cards}
        assert not club.sql("SELECT * FROM deck_drafts")


async def test_replacing_takes_the_list_that_was_asked_about_and_not_a_later_one(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await save(ann, "Wet", LIST)
        asked = await save(ann, "Wet", RAID)
        await save(ann, "Wet", write_deck(DECKS["grove"].cards))
        await ann.press(asked, "Replace it")
        assert await kept(club, ann) == {"Wet": DECKS["raid"].cards}


async def test_drafts_are_few_and_expire(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        for number in range(MOST_DRAFTS + 1):
            refused = await save(ann, f"Try {number}", "3 Oak")
        assert club.sql("SELECT name FROM deck_drafts") == [("Try 1",), ("Try 2",), ("Try 3",)]
        await club.wait(DRAFT_DAYS * DAY - HOUR)
        assert "Finish “Try 1”" in (await ann.slash("deck list")).buttons
        await club.wait(HOUR + DAY)  # until the next daily sweep
        assert not club.sql("SELECT * FROM deck_drafts")
        await ann.press(refused, "Fix the list")
        assert "expired" in ann.private()[-1].text


async def test_a_person_keeps_only_so_many_decks_and_can_be_forgotten(tmp_path):
    async with open_club(tmp_path) as club:
        for number in range(MOST_DECKS):
            await club.app.features.get(Decks).store.save(club.ann.id, f"Deck {number}", CARDS)
        await save(club.bo, "Mine", LIST)
        assert f"keep {MOST_DECKS} decks" in (await save(club.ann, "Another", LIST)).text
        asked = await save(club.ann, "Deck 3", LIST)
        assert "Saved" in (await club.ann.press(asked, "Replace it")).text

        shelf = await club.ann.press(await club.ann.slash("deck delete", name="Deck 4"), "Delete")
        await club.ann.press(shelf, "Finish “Another”")
        assert "3 Red Maple" in str(club.ann.result.modal)

        await club.app.retention.forget_person(club.ann.id)
        assert club.sql("SELECT user FROM decks") == [(club.bo.id,)]
        assert not club.sql("SELECT * FROM deck_drafts")


async def test_a_saved_deck_is_played_and_its_list_is_in_the_record(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.press(await ann.slash("deck list"), "Paste a list")
        await ann.submit(name="Wet", cards=LIST)
        await ann.slash("sow", game="bonsai")
        mine = await ann.press(await ann.slash("hand"), "My decks")
        hand = await ann.pick(mine, "", mine.selects[0]["options"][0]["value"])
        assert "End Turn" in hand.buttons
        match = (await club.table()).match
        assert tuple(sorted(match.board.gardeners[match.to_act].cards)) == CARDS
        assert "red-maple*3" in match.record("AB")["moves"][-1]["move"]
