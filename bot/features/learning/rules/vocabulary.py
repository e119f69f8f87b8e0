"""Turning words into the terms of a search: their stems, in any of the bot's languages."""

import re
import unicodedata
from collections.abc import Callable
from difflib import get_close_matches
from itertools import pairwise

import snowballstemmer  # type: ignore[import-untyped]
from babel import Locale

from bot.kit.text import caseless

# Below these, a misspelling is taken for another word. Names are what people misspell most.
_NAME_LIKENESS = 0.8
_WORD_LIKENESS = 0.87
_SHORTEST_GUESS = 5  # letters, since most short words are one letter from some other


class Vocabulary:
    """Learns the words of the pages, and reads a question in the light of them."""

    def __init__(self, locale: Locale, filler: str) -> None:
        """`filler` is the words that say nothing of a question's subject."""
        self._stemmer = _stemmer(locale)
        self._filler = set(map(folded, words(filler)))
        self._stems: dict[str, str] = {}  # by folded word
        self._known: set[str] = set()  # stems
        self._names: set[str] = set()  # the folded words of titles

    def learn(self, text: str) -> list[str]:
        terms = []
        for word in self._meaningful(words(text)):
            if (key := folded(word)) not in self._stems:
                self._stems[key] = self._stem(word)
            terms.append(self._stems[key])
        self._known.update(terms)
        return terms

    def learn_name(self, name: str) -> list[str]:
        self._names.update(map(folded, self._meaningful(words(name))))
        return self.learn(name)

    def read(self, question: list[str]) -> list[list[str]]:
        """For each word that is not filler, the terms that it may stand for."""
        *earlier, last = self._meaningful(question) or [""]
        readings = [self._exact(word) or self._respelt(word) for word in earlier]
        if last:
            readings.append(self._exact(last) or self._completed(last) or self._respelt(last))
        return readings

    def familiarity(self, question: list[str]) -> tuple[int, int]:
        """Higher for a question in this language: fewer unknown words, and then more filler."""
        meaningful = self._meaningful(question)
        unknown = sum(not self._exact(word) for word in meaningful)
        return -unknown, len(question) - len(meaningful)

    def compounds(self, question: list[str]) -> list[str]:
        """The terms that were typed as two words, such as "green house"."""
        pairs = pairwise(self._meaningful(question))
        return [term for first, second in pairs for term in self._exact(first + second)]

    def _meaningful(self, found: list[str]) -> list[str]:
        return [word for word in found if folded(word) not in self._filler]

    def _stem(self, word: str) -> str:
        # Stemmers need the accents, so those go only afterwards.
        return folded(self._stemmer(word))

    def _exact(self, word: str) -> list[str]:
        stem = self._stems.get(folded(word)) or self._stem(word)
        return [stem] if stem in self._known else []

    def _completed(self, word: str) -> list[str]:
        start = folded(word)
        found = [known for known in self._stems if known.startswith(start)]
        return sorted({self._stems[known] for known in self._names.intersection(found) or found})

    def _respelt(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_GUESS:
            return []
        nearest = get_close_matches(folded(word), self._names, 1, _NAME_LIKENESS)
        nearest = nearest or get_close_matches(folded(word), self._stems, 1, _WORD_LIKENESS)
        return [self._stems[known] for known in nearest]


def _stemmer(locale: Locale) -> Callable[[str], str]:
    """Words stay whole in a language that Snowball lacks."""
    # Snowball goes by English names, and says "norwegian" for "Norwegian Bokmål".
    names = words(Locale(locale.language).english_name or "")
    for name in set(names).intersection(snowballstemmer.algorithms()):
        stem: Callable[[str], str] = snowballstemmer.stemmer(name).stemWord
        return stem
    return str


def words(text: str) -> list[str]:
    """Without case, emoji or punctuation."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def folded(text: str) -> str:
    """Only its letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, caseless(text)))
