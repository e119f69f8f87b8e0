"""How often /rules shows the answer. Run `python -m tests.benchmarks.rules PART...`.

tuning  the questions that the search may be tuned on, with its misses
fresh   the others: only their score, so that nobody tunes on them
speed   the time to build an index and to search it
"""

import asyncio
import statistics
import sys
import time
import tomllib
from collections import Counter
from contextlib import closing
from pathlib import Path

from bot.features.learning.rules.search import RulesSearch
from bot.runtime.language import load, speaking
from tests.rules import library

SETS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))


def questions(name, code):
    """Each as its text, the game being played, and the addresses of the pages that answer it."""
    return [
        (text, None if game == "none" else game, {address(game, page) for page in pages})
        for game, section in SETS[name][code].items()
        for text, pages in section.items()
    ]


def address(game, name):
    key, _, name = name.rpartition("/")
    [found] = (p for p in library().pages if (p.book.key, p.name) == (key or game, name))
    return found.address


async def score(search, name):
    for code in SETS[name]:
        asked, count = questions(name, code), Counter()
        for text, game, right in asked:
            with speaking(load(code)):
                pages, answers, _ = await search.find(text, game)
            shown = [page.address for page in pages[: len(answers) or 1] or [library().at(game)]]
            hit = not right.isdisjoint(shown)
            count.update(shown=hit, first=not right.isdisjoint(shown[:1]))
            count.update(whole=len(shown) == 1, wrong=len(shown) == 1 and not hit)
            if name == "tuning" and not hit:
                print(f"  {game}: {text!r} wants {sorted(right)}, and shows {shown}")
        print(
            f"{name}, {code}: of {len(asked)}, {count['shown']} on the first screen"
            f" ({count['shown'] / len(asked):.0%}) and {count['first']} first."
            f" {count['whole']} opened one page, {count['wrong']} of them a wrong one."
        )


async def speed(search):
    times = []
    for text, game, _ in questions("tuning", "en"):
        began = time.process_time()
        await search.find(text, game)
        times.append((time.process_time() - began) * 1000)
    first, *rest = times
    print(f"The first search, which builds the index: {first:.0f} ms")
    print(f"The others: median {statistics.median(rest):.1f} ms, slowest {max(rest):.1f} ms")


async def main(parts):
    for part in parts:
        with closing(RulesSearch(library)) as search:
            await (speed(search) if part == "speed" else score(search, part))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or [*SETS, "speed"]))
