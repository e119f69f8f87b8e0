"""The screens of /rules."""

import math
import re
from collections.abc import Sequence

from bot.features.learning.rules.library import Library, RulesPage, pages_of
from bot.kit.screen import Button, Option, Picker, Screen
from bot.kit.text import clipped, excerpt, lines
from bot.kit.topics import Book
from bot.runtime.language import tr

MENU_LIMIT = 25
_RUNNERS_UP = 2
# Without a blank line after it, markdown runs a list's last item into the text below.
_LIST_END = re.compile(r"^(?:-|\d\.) .*\n(?!- |\d\. |\s)", re.M)


def starters(library: Library, game: str) -> list[RulesPage]:
    """What to suggest before anything is typed: the game's pages, and each other book's first."""
    own = library.at(game).book
    fronts = [RulesPage(book) for book in library.books if book is not own]
    return pages_of(own)[: MENU_LIMIT - len(fronts)] + fronts


def nearest(library: Library, question: str, pages: Sequence[RulesPage]) -> Screen:
    """The likeliest answer, with the next two one press away in case it is the wrong one."""
    best, *others = pages[: 1 + _RUNNERS_UP]
    note = tr(
        "The nearest topic to “{question}” is **{topic}**.",
        question=excerpt(question),
        topic=best.name,
    )
    return page_screen(library, best, note, others)


def nothing_like(library: Library, question: str, game: str) -> Screen:
    note = tr(
        "No topic is like “{question}”. The menus below have them all.", question=excerpt(question)
    )
    return page_screen(library, library.at(game), note)


def page_screen(
    library: Library, page: RulesPage, note: str | None = None, related: Sequence[RulesPage] = ()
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
    return Screen(
        [
            f"-# 🔎 {note}" if note else None,
            lines(
                f"### {page.topic.title}",
                f"-# {book.title} · " + tr("{page} of {pages}", page=page.number + 1, pages=count),
                _LIST_END.sub(r"\g<0>\n", str(page.topic.body)),
            ),
            [_related(other, book) for other in related],
            *(_menu(run, alone=len(runs) == 1) for run in runs),
            Picker(tr("Other rules"), "topic", "books", games),
            [*turning, *learn],
        ]
    )


def _related(page: RulesPage, shown: Book) -> Button:
    # A verb of its own, since Next may lead to the same page, and no two custom_ids may be equal.
    return Button(page.name if page.book is shown else page.label, "see-also", page.address, "🔎")


def _menu(pages: Sequence[RulesPage], *, alone: bool) -> Picker:
    span = (
        tr("Topics") if alone else f"{clipped(pages[0].name, 16)} … {clipped(pages[-1].name, 16)}"
    )
    options = [Option(page.topic.title, page.address) for page in pages]
    return Picker(span, "topic", f"from {pages[0].number}", options)
