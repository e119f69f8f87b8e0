"""A Screen as a Discord message: of Components V2, or in the classic form."""

import logging
import zlib
from collections.abc import Sequence
from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ComponentType as Kind
from discord import ui

from bot.kit import text
from bot.kit.screen import (
    Button,
    ChannelPicker,
    Download,
    Link,
    Part,
    Picker,
    Picture,
    Press,
    RolePicker,
    Screen,
    Section,
    Style,
)
from bot.runtime.language import Lazy, Text

log = logging.getLogger(__name__)

ROW_WIDTH = 5
TEXT_LIMIT = 4000
CLASSIC_TEXT_LIMIT = 2000
CLASSIC_ROWS = 5
LABEL_LIMIT = 80
FORM_LABEL_LIMIT = 45
OPTION_LIMIT = 100
PLACEHOLDER_LIMIT = 150
ALT_TEXT_LIMIT = 1024

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}
_CHAT_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
]


Component: TypeAlias = dict[str, Any]  # as Discord's API has it
Menu: TypeAlias = Picker | ChannelPicker | RolePicker


class _Attachment(discord.File):
    def close(self) -> None:
        super().close()
        del self.fp.close  # discord.py leaves a cycle here, which would keep the bytes in memory.


class Layout(ui.LayoutView):
    """One message's components and files. Sending uses up the files, so build one for each try.

    `marks` become the ids of its first component, and of the first within that.

    It holds none of discord.py's items. They point back at their view, so each picture would stay
    in memory until a garbage collection.
    """

    text_limit = TEXT_LIMIT

    def __init__(self, screen: Screen, *, spoken: bool = False, marks: Sequence[int] = ()) -> None:
        super().__init__(timeout=None)
        self.files: list[discord.File] = []
        self.content: str | None = None  # Components V2 allows none.
        self.texts: list[Component] = []
        self._screen = screen
        self._spoken = spoken
        # An emoji's markup counts toward the limit, so a long screen keeps to the Unicode.
        self._text_emoji = screen.emoji
        if screen.emoji and sum(len(self._words(t)) + 1 for t in _texts(screen)) > self.text_limit:
            self._text_emoji = None
        items = [item for part in screen.parts if part for item in self._items(part)]
        self._components = self._arranged(items)
        if marks and self._components:
            first = self._components[0]
            first["id"], first["components"][0]["id"] = marks
        # Stopped, it is not kept by discord.py: the client routes each press by its custom_id.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True

    def _arranged(self, items: list[Component]) -> list[Component]:
        if (excess := sum(len(each["content"]) for each in self.texts) - TEXT_LIMIT) > 0:
            # A translation may be any length.
            longest = max(self.texts, key=lambda each: len(each["content"]))
            longest["content"] = text.clipped(longest["content"], len(longest["content"]) - excess)
            log.warning("A screen was %d characters too long, and has been cut.", excess)
        return [_component(Kind.container, components=items, accent_color=int(self._screen.accent))]

    def _items(self, part: Part) -> list[Component]:
        match part:
            case str() | Lazy():
                return [self._text(part)]
            case list():
                buttons = [self._button(button) for button in part]
                starts = range(0, len(buttons), ROW_WIDTH)
                return [_row(*buttons[start : start + ROW_WIDTH]) for start in starts]
            case Link():
                return [_row(self._button(part))]
            case Section(words, beside):
                texts, button = [self._text(words)], self._button(beside)
                return [_component(Kind.section, components=texts, accessory=button)]
            case Picker():
                return [_row(self._picker(part))]
            case ChannelPicker():
                return [_row(self._channel_picker(part))]
            case RolePicker():
                chosen = [{"id": role, "type": "role"} for role in part.chosen]
                return [_row(self._menu(Kind.role_select, part, 0, 1, default_values=chosen))]
            case Picture():
                alt_text = text.clipped(part.alt_text, ALT_TEXT_LIMIT)
                item = {"media": self._attach(part, alt_text), "description": alt_text or None}
                return [_component(Kind.media_gallery, items=[item])]
            case Download():
                return [_component(Kind.file, file=self._attach(part))]
        return []

    def _text(self, words: Text) -> Component:
        self.texts.append(_component(Kind.text_display, content=self._words(words)))
        return self.texts[-1]

    def _button(self, button: Button | Link) -> Component:
        if isinstance(button, Link):
            label, style = text.clipped(button.label, LABEL_LIMIT), discord.ButtonStyle.link
            return _component(Kind.button, label=label, style=style.value, url=button.url)
        return _component(
            Kind.button,
            label=self._label(button.label, LABEL_LIMIT) or text.visual(button.label) or None,
            emoji=self._emoji(button.emoji),
            style=_STYLES[button.style].value,
            custom_id=self._custom_id(button),
        )

    def _picker(self, picker: Picker) -> Component:
        options = [
            _given(
                label=self._label(option.label, OPTION_LIMIT) or text.visual(option.label),
                value=option.value,
                description=self._label(option.description or "", OPTION_LIMIT) or None,
                emoji=self._emoji(option.emoji),
                default=option.chosen,
            )
            for option in picker.options
        ]
        most = min(picker.most, len(options))
        return self._menu(Kind.select, picker, picker.least, most, options=options)

    def _channel_picker(self, picker: ChannelPicker) -> Component:
        other = discord.ChannelType.public_thread if picker.postable else discord.ChannelType.forum
        kinds = [kind.value for kind in (*_CHAT_CHANNELS, other)]
        chosen = [{"id": channel, "type": "channel"} for channel in picker.chosen]
        return self._menu(
            Kind.channel_select, picker, 0, picker.most, channel_types=kinds, default_values=chosen
        )

    def _menu(self, kind: Kind, menu: Menu, least: int, most: int, **choices: object) -> Component:
        return _component(
            kind,
            # A client may remember a choice by this, so an edit must not pass it to another menu.
            id=hashed_id(f"{menu.verb} {menu.arg}"),
            custom_id=self._custom_id(menu),
            placeholder=text.clipped(menu.placeholder, PLACEHOLDER_LIMIT) or None,
            min_values=least,
            max_values=most,
            **{name: given or None for name, given in choices.items()},
        )

    def _attach(self, file: Picture | Download, description: str | None = None) -> Component:
        self.files.append(
            _Attachment(BytesIO(file.content), file.filename, description=description)
        )
        return {"url": f"attachment://{file.filename}"}

    def _custom_id(self, part: Button | Menu) -> str:
        return str(Press(part.verb, self._screen.table, self._screen.turn, part.arg))

    def _words(self, words: Text) -> str:
        return text.spoken(words) if self._spoken else text.visual(words, self._text_emoji)

    def _label(self, words: Text, limit: int) -> str:
        """A label cannot show a custom emoji."""
        return text.clipped(text.spoken(words) if self._spoken else text.visual(words), limit)

    def _emoji(self, emoji: str | None) -> object:
        if emoji is None or self._spoken or self._screen.emoji is None:
            return None
        return discord.PartialEmoji.from_str(text.visual(emoji, self._screen.emoji)).to_dict()


