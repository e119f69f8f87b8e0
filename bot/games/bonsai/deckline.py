"""The grammar of one line of a deck list. decklist.py puts the lines together.

    line    = comment | field | header | heading | row | entries | prose
    entries = [heading ":"] entry {separator entry}
    entry   = [number "."] [count] {tag} card {tag} [count | printing] [note]
    row     = a spreadsheet's cells: a card, a count, and any others
    count   = 3 | 3x | x3 | (3) | three | 3 copies of
    tag     = (…) | […] | {…} | <…> | ^…^ | *F*

Punctuation between the parts means nothing, so bullets, bold and emoji need no rule.
"""

import csv
import re
import unicodedata
from typing import Final, NamedTuple

from bot.games.bonsai.deckwords import Words, letters, plain, words_in
from data.bonsai.vocabulary import key_of

_ENTRY_LIMIT: Final = 200  # characters, which bounds the patterns' backtracking
_SEPARATORS: Final = "\t|;,"  # A line is split at the first of these that it has.

_NUMBER_WORDS: Final = {"one": 1, "two": 2, "three": 3, "four": 4}

_FIGURE: Final = rf"\d{{1,4}}(?!\d)|\b(?:{'|'.join(_NUMBER_WORDS)})\b"
# The last of the signs for "times" is Cyrillic.
_COUNT: Final = re.compile(
    rf"(?:[x×х] ?)?(?<![\d.])({_FIGURE})(?:[.,]0+)?(?: ?[x×х])?(?: cop(?:y|ies))?(?: of)?", re.I
)
_TAG: Final = re.compile(
    rf"(?![(\[](?i:{_COUNT.pattern})[)\]])"
    r"(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|\^[^^]*\^|\*[A-Z]+\*)"
)
_PRINTING: Final = re.compile(rf"(?:{_TAG.pattern}|\b[A-Z][A-Z\d]{{1,4}}\b)[ -]\d+[a-z]?(?<!x)\b")
_NUMBERING: Final = re.compile(r"[\W_]*(\d{1,3})[.)](?!\d)")
_NOTE: Final = re.compile(rf" [-–—]+ (?!{_COUNT.pattern}).*", re.I)
_COMMENT: Final = re.compile(r"(?:^|(?<=\s))(?:#|//).*")
_FIELD: Final = re.compile(
    r"[\W_]*(?:(?:deck )?name\b[*_]*[\s:=,;]|(?:deck|title)[*_]* ?[:=])[\s:=*_]*(.+)", re.I
)
_FURNITURE: Final = re.compile(
    r"```\w*|\W*(?:format|author|class|date|created|exported|source|updated) ?[:=].*", re.I
)


class DeckEntry(NamedTuple):
    name: str  # its letters, a key of `Words.cards`
    counts: tuple[int, ...]  # more than one is ambiguous
    number: int | None = None  # the 3 of "3. Heatwave", which only the whole list can explain


class Columns(NamedTuple):
    """What a spreadsheet's header says."""

    name: int
    copies: int
    separator: str


def tidy(line: str) -> str:
    """Without invisible characters or odd spaces. Tabs stay, since they separate cells."""
    plain = unicodedata.normalize("NFKC", line.replace("´", "'"))
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    return re.sub(r"[^\S\t]+", " ", visible).strip(" ")


def only_cards(line: str, words: Words) -> str:
    """The cards of "Trees: 3 Red Maple, 2 Silver Birch # and a comment"."""
    line = _COMMENT.sub("", line).rstrip()
    heading, colon, rest = line.partition(":")
    return rest if colon and words_in(heading) and is_heading(heading, words) else line


def cells(line: str, separator: str = "") -> list[str]:
    separator = separator or _separator(line)
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in row]


def header(line: str, words: Words) -> Columns | None:
    labels = [key_of(cell) or cell for cell in cells(line)]
    names = [labels.index(label) for label in words.name_columns if label in labels]
    counts = [labels.index(label) for label in words.count_columns if label in labels]
    return Columns(names[0], counts[0], _separator(line)) if names and counts else None


