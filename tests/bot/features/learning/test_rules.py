import re
import threading

import pytest
from babel import Locale

from bot.features.learning.rules.library import FILLER, pages_of
from bot.features.learning.rules.screens import nearest, page_screen
from bot.features.learning.rules.search import PageIndex
from bot.features.learning.rules.topics import table_book
from bot.games.catalog import GAMES
from bot.kit.screen import Picker
from cogs.rules import library
from data.translations import Key, Language
from tests.club import open_club
from tests.contract.test_contract import payload
from tests.loopback import limits


async def test_a_question_gets_its_likeliest_page_and_the_runners_up(tmp_path):
    async with open_club(tmp_path) as club:
        assert "nearest" not in (await club.ann.slash("rules", topic="  MULCH ")).text
        page = await club.ann.slash("rules", topic="what is enriched soil")
        assert "is **Enriched Soil**" in page.text
        assert "### 🧹 Compost" in (await club.ann.press(page, "Compost")).text


async def test_text_like_nothing_is_quoted_literally_over_the_first_page(tmp_path):
    async with open_club(tmp_path) as club:
        for typed in ("qqqzzz", "🙂", "**@qqq** <#zzz>", '"qqq" OR zzz* ('):
            shown = (await club.ann.slash("rules", topic=typed)).text
            assert "No topic is like" in shown
            assert "How to play" in shown
            assert "**@" not in shown


async def test_the_index_is_built_once_and_off_the_event_loop(tmp_path, monkeypatch):
    threads = []

    def build(books):
        threads.append(threading.current_thread())
        return PageIndex(books)

    monkeypatch.setattr("bot.features.learning.rules.search.PageIndex", build)
    async with open_club(tmp_path) as club:
        await club.ann.suggestions("rules", "topic", "mul")
        await club.bo.slash("rules", topic="mulch")
    [thread] = threads
    assert thread is not threading.main_thread()


def test_an_address_leads_to_its_page_and_an_unknown_one_to_its_books_first():
    assert [library().at(page.address) for page in library().pages] == library().pages
    assert library().at("bonsai 73").label == "How to play · Bonsai!"


def test_every_page_fits_discord_and_is_one_pick_from_any_other_in_its_book():
    for book in library().books:
        for page in pages_of(book):
            limits.check_message(
                payload(nearest(library(), "?" * 100, pages_of(book)[page.number :]))
            )
        screen = page_screen(library(), page)
        menus = [part for part in screen.parts if isinstance(part, Picker)]
        *own, others = ([library().at(option.value) for option in m.options] for m in menus)
        assert [page.topic for pages in own for page in pages] == list(book.topics)
        assert [page.book for page in others] == [b for b in library().books if b is not book]


async def test_how_to_play_opens_beside_the_hand_and_browses_in_place(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        hand = await ann.slash("sow")
        page = await ann.press(hand, "How to play")
        assert "### 🌱 How to play" in page.text
        page = await ann.press(page, "Next")
        assert "Reading the picture" in page.text
        page = await ann.press(await ann.pick(page, "books", "the-table"), "Next")
        assert "3 minutes" in page.text
        assert [shown.text for shown in ann.private()] == [hand.text, page.text]


async def test_the_pages_name_only_commands_that_exist(tmp_path):
    async with open_club(tmp_path) as club:
        bodies = " ".join(str(topic.body) for book in library().books for topic in book.topics)
        commands = {command.name for command in club.app.client.tree.get_commands()}
        assert set(re.findall(r"`/(\w+)", bodies)) <= commands


@pytest.mark.parametrize("key", GAMES)
async def test_the_game_at_the_table_comes_first(tmp_path, key):
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", game=key)
        game, offered = GAMES[key], list(await club.bo.suggestions("rules", "topic"))
        assert offered[0].endswith(game.title)
        assert any(label.endswith(table_book().title) for label in offered)
        assert str(game.topics()[0].title) in (await club.bo.slash("rules")).text
        second = await club.bo.slash("rules", topic=offered[1])
        assert second.text.startswith(f"### {game.topics()[1].title}")


async def test_it_works_in_a_dm(tmp_path):
    async with open_club(tmp_path) as club:
        user = club.ann.actor.user
        [first, *_] = await user.autocomplete("rules", "topic", "mulsh")
        result = await user.slash("rules", topic=first["value"])
        assert "### 🍂 Mulch" in str(result.response.components)


async def test_a_question_in_the_readers_language_or_english_opens_their_page(
    tmp_path, monkeypatch
):
    page = library().at("the-table leaving_and_coming_back").topic
    translations = {
        Key(None, FILLER.source): ["wie ich kann was ist die"],
        Key(None, page.title): ["🚪 Gehen und wiederkommen"],
        Key(None, page.body): ["Eine Vertretung übernimmt deinen Platz."],
        Key("everyday words", page.everyday): ["aufgeben, aussteigen"],
    }
    german = Language("de", Locale("de"), translations)
    async with open_club(tmp_path) as club:
        with monkeypatch.context() as patch:
            patch.setattr("bot.chat.languages.nearest", lambda _: german)
            for asked in ("Wie kann ich aufgeben?", "ich aussteige", "how do I resign", page.title):
                shown = await club.ann.slash("rules", topic=asked)
                assert "Eine Vertretung" in shown.text
            # English pages have the word "die", but this question is not in English.
            assert "No topic" in (await club.ann.slash("rules", topic="was ist die qqq")).text
            [label, *_] = await club.ann.suggestions("rules", "topic", "wiederk")
            assert label.startswith("Gehen und wiederkommen")
        assert page.body in (await club.bo.slash("rules", topic="how do I resign")).text
