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
from bot.kit.phrases import read_phrases
from bot.kit.text import lines, spoken
from bot.kit.topics import TABLE_KEY, Book
from bot.runtime.language import ENGLISH, current
from bot.services.features import Feature
from data.card_files import read_as
from data.translations import Language

ENGLISH_WORDS = Path(data.__file__).with_name("search.toml")

FILLER = read_phrases("learning", "search")["filler"]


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
    books = [*map(_game_book, GAMES), *own, _merged(table)]
    if language is not ENGLISH:
        return Library(books, language.locale, str(FILLER))
    english = read_as(ENGLISH_WORDS, _EnglishWords)
    return Library(books, language.locale, f"{FILLER} {english.filler}", english.synonyms)


def _game_book(key: str) -> Book:
    game = GAMES[key]
    called = f"{game.title}, {game.title.replace('&', 'and')}"
    return Book(key, game.title, game.topics(), called, game.tutorial)


def _merged(books: Sequence[Book]) -> Book:
    """A page with the key of an earlier one adds its text to that."""
    topics: dict[str, Topic] = {}
    for topic in (topic for book in books for topic in book.topics):
        earlier = topics.get(topic.key)
        topics[topic.key] = (
            replace(earlier, body=lines(earlier.body, topic.body)) if earlier else topic
        )
    return replace(books[0], topics=list(topics.values()))
