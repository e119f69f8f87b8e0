"""The parts of a screen, as plain data. bot.chat.components turns them into Discord's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self, TypeAlias

from bot.kit.pictures.faces import CardFace
from bot.runtime.language import Text, tr


class Press(NamedTuple):
    """What a component does when used. It is stored in the custom_id, so it survives restarts."""

    verb: str
    table: str = ""
    turn: int = 0
    arg: str = ""

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        match custom_id.split(":", 3):
            case [verb, table, turn, arg] if turn.isdecimal():
                return cls(verb, table, int(turn), arg)
        return None


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


class Accent(IntEnum):
    LEAF = 0x5B9A46
    GOLD = 0xE5A82E
    SOIL = 0x8A6A4B
    CLAY = 0xC8603F


@dataclass(frozen=True)
class Button:
    label: Text
    verb: str
    arg: str = ""
    emoji: str | None = None
    style: Style = Style.PLAIN


@dataclass(frozen=True)
class Link:
    """A button that opens an address, and sends the bot nothing."""

    label: Text
    url: str


@dataclass(frozen=True)
class Option:
    label: Text
    value: str
    description: Text | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Picker:
    """A select menu. What is picked reaches the handler as `Request.values`."""

    placeholder: Text
    verb: str
    arg: str
    options: Sequence[Option]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class ChannelPicker:
    placeholder: Text
    verb: str
    arg: str
    chosen: Sequence[int]
    most: int = 25
    postable: bool = False  # offer threads too, but not forums, which cannot be posted in


@dataclass(frozen=True)
class RolePicker:
    placeholder: Text
    verb: str
    arg: str
    chosen: Sequence[int]  # one role, or none


@dataclass(frozen=True)
class Picture:
    filename: str
    content: bytes
    alt_text: Text
    ornament: bool = False  # it needs no words in its place if it cannot be sent


@dataclass(frozen=True)
class Faces:
    """Cards in a hand's step. They are drawn as it is shown, if the reader gets pictures."""

    cards: Sequence[CardFace]


@dataclass(frozen=True)
class Download:
    filename: str
    content: bytes


@dataclass(frozen=True)
class Section:
    """Text with a link or a button beside it."""

    text: Text
    beside: Link | Button


# Text is markdown. A list of buttons wraps onto as many rows as it needs. Empty parts are left out.
Part: TypeAlias = (
    Text
    | list[Button]
    | Link
    | Section
    | Picker
    | ChannelPicker
    | RolePicker
    | Picture
    | Faces
    | Download
    | None
)


@dataclass(frozen=True)
class Screen:
    parts: Sequence[Part]
    accent: Accent = Accent.LEAF
    # These two go into the Press of every component on the screen.
    table: str = ""
    turn: int = 0
    # Set as it is sent: the markup for its icons. With None, no button or menu has an emoji.
    emoji: Mapping[str, str] | None = field(default_factory=dict)


def step_button(
    label: Text, step: str, emoji: str | None = None, style: Style = Style.PLAIN
) -> Button:
    """A button that opens another step of the hand's menu, without making a move."""
    return Button(label, "step", step, emoji, style)


def move_button(
    label: Text, move: object, emoji: str | None = None, style: Style = Style.GO
) -> Button:
    """A button in a hand that makes a move."""
    return Button(label, "move", str(move), emoji, style)


def back_button(step: str = "") -> Button:
    return step_button(tr("Back"), step, "↩️")
