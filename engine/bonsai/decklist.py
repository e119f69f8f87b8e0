"""Deck lists as people paste them, and as other card games' tools export them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import StrEnum, auto
from itertools import pairwise
from typing import Final, NamedTuple

from data.bonsai.cards import CARDS, LIMITS
from data.bonsai.vocabulary import key_of
from engine.bonsai import deckline
from engine.bonsai.deckline import Columns, Entry
from engine.bonsai.deckwords import ENGLISH, Words, letters
from engine.game import MalformedError

TEXT_LIMIT: Final = 4000  # characters, as in a Discord form
LINE_LIMIT: Final = 200  # not counting blank ones

_SHOWN: Final = 5  # wrong lines that are explained
_MISSPELT: Final = 0.8  # a line this similar to a card's name is a typo, not a title
_ALIKE: Final = 0.65  # below this, a suggestion would be noise


class DeckList(NamedTuple):
    title: str  # empty if the list gives none
    cards: tuple[str, ...]


class Fault(StrEnum):
    TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    NO_SUCH_CARD = auto()  # `listed` has the nearest
    SHARED_NAME = auto()  # `listed` has names that tell the cards apart
    NOT_A_COUNT = auto()
    TWO_COUNTS = auto()
    UNCLEAR_ROW = auto()
    MORE_LINES = auto()  # more lines are wrong than the other problems explain
    TOO_MANY_COPIES = auto()
    WRONG_SIZE = auto()
    SKIPPED_LINES = auto()  # `listed` has their numbers


class Problem(NamedTuple):
    fault: Fault
    line: int = 0  # 0 if it is the whole list's
    text: str = ""  # the name or the cell at fault
    number: int = 0  # of copies, or of cards
    listed: Sequence[str | int] = ()


class DeckListError(MalformedError):
    """The wrong lines, or the limit that is broken. The game's screens put them into words."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def read_deck(text: str, words: Words = ENGLISH) -> DeckList:
    """Parse a pasted list, or raise DeckListError."""
    if len(text) > TEXT_LIMIT:
        raise DeckListError(Problem(Fault.TOO_LONG))
    lines = [deckline.tidy(line) for line in text.splitlines()]
    if sum(bool(line.strip()) for line in lines) > LINE_LIMIT:
        raise DeckListError(Problem(Fault.TOO_MANY_LINES))
    reader = _Reader(words)
    for line in lines:
        reader.read(line)
    return reader.deck()


def write_deck(cards: Iterable[str], words: Words = ENGLISH) -> str:
    """Write a list in the card set's order, which keeps each kind of card together."""
    counts = Counter(cards)
    known = [f"{counts.pop(key)} {words.written(key)}" for key in CARDS if key in counts]
    # A saved deck may name a card that no longer exists. List it, so that its owner can change it.
    return "\n".join([*known, *(f"{count} {key}" for key, count in counts.items())])


