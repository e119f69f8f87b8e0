"""A Screen as a Discord message: of Components V2, or in the classic form."""

import logging
import zlib
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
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


class Layout(ui.LayoutView):
    """One message's components and files. Sending uses up the files, so build one for each try.

    `marks` become the ids of its first components.
    """

    text_limit = TEXT_LIMIT

    def __init__(self, screen: Screen, *, spoken: bool = False, marks: Sequence[int] = ()) -> None:
        super().__init__(timeout=None)
        self.files: list[discord.File] = []
        self.content: str | None = None  # Components V2 allows none.
        self._screen = screen
        self._spoken = spoken
        # An emoji's markup counts toward the limit, so a long screen keeps to the Unicode.
        self._text_emoji = screen.emoji
        if screen.emoji and sum(len(self._words(t)) + 1 for t in _texts(screen)) > self.text_limit:
            self._text_emoji = None
        self._arrange([item for part in screen.parts if part for item in self._items(part)])
        for item, mark in zip(self.walk_children(), marks, strict=False):
            item.id = mark
        # Stopped, it is not kept by discord.py: the client routes each press by its custom_id.
        self.stop()

    def _arrange(self, items: list[ui.Item[Any]]) -> None:
        self.add_item(ui.Container(*items, accent_colour=int(self._screen.accent)))
        if (excess := self.content_length() - TEXT_LIMIT) > 0:  # A translation may be any length.
            texts = (item for item in self.walk_children() if isinstance(item, ui.TextDisplay))
            longest = max(texts, key=lambda item: len(item.content))
            longest.content = text.clipped(longest.content, len(longest.content) - excess)
            log.warning("A screen was %d characters too long, and has been cut.", excess)

    def _items(self, part: Part) -> list[ui.Item[Any]]:
        match part:
            case str() | Lazy():
                return [ui.TextDisplay(self._words(part))]
            case list():
                buttons = [self._button(button) for button in part]
                starts = range(0, len(buttons), ROW_WIDTH)
                return [ui.ActionRow(*buttons[start : start + ROW_WIDTH]) for start in starts]
            case Link():
                return [ui.ActionRow(self._link(part))]
            case Section(words, Link() as link):
                return [ui.Section(self._words(words), accessory=self._link(link))]
            case Section(words, Button() as button):
                return [ui.Section(self._words(words), accessory=self._button(button))]
            case Picker():
                return [ui.ActionRow(self._picker(part))]
            case ChannelPicker():
                return [ui.ActionRow(self._channel_picker(part))]
            case RolePicker():
                return [ui.ActionRow(self._role_picker(part))]
            case Picture():
                alt_text = text.clipped(part.alt_text, ALT_TEXT_LIMIT)
                media = discord.MediaGalleryItem(self._attach(part, alt_text), description=alt_text)
                return [ui.MediaGallery(media)]
            case Download():
                return [ui.File(self._attach(part))]
        return []

    def _button(self, button: Button) -> ui.Button[Any]:
        return ui.Button(
            label=self._label(button.label, LABEL_LIMIT) or text.visual(button.label),
            emoji=self._emoji(button.emoji),
            style=_STYLES[button.style],
            custom_id=self._custom_id(button),
        )

    def _link(self, link: Link) -> ui.Button[Any]:
        return ui.Button(label=text.clipped(link.label, LABEL_LIMIT), url=link.url)

    def _picker(self, picker: Picker) -> ui.Select[Any]:
        options = [
            discord.SelectOption(
                label=self._label(option.label, OPTION_LIMIT) or text.visual(option.label),
                value=option.value,
                description=self._label(option.description or "", OPTION_LIMIT) or None,
                emoji=self._emoji(option.emoji),
                default=option.chosen,
            )
            for option in picker.options
        ]
        return ui.Select(
            id=_menu_id(picker),
            custom_id=self._custom_id(picker),
            placeholder=text.clipped(picker.placeholder, PLACEHOLDER_LIMIT),
            options=options,
            min_values=picker.least,
            max_values=min(picker.most, len(options)),
        )

    def _channel_picker(self, picker: ChannelPicker) -> ui.ChannelSelect[Any]:
        kind = discord.SelectDefaultValueType.channel
        other = discord.ChannelType.public_thread if picker.postable else discord.ChannelType.forum
        return ui.ChannelSelect(
            id=_menu_id(picker),
            custom_id=self._custom_id(picker),
            placeholder=text.clipped(picker.placeholder, PLACEHOLDER_LIMIT),
            channel_types=[*_CHAT_CHANNELS, other],
            min_values=0,
            max_values=picker.most,
            default_values=[discord.SelectDefaultValue(id=c, type=kind) for c in picker.chosen],
        )

    def _role_picker(self, picker: RolePicker) -> ui.RoleSelect[Any]:
        return ui.RoleSelect(
            id=_menu_id(picker),
            custom_id=self._custom_id(picker),
            placeholder=text.clipped(picker.placeholder, PLACEHOLDER_LIMIT),
            min_values=0,
            default_values=[discord.Object(role) for role in picker.chosen],
        )

    def _attach(self, file: Picture | Download, description: str | None = None) -> str:
        self.files.append(
            discord.File(BytesIO(file.content), file.filename, description=description)
        )
        return f"attachment://{file.filename}"

    def _custom_id(self, part: Button | Picker | ChannelPicker | RolePicker) -> str:
        return str(Press(part.verb, self._screen.table, self._screen.turn, part.arg))

    def _words(self, words: Text) -> str:
        return text.spoken(words) if self._spoken else text.visual(words, self._text_emoji)

    def _label(self, words: Text, limit: int) -> str:
        """A label cannot show a custom emoji."""
        return text.clipped(text.spoken(words) if self._spoken else text.visual(words), limit)

    def _emoji(self, emoji: str | None) -> str | None:
        if emoji is None or self._spoken or self._screen.emoji is None:
            return None
        return text.visual(emoji, self._screen.emoji)


class ClassicLayout(Layout):
    """All the text, then the files, then the buttons. Only this form has text that a phone's
    notification shows. An edit can turn it into a `Layout`, but never back.
    """

    text_limit = CLASSIC_TEXT_LIMIT
    whole: bool  # False if the screen was cut to fit

    def has_components_v2(self) -> bool:
        return False

    def _arrange(self, items: list[ui.Item[Any]]) -> None:
        words = text.lines(*(item.content for item in items if isinstance(item, ui.TextDisplay)))
        rows = [item for item in items if isinstance(item, ui.ActionRow)]
        self.content = text.paginate(words.splitlines(), CLASSIC_TEXT_LIMIT)[0]
        self.whole = len(words) <= CLASSIC_TEXT_LIMIT and len(rows) <= CLASSIC_ROWS
        for row in rows[:CLASSIC_ROWS]:
            self.add_item(row)


def _texts(screen: Screen) -> list[Text]:
    parts = (part.text if isinstance(part, Section) else part for part in screen.parts)
    return [part for part in parts if isinstance(part, str | Lazy)]


def hashed_id(text: str) -> int:
    """A component's id: within its 31 bits, and above those that Discord gives out."""
    return zlib.crc32(text.encode()) >> 2 | 1 << 30


def _menu_id(menu: Picker | ChannelPicker | RolePicker) -> int:
    """A client may remember a choice by this, so an edit must not pass it on to another menu."""
    return hashed_id(f"{menu.verb} {menu.arg}")
