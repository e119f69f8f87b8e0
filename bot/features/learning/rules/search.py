"""Finding the pages of /rules that answer a question, in the reader's language or in English."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from operator import itemgetter
from typing import NamedTuple

from bot.features.learning.rules.index import PageIndex
from bot.features.learning.rules.library import Library, RulesPage
from bot.runtime.language import ENGLISH, current, speaking
from data.translations import Language

# In characters, the likeliest first. Together they fill a phone's screen.
ANSWER_LENGTHS = (240, 110, 110)


class Found(NamedTuple):
    pages: list[RulesPage]  # the likeliest first
    answers: list[str]  # a passage from each of the first few, unless one page clearly wins
    exact: bool  # The first was asked for by name.

    @property
    def page(self) -> RulesPage | None:
        """The one to open, unless there is none or several are in question."""
        return self.pages[0] if self.pages and (self.exact or not self.answers) else None


class RulesSearch:
    """Searches on a thread of its own, where a language's first question builds its index."""

    def __init__(self, library: Callable[[], Library]) -> None:
        """`library` gives the books in the language being spoken."""
        self._library = library
        self._thread = ThreadPoolExecutor(1, "rules")
        self._indexes: dict[Language, PageIndex] = {}

    async def find(self, question: str, game: str | None) -> Found:
        """`game` is the one being played, if any. The pages are in the reader's language."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._find, question, game, current())

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _find(self, question: str, game: str | None, readers: Language) -> Found:
        fits = []
        for language in dict.fromkeys((readers, ENGLISH)):
            with speaking(language):
                if language not in self._indexes:
                    self._indexes[language] = PageIndex(self._library())
                index = self._indexes[language]
                ranking = index.find(question, game)
                fits.append(((ranking.exact, *index.familiarity(question)), ranking))
        _, (pages, clear, exact) = max(fits, key=itemgetter(0))
        with speaking(readers):
            pages = [self._library().at(page.address) for page in pages]
            answers = [
                self._indexes[readers].short_answer(page, question, length)
                for page, length in zip([] if clear else pages, ANSWER_LENGTHS, strict=False)
            ]
        return Found(pages, answers, exact)
