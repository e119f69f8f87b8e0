import re
import threading

import pytest
from babel import Locale

from bot.features.learning.feature import Learning
from bot.features.learning.rules.index import PageIndex
from bot.features.learning.rules.library import FILLER, pages_of
from bot.features.learning.rules.screens import page_screen
from bot.features.learning.rules.topics import table_book
from bot.games.catalog import GAMES
from bot.kit.game import Topic
from bot.kit.screen import Picker
from bot.kit.topics import read_topics, table_pages
from bot.runtime.language import load
from data.files import DataFileError
from data.translations import Key, Language
from tests.club import open_club
from tests.contract.test_contract import payload
from tests.loopback import limits
from tests.rules import library


async def test_a_name_or_a_clear_winner_opens_its_page(tmp_path):
    async with open_club(tmp_path) as club:
        assert "nearest" not in (await club.ann.slash("rules", topic="  MULCH ")).text
        page = await club.ann.slash("rules", topic="who is eephil")
        assert "is **Eephil's Sixteen**" in page.text
        assert "### 📜 Eephil's Sixteen" in page.text


async def test_otherwise_short_answers_each_open_their_page_and_stay(tmp_path):
    async with open_club(tmp_path) as club:
        await club.bo.slash("seat", game="root-rivals")
        [question, *_] = await club.ann.suggestions("rules", "topic", "greenhouse vs fence")
        answers = await club.ann.slash("rules", topic=question)
        assert "The plot's plant gains" in answers.text
        assert "Each plant you have gains" in answers.text
        assert "###" not in answers.text
        page = await club.ann.press(answers, "🪢 Woven Fence")
        assert "### 🪢 Woven Fence" in page.text
        assert [shown.text for shown in club.ann.private()] == [answers.text, page.text]


@pytest.mark.parametrize(
    ("game", "code", "question", "right", "wrong"),
    [
        ("garden-glory", "en", "can i sell stuff thats not grown yet", "action sells", "Ratings"),
        (
            *("garden-glory", "en", "do my plants die if i leave them too long"),
            *("It never spoils", "Root Rivals"),
        ),
        ("bonsai", "en", "my tree has 7 fire what now", "is too big", "Burning Glass"),
        ("bonsai", "en", "can i attack the other guys tree", "attack a rival's", "Trident Maple"),
        (
            "garden-glory",
            "de",
            "kann ich unreife pflanzen verkaufen",
            "Aktion verkauft",
            "Root Rivals",
        ),
    ],
)
async def test_a_loose_question_at_a_table_is_answered(
    tmp_path, monkeypatch, game, code, question, right, wrong
):
    monkeypatch.setattr("bot.chat.languages.nearest", lambda _: load(code))
    async with open_club(tmp_path) as club:
        await club.ann.slash("seat", game=game)
        shown = (await club.ann.slash("rules", topic=question)).text
        offered = await club.ann.suggestions("rules", "topic", question)
        first = next(label for label in offered if label != question)
        assert right in shown
        assert wrong not in shown
        # In German the page on ripening is as likely, and any new page could tip the order.
        if code == "en":
            assert right in (await club.ann.slash("rules", topic=first)).text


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
            limits.check_message(payload(page_screen(library(), page, "?" * 100)))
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


async def test_a_features_pages_come_and_go_with_it(tmp_path, monkeypatch):
    class Picnics(Learning):
        name, cogs = "picnics", ()

        @staticmethod
        def rules():
            pages = [
                Topic("picnics", "Picnics", "Bring a rug."),
                Topic("commands", "", "`/picnic`"),
            ]
            return table_pages(pages)

    monkeypatch.setattr("bot.app.FEATURES", (Learning, Picnics))
    async with open_club(tmp_path) as club:
        assert "Bring a rug." in (await club.ann.slash("rules", topic="picnics")).text
        commands = (await club.ann.slash("rules", topic="commands")).text
        assert "`/sow`" in commands
        assert "`/picnic`" in commands
        assert "`/daily`" not in commands
        assert "No topic" in (await club.ann.slash("rules", topic="Swiss")).text


async def test_a_broken_file_of_pages_stops_the_bot_from_starting(tmp_path, monkeypatch):
    monkeypatch.setattr(Learning, "rules", staticmethod(lambda: read_topics("bonsai")))
    with pytest.raises(DataFileError, match=r"bonsai\.toml: how_to_play: \{goal=board\.GOAL\}"):
        async with open_club(tmp_path):
            pass


async def test_a_cards_page_shows_its_face_and_says_nothing_twice(tmp_path):
    async with open_club(tmp_path, pictures=True) as club:
        page = await club.ann.slash("rules", topic="Koi Pond")
        [told] = page.alt_texts
        assert "3 Water, 1 Earth" in told
        assert "The fish are on the payroll." in told
        assert "payroll" not in page.text
        assert "Raked Gravel" in (await club.ann.press(page, "Next")).alt_texts[0]
        page = await club.ann.slash("rules", topic="Mulch")
        assert page.alt_texts == ["Mulch · Item\n+4 to a plant"]
        assert "once a Season" in page.text
        assert (await club.ann.pick(page, "books", "bonsai")).alt_texts == []


@pytest.mark.parametrize(
    ("cause", "card", "words"),
    [
        ("text only", "Koi Pond", "payroll"),
        ("busy painters", "Okra", "11 points"),
        ("refused", "Koi Pond", "payroll"),
        ("refused", "Trap", "springs"),
    ],
)
async def test_without_its_face_a_cards_page_is_in_words(tmp_path, monkeypatch, cause, card, words):
    async def no_picture(*_):
        return None

    async with open_club(tmp_path) as club:
        if cause == "text only":
            await club.ann.pick(await club.ann.slash("preferences"), "text_only", "True")
        elif cause == "busy painters":
            monkeypatch.setattr(club.app.workers, "draw", no_picture)
        else:
            club.env.inject_error("PATCH", "*", status=413, code=40005, times=1)
        page = await club.ann.slash("rules", topic=card)
        assert page.alt_texts == []
        assert page.text.count(words) == 1
