"""Ranking the pages of /rules by a question, in one language.

The score is BM25's, with one change that no library's index offers: a word of a title or an
everyday phrase counts for more, the more of that phrase the question has.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul
from statistics import fmean
from typing import NamedTuple

from bot.features.learning.rules.library import Library, RulesPage
from bot.features.learning.rules.passages import passages, rules_text
from bot.features.learning.rules.vocabulary import Reading, Vocabulary, folded, words
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.topics import TABLE_KEY, Book

# Tuned with tests/benchmarks/rules.py.
_TITLE, _EVERYDAY = 10, 5  # what a word counts for there, where one in the body counts 1
_SATURATION, _LENGTH_PENALTY = 4, 0.75  # BM25's k1 and b
_FIRST_PAGE = 0.2  # added to the score of how to play, which is worth more than a chance likeness
_ELSEWHERE = 0.7  # of its score, for a page outside the game meant
_CLEAR_MATCH = 0.45  # the least match of some word for a shared page: about one whole phrase
_CLEAR_LEAD = 3  # times the next page's score


class Ranking(NamedTuple):
    pages: list[RulesPage]  # the likeliest first
    clear: bool = False  # The first is far ahead of the rest.
    exact: bool = False  # The first was asked for by name.


@dataclass(frozen=True)
class _PageTerms:
    title: set[str]
    phrases: list[set[str]]  # of its everyday words
    body: Counter[str]


class PageIndex:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._pages = library.pages
        self._vocabulary = Vocabulary(library.locale, library.filler, library.synonyms)
        self._terms = [self._learn(page) for page in self._pages]
        self._mean_length = fmean(terms.body.total() for terms in self._terms) or 1
        self._names = [{folded(page.name), folded(page.label)} for page in self._pages]
        self._holders: dict[str, list[int]] = {}  # by term, the numbers of the pages that have it
        for number, terms in enumerate(self._terms):
            for term in terms.title.union(*terms.phrases, terms.body):
                self._holders.setdefault(term, []).append(number)

    def find(self, question: str, game: str | None) -> Ranking:
        """Searches the game that the question names, or else `game`, or else every book."""
        book, rest = self._book_meant(question, game)
        readings = self._vocabulary.read(rest)
        first = self._library.at(book.key if book else None)
        typed = {folded(question), folded("".join(rest))}
        named = [number for number, names in enumerate(self._names) if typed & names]
        named.sort(key=lambda number: self._pages[number].book is not first.book)
        if not named and not readings and words(question):  # "Bonsai", or "what do I do?"
            return Ranking([first], clear=True, exact=not rest)
        if scores := self._scores(readings, book):
            scores[self._pages.index(first)] += _FIRST_PAGE
        ranked = [*named, *sorted(scores.keys() - named, key=lambda n: (-scores[n], n))]
        best, second, *_ = *(scores[number] for number in ranked), 0, 0
        clear = bool(named) or best > _CLEAR_LEAD * second
        return Ranking([self._pages[number] for number in ranked], clear, exact=bool(named))

    def short_answer(self, page: RulesPage, question: str, length: int) -> str:
        """The page's passage that has most of the question, or else its opening."""
        _, rest = self._book_meant(question, None)
        asked = {term for reading in self._vocabulary.read(rest) for term in reading}
        # Every sentence of a page is about its title.
        asked -= set(self._vocabulary.terms(page.name))

        def worth(passage: str) -> float:
            shared = sorted(asked.intersection(self._vocabulary.terms(passage)))
            return sum(self._rarity(len(self._holders[term])) for term in shared)

        return max(passages(page.topic.body, length), key=worth, default="")

    def familiarity(self, question: str) -> tuple[int, int]:
        _, rest = self._book_meant(question, None)
        return self._vocabulary.familiarity(rest)

    def _learn(self, page: RulesPage) -> _PageTerms:
        learn, topic = self._vocabulary.learn, page.topic
        # The numbers in a question are the asker's own, and match those of a rule only by chance.
        body = re.sub(r"\d", " ", rules_text(topic.body)) if topic.weight else ""
        return _PageTerms(
            set(self._vocabulary.learn_name(page.name)),
            [set(learn(phrase)) for phrase in topic.everyday.split(",")],
            Counter(learn(body)),
        )

    def _scores(self, readings: Sequence[Reading], book: Book | None) -> dict[int, float]:
        asked = {term for reading in readings for term in reading}
        by_word = [found for reading in readings if (found := self._matches(reading, asked))]
        rarities = [self._rarity(len(found)) for found in by_word]
        unheard = {term for term in asked if book and not self._is_used(term, book)}
        scores: dict[int, float] = defaultdict(float)
        for number in sorted(set().union(*by_word)):
            matches = [found.get(number, 0) for found in by_word]
            if favour := self._favour(number, book, matches, unheard):
                scores[number] = favour * sum(map(mul, rarities, matches))
        return scores

    def _favour(
        self, number: int, book: Book | None, matches: Sequence[float], unheard: set[str]
    ) -> float:
        """The part of its score that a page keeps. Outside the game meant, it needs a clear match.

        `unheard` is the question's terms that neither that game nor the shared table uses.
        """
        key = self._pages[number].book.key
        if book is None:
            return _ELSEWHERE if key in GAMES and key != DEFAULT_GAME else 1
        if key == book.key:
            return 1
        share = sum(map(bool, matches)) / len(matches)
        if key == TABLE_KEY:
            return _ELSEWHERE * share if max(matches) >= _CLEAR_MATCH else 0
        return _ELSEWHERE if share == 1 and unheard & self._terms[number].title else 0

    def _is_used(self, term: str, book: Book) -> bool:
        holders = (self._pages[number] for number in self._holders.get(term, ()))
        return any(page.book.key in (book.key, TABLE_KEY) for page in holders)

    def _matches(self, reading: Reading, asked: set[str]) -> dict[int, float]:
        """How well each page has one word of a question, from 0 to 1."""
        matches: dict[int, float] = {}
        for term, likeness in reading.items():
            for number in self._holders.get(term, ()):
                count = self._count(term, number, asked)
                match = likeness * count / (count + _SATURATION)
                matches[number] = max(match, matches.get(number, 0))
        return matches

    def _count(self, term: str, number: int, asked: set[str]) -> float:
        def share(phrase: set[str]) -> float:
            return len(phrase & asked) / len(phrase) if term in phrase else 0

        terms = self._terms[number]
        length = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * terms.body.total() / self._mean_length
        return (
            _TITLE * share(terms.title)
            + _EVERYDAY * max(map(share, terms.phrases))
            + self._pages[number].topic.weight * terms.body[term] / length
        )

    def _rarity(self, holders: int) -> float:
        return math.log(1 + (len(self._pages) - holders + 0.5) / (holders + 0.5))

    def _book_meant(self, question: str, game: str | None) -> tuple[Book | None, list[str]]:
        """The book that the question names, or else the game's; and the question without that."""
        typed = words(question)
        plain = list(map(folded, typed))
        for book in self._library.books:
            for name in str(book.called).split(","):
                wanted = list(map(folded, words(name)))
                for start in range(len(plain)) if wanted else ():
                    if plain[start : start + len(wanted)] == wanted:
                        return book, typed[:start] + typed[start + len(wanted) :]
        return self._library.at(game).book if game else None, typed
