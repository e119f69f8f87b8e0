"""Reading deck lists as people paste them, and as other card games' tools export them."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import Final, NamedTuple

from bot.games.bonsai import deckline
from bot.games.bonsai.deckline import Columns, DeckEntry
from bot.games.bonsai.deckwords import letters, words_in, words_of
from bot.runtime.language import current
from data.bonsai.cards import LIMITS
from data.bonsai.vocabulary import key_of

TEXT_LIMIT: Final = 4000  # characters, as in a Discord form
LINE_LIMIT: Final = 200  # not counting blank ones

_SHOWN: Final = 5  # wrong lines that are explained
_MISSPELT: Final = 0.8  # a line this similar to a card's name is a typo, not a title
_ALIKE: Final = 0.65  # below this, a suggestion would be noise
# How a heading is set off: "**Ramp**", "== Ramp ==", "Ramp:", "Ramp (5)".
_DRESSED: Final = re.compile(r"[*_=~#\[<>-].*[*_=~#\]>-]|.*[:)]|.*: ?\d+")


class Problem(NamedTuple):
    fault: str  # a key of [deck_faults] in data/phrases/bonsai.toml
    line: int = 0  # 0 if it is the whole list's
    text: str = ""  # the name, the cell or the size at fault
    number: int = 0  # of characters, lines, copies or cards
    listed: Sequence[str | int] = ()  # the names to use instead, or the numbers of skipped lines


class DeckListError(ValueError):
    """Its args are the Problems: the wrong lines, or the limit that is broken."""


def read_deck(text: str) -> tuple[str, tuple[str, ...]]:
    """A pasted list's title, if it has one, and its cards. Raises DeckListError."""
    if len(text) > TEXT_LIMIT:
        raise DeckListError(Problem("too_long", number=TEXT_LIMIT))
    lines = [deckline.tidy(line) for line in text.splitlines()]
    if sum(bool(line.strip()) for line in lines) > LINE_LIMIT:
        raise DeckListError(Problem("too_many_lines", number=LINE_LIMIT))
    reader = _Reader()
    for line in lines:
        reader.read(line)
    return reader.name or next(iter(reader.titles), ""), reader.deck()


