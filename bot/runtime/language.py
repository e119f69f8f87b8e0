"""The language of whoever will read what is being written, and putting messages into it.

It is a context variable, so each task has its own. Whatever writes for a reader starts with
`with speaking(...)`. Anywhere else, such as in the terminal, it is English.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TypeAlias

from babel import Locale, negotiate_locale
from babel.numbers import format_decimal

from data import translations
from data.files import DataFileError
from data.translations import COUNT, Key, Language

log = logging.getLogger(__name__)

ENGLISH = Language("en", Locale("en", "GB"))

_current = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _current.get()


def speak(language: Language) -> None:
    """For the rest of this task."""
    _current.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def codes() -> list[str]:
    return [ENGLISH.code, *translations.files()]


@cache
def load(code: str) -> Language:
    """English stands in for a language that has no file, or an unreadable one."""
    if (path := translations.files().get(code)) is None:
        return ENGLISH
    try:
        language = translations.read(path)
    except DataFileError as error:
        log.warning("%s English is used in its place.", error)
        return ENGLISH
    for problem in language.problems:
        log.warning("%s English is used in its place.", problem)
    return language


@cache
def installed() -> list[Language]:
    """Every readable language, for its name and locale. Only `load` gives its messages."""
    return [replace(each, messages={}) for each in dict.fromkeys(map(load, codes()))]


def unload() -> None:
    """Free the messages, about 2 MB a language, until someone reads that language."""
    installed()
    load.cache_clear()
    nearest.cache_clear()


@lru_cache(maxsize=128)
def nearest(locale: str) -> Language:
    """For one of Discord's locales, such as pt-BR or es-419."""
    named = {code.replace("-", "_").lower(): code for code in codes()}
    found = negotiate_locale([locale.replace("-", "_").lower()], named)
    return load(named[found.lower()]) if found else ENGLISH


def tr(english: str, /, **values: object) -> str:
    """A message in the reader's language, with its `{placeholders}` filled."""
    return tr_as(None, english, **values)


def tr_as(context: str | None, english: str, /, **values: object) -> str:
    """Like `tr`, for words whose translation depends on where they stand."""
    forms = _current.get().messages.get(Key(context, english))
    text = forms[0] if forms else english
    return text.format_map(values) if values else text


def tr_n(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the plural form for `count`, which fills `{count}`."""
    language = _current.get()
    forms = language.messages.get(Key(None, singular), ())
    # A message that has gained a plural since it was translated has too few forms.
    if (form := language.plural_form(abs(count))) < len(forms):
        text = forms[form]
    else:
        text = singular if abs(count) == 1 else plural
    return text.format_map({COUNT: number(count), **values})


def number(value: float, decimals: int = 0) -> str:
    """With the reader's separators, as in 1,250.5 or 1.250,5."""
    if isinstance(value, int) and not decimals and abs(value) < 1000:
        return str(value)  # Most numbers are these, and Babel takes a hundred times as long.
    pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
    return format_decimal(value, pattern, _current.get().locale)


@dataclass(frozen=True)
class Lazy:
    """A message for a constant. It is translated whenever it is formatted or given to `str`."""

    context: str | None
    source: str
    values: tuple[tuple[str, object], ...] = ()
    plural: tuple[str, int] | None = None

    def __str__(self) -> str:
        if self.plural:
            return tr_n(self.source, *self.plural, **dict(self.values))
        return tr_as(self.context, self.source, **dict(self.values))

    @property
    def english(self) -> str:
        with speaking(ENGLISH):
            return str(self)


Text: TypeAlias = str | Lazy


def lazy(english: str, /, **values: object) -> Lazy:
    return Lazy(None, english, tuple(values.items()))


def lazy_as(context: str, english: str, /, **values: object) -> Lazy:
    return Lazy(context, english, tuple(values.items()))


def lazy_n(singular: str, plural: str, count: int, /, **values: object) -> Lazy:
    return Lazy(None, singular, tuple(values.items()), (plural, count))


def N_(english: str) -> str:
    """Marks a command's description for the catalogues. It is translated as it is registered."""
    return english
