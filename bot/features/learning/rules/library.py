"""The pages of /rules, in books: one for each game, and one for the shared table."""

from collections.abc import Sequence
from typing import NamedTuple

from babel import Locale

from bot.games.catalog import GAMES
from bot.kit.game import Topic
from bot.kit.screen import Button
from bot.kit.text import spoken
from bot.runtime.language import Text, lazy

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


class Book(NamedTuple):
    key: str
    title: Text
    topics: Sequence[Topic]
    called: Text = ""  # the names that a question may give its game, with commas between
    tutorial: Button | None = None

    @property
    def pages(self) -> list["RulesPage"]:
        return [RulesPage(self, number) for number in range(len(self.topics))]


class RulesPage(NamedTuple):
    book: Book
    number: int = 0

    @property
    def topic(self) -> Topic:
        return self.book.topics[self.number]

    @property
    def address(self) -> str:
        """Posted buttons hold this, so a new page goes at the end of its book."""
        return f"{self.book.key} {self.number}"

    @property
    def name(self) -> str:
        return spoken(self.topic.title)

    @property
    def label(self) -> str:
        return f"{self.name} · {self.book.title}"


class Library(NamedTuple):
    """Every book, in one language."""

    books: Sequence[Book]
    locale: Locale
    filler: str

    def at(self, address: str) -> RulesPage:
        """From a book's key and perhaps a number. An address may outlive its page."""
        key, _, number = address.partition(" ")
        book = next((book for book in self.books if book.key == key), self.books[0])
        return RulesPage(book, int(number) % len(book.topics) if number.isdecimal() else 0)


def game_books() -> list[Book]:
    def called(title: str) -> str:
        return f"{title}, {title.replace('&', 'and')}"

    return [
        Book(key, game.title, game.topics(), called(game.title), game.tutorial)
        for key, game in GAMES.items()
    ]
