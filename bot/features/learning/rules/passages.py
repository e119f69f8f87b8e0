"""Cutting a page of /rules into passages, for a short answer."""

import re
from collections.abc import Iterator
from itertools import accumulate
from textwrap import shorten

from bot.kit.text import unmarked

_NO_RULE = re.compile(r"^> [^\n]*|```.*?```", re.M | re.S)
_MARK = re.compile(r"^(?:-#?|\d\.) ")
_BETWEEN_SENTENCES = re.compile(r"(?<=[^\W\d]{2}[.!?]) ")  # Neither "2. Platz" nor "z. B." is two.
_OVERRUN = 50  # characters by which one sentence may be too long, and still be kept whole


def rules_text(body: str) -> str:
    """Without a card's joke, which is a quotation, or a deck's list, which is a code block."""
    return _NO_RULE.sub("", body)


def passages(body: str, length: int) -> Iterator[str]:
    """From each sentence on, as many as fit in `length` characters."""
    sentences = list(_sentences(rules_text(body)))
    for start, sentence in enumerate(sentences):
        if len(sentence) > length + _OVERRUN:
            # A cut must leave no markup open.
            yield shorten(unmarked(sentence), length + _OVERRUN, placeholder="…")
        else:
            fitting = (run for run in accumulate(sentences[start:]) if len(run) <= length)
            yield max(fitting, key=len, default=sentence).strip()


def _sentences(text: str) -> Iterator[str]:
    """Each with the space or the line break that follows it."""
    for line in filter(None, text.splitlines()):
        *earlier, last = _BETWEEN_SENTENCES.split(_MARK.sub("", line))
        yield from (f"{sentence} " for sentence in earlier)
        yield f"{last}\n"