class _Reader:
    """Takes a list line by line, and knows what the lines above have said."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._line = 0
        self._after_gap = True
        self._aside = False  # under a heading such as "Sideboard"
        self._columns: Columns | None = None
        self._name = ""
        self._titles: list[str] = []
        self._entries: list[Entry] = []
        self._skipped: list[int] = []  # lines that may explain why a deck is short
        self._problems: list[Problem] = []

    @property
    def _at_top(self) -> bool:
        return not (self._entries or self._problems)

    def read(self, line: str) -> None:
        self._line += 1
        if len(self._problems) > _SHOWN:
            return
        if columns := deckline.header(line, self._words):
            self._columns = columns
        elif deckline.is_heading(line, self._words):
            self._aside = deckline.is_aside(line, self._words) or (
                self._aside and not deckline.is_main(line, self._words)
            )
        elif self._at_top and (name := deckline.name_field(line, self._words)):
            self._name = name
        elif self._aside or deckline.is_marked_aside(line, self._words):
            self._skipped.append(self._line)
        elif line.lstrip().startswith(("#", "//")):
            self._comment(line)
        else:
            self._cards(line)
        self._after_gap = not key_of(line)

    def deck(self) -> DeckList:
        if self._problems:
            more = [Problem(Fault.MORE_LINES)] * (len(self._problems) > _SHOWN)
            raise DeckListError(*self._problems[:_SHOWN], *more)
        counts = _add_up(self._entries, self._words)
        if broken := self._broken_limit(counts):
            short = bool(self._skipped) and counts.total() < LIMITS.deck_size
            raise DeckListError(
                broken, *[Problem(Fault.SKIPPED_LINES, listed=self._skipped)] * short
            )
        title = self._name or next(iter(self._titles), "")
        return DeckList(title, tuple(sorted(counts.elements())))

    def _broken_limit(self, counts: Counter[str]) -> Problem | None:
        for key, count in counts.items():
            if count > LIMITS.copies:
                return Problem(Fault.TOO_MANY_COPIES, text=self._words.written(key), number=count)
        if counts.total() != LIMITS.deck_size:
            return Problem(Fault.WRONG_SIZE, number=counts.total())
        return None

    def _comment(self, line: str) -> None:
        if deckline.entry(line, self._words):
            self._skipped.append(self._line)
        elif self._at_top:
            self._titles.append(deckline.as_title(line, self._words))

    def _cards(self, line: str) -> None:
        if self._columns:
            name, copies, separator = self._columns
            if len(row := deckline.cells(line, separator)) > max(name, copies):
                self._row([row[name]], [row[copies]])
                return
        text = deckline.unheaded(deckline.uncommented(line), self._words)
        row = [cell for cell in deckline.cells(text) if key_of(cell)]
        counts = [cell for cell in row if deckline.count(cell) is not None]
        if counts and len(row) > 1:
            self._row([cell for cell in row if cell not in counts], counts)
        elif entry := deckline.entry(text, self._words):
            self._add(entry)
        elif any(deckline.entry(cell, self._words) for cell in row):
            for cell in row:
                self._card(cell)
        elif not deckline.is_heading(text, self._words):
            self._prose(text)

    def _row(self, texts: list[str], figures: list[str]) -> None:
        if self._at_top and not self._columns:
            # Cells above the first row are a header in words that are not known here.
            self._titles = [title for title in self._titles if len(deckline.cells(title)) < 2]
        entries = [entry for text in texts if (entry := deckline.entry(text, self._words))]
        counts = [count for cell in figures if (count := deckline.count(cell)) is not None]
        unknown = [text for text in texts if not deckline.is_heading(text, self._words)]
        if not any(figures) or not (entries or unknown):
            self._skipped.append(self._line)
        elif not entries:
            self._card(unknown[0])
        elif not counts:
            self._refuse(Fault.NOT_A_COUNT, figures[0])
        elif len(entries) > 1 or len(counts) > 1:
            self._refuse(Fault.UNCLEAR_ROW)
        else:
            self._add(Entry(entries[0].name, (*entries[0].counts, *counts)))

    def _prose(self, text: str) -> None:
        """A title, a heading in the writer's own words, or a card that does not exist."""
        count, name = deckline.intended(text)
        free = self._at_top or self._after_gap or deckline.is_dressed(text)
        counted = count is not None and count <= LIMITS.copies
        # A title or a heading may end in a number, as "Rain 2" and "Ramp (3)" do.
        if counted and (self._at_top or text.endswith(")")):
            counted = not deckline.as_title(text, self._words).startswith(name) or text.endswith(
                f"x{count}"
            )
        # It may also hold a card's name, as "Heatwave rush" does.
        exact = any(card in letters(name) for card in self._words.cards)
        if counted or not free or (not exact and _similar(name, _MISSPELT, self._words)):
            self._card(text)
        elif self._at_top:
            self._titles.append(deckline.as_title(text, self._words))
            self._skipped += [self._line] * bool(_suggestions(name, self._words))
        else:
            self._skipped.append(self._line)

    def _card(self, text: str) -> None:
        if entry := deckline.entry(text, self._words):
            self._add(entry)
        elif not deckline.is_heading(text, self._words) and len(self._problems) <= _SHOWN:
            _, name = deckline.intended(text)
            self._refuse(Fault.NO_SUCH_CARD, name, _suggestions(name, self._words))

    def _add(self, entry: Entry) -> None:
        cards = self._words.cards[entry.name]
        name, *others = cards.values()
        if others:
            self._refuse(Fault.SHARED_NAME, name, [self._words.written(key) for key in cards])
        elif len(entry.counts) > 1:
            self._refuse(Fault.TWO_COUNTS, name)
        else:
            self._entries.append(entry)

    def _refuse(self, fault: Fault, text: str = "", listed: Sequence[str] = ()) -> None:
        self._problems.append(Problem(fault, self._line, text[:40], listed=listed))


def _add_up(entries: list[Entry], words: Words) -> Counter[str]:
    """In "3. Heatwave" the 3 is a count, unless the list's lines are numbered 1, 2, 3, 4…"""
    numbers = [entry.number for entry in entries if entry.number is not None]
    numbered = max(numbers, default=0) > LIMITS.copies and all(
        second in (1, first + 1) for first, second in pairwise(numbers)
    )
    counts: Counter[str] = Counter()
    for name, given, number in entries:
        [card] = words.cards[name]
        counts[card] += given[0] if given else 1 if numbered or number is None else number
    return counts


def _suggestions(name: str, words: Words) -> list[str]:
    """Card names that contain the text or are contained in it, or else the closest spelling."""
    typed, parts = f"-{key_of(name)}", dict[str, str]()
    for cards in words.cards.values():
        for card, spelling in cards.items():
            if typed in (known := f"-{key_of(spelling)}") or known in typed:
                parts.setdefault(card, spelling)
    if len(typed) > 3 and 0 < len(parts) <= 3:
        return list(parts.values())
    return _similar(name, _ALIKE, words)


def _similar(name: str, likeness: float, words: Words) -> list[str]:
    matches = get_close_matches(letters(name)[:60], words.cards, 1, likeness)
    return [spelling for match in matches for spelling in words.cards[match].values()][:1]
