"""The pages of /rules, read from data/rules/. The files' format is in docs/content.md."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, StringConstraints, TypeAdapter

import data
from bot.kit import buttons
from bot.kit.game import Topic
from bot.kit.screen import Button
from bot.kit.text import lines, sentences
from bot.runtime.language import Lazy, Text, tr
from data.card_files import reading
from data.files import DataFileError

FOLDER = Path(data.__file__).with_name("rules")
SHARED_EVERYDAY = FOLDER / "everyday.toml"
TABLE_KEY = "the-table"

_PLACEHOLDER = re.compile(r"\{(?:(?P<name>\w+)=)?(?P<source>[^{}]*)\}")
# A bullet or small print marks a paragraph of one line, and is not part of its message.
_MARK = re.compile(r"-#? (?=.*\Z)")
_BETWEEN_PARAGRAPHS = re.compile(r"\n\s*\n")
_BETWEEN_MESSAGES = " | "

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


@dataclass(frozen=True)
class Book:
    """The pages of one game, or of the shared table."""

    key: str
    title: Text
    topics: Sequence[Topic]
    called: Text = ""  # the names that a question may give its game, with commas between
    tutorial: Button | None = None


def table_pages(topics: Sequence[Topic]) -> Book:
    return Book(TABLE_KEY, tr("The table"), topics)


class Message(NamedTuple):
    """A piece of a page that is translated as one."""

    written: str
    context: str = ""

    @property
    def english(self) -> str:
        """As the catalogues hold it, with `{growth}` for `{growth=cards.MULCH_GROWTH}`."""
        return _PLACEHOLDER.sub(lambda found: f"{{{_name(found)}}}", self.written)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, _PLACEHOLDER.sub("", self.written)))

    def filled(self, values: Mapping[str, object]) -> str:
        """In the reader's language. Raises ValueError for a placeholder that has no value."""
        if {"{", "}"} & set(_PLACEHOLDER.sub("", self.written)):
            raise ValueError("it has a stray { or }")
        given: dict[str, str] = {}
        for found in _PLACEHOLDER.finditer(self.written):
            name, value = _name(found), _value(found, values)
            if self.has_words and not name.isidentifier():
                raise ValueError(f"{found[0]} needs a name for translators: {{number={name}}}")
            if given.setdefault(name, value) != value:
                raise ValueError(f"{{{name}}} stands for two values")
        text = str(Lazy(self.context or None, self.english))
        return _PLACEHOLDER.sub(lambda found: given[_name(found)], text)


class WrittenPage(BaseModel):
    """A page as its file has it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    emoji: str = ""
    title: _Words
    title_context: str = ""
    text: _Words
    note: str = ""  # for translators
    flavour: bool = False
    shared_everyday: list[str] = []
    everyday: str = ""
    everyday_context: str = "everyday words"

    @property
    def heading(self) -> Message:
        return Message(self.title, self.title_context)

    @property
    def paragraphs(self) -> list[tuple[str, list[Message]]]:
        """Each as its mark, if it has one, and its messages."""
        found = []
        for paragraph in _BETWEEN_PARAGRAPHS.split(self.text):
            mark = marked[0] if (marked := _MARK.match(paragraph)) else ""
            found.append((mark, _messages(paragraph.removeprefix(mark))))
        return found

    @property
    def own_everyday(self) -> list[Message]:
        return _messages(self.everyday, self.everyday_context)

    def topic(self, key: str, values: Mapping[str, object]) -> Topic:
        def filled(messages: Sequence[Message]) -> list[str]:
            return [message.filled(values) for message in messages]

        if unknown := set(self.shared_everyday) - set(shared_everyday()):
            raise ValueError(f"{SHARED_EVERYDAY.name} has no {min(unknown)!r}")
        shared = [shared_everyday()[name] for name in self.shared_everyday]
        return Topic(
            key,
            sentences(*filled([Message(self.emoji), self.heading])),
            lines(*(mark + sentences(*filled(messages)) for mark, messages in self.paragraphs)),
            ", ".join(filled([*shared, *self.own_everyday])),
            weight=0 if self.flavour else 1,
        )


def read_topics(name: str, /, **values: object) -> list[Topic]:
    """The pages of data/rules/NAME.toml in the reader's language, quoting from `values`."""
    path, topics = FOLDER / f"{name}.toml", []
    for key, page in written_pages(path).items():
        try:
            topics.append(page.topic(key, {"buttons": buttons, **values}))
        except ValueError as error:
            raise DataFileError(f"{path}: {key}: {error}") from None
    if not topics:
        raise DataFileError(f"{path}: it has no pages")
    return topics


@cache
def written_pages(path: Path) -> dict[str, WrittenPage]:
    with reading(path) as pages:
        return TypeAdapter(dict[str, WrittenPage]).validate_python(pages)


@cache
def shared_everyday() -> dict[str, Message]:
    with reading(SHARED_EVERYDAY) as written:
        lists = TypeAdapter(dict[str, str]).validate_python(written)
    return {name: Message(words.strip()) for name, words in lists.items()}


def _messages(text: str, context: str = "") -> list[Message]:
    return [Message(piece.strip(), context) for piece in text.split(_BETWEEN_MESSAGES) if piece]


def _name(placeholder: re.Match[str]) -> str:
    return placeholder["name"] or placeholder["source"]


def _value(placeholder: re.Match[str], values: Mapping[str, object]) -> str:
    try:
        value, _ = Formatter().get_field(placeholder["source"], (), values)
    except (LookupError, AttributeError, TypeError, ValueError):
        raise ValueError(f"{placeholder[0]} has no value") from None
    return str(value)
