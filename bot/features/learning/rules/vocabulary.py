"""Turning words into the terms of a search: their stems, in any of the bot's languages."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from itertools import pairwise
from typing import TypeAlias

from babel import Locale

from bot.kit.text import caseless

# Below these, a misspelling is taken for another word. Names are what people misspell most.
_NAME_LIKENESS = 0.8
_WORD_LIKENESS = 0.87
_SHORTEST_GUESS = 5  # letters, since most short words are one letter from some other
_SHORTEST_PART = 4  # letters, for a stem to be looked for inside another
_GUESSED, _RELATED = 0.8, 0.5  # what such a term counts for, beside the word as it was typed

Reading: TypeAlias = dict[str, float]  # the terms that a word may stand for, and how surely


class Vocabulary:
    """Learns the words of the pages, and reads a question in the light of them."""

    def __init__(self, locale: Locale, filler: str, synonyms: Iterable[str]) -> None:
        """`filler` is the words that say nothing of a question's subject."""
        self._stemmer = _stemmer(locale)
        self._filler = set(map(folded, words(filler)))
        self._usual: dict[str, str] = {}  # by stem, that of the first of its synonyms
        for line in synonyms:
            stems = [folded(self._stemmer(word)) for word in words(line)]
            self._usual.update((stem, stems[0]) for stem in stems)
        self._stems: dict[str, str] = {}  # by folded word
        self._known: set[str] = set()  # stems
        self._names: set[str] = set()  # the folded words of titles

    def learn(self, text: str) -> list[str]:
        terms = self.terms(text)
        self._stems.update(zip(map(folded, self._meaningful(words(text))), terms, strict=True))
        self._known.update(terms)
        return terms

    def learn_name(self, name: str) -> list[str]:
        self._names.update(map(folded, self._meaningful(words(name))))
        return self.learn(name)

    def terms(self, text: str) -> list[str]:
        return list(map(self._stem, self._meaningful(words(text))))

    def read(self, question: list[str]) -> list[Reading]:
        """One for each word that is not filler, and for each word that was typed as two."""
        meaningful = self._meaningful(question)
        readings = [self._reading(word, last=word == question[-1]) for word in meaningful]
        joined = (self._exact(first + second) for first, second in pairwise(meaningful))
        return readings + [dict.fromkeys(terms, 1.0) for terms in joined if terms]

    def familiarity(self, question: list[str]) -> tuple[int, int]:
        """Higher for a question in this language: fewer unknown words, and then more filler."""
        meaningful = self._meaningful(question)
        unknown = sum(not self._exact(word) for word in meaningful)
        return -unknown, len(question) - len(meaningful)

    def _reading(self, word: str, *, last: bool) -> Reading:
        """The last word may be unfinished, since suggestions are made as it is typed."""
        if exact := self._exact(word):
            return dict.fromkeys(exact, 1.0)
        guessed = (self._completed(word) if last else []) or self._respelt(word)
        return dict.fromkeys(self._related(word), _RELATED) | dict.fromkeys(guessed, _GUESSED)

    def _meaningful(self, found: list[str]) -> list[str]:
        return [word for word in found if folded(word) not in self._filler]

    def _stem(self, word: str) -> str:
        # Stemmers need the accents, so those go only afterwards.
        stem = self._stems.get(folded(word)) or folded(self._stemmer(word))
        return self._usual.get(stem, stem)

    def _exact(self, word: str) -> list[str]:
        stem = self._stem(word)
        return [stem] if stem in self._known else []

    def _related(self, word: str) -> list[str]:
        """The stems that hold its stem, or are held in it: "reif" for "unreife"."""
        stem = self._stem(word)
        return sorted(
            known
            for known in self._known
            if (known in stem or stem in known) and min(len(known), len(stem)) >= _SHORTEST_PART
        )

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
    import snowballstemmer  # type: ignore[import-untyped]  # 3 MB, so only once someone searches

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
