"""The screens of /rules."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from bot.features.learning.rules.library import Library, RulesPage, pages_of
from bot.features.learning.rules.search import Found
from bot.kit.screen import Button, Option, Part, Picker, Picture, Screen
from bot.kit.text import clipped, excerpt, lines
from bot.kit.topics import TABLE_KEY
from bot.runtime.language import current, tr

MENU_LIMIT = 25
# Without a blank line after it, markdown runs a list's last item into the text below.
_LIST_END = re.compile(r"^(?:-|\d\.) .*\n(?!- |\d\. |\s)", re.M)


def starters(library: Library, game: str | None) -> list[RulesPage]:
    """What to suggest before anything is typed: the game's pages, and each other book's first."""
    own = library.at(game).book
    fronts = [RulesPage(book) for book in library.books if book is not own]
    return pages_of(own)[: MENU_LIMIT - len(fronts)] + fronts


def found_screen(
    library: Library, question: str, game: str | None, found: Found, face: Picture | None
) -> Screen:
    quoted = excerpt(question)
    if best := found.page:
        note = tr(
            "The nearest topic to “{question}” is **{topic}**.", question=quoted, topic=best.name
        )
        return page_screen(library, best, None if found.exact else note, face)
    if found.answers:
        note = tr("The nearest topics to “{question}”:", question=quoted)
        parts: list[Part] = [f"-# 🔎 {note}"]
        # A title is its button, to save a phone's height. The page opens beside the answers.
        for page, answer in zip(found.pages, found.answers, strict=False):
            elsewhere = None if page.book.key in (game, TABLE_KEY) else f"-# {page.book.title}"
            parts += [[Button(page.topic.title, "rules", page.address)], lines(elsewhere, answer)]
        return Screen(parts)
    note = tr("No topic is like “{question}”. The menus below have them all.", question=quoted)
    return page_screen(library, library.at(game), note)


def page_screen(
    library: Library, page: RulesPage, note: str | None = None, face: Picture | None = None
) -> Screen:
    book, count = page.book, len(page.book.topics)
    size = math.ceil(count / math.ceil(count / MENU_LIMIT))
    runs = [pages_of(book)[start : start + size] for start in range(0, count, size)]
    games = [Option(other.title, other.key) for other in library.books if other is not book]
    turning = [
        Button(label, "topic", RulesPage(book, to).address)
        for label, to in ((tr("Previous"), page.number - 1), (tr("Next"), page.number + 1))
        if 0 <= to < count
    ]
    learn = [book.tutorial] if book.tutorial and page.number == 0 else []
    in_words = not (face and page.topic.face_says_all and current().drawable)
    return Screen(
        [
            f"-# 🔎 {note}" if note else None,
            lines(
                f"### {page.topic.title}",
                f"-# {book.title} · " + tr("{page} of {pages}", page=page.number + 1, pages=count),
                _LIST_END.sub(r"\g<0>\n", str(page.topic.body)) if in_words else None,
            ),
            face and replace(face, ornament=in_words),
            *(_menu(run, alone=len(runs) == 1) for run in runs),
            Picker(tr("Other rules"), "topic", "books", games),
            [*turning, *learn],
        ]
    )


def _menu(pages: Sequence[RulesPage], *, alone: bool) -> Picker:
    span = f"{clipped(pages[0].name, 16)} … {clipped(pages[-1].name, 16)}"
    options = [Option(page.topic.title, page.address) for page in pages]
    return Picker(tr("Topics") if alone else span, "topic", f"from {pages[0].number}", options)
