"""Pseudo-languages: English in another alphabet, each message as long as its longest translation.

A screen that fits Discord in one of them therefore fits in every language that is shipped.
"""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_letters
from unittest.mock import patch

from babel import Locale

from bot.games.catalog import GAMES
from bot.runtime import language
from bot.table.names import RIVAL_NAMES
from data import translations
from data.translations import Key, Language
from tests import catalogues

GREEK, CYRILLIC = "el", "uk"
ALPHABETS = {
    GREEK: "αβψδεφγηιξκλμνοπςρστθωάχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΈΡΣΤΘΩΆΧΥΖ",
    CYRILLIC: "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ",
}
_BLOCKS = {GREEK: "\u0370-\u03ff", CYRILLIC: "\u0400-\u04ff"}
_CODE = r"`[^`]*`|<[@#t][^>]*>|https://[^\s)]+"
_NAMES = ["Ann", "Bo", "Cy", "Di", "Gran", "UTC", *RIVAL_NAMES]
_NAMES += [game.title for game in GAMES.values()]


@cache
def pseudo(code):
    shipped, messages = [language.load(each) for each in translations.files()], {}
    for message in list(catalogues.read(catalogues.TEMPLATE))[1:]:
        english = message.id if message.pluralizable else [message.id]
        key = Key(message.context, english[0])
        length = max(
            map(len, [*english, *(f for each in shipped for f in each.messages.get(key, ()))])
        )
        messages[key] = [_disguised(form, code).ljust(length, "·") for form in english]
    return Language(code, Locale(code), messages)


def _disguised(english, code):
    letters = str.maketrans(ascii_letters, ALPHABETS[code])
    parts = re.split(rf"(\{{\w+\}}|{_CODE})", english)
    return "".join(part if n % 2 else part.translate(letters) for n, part in enumerate(parts))


def strays(words, code):
    """The words that are neither in this pseudo-language, nor a name, nor to be typed."""
    names = [*_NAMES, *(each.name for each in language.installed())]
    allowed = "|".join([_CODE, *(rf"\b{re.escape(name)}(?!\w)" for name in names)])
    rest = re.sub(allowed, " ", words.replace("\\", ""))
    return re.findall(rf"[^\W\d_{_BLOCKS[code]}]{{2,}}", rest)


@contextmanager
def pseudo_languages():
    """Have the bot take them for languages that it has."""
    known = {code: pseudo(code) for code in ALPHABETS}
    load = language.load
    with (
        patch("bot.chat.languages.load", known.get),
        patch.object(language, "load", lambda code: known.get(code) or load(code)),
        patch.object(Language, "drawable", True),
    ):
        yield
