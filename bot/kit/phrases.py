"""Messages that are written in data files, and each game's tables of them in data/phrases/.

The files' format is in docs/content.md.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator

import data
from bot.kit.refusal import RefusalError
from bot.runtime.language import Lazy, number
from bot.table.refusal import ReasonError
from data.card_files import Line, read_as
from data.files import DataFileError
from data.translations import COUNT

FOLDER = Path(data.__file__).with_name("phrases")
_PLACEHOLDER = re.compile(r"\{(?:(?P<name>\w+)=)?(?P<source>[^{}]*)\}")


class Message(NamedTuple):
    """A piece of a data file that is translated as one."""

    written: str
    context: str = ""

    @property
    def english(self) -> str:
        """As the catalogues hold it, with `{growth}` for `{growth=cards.MULCH_GROWTH}`."""
        return _PLACEHOLDER.sub(lambda found: f"{{{_name(found)}}}", self.written)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, _PLACEHOLDER.sub("", self.written)))

    def quoted(self, values: Mapping[str, object]) -> dict[str, object]:
        """Each placeholder's value, by its name. Raises ValueError for one that has none."""
        if {"{", "}"} & set(_PLACEHOLDER.sub("", self.written)):
            raise ValueError("it has a stray { or }")
        given: dict[str, object] = {}
        for found in _PLACEHOLDER.finditer(self.written):
            name, value = _name(found), _value(found, values)
            if self.has_words and not name.isidentifier():
                raise ValueError(f"{found[0]} needs a name for translators: {{number={name}}}")
            if given.setdefault(name, value) != value:
                raise ValueError(f"{{{name}}} stands for two values")
        return given

    def filled(self, values: Mapping[str, object]) -> str:
        """In the reader's language."""
        given, text = self.quoted(values), str(Lazy(self.context or None, self.english))
        return _PLACEHOLDER.sub(lambda found: str(given[_name(found)]), text)

    def lazy(self, values: Mapping[str, object]) -> Lazy:
        return Lazy(self.context or None, self.english, tuple(self.quoted(values).items()))


class Phrase(BaseModel, frozen=True, extra="forbid"):
    """An entry of a table, as its file has it."""

    text: Line
    plural: str = ""
    context: str = ""
    note: str = ""  # for translators

    @property
    def message(self) -> Message:
        return Message(self.text, self.context)


class Sentences:
    """A table whose sentences have blanks, such as `{who}`, that are filled as they are said."""

    def __init__(self, game: str, table: str, blanks: Collection[str]) -> None:
        self._blanks = dict.fromkeys((*blanks, COUNT), "")
        read_phrases(game, table, **self._blanks)  # It refuses any other placeholder.
        self._phrases = written_phrases(FOLDER / f"{game}.toml")[table]

    def __contains__(self, key: str) -> bool:
        return _spelt(key) in self._phrases

    def say(self, key: str, count: int = 0, **blanks: object) -> str:
        """`count` fills `{count}`, and chooses the form of a sentence that has a plural."""
        phrase, values = self._phrases[_spelt(key)], self._blanks | blanks | {COUNT: number(count)}
        plural = (phrase.plural, count) if phrase.plural else None
        return str(Lazy(phrase.context or None, phrase.text, tuple(values.items()), plural))

    def refusal(self, error: ReasonError) -> RefusalError:
        """For a cog's `refusals`."""
        return RefusalError(self.say(error.reason, 0, **error.blanks))


def read_phrases(
    game: str, table: str, keys: Iterable[str] = (), /, **values: object
) -> dict[str, Lazy]:
    """A table of data/phrases/GAME.toml, quoting from `values`. It must have any `keys` given."""
    path, phrases = FOLDER / f"{game}.toml", {}
    written = written_phrases(path).get(table, {})
    for key in keys or written:
        with blamed_on(path, f"{table}: {key}"):
            if (phrase := written.get(_spelt(key))) is None:
                raise ValueError("it is missing")
            Message(phrase.plural).quoted(values)
            phrases[key] = phrase.message.lazy(values)
    if not phrases:
        raise DataFileError(f"{path}: {table}: it is missing")
    return phrases


@cache
def written_phrases(path: Path) -> dict[str, dict[str, Phrase]]:
    return read_as(path, dict[str, Annotated[dict[str, Phrase], BeforeValidator(_in_full)]])


@contextmanager
def blamed_on(path: Path, entry: str) -> Iterator[None]:
    """Reports a ValueError as a fault in this entry of a data file."""
    try:
        yield
    except ValueError as error:
        raise DataFileError(f"{path}: {entry}: {error}") from None


def _spelt(key: str) -> str:
    """As `reading` gives a file's keys."""
    return key.replace("-", "_")


def _in_full(table: object) -> object:
    """A table's `context` and `note` hold for each entry, and a bare string is an entry's text."""
    if not isinstance(table, dict):
        return table
    shared = {key: table.pop(key) for key in ("context", "note") if key in table}
    return {
        key: shared | (entry if isinstance(entry, dict) else {"text": entry})
        for key, entry in table.items()
    }


def _name(placeholder: re.Match[str]) -> str:
    return placeholder["name"] or placeholder["source"]


def _value(placeholder: re.Match[str], values: Mapping[str, object]) -> object:
    try:
        value, _ = Formatter().get_field(placeholder["source"], (), values)
    except (LookupError, AttributeError, TypeError, ValueError):
        raise ValueError(f"{placeholder[0]} has no value") from None
    return value
