"""The pages of /rules, in books: one for each game, and one for the shared table."""

from collections.abc import Sequence
from typing import NamedTuple

from babel import Locale

from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.game import Topic
from bot.kit.text import spoken
from bot.kit.topics import Book
from bot.runtime.language import lazy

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

    @property
    def pages(self) -> list[RulesPage]:
        return [page for book in self.books for page in pages_of(book)]

    def at(self, address: str | None) -> RulesPage:
        """A book's key alone, or with a page that it no longer has, gives its first page."""
        key, _, topic = (address or DEFAULT_GAME).partition(" ")
        book = next((book for book in self.books if book.key == key), self.books[0])
        return next((page for page in pages_of(book) if page.topic.key == topic), RulesPage(book))


def game_books() -> list[Book]:
    def called(title: str) -> str:
        return f"{title}, {title.replace('&', 'and')}"

    return [
        Book(key, game.title, game.topics(), called(game.title), game.tutorial)
        for key, game in GAMES.items()
    ]
