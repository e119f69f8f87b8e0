"""The faces of every game's cards: one in full, or several on a sheet."""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.text import dotted, lines, spoken, times, unmarked
from bot.runtime.language import Text, tr
from data import artwork

Counts: TypeAlias = Sequence[tuple[str, str]]  # each an icon, and the number beside it

_GAP: Final = 9  # around and between cards, and the border of one on a sheet
_ART: Final = Box(31, 100, WIDTH - 62, 474)  # of a card in full
_COLUMNS: Final = 3
_TILE: Final = Box(0, 0, (WIDTH - _GAP) // _COLUMNS - 3 * _GAP, 208)  # a card's art on a sheet
_LONG_RULES: Final = 120  # characters, beyond which they are set smaller
_NAME_SIZES: Final = (lettering.SMALL, 29, 25)  # tried in turn, for a word too long for a sheet


class Mark(StrEnum):
    NONE = auto()
    ALBUM = auto()
    GILDED = auto()  # and so in the album too


class CardFace(NamedTuple):
    """What a card shows, in the reader's language. Markdown and emoji are left out when drawn."""

    name: str
    kind: str
    colour: str  # of its frame, which cream letters must stand out from
    art: Sequence[str]  # the first of these drawings that exists is its illustration
    rules: str = ""
    flavour: str = ""
    footer: str = ""
    symbols: Sequence[str] = ()  # icons
    cost: Counts = ()
    values: Counts = ()
    values_in_words: str = ""  # for the alt text, unless `rules` states them
    mark: Mark = Mark.NONE
    copies: int = 1  # shown on a sheet


class _Line(NamedTuple):
    text: str
    size: int
    fill: str = palette.INK

    @property
    def height(self) -> int:
        return self.size * 7 // 6


def gist_face(art: str, name: Text, kind: Text, colour: str, gist: Text) -> CardFace:
    """A face with only the few words that follow the card's name in a hand."""
    rules = str(gist)
    return CardFace(str(name), str(kind), colour, [art], rules[:1].upper() + rules[1:])


def draw(faces: Sequence[CardFace]) -> bytes:
    """One face in full, or several on a sheet, which has no room for their rules."""
    return _draw_card(faces[0]) if len(faces) == 1 else _draw_sheet(faces)


def alt_text(faces: Sequence[CardFace]) -> str:
    # Translators: Of a card. One that has won a game is gilded: edged with gold.
    marks = {Mark.ALBUM: tr("In your album"), Mark.GILDED: tr("Gilded")}
    told = [
        dotted(face.name + times(face.copies), face.kind, marks.get(face.mark)) for face in faces
    ]
    if len(faces) == 1:
        face = faces[0]
        told += [face.values_in_words, face.rules, face.flavour, face.footer]
    return unmarked(spoken(lines(*told)))


def _plain(text: str, fallback: str = "") -> str:
    return lettering.drawable(unmarked(spoken(text)), fallback)


def _wrapped(text: str, size: int, room: int, fill: str = palette.INK) -> list[_Line]:
    return [_Line(line, size, fill) for line in lettering.wrap(text, size, room)]


def _draw_card(face: CardFace) -> bytes:
    room, footer, kind = _ART.width - 40, _plain(face.footer), _plain(face.kind)
    rules = _wrapped(_plain(face.rules), 36 if len(face.rules) > _LONG_RULES else 42, room)
    flavour = _wrapped(_plain(face.flavour), lettering.SMALL, room, palette.FADED_INK)
    text = [*rules, _Line("", 14), *flavour] if rules and flavour else rules + flavour
    bottom = _ART.bottom + sum(line.height for line in text) + 80
    card = Box(_GAP, _GAP, WIDTH - 2 * _GAP, bottom + (54 if footer else 13))
    canvas = Canvas(card.bottom + _GAP)
    _draw_face(canvas, face, card, _ART, text, bottom)

    ink, y = palette.INK if face.mark is Mark.GILDED else palette.CREAM, 56
    taken = canvas.text(kind, (_ART.right - 10, y), fill=ink, align="right")
    canvas.text(_plain(face.name), (_ART.left + 10, y), lettering.LARGE, ink, "left", room - taken)
    canvas.text(footer, (WIDTH // 2, bottom + 30), fill=ink, room=_ART.width)
    return canvas.encode()


def _draw_sheet(faces: Sequence[CardFace]) -> bytes:
    names = [_sheet_name(face) for face in faces]
    height = _TILE.height + max(sum(line.height for line in name) for name in names) + 50
    across, down = _TILE.width + 3 * _GAP, height + 3 * _GAP
    canvas = Canvas(math.ceil(len(faces) / _COLUMNS) * down + _GAP)
    left = (WIDTH - min(len(faces), _COLUMNS) * across + 3 * _GAP) // 2
    for index, (face, name) in enumerate(zip(faces, names, strict=True)):
        row, column = divmod(index, _COLUMNS)
        art = _TILE._replace(left=left + column * across, top=2 * _GAP + row * down)
        inside = art._replace(height=height)
        _draw_face(canvas, face, inside.inset(-_GAP), art, name, inside.bottom)
    return canvas.encode()


def _sheet_name(face: CardFace) -> list[_Line]:
    name, room = _plain(face.name, _plain(face.kind)) + times(face.copies), _TILE.width - 18
    for size in _NAME_SIZES:
        text = _wrapped(name, size, room)
        if len(text) <= 3 and all(lettering.width(line.text, size) <= room for line in text):
            break
    return text


def _draw_face(
    canvas: Canvas, face: CardFace, card: Box, art: Box, text: Sequence[_Line], bottom: int
) -> None:
    """The frame, the illustration and its badges, and a panel of text that ends at `bottom`."""
    canvas.panel(card, face.colour, 27, palette.INK)
    if face.mark is Mark.GILDED:
        canvas.illustration("kit/gold-leaf", card.inset(3), 24)
    panel = art._replace(top=art.bottom + _GAP, height=bottom - art.bottom - _GAP)
    canvas.panel(panel, palette.CREAM, parts.RADIUS, palette.INK)
    under_labels = 11 if face.cost or face.values else 0
    y = panel.centre[1] + under_labels - sum(line.height for line in text) // 2
    for line in text:
        at = (panel.centre[0], y + line.height // 2)
        canvas.text(line.text, at, line.size, line.fill, room=panel.width - 12)
        y += line.height

    canvas.panel(art, palette.INK, parts.RADIUS)
    drawing = next(name for name in face.art if artwork.path(name).is_file())
    canvas.illustration(drawing, art.inset(3), parts.RADIUS - 3)
    radius = 20 + art.height // 28
    corner = art.inset(radius + radius // 3)
    for index, symbol in enumerate(reversed(face.symbols)):
        centre = (corner.right - 2 * radius * index, corner.top)
        canvas.dot(centre, radius, palette.CREAM, palette.INK)
        canvas.sprite(symbol, centre, radius * 4 // 3)
    if face.mark is not Mark.NONE:
        canvas.sprite(f"kit/seal-{face.mark}", (corner.left, corner.top + 4), radius * 9 // 4)
    # A host's card may have more piles than there is room for at the usual size.
    icon = min(radius * 4 // 3, art.width * 2 // (5 * len([*face.cost, *face.values]) or 1))
    _draw_counts(canvas, face.cost, art, icon, cost=True)
    _draw_counts(canvas, face.values, art, icon, cost=False)


def _draw_counts(canvas: Canvas, counts: Counts, art: Box, icon: int, *, cost: bool) -> None:
    """A label across the foot of the art: on the left for a cost, and otherwise on the right."""
    if not counts:
        return
    size = icon - 2
    widths = [icon + lettering.width(number, size) + icon // 5 for _, number in counts]
    width, height = sum(widths) + icon // 2, icon * 3 // 2
    left = art.left if cost else art.right - width
    label = Box(left, art.bottom + _GAP // 2 - height // 2, width, height)
    canvas.panel(label, palette.PARCHMENT if cost else palette.CREAM, height // 2, palette.INK)
    x, y = left + icon // 4, label.centre[1]
    for (name, number), taken in zip(counts, widths, strict=True):
        canvas.sprite(name, (x + icon // 2, y), icon)
        canvas.text(number, (x + icon + 1, y), size, align="left")
        x += taken
