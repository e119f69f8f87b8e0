"""The names at a table: people's, guests' and rivals'."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

NAME_LIMIT = 32
FALLBACK_NAME = "Gardener"
FORGOTTEN_NAME = "Anonymous"
GUEST_NAME = "Guest"
RIVAL_NAMES = (
    *("Basil", "Briar", "Clover", "Dahlia", "Fennel", "Fern", "Hazel", "Ivy"),
    *("Juniper", "Moss", "Nettle", "Poppy", "Rowan", "Sorrel", "Tansy", "Yarrow"),
)

_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them
# Unicode counts these as letters or symbols, but they show as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# These change at most how a neighbour is drawn: joiners, variation selectors and silent marks.
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# An address with a scheme or a path, or a bare one with a common ending. "will.i.am" is none.
_LINK = re.compile(r"://|\bwww\.\w|[.。][a-z]{2,}[/\\]|\w[.。](?:com|net|org|gg|xyz)\b")


def one_line(text: str) -> str:
    """Remove line breaks, blanks, control characters and overrides of the writing direction."""
    kept = (
        char
        for char in " ".join(_BLANKS.sub(" ", text).split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip()


def appearance(name: str) -> str:
    """Equal for names that look alike, and empty for one that shows nothing."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", one_line(name)))
    return " ".join(plain.casefold().split())


def without_links(text: str) -> str:
    """One line, less each word that holds a link or an invitation.

    AutoMod does not check what a bot posts, so members' words must not get past it that way.
    """
    if text.isascii() and not _LINK.search(text.lower()) and text.isprintable():
        return " ".join(text.split())
    return " ".join(word for word in one_line(text).split() if not _LINK.search(appearance(word)))


def seat_name(display_name: str) -> str:
    name = without_links(display_name)[:NAME_LIMIT]
    return name if appearance(name) else FALLBACK_NAME


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    taken = set(map(appearance, others))
    numbered = (f"{name[: NAME_LIMIT - 2]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if appearance(each) not in taken)


def numbered_guest(others: Iterable[str]) -> str:
    taken = set(map(appearance, others))
    return next(name for n in count(1) if appearance(name := f"{GUEST_NAME} {n}") not in taken)
