"""The pages of /rules, read from data/rules/. The files' format is in docs/content.md."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StringConstraints

import data
from bot.kit import buttons
from bot.kit.game import Topic
from bot.kit.phrases import Message, blamed_on
from bot.kit.pictures.faces import CardFace
from bot.kit.screen import Button
from bot.kit.text import lines, sentences
from bot.runtime.language import ENGLISH, Text, current, tr
from data.card_files import read_as
from data.files import DataFileError

FOLDER = Path(data.__file__).with_name("rules")
SHARED_EVERYDAY = FOLDER / "everyday.toml"
TABLE_KEY = "the-table"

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


class WrittenPage(BaseModel, frozen=True, extra="forbid"):
    """A page as its file has it."""

    emoji: str = ""
    title: _Words
    title_context: str = ""
    text: _Words
    note: str = ""  # for translators
    flavour: bool = False
    shared_everyday: list[str] = []
    everyday: str = ""
    everyday_context: str = "everyday words"
    english: str = ""  # more everyday words, which are not translated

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
        english = [self.english.strip()] if self.english and current() is ENGLISH else []
        return Topic(
            key,
            sentences(*filled([Message(self.emoji), self.heading])),
            lines(*(mark + sentences(*filled(messages)) for mark, messages in self.paragraphs)),
            ", ".join([*filled([*shared, *self.own_everyday]), *english]),
            weight=0 if self.flavour else 1,
        )


def read_topics(name: str, /, **values: object) -> list[Topic]:
    """The pages of data/rules/NAME.toml in the reader's language, quoting from `values`."""
    path, topics = FOLDER / f"{name}.toml", []
    for key, page in written_pages(path).items():
        with blamed_on(path, key):
            topics.append(page.topic(key, {"buttons": buttons, **values}))
    if not topics:
        raise DataFileError(f"{path}: it has no pages")
    return topics


def with_faces(topics: Sequence[Topic], faces: Mapping[str, CardFace]) -> list[Topic]:
    """`faces` is by card. A card's page has its key, with underscores for hyphens."""
    return [replace(topic, face=faces.get(topic.key.replace("_", "-"))) for topic in topics]


@cache
def written_pages(path: Path) -> dict[str, WrittenPage]:
    return read_as(path, dict[str, WrittenPage])


@cache
def shared_everyday() -> dict[str, Message]:
    lists = read_as(SHARED_EVERYDAY, dict[str, str])
    return {name: Message(words.strip()) for name, words in lists.items()}


def _messages(text: str, context: str = "") -> list[Message]:
    return [Message(piece.strip(), context) for piece in text.split(_BETWEEN_MESSAGES) if piece]
