"""Text helpers: escaping people's words for Discord's markdown, stripping it, and formatting."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_percent

from bot.kit.icons import resolve_icons
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import Text, current, lazy_as, tr, tr_as, tr_n
from bot.table.names import FALLBACK_NAME, FORGOTTEN_NAME, GUEST_NAME, one_line, without_links

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_BREAK = "\u200b"
_ACCENT = re.compile("[\u0300-\u036f]")
_SPECIAL = re.compile(r"[\\*_~|`\[\]()<>#:-]|(?<=\d)\.(?= |$)")
_MARKUP = re.compile(
    rf"\\(\W|_)|\*\*|`|^(?:(?:-#|#+|>) )+|[{_ISOLATE}{_END_ISOLATE}{_BREAK}]", re.M
)
# Unicode's annotation characters. `literal` drops them, so they cannot come from a person.
_ALTERNATIVES = re.compile("\ufff9(.*?)\ufffa(.*?)\ufffb")
_EMOJI = "[\U0001f000-\U0001faff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d]"
_NAME_OR_EMOJI = re.compile(f"({_ISOLATE}.*?{_END_ISOLATE})|^{_EMOJI}+\n|{_EMOJI}+ ?", re.M)
# The names that the table makes up are stored in English, perhaps with a number after them.
_MADE_UP = {
    # Translators: Someone whose own name can't be shown.
    FALLBACK_NAME: lazy_as("name", "Gardener"),
    FORGOTTEN_NAME: lazy_as("name", "Anonymous"),
    GUEST_NAME: lazy_as("name", "Guest"),
}


def literal(text: str) -> str:
    """Escape someone's words, so that Discord shows them as typed and pings nobody."""
    escaped = _SPECIAL.sub(r"\\\g<0>", resolve_icons(one_line(text)))
    # Unicode isolates stop right-to-left words from reordering the line around them.
    escaped = escaped if escaped.isascii() else f"{_ISOLATE}{escaped}{_END_ISOLATE}"
    return escaped.replace("@", f"@{_BREAK}")


def unmarked(text: Text) -> str:
    """Strip markdown, for places that do not render it: alt text, labels and the terminal."""
    return _MARKUP.sub(lambda found: found[1] or "", visual(text))


def or_spoken(usual: str, text_only: Text) -> str:
    """Words that differ in text-only mode, for where an emoji alone carries a fact.

    The result holds both. `visual` or `spoken` picks one as the message is made.
    """
    return f"\ufff9{usual}\ufffa{text_only}\ufffb"


def visual(text: Text, emoji: Mapping[str, str] | None = None) -> str:
    """The text for readers who do not use text-only mode. `emoji` has the markup for its icons."""
    return resolve_icons(_ALTERNATIVES.sub(r"\1", str(text)), emoji)


def spoken(text: Text) -> str:
    """Drop emoji and write arrows as "to", for screen readers. Emoji in names are kept."""
    words = resolve_icons(_ALTERNATIVES.sub(r"\2", str(text)))
    plain = _NAME_OR_EMOJI.sub(lambda found: found[1] or "", words)
    # Translators: What a screen reader says for the arrow in "Rose 9 → 13".
    return plain.replace("→", tr_as("arrow", "to"))


def caseless(text: Text) -> str:
    """For matching what is typed: without case or accents, which people leave out on a phone."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", str(text).casefold()))


@dataclass(frozen=True)
class Name:
    """A person's or a rival's name. Formatting it gives markdown for it, less any link."""

    raw: str
    rival: bool = False  # it is that named rival, and not a person who shares the name
    # Who had the chair earlier this Season, oldest first, each with the count of events at leaving.
    former: tuple[tuple[int, "Name"], ...] = ()

    def __str__(self) -> str:
        return literal(without_links(self.shown) or str(_MADE_UP[FALLBACK_NAME]))

    @property
    def shown(self) -> str:
        """As plain text, and in the reader's language if the table made it up."""
        word, space, rest = self.raw.partition(" ")
        if word in _MADE_UP and (rest.isdecimal() or not rest):
            return f"{_MADE_UP[word]}{space}{rest}"
        return self.raw

    def as_of(self, events: int) -> "Name":
        """Whoever had the chair when the Season had had this many events."""
        for index, (until, name) in enumerate(self.former):
            if events < until:
                return replace(name, former=self.former[:index])
        return self

    @property
    def short(self) -> str:
        """The name, short enough for a button's label."""
        return clipped(self.shown, 12)


