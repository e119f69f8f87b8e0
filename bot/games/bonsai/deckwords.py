"""The words of deck lists, in English and in the reader's language, and writing a list."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Final

from bot.games.bonsai.names import card_name
from bot.kit.phrases import read_phrases
from bot.runtime.language import current
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import key_of
from data.translations import Language

EXAMPLES: Final = ("fine-watering-can", "red-maple", "tiny-buddha")

_TRANSLATED: Final = read_phrases("bonsai", "list_words")
_COUNT_COLUMNS: Final = ("count", "quantity", "qty", "copies", "amount", "number", "no", "n", "#")
_HEADINGS: Final = (
    "about metadata general bonsai board type kind notes subtotal grand sum unique in of x sep"
)


class Words:
    """Those of the language being spoken. All are spelt as `key_of` spells them."""

    def __init__(self) -> None:
        self.name, self.count, self.card = _listed("name"), _listed("count"), _listed("card")
        self.main = {*_listed("main"), "mainboard", "maindeck", "decklist"}
        self.aside = {*_listed("aside"), "considering", "side", "maybe", "sb"}
        self.name_columns = ("card-name", *self.name, *self.card)
        self.count_columns = (*_COUNT_COLUMNS, *self.count)
        labels = (*self.name_columns, *self.count_columns, *self.main, *self.aside)
        self.headings = words_in(" ".join((_HEADINGS, *_listed("headings"), *labels)))

        # By a name's letters: each card that has the name, and how it spells it.
        self.cards: dict[str, dict[str, str]] = {}
        names = [(key, name) for key in CARDS for name in (card_name(key), CARDS[key].name)]
        for key, name in names:
            if letters(name):
                self.cards.setdefault(letters(name), {}).setdefault(key, name)
        marks = set(re.findall(r"\W", plain("".join(name for _, name in names))))
        between = f"[{re.escape(''.join(sorted(marks.union(' ’‘-'))))}']*"
        # The longest comes first, since one name may begin another.
        known = "|".join(map(between.join, sorted(self.cards, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?:(?<![^\W\d_])|(?<=\d[xх]))({known})s?(?![^\W\d_])", re.I)

    def written(self, key: str) -> str:
        """A name that reads back as this card: the English one, if two cards share the other."""
        name = card_name(key)
        return name if len(self.cards.get(letters(name), ())) == 1 else CARDS[key].name


@cache
def words_of(language: Language) -> Words:
    """`language` must be the one being spoken. It is only the cache's key."""
    return Words()


def write_deck(cards: Iterable[str]) -> str:
    """Write a list in the card set's order, which keeps each kind of card together."""
    counts, words = Counter(cards), words_of(current())
    known = [f"{counts.pop(key)} {words.written(key)}" for key in CARDS if key in counts]
    # A saved deck may name a card that no longer exists. List it, so that its owner can change it.
    return "\n".join([*known, *(f"{count} {key}" for key, count in counts.items())])


def listing(cards: Iterable[str]) -> str:
    """As a block that can be copied, and pasted back."""
    return f"```\n{write_deck(cards)}\n```"


def plain(text: str) -> str:
    """Without accents, and with ß as ss. Capitals stay, since they mark a set's code."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.sub("[ßẞ]", "ss", bare)


def letters(name: str) -> str:
    return key_of(name).replace("-", "")


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", key_of(text)))


def _listed(kind: str) -> tuple[str, ...]:
    both = f"{_TRANSLATED[kind].english},{_TRANSLATED[kind]}"
    return tuple(filter(None, map(key_of, both.split(","))))
