"""Which page answers a question. tests/benchmarks/rules.py measures many more."""

from contextlib import closing

import pytest
from babel import Locale

from bot.features.learning.rules.library import Library, pages_of
from bot.features.learning.rules.search import PageIndex
from bot.kit.game import Topic
from bot.kit.topics import Book
from cogs.rules import library
from tests.benchmarks.rules import halves


@pytest.fixture(scope="module")
def index():
    with closing(PageIndex(library())) as index:
        yield index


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
    (first, *_), exact = index.find(question, "root-rivals")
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
                pages, exact = index.find(typed, game)
                assert (pages[0].label, exact) == (page.label, True)


def test_a_games_name_opens_its_first_page(index):
    assert index.find("bonsai", "treasure") == ([library().at("bonsai")], True)


def test_the_benchmarks_questions_name_pages_that_exist():
    assert list(map(len, halves())) == [75, 75]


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
    with closing(PageIndex(Library([book], Locale(language), filler))) as index:
        assert [page.number for page in index.find(question, "game").pages] == [1]
