"""The pages of /rules, in books: one for each game, and one for the shared table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from pydantic import BaseModel

import data
from bot.features.learning.rules.topics import table_book
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.game import Topic
from bot.kit.text import lines, spoken
from bot.kit.topics import TABLE_KEY, Book
from bot.runtime.language import ENGLISH, current, lazy
from bot.services.features import Feature
from data.card_files import reading
from data.translations import Language

ENGLISH_WORDS = Path(data.__file__).with_name("search.toml")

# Translators: Words that say nothing of what a question to /rules is about. Do not translate these
# one by one: list your language's own, with spaces between.
FILLER = lazy(
    "a about actually am an and any anything are aren arent at be been by can cannot cant could d"
    " did didn didnt do does doesn doesnt doing don dont exactly explain for from get got had"
    " happen happens has have he her his how i if im in into is isn isnt it its ive just ll m me"
    " mean means my of on or our please re s she should so some t tell than that the their them"
    " then there these they this those to us use ve was we were what whats when where which who"
    " whos why will with work works would you your"
)


class _EnglishWords(BaseModel, extra="forbid"):
    filler: str
    synonyms: list[str]


class RulesPage(NamedTuple):
    book: Book
    number: int = 0

    @property
    def topic(self) -> Topic:
        return self.book.topics[self.number]

    @property
    def address(self) -> str:
        """What buttons and menus hold. It is the same in every language."""
        return f"{self.book.key} {self.topic.key}"

    @property
    def name(self) -> str:
        return spoken(self.topic.title)

    @property
    def label(self) -> str:
        return f"{self.name} · {self.book.title}"


def pages_of(book: Book) -> list[RulesPage]:
    return [RulesPage(book, number) for number in range(len(book.topics))]


class Library(NamedTuple):
    """Every book, in one language."""

    books: Sequence[Book]
    locale: Locale
    filler: str
    synonyms: Sequence[str] = ()  # each as words with spaces between

    @property
    def pages(self) -> list[RulesPage]:
        return [page for book in self.books for page in pages_of(book)]

    def at(self, address: str | None) -> RulesPage:
        """A book's key alone, or with a page that it no longer has, gives its first page."""
        key, _, topic = (address or DEFAULT_GAME).partition(" ")
        book = next((book for book in self.books if book.key == key), self.books[0])
        return next((page for page in pages_of(book) if page.topic.key == topic), RulesPage(book))


def library(features: Iterable[Feature]) -> Library:
    """Every book, in the reader's language. Raises DataFileError if a file of pages is broken."""
    return _library(current(), tuple(feature.rules for feature in features))


@cache
def _library(language: Language, sources: tuple[Callable[[], Book | None], ...]) -> Library:
    added = [book for source in sources if (book := source())]
    own = [book for book in added if book.key != TABLE_KEY]
    table = [table_book(), *(book for book in added if book.key == TABLE_KEY)]
    books = [*_game_books(), *own, _merged(table)]
    if language is not ENGLISH:
        return Library(books, language.locale, str(FILLER))
    with reading(ENGLISH_WORDS) as written:
        english = _EnglishWords.model_validate(written)
    return Library(books, language.locale, f"{FILLER} {english.filler}", english.synonyms)


def _game_books() -> list[Book]:
    def called(title: str) -> str:
        return f"{title}, {title.replace('&', 'and')}"

    return [
        Book(key, game.title, game.topics(), called(game.title), game.tutorial)
        for key, game in GAMES.items()
    ]


def _merged(books: Sequence[Book]) -> Book:
    """A page with the key of an earlier one adds its text to that."""
    topics: dict[str, Topic] = {}
    for topic in (topic for book in books for topic in book.topics):
        earlier = topics.get(topic.key)
        topics[topic.key] = (
            replace(earlier, body=lines(earlier.body, topic.body)) if earlier else topic
        )
    return replace(books[0], topics=list(topics.values()))
