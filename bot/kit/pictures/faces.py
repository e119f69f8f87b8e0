"""The faces of every game's cards: one in full, or several on a sheet."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Final, NamedTuple, TypeAlias

from bot.kit.pictures import lettering, palette, parts
from bot.kit.pictures.canvas import WIDTH, Box, Canvas
from bot.kit.text import dotted, lines, sentences, spoken, times, unmarked
from bot.runtime.language import Text, tr
from data import artwork

Counts: TypeAlias = Sequence[tuple[str, str]]  # each an icon, and the number beside it

_COLUMNS: Final = 3
_GAP: Final = 9  # around and between cards
_BORDER: Final = 22  # of a card in full
_ART: Final = Box(_GAP + _BORDER, 100, WIDTH - 2 * (_GAP + _BORDER), 474)
_TEXT_ROOM: Final = _ART.width - 44
_RULES_SIZE: Final = 36
_LINE: Final = 43
_TILE: Final = (WIDTH - _GAP) // _COLUMNS - _GAP
_TILE_BORDER: Final = 9
_TILE_ART: Final = 208  # its height
_TILE_LINE: Final = 35
_NAME_SIZES: Final = (lettering.SMALL, 29, 25)  # tried in turn, for a word too long for a tile


class Mark(Enum):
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

    @property
    def frame(self) -> str:
        return palette.GOLD if self.mark is Mark.GILDED else self.colour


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
        told += [face.values_in_words, sentences(face.rules, face.footer), face.flavour]
    return unmarked(spoken(lines(*told)))


def _plain(text: str, fallback: str = "") -> str:
    return lettering.drawable(unmarked(spoken(text)), fallback)


def _draw_card(face: CardFace) -> bytes:
    text = [
        (line, size, fill)
        for words, size, fill in (
            (face.rules, _RULES_SIZE, palette.INK),
            (face.flavour, lettering.SMALL, palette.FADED_INK),
        )
        for line in lettering.wrap(_plain(words), size, _TEXT_ROOM)
    ]
    ruled = sum(fill == palette.INK for _, _, fill in text)
    divided = 0 < ruled < len(text)
    height = len(text) * _LINE + 24 * divided
    panel = Box(_ART.left, _ART.bottom + 12, _ART.width, max(height, 2 * _LINE) + 50)
    canvas = Canvas(panel.bottom + (64 if face.footer else _BORDER) + _GAP)
    card = Box(_GAP, _GAP, WIDTH - 2 * _GAP, panel.bottom + (64 if face.footer else _BORDER) - _GAP)
    _draw_frame(canvas, face, card, 34)
    canvas.panel(panel, palette.CREAM, parts.RADIUS, palette.INK)
    _draw_art(canvas, face, _ART, 62)

    ink = palette.INK if face.mark is Mark.GILDED else palette.CREAM
    name = _plain(face.name, _plain(face.kind))
    canvas.text(name, (_ART.left + 10, 56), lettering.LARGE, ink, "left", _ART.width - 20)
    canvas.text(_plain(face.footer), (WIDTH // 2, panel.bottom + 30), fill=ink, room=_ART.width)
    if kind := _plain(face.kind):
        width = lettering.width(kind, lettering.SMALL) + 36
        label = Box(_ART.left + 20, _ART.bottom - 21, width, 54)
        canvas.panel(label, face.frame, 27, palette.INK)
        canvas.text(kind, label.centre, fill=ink)

    y = panel.centre[1] + 12 - (height - _LINE) // 2
    for index, (line, size, fill) in enumerate(text):
        if divided and index == ruled:
            canvas.panel(Box.around((WIDTH // 2, y - 9), 240, 4), palette.PARCHMENT, 2)
            y += 24
        canvas.text(line, (WIDTH // 2, y), size, fill, room=_TEXT_ROOM)
        y += _LINE
    return canvas.encode()


def _draw_sheet(faces: Sequence[CardFace]) -> bytes:
    names = [_tile_name(face) for face in faces]
    name_height = max(len(wrapped) for _, wrapped in names) * _TILE_LINE + 40
    height = _TILE_ART + name_height + 3 * _TILE_BORDER
    canvas = Canvas(-(-len(faces) // _COLUMNS) * (height + _GAP) + _GAP)
    indent = _GAP + max(_COLUMNS - len(faces), 0) * (_TILE + _GAP) // 2
    for index, (face, (size, wrapped)) in enumerate(zip(faces, names, strict=True)):
        row, column = divmod(index, _COLUMNS)
        card = Box(indent + column * (_TILE + _GAP), _GAP + row * (height + _GAP), _TILE, height)
        inner = card.inset(_TILE_BORDER)
        panel = inner._replace(top=inner.bottom - name_height, height=name_height)
        _draw_frame(canvas, face, card, 24)
        canvas.panel(panel, palette.CREAM, parts.RADIUS)
        _draw_art(canvas, face, inner._replace(height=_TILE_ART), 44)
        x, y = panel.centre[0], panel.centre[1] + 9 - (len(wrapped) - 1) * _TILE_LINE // 2
        for place, line in enumerate(wrapped):
            canvas.text(line, (x, y + place * _TILE_LINE), size)
    return canvas.encode()


def _tile_name(face: CardFace) -> tuple[int, list[str]]:
    name = _plain(face.name, _plain(face.kind)) + times(face.copies)
    room = _TILE - 2 * _TILE_BORDER - 12
    for size in _NAME_SIZES:
        wrapped = lettering.wrap(name, size, room)
        if len(wrapped) <= 3 and all(lettering.width(line, size) <= room for line in wrapped):
            return size, wrapped
    return lettering.SMALL, [lettering.fit(line, lettering.SMALL, room)[0] for line in wrapped]


def _draw_frame(canvas: Canvas, face: CardFace, card: Box, radius: int) -> None:
    canvas.panel(card, face.frame, radius, palette.INK)
    if face.mark is Mark.GILDED:
        canvas.illustration("kit/gold-leaf", card.inset(3), radius - 3)


def _draw_art(canvas: Canvas, face: CardFace, box: Box, icon: int) -> None:
    """The illustration, with the cost and symbols in its top corners and the values at its foot."""
    canvas.panel(box, palette.INK, parts.RADIUS)
    art = next(name for name in face.art if artwork.path(name).is_file())
    canvas.illustration(art, box.inset(3), parts.RADIUS - 3)
    edge, disc = icon // 5, icon + 10
    for index, symbol in enumerate(reversed(face.symbols)):
        centre = (box.right - edge - disc // 2 - index * (disc + 2), box.top + edge + disc // 2)
        canvas.dot(centre, disc // 2, palette.CREAM, palette.INK)
        canvas.sprite(symbol, centre, icon * 4 // 5)
    if face.cost:
        _draw_counts(canvas, face.cost, Box(box.left + edge, box.top + edge, 0, disc), icon)
    if face.values:
        _draw_counts(
            canvas,
            face.values,
            Box(box.right - edge, box.bottom - disc // 2, 0, disc),
            icon,
            leftwards=True,
        )
    if face.mark is not Mark.NONE:
        seal = "kit/seal-gilded" if face.mark is Mark.GILDED else "kit/seal"
        canvas.sprite(
            seal, (box.right - edge - disc // 2, box.bottom - disc * 9 // 8), icon * 5 // 4
        )


def _draw_counts(
    canvas: Canvas, counts: Counts, at: Box, icon: int, *, leftwards: bool = False
) -> None:
    size, icon = max(icon * 3 // 4, lettering.SMALL), icon * 4 // 5
    widths = [icon + lettering.width(number, size) + icon // 4 for _, number in counts]
    width = sum(widths) + icon // 2
    label = at._replace(left=at.left - width * leftwards, width=width)
    canvas.panel(label, palette.CREAM, label.height // 2, palette.INK)
    x, y = label.left + icon // 3, label.centre[1]
    for (name, number), width in zip(counts, widths, strict=True):
        canvas.sprite(name, (x + icon // 2, y), icon)
        canvas.text(number, (x + icon + 2, y), size, align="left")
        x += width
