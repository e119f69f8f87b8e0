"""Which page answers a question. tests/benchmarks/rules.py measures many more."""

import pytest
from babel import Locale

from bot.features.learning.rules.index import PageIndex
from bot.features.learning.rules.library import Library, pages_of
from bot.features.learning.rules.passages import passages
from bot.features.learning.rules.search import ANSWER_LENGTHS
from bot.kit.game import Topic
from bot.kit.topics import Book
from bot.runtime.language import codes, load, speaking
from tests.rules import library


@pytest.fixture(scope="module")
def index():
    return PageIndex(library())


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("how do I win", "Winning"),
        ("how to win", "Winning"),
        ("scoring", "Harvest Day"),
        ("what does the spade do", "Poacher's Spade"),
        ("what does the fence do", "Woven Fence"),
        ("what happens in a tie", "Ties"),
        ("what is enriched soil", "Enriched Soil"),
        ("can I pass", "Passing"),
        ("how do I get gold", "Stakes and gold"),
        ("how do I play with friends", "Playing with friends"),
        ("What does Mulch do?", "Mulch"),
        ("what do I do?", "How to play"),
        ("why a green house", "Greenhouse"),
        ("biodiversty", "Biodiversity"),
        ("how do I play", "How to play"),
        ("spa", "Poacher's Spade"),
        ("monoc", "Monoculture"),
        ("ante", "Stakes and gold"),
        ("guest", "Seats and guests"),
    ],
)
def test_a_newcomers_question_finds_its_page(index, question, name):
    (first, *_), _, exact = index.find(question, "root-rivals")
    assert (first.name, exact) == (name, False)
    assert first.book.key in ("root-rivals", "the-table")


@pytest.mark.parametrize("question", ["how to play", "how do I win", "scoring", "is there a tie"])
@pytest.mark.parametrize("game", ["root-rivals", "garden-glory", "treasure", "bonsai"])
def test_the_game_at_the_table_is_preferred_unless_another_is_named(index, game, question):
    assert index.find(question, game).pages[0].book.key == game
    assert index.find(f"{question} in Garden Glory", game).pages[0].book.key == "garden-glory"


def test_every_page_is_found_by_its_name_and_by_its_suggestion(index):
    for book in library().books:
        for page in pages_of(book):
            for typed, game in ((page.label, "root-rivals"), (page.name.upper(), book.key)):
                pages, _, exact = index.find(typed, game)
                assert (pages[0].label, exact) == (page.label, True)


@pytest.mark.parametrize("question", ["who took it", "someone is taking it", "it was taken"])
def test_synonyms_count_as_one_word(question):
    book = Book("game", "Game", [Topic("other", "Other", "…"), Topic("page", "Taken", "…")])
    index = PageIndex(Library([book], Locale("en"), "", ["take took taken"]))
    assert index.find(question, "game").pages[0].number == 1


def test_chatter_does_not_change_an_answer(index):
    plain = index.find("my bamboo went down", "root-rivals")
    assert plain.pages[0].name == "Poacher's Spade"
    assert index.find("ok well now my bamboo went down lol", "root-rivals") == plain


def test_a_games_name_opens_its_first_page(index):
    assert index.find("bonsai", "treasure") == ([library().at("bonsai")], True, True)


@pytest.mark.parametrize(
    ("question", "game", "books"),
    [
        ("can i dig up a plant", "garden-glory", {"garden-glory"}),
        ("is there a cap on how big a plant gets", "root-rivals", {"root-rivals"}),
        ("what are bundles", "root-rivals", {"root-rivals", "garden-glory"}),
        ("how do i resign", "bonsai", {"bonsai", "the-table"}),
    ],
)
def test_other_books_are_reached_only_on_a_clear_match(index, question, game, books):
    assert {page.book.key for page in index.find(question, game).pages} == books


def test_with_no_table_every_book_is_searched(index):
    assert index.find("what does the raccoon mean", None).pages[0].book.key == "treasure"


@pytest.mark.parametrize(("word", "game"), [("roundabout", "bonsai"), ("lava", "root-rivals")])
def test_flavour_text_is_shown_and_not_searched(index, word, game):
    assert any(word in page.topic.body.lower() for page in library().pages)
    assert all(word not in page.topic.body.lower() for page in index.find(word, game).pages)


def test_a_short_answer_is_the_passage_that_was_asked_about(index):
    page = library().at("garden-glory selling")
    assert index.short_answer(page, "do unsold plants count", 60) == (
        "Whatever is unsold when Winter ends scores nothing."
    )
    assert index.short_answer(page, "selling", 60).startswith("One action sells")


@pytest.mark.parametrize("code", codes())
def test_every_passage_is_short_and_closes_its_markup(code):
    with speaking(load(code)):
        for page in library().pages:
            found = list(passages(page.topic.body, min(ANSWER_LENGTHS)))
            assert found
            for passage in found:
                assert 0 < len(passage) <= 160
                assert passage.count("**") % 2 == passage.count("`") % 2 == 0, passage


@pytest.mark.parametrize(
    ("language", "filler", "other", "everyday", "question"),
    [
        ("es", "cómo se", "Cómo se juega", "ganar, puntuación", "como se ganan"),
        ("es", "la", "La baraja", "ganar, puntuación", "la puntuacion"),
        ("pt", "o que", "O que fazer", "empatar", "o que é empatamos"),
        ("fr", "l de", "L’arbre", "égalité, gagner", "l'égalité des gagnants"),
        ("de", "die", "Die Karten", "Bäume", "die Baumes"),
        ("ru", "как", "Как играть", "новый игрок", "как новому"),
        ("nb", "hva", "Hva nå", "kortene", "hva kortet"),
        ("uk", "як", "Як грати", "нічия, колода", "як нічия"),  # Snowball has no stemmer for it.
    ],
)
def test_a_translated_library_is_searched_in_its_language(
    language, filler, other, everyday, question
):
    book = Book(
        "game", "Game", [Topic("other", other, other), Topic("page", "Page", "…", everyday)]
    )
    index = PageIndex(Library([book], Locale(language), filler))
    assert index.find(question, "game").pages[0].number == 1