def clipped(text: Text, limit: int) -> str:
    text = str(text)
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def excerpt(typed: str) -> str:
    """What someone typed, short and escaped, to be quoted back to them."""
    return literal(clipped(typed, 40))


def joined(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """As in "Ann, Bo and Cy", or "Ann, Bo or Cy"."""
    return format_list(list(map(str, items)), style, current().locale)


def dated(day: date, skeleton: Literal["MMMd", "MMMMd", "yMMMM", "MMMMEEEEd"]) -> str:
    """As in "25 Dec", "25 December", "December 2026" or "Friday 25 December"."""
    written = format_skeleton(skeleton, day, locale=current().locale)
    # Translators: The day in "1 January". Babel has no ordinal dates, so French says "1er" here.
    return re.sub(r"\b1\b", tr_as("first of a month", "1"), written)


def percent(share: float) -> str:
    return format_percent(share, locale=current().locale)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def points(count: int) -> str:
    return tr_n("{count} point", "{count} points", count)


def wins(count: int) -> str:
    return tr_n("{count} win", "{count} wins", count)


def hand_size(count: int) -> str:
    return tr_n("{count} card", "{count} cards", count)


def duration(seconds: int) -> str:
    """In the largest unit that it is a whole number of."""
    if seconds % DAY == 0:
        return tr_n("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return tr_n("{count} hour", "{count} hours", seconds // HOUR)
    return tr_n("{count} minute", "{count} minutes", seconds // MINUTE)


def times(count: int) -> str:
    """What follows a card's name when there are several."""
    return f" ×{count}" if count > 1 else ""


def counted(names: Iterable[Text]) -> list[str]:
    """Each name once, as in "Rose ×2", in the order that they first come."""
    return [f"{name}{times(count)}" for name, count in Counter(map(str, names)).items()]


def ordinal(place: int) -> str:
    match current().locale.ordinal_form(place):
        case "one":
            # Translators: A place, as in 1st. The context names its ordinal category in Unicode's
            # CLDR. A language uses only those that it has, and most have only "other".
            return tr_as("ordinal: one", "{place}st", place=place)
        case "two":
            return tr_as("ordinal: two", "{place}nd", place=place)
        case "few":
            return tr_as("ordinal: few", "{place}rd", place=place)
        case "many":
            return tr_as("ordinal: many", "{place}th", place=place)
    return tr_as("ordinal: other", "{place}th", place=place)


def lines(*parts: Text | None) -> str:
    return "\n".join(str(part) for part in parts if part)


def sentences(*parts: Text | None) -> str:
    return " ".join(str(part) for part in parts if part)


def labelled(label: object, text: object) -> str:
    """Never write the colon in code: French puts a space before it."""
    # Translators: A setting and one of its values, as in "Pace: Live".
    return tr("{setting}: {value}", setting=label, value=text)


def dotted(*facts: Text | None) -> str:
    """As in "3 cards · 2 wins"."""
    return " · ".join(str(fact) for fact in facts if fact)


def when(moment: float) -> str:
    """A time that each reader's Discord shows as "in 3 minutes"."""
    return f"<t:{int(moment)}:R>"


def paginate(paragraphs: Iterable[str], limit: int) -> list[str]:
    pages: list[str] = []
    for paragraph in paragraphs:
        if pages and len(pages[-1]) + len(paragraph) < limit:
            pages[-1] += f"\n{paragraph}"
        else:
            pages.append(clipped(paragraph, limit))
    return pages
