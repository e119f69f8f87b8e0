"""One page of a long list, and the buttons that turn it."""

from typing import NamedTuple, Self

from bot.kit.screen import Button
from bot.runtime.language import tr

PAGE_SIZE = 10


class Page(NamedTuple):
    number: int  # from 0
    pages: int
    size: int

    @classmethod
    def of(cls, items: int, wanted: int, size: int = PAGE_SIZE) -> Self:
        """The page wanted, or the last one if the list has grown shorter."""
        pages = max(1, -(-items // size))
        return cls(min(wanted, pages - 1), pages, size)

    @property
    def span(self) -> slice:
        return slice(self.number * self.size, (self.number + 1) * self.size)

    @property
    def caption(self) -> str | None:
        page = tr("Page {page} of {pages}", page=self.number + 1, pages=self.pages)
        return f"-# {page}" if self.pages > 1 else None

    def buttons(self, verb: str, subject: str = "") -> list[Button]:
        """Each carries the `subject`, if there is one, and then its page's number."""
        turns = ((tr("Previous"), self.number - 1), (tr("Next"), self.number + 1))
        return [
            Button(label, verb, f"{subject} {to}".strip())
            for label, to in turns
            if 0 <= to < self.pages
        ]