class _Reader:
    """Takes a list line by line, and knows what the lines above have said."""

    def __init__(self) -> None:
        self.name = ""  # from a line such as "Name: Rainy Day"
        self.titles: list[str] = []  # the lines above the cards that may be a name
        self._words = words_of(current())
        self._line = 0
        self._after_gap = True
        self._aside = False  # under a heading such as "Sideboard"
        self._columns: Columns | None = None
        self._entries: list[DeckEntry] = []
        self._skipped: list[int] = []  # lines that may explain why a deck is short
        self._problems: list[Problem] = []

    @property
    def _at_top(self) -> bool:
        return not (self._entries or self._problems)

    def read(self, line: str) -> None:
        self._line += 1
        words, said = self._words, words_in(line)
        if columns := deckline.header(line, words):
            self._columns = columns
        elif deckline.is_heading(line, words):
            self._aside = bool(said & words.aside) or (self._aside and not said & words.main)
        elif self._at_top and (name := deckline.name_field(line, words)):
            self.name = name
        elif self._aside or deckline.is_marked_aside(line, words):
            self._skipped.append(self._line)
        elif not line.lstrip().startswith(("#", "//")):
            self._cards(line)
        elif deckline.entry(line, words):
            self._skipped.append(self._line)
        elif self._at_top:
            self.titles.append(deckline.as_title(line, words))
        self._after_gap = not key_of(line)

    def deck(self) -> tuple[str, ...]:
        if self._problems:
            raise DeckListError(*self._problems)
        counts = self._counts()
        short = self._skipped and counts.total() < LIMITS.deck_size
        skipped = [Problem("skipped_lines", listed=self._skipped)] if short else []
        for key, count in counts.items():
            if count > LIMITS.copies:
                problem = Problem("too_many_copies", text=self._words.written(key), number=count)
                raise DeckListError(problem, *skipped)
        if counts.total() != LIMITS.deck_size:
            problem = Problem("wrong_size", text=str(counts.total()), number=LIMITS.deck_size)
            raise DeckListError(problem, *skipped)
        return tuple(sorted(counts.elements()))

    def _counts(self) -> Counter[str]:
        """In "3. Heatwave" the 3 is a count, unless the list's lines are numbered 1, 2, 3, 4…"""
        numbers = [entry.number for entry in self._entries if entry.number is not None]
        numbered = max(numbers, default=0) > LIMITS.copies and all(
            second in (1, first + 1) for first, second in pairwise(numbers)
        )
        counts: Counter[str] = Counter()
        for name, given, number in self._entries:
            [card] = self._words.cards[name]
            counts[card] += given[0] if given else 1 if numbered or number is None else number
        return counts

    def _cards(self, line: str) -> None:
        if self._columns:
            name, copies, separator = self._columns
            if len(row := deckline.cells(line, separator)) > max(name, copies):
                self._row([row[name]], [row[copies]])
                return
        text = deckline.only_cards(line, self._words)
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
            self.titles = [title for title in self.titles if len(deckline.cells(title)) < 2]
        entries = [entry for text in texts if (entry := deckline.entry(text, self._words))]
        counts = [count for cell in figures if (count := deckline.count(cell)) is not None]
        unknown = [text for text in texts if not deckline.is_heading(text, self._words)]
        if not any(figures) or not (entries or unknown):
            self._skipped.append(self._line)
        elif not entries:
            self._card(unknown[0])
        elif not counts:
            self._refuse("not_a_count", figures[0])
        elif len(entries) > 1 or len(counts) > 1:
            self._refuse("unclear_row")
        else:
            self._add(DeckEntry(entries[0].name, (*entries[0].counts, *counts)))

    def _prose(self, text: str) -> None:
        """A title, a heading in the writer's own words, or a card that does not exist."""
        (count, name), title = deckline.intended(text), deckline.as_title(text, self._words)
        free = self._at_top or self._after_gap or _DRESSED.fullmatch(text)
        counted = count is not None and count <= LIMITS.copies
        # A title or a heading may end in a number, as "Rain 2" and "Ramp (3)" do.
        if counted and (self._at_top or text.endswith(")")):
            counted = not title.startswith(name) or text.endswith(f"x{count}")
        # It may also hold a card's name, as "Heatwave rush" does.
        exact = any(card in letters(name) for card in self._words.cards)
        if counted or not free or (not exact and self._similar(name, _MISSPELT)):
            self._card(text)
            return
        if self._at_top:
            self.titles.append(title)
        if not self._at_top or self._suggestions(name):
            self._skipped.append(self._line)

    def _card(self, text: str) -> None:
        if entry := deckline.entry(text, self._words):
            self._add(entry)
        elif not deckline.is_heading(text, self._words):
            _, name = deckline.intended(text)
            near = self._suggestions(name)
            self._refuse("near_a_card" if near else "no_such_card", name, near)

    def _add(self, entry: DeckEntry) -> None:
        cards = self._words.cards[entry.name]
        name, *others = cards.values()
        if others:
            self._refuse("shared_name", name, [self._words.written(key) for key in cards])
        elif len(entry.counts) > 1:
            self._refuse("two_counts", name)
        else:
            self._entries.append(entry)

    def _refuse(self, fault: str, text: str = "", listed: Sequence[str] = ()) -> None:
        """Gives up after a few, since each suggestion is slow to find."""
        if len(self._problems) == _SHOWN:
            raise DeckListError(*self._problems, Problem("more_lines"))
        self._problems.append(Problem(fault, self._line, text[:40], listed=listed))

    def _suggestions(self, name: str) -> list[str]:
        """Card names that contain the text or are contained in it, or else the closest spelling."""
        typed, parts = f"-{key_of(name)}", dict[str, str]()
        for cards in self._words.cards.values():
            for card, spelling in cards.items():
                if typed in (known := f"-{key_of(spelling)}") or known in typed:
                    parts.setdefault(card, spelling)
        if len(typed) > 3 and 0 < len(parts) <= 3:
            return list(parts.values())
        return self._similar(name, _ALIKE)

    def _similar(self, name: str, likeness: float) -> list[str]:
        matches = get_close_matches(letters(name)[:60], self._words.cards, 1, likeness)
        return [spelling for match in matches for spelling in self._words.cards[match].values()][:1]