def is_heading(line: str, words: Words) -> bool:
    """Whether it has only figures and words such as "Trees" and "Total", or is a tool's own."""
    if words_in(line) <= words.headings:
        return not words.pattern.search(plain(line))
    return bool(_FURNITURE.fullmatch(line))


def is_marked_aside(line: str, words: Words) -> bool:
    """Whether one card is set aside: "SB: 1 Heatwave", or by a tag or a cell of its own."""
    heading, colon, _ = line.partition(":")
    if colon and words.aside & words_in(heading) and is_heading(heading, words):
        return True
    return bool(re.search(r'(?:^|[\[\t|;,])[ "]*(?:side|maybe)board\b', line, re.I))


def name_field(line: str, words: Words) -> str | None:
    """The deck's name, from a line such as "Name: Rainy Day"."""
    label, _, name = line.partition(":")
    said = words_in(label)
    if found := _FIELD.match(line):
        name = found[1]
    elif said.isdisjoint(words.name) or not said <= words.headings.difference(words.card):
        return None
    entries = (entry(cell, words) for cell in cells(name))
    if is_heading(name, words) or any(card and card.counts for card in entries):
        return None
    return as_title(name if found else name.lstrip("*_ "), words)


def as_title(line: str, words: Words) -> str:
    bare = line.strip('#/=-\t|;," ')
    if found := re.fullmatch(r"([*_`]+)([^*_`]+)\1|(\[)(.+)\]", bare):
        bare = found[2] or found[4]
    sized = re.fullmatch(r"(.*) \(\d+ (\w+)\)", bare)
    return sized[1] if sized and key_of(sized[2]) in words.card else bare


def count(cell: str) -> int | None:
    found = _COUNT.fullmatch(cell.strip("*_ "))
    return _value(found[1]) if found else None


def entry(text: str, words: Words) -> DeckEntry | None:
    if len(text) > _ENTRY_LIMIT:
        return None
    text = plain(text)
    for card in words.pattern.finditer(text):
        before, after = text[: card.start()], _NOTE.sub("", text[card.end() :])
        if numbered := _NUMBERING.match(before):
            before = before[numbered.end() :]
        leading = _counts(before, words)
        # "(BON) 12" is a printing only if the count has been given already.
        trailing = _counts(_PRINTING.sub(" ", after) if leading else after, words)
        # The pattern takes a dotless ı for an i, which `letters` does not.
        if leading is not None and trailing is not None and letters(card[1]) in words.cards:
            number = int(numbered[1]) if numbered else None
            return DeckEntry(letters(card[1]), leading + trailing, number)
    return None


def intended(text: str) -> tuple[int | None, str]:
    """The count and the name in what may be an entry for a card that does not exist."""
    bare = _TAG.sub(" ", _PRINTING.sub(" ", text[:_ENTRY_LIMIT])).strip('•*_-–>()[]\t"` ')
    bare = re.sub(r"^\d+[.)] ", "", bare)
    found = _COUNT.match(bare) or re.search(rf"\b{_COUNT.pattern}$", bare, re.I)
    if not found:
        return None, bare
    return _value(found[1]), bare.replace(found[0], "", 1).strip("*_-–:(\t ")


def _separator(line: str) -> str:
    return next((mark for mark in _SEPARATORS if mark in line), ",")


def _counts(text: str, words: Words) -> tuple[int, ...] | None:
    """The counts on one side of a card's name, or None if something unknown is there too."""
    bare = _TAG.sub(" ", text)
    if (rest := key_of(_COUNT.sub("", bare))) and rest not in words.count:
        return None
    return tuple(map(_value, _COUNT.findall(bare)))


def _value(figure: str) -> int:
    return _NUMBER_WORDS.get(figure.casefold()) or int(figure)