class ClassicLayout(Layout):
    """All the text, then the files, then the buttons. Only this form has text that a phone's
    notification shows. An edit can turn it into a `Layout`, but never back.
    """

    text_limit = CLASSIC_TEXT_LIMIT
    whole: bool  # False if the screen was cut to fit

    def has_components_v2(self) -> bool:
        return False

    def _arranged(self, items: list[Component]) -> list[Component]:
        words = text.lines(*(item["content"] for item in items if "content" in item))
        rows = [item for item in items if item["type"] == Kind.action_row.value]
        self.content = text.paginate(words.splitlines(), CLASSIC_TEXT_LIMIT)[0]
        self.whole = len(words) <= CLASSIC_TEXT_LIMIT and len(rows) <= CLASSIC_ROWS
        return rows[:CLASSIC_ROWS]


def _component(kind: Kind, **fields: object) -> Component:
    return _given(type=kind.value, **fields)


def _row(*components: Component) -> Component:
    return _component(Kind.action_row, components=list(components))


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _texts(screen: Screen) -> list[Text]:
    parts = (part.text if isinstance(part, Section) else part for part in screen.parts)
    return [part for part in parts if isinstance(part, str | Lazy)]


def hashed_id(text: str) -> int:
    """A component's id: within its 31 bits, and above those that Discord gives out."""
    return zlib.crc32(text.encode()) >> 2 | 1 << 30
