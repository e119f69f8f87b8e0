"""The words that a deck list may use: English always, and those of one more language."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final

from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Kind, key_of

_CARD_WORDS: Final = ("card", "cards")
_COUNT_COLUMNS: Final = ("count", "quantity", "qty", "copies", "amount", "number", "no", "n", "#")
_MAIN_WORDS: Final = ("deck", "main", "mainboard", "maindeck", "decklist")
_ASIDE_WORDS: Final = ("sideboard", "maybeboard", "considering", "side", "maybe", "sb")
_HEADING_WORDS: Final = (
    *(word for kind in Kind for word in (kind, f"{kind}s")),
    *("about", "metadata", "general", "bonsai", "list", "board", "type", "kind", "notes"),
    *("total", "subtotal", "grand", "sum", "unique", "and", "in", "of", "x", "sep"),
)


class Words:
    """`names` are by card. The other arguments add to the English words of their kind."""

    def __init__(
        self,
        names: Mapping[str, str] | None = None,
        *,
        name: Iterable[str] = (),
        card: Iterable[str] = (),
        count: Iterable[str] = (),
        main: Iterable[str] = (),
        aside: Iterable[str] = (),
        headings: Iterable[str] = (),
    ) -> None:
        self.name, self.count = _keys(name), _keys(count)
        self.card = (*_CARD_WORDS, *_keys(card))
        self.name_columns = ("card-name", "name", *self.name, *self.card, "title")
        self.count_columns = (*_COUNT_COLUMNS, *self.count)
        self.main, self.aside = {*_MAIN_WORDS, *_keys(main)}, {*_ASIDE_WORDS, *_keys(aside)}
        phrases = (*self.name_columns, *self.count_columns, *self.main, *self.aside)
        self.headings = words_in(" ".join((*_HEADING_WORDS, *headings, *phrases)))

        spelt = [*(names or {}).items(), *((key, each.name) for key, each in CARDS.items())]
        # By a name's letters: each card that has the name, and how it spells it.
        self.cards: dict[str, dict[str, str]] = {}
        for key, spelling in spelt:
            if letters(spelling):
                self.cards.setdefault(letters(spelling), {}).setdefault(key, spelling)
        self._written = {
            key: spelling
            for key, spelling in reversed(spelt)
            if len(self.cards.get(letters(spelling), ())) == 1
        }
        marks = set(re.findall(r"\W", plain("".join(spelling for _, spelling in spelt))))
        between = f"[{re.escape(''.join(sorted(marks.union(' ’‘-'))))}']*"
        # The longest comes first, since one name may begin another.
        known = "|".join(map(between.join, sorted(self.cards, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?:(?<![^\W\d_])|(?<=\d[xх]))({known})s?(?![^\W\d_])", re.I)

    def written(self, key: str) -> str:
        """A name that reads back as this card: the English one, if two cards share the other."""
        return self._written.get(key, CARDS[key].name)


def plain(text: str) -> str:
    """Without accents, and with ß as ss. Capitals stay, since they mark a set's code."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.sub("[ßẞ]", "ss", bare)


def letters(name: str) -> str:
    return key_of(name).replace("-", "")


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", key_of(text)))


def _keys(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(key_of, words)))


ENGLISH: Final = Words()
