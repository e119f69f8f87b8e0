"""Finding the pages of /rules that answer a question."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product
from typing import NamedTuple

from bot.features.learning.rules.library import Library, RulesPage
from bot.features.learning.rules.vocabulary import Vocabulary, folded, words
from bot.kit.topics import TABLE_KEY, Book
from bot.runtime.language import ENGLISH, current, speaking
from bot.store.text_index import TextIndex
from data.translations import Language

# tests/benchmarks/rules.py measures these.
_FIELD_WEIGHTS = (8, 4, 1)  # title, everyday words, body
_SHARED_TABLE = 0.9  # of a page's score, beside one of the preferred game
_OTHER_GAME = 0.5
_WHOLE_PHRASE = 2  # when the question comes down to the page's title, or to one of its phrases

_BETWEEN_PHRASES = " ¦ "  # a term that no question has, so that no match spans two phrases


class Found(NamedTuple):
    pages: list[RulesPage]  # the likeliest first
    exact: bool = False  # The first was asked for by name.


class RulesSearch:
    """Searches on a thread of its own, where a language's first question builds its index."""

    def __init__(self, library: Callable[[], Library]) -> None:
        """`library` gives the books in the language being spoken."""
        self._library = library
        self._thread = ThreadPoolExecutor(1, "rules")
        self._indexes: dict[Language, PageIndex] = {}

    async def find(self, question: str, game: str) -> Found:
        """The question is in the reader's language or in English. The pages are in the reader's."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._find, question, game, current())

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for index in self._indexes.values():
            index.close()

    def _find(self, question: str, game: str, readers: Language) -> Found:
        answers = [self._ask(each, question, game) for each in dict.fromkeys([readers, ENGLISH])]
        # A language that fits the question worse would add only chance likenesses.
        best = max(fit for fit, _ in answers)
        kept = [found for fit, found in answers if fit == best]
        addresses = dict.fromkeys(page.address for found in kept for page in found.pages)
        with speaking(readers):
            return Found([*map(self._library().at, addresses)], kept[0].exact)

    def _ask(self, language: Language, question: str, game: str) -> tuple[tuple[int, ...], Found]:
        """How well the question fits a language, and what it finds there."""
        with speaking(language):
            if language not in self._indexes:
                self._indexes[language] = PageIndex(self._library())
            index = self._indexes[language]
            found = index.find(question, game)
            return (found.exact, *index.familiarity(question, game)), found


class PageIndex:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._pages = library.pages
        self._vocabulary = Vocabulary(library.locale, library.filler)
        self._phrases = [self._phrases_of(page) for page in self._pages]
        documents = (
            [title, _BETWEEN_PHRASES.join(everyday), self._terms(str(page.topic.body))]
            for page, (title, *everyday) in zip(self._pages, self._phrases, strict=True)
        )
        self._index = TextIndex(documents, _FIELD_WEIGHTS)
        self._names = [{folded(page.name), folded(page.label)} for page in self._pages]

    def find(self, question: str, game: str) -> Found:
        """Prefers the pages of `game`, unless the question names another."""
        book, rest = self._book_meant(words(question), game)
        readings = self._vocabulary.read(rest)
        terms = [term for reading in readings for term in reading]
        pairs = [" ".join(pair) for one, two in pairwise(readings) for pair in product(one, two)]
        compounds = self._vocabulary.compounds(rest)
        scores = self._index.scores(dict.fromkeys(terms + pairs + compounds))
        whole = {" ".join(terms), *compounds}
        typed = {folded(question), folded("".join(rest))}
        named = {number for number, names in enumerate(self._names) if typed & names}

        def rank(number: int) -> tuple[float, float]:
            own = self._pages[number].book
            favour = 1 if own is book else _SHARED_TABLE if own.key == TABLE_KEY else _OTHER_GAME
            bonus = _WHOLE_PHRASE if whole.intersection(self._phrases[number]) else 1
            return favour * (number in named), favour * bonus * scores.get(number, 0)

        ranked = sorted(sorted({*scores, *named}), key=rank, reverse=True)
        if not ranked and not readings and words(question):  # "Bonsai", or "what do I do?"
            return Found([RulesPage(book)], exact=not rest)
        return Found([self._pages[number] for number in ranked], exact=bool(named))

    def familiarity(self, question: str, game: str) -> tuple[int, int]:
        _, rest = self._book_meant(words(question), game)
        return self._vocabulary.familiarity(rest)

    def close(self) -> None:
        self._index.close()

    def _phrases_of(self, page: RulesPage) -> list[str]:
        """Its title, then its everyday phrases."""
        title = " ".join(self._vocabulary.learn_name(page.name))
        return [title, *map(self._terms, str(page.topic.everyday).split(","))]

    def _terms(self, text: str) -> str:
        return " ".join(self._vocabulary.learn(text))

    def _book_meant(self, question: list[str], game: str) -> tuple[Book, list[str]]:
        """The book that the question names, or else the game's; and the question without that."""
        plain = list(map(folded, question))
        for book in self._library.books:
            for name in str(book.called).split(","):
                wanted = list(map(folded, words(name)))
                for start in range(len(plain)) if wanted else ():
                    if plain[start : start + len(wanted)] == wanted:
                        return book, question[:start] + question[start + len(wanted) :]
        return self._library.at(game).book, question
