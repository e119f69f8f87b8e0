"""How often /rules opens the right page first. Run `python -m tests.benchmarks.rules PART...`.

tuning    the half of questions.toml that the search may be tuned on, with its misses
held-out  the other half: only its score, so that nobody tunes on it
speed     the time to build the index and to search it
"""

import statistics
import sys
import time
import tomllib
from hashlib import sha256
from pathlib import Path

from bot.features.learning.rules.library import pages_of
from bot.features.learning.rules.search import PageIndex
from bot.games.catalog import DEFAULT_GAME
from cogs.rules import library


def halves():
    """Each question as (text, game, right pages), split by the order of the texts' hashes."""
    sections = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))
    questions = [
        (text, DEFAULT_GAME if game == "none" else game, {page(game, name) for name in names})
        for game, section in sections.items()
        for text, names in section.items()
    ]
    questions.sort(key=lambda question: sha256(question[0].encode()).digest())
    middle = len(questions) // 2
    return questions[:middle], questions[middle:]


def page(game, name):
    key, _, name = name.rpartition("/")
    [found] = (page for page in pages_of(library().at(key or game).book) if page.name == name)
    return found.label


def score(questions, *, show_misses):
    index, first, near = PageIndex(library()), 0, 0
    for text, game, right in questions:
        found = [page.label for page in index.find(text, game).pages[:3]]
        hit = bool(right & set(found[:1]))
        first, near = first + hit, near + bool(right & set(found))
        if show_misses and not hit:
            print(f"{game}: {text!r} wants {sorted(right)}, and found {found}")
    print(f"Of {len(questions)}: {first} first ({first / len(questions):.0%}), {near} in three.")


def speed():
    began = time.process_time()
    index = PageIndex(library())
    print(f"Building: {(time.process_time() - began) * 1000:.0f} ms")
    times = []
    for text, game, _ in halves()[0]:
        began = time.process_time()
        index.find(text, game)
        times.append((time.process_time() - began) * 1000)
    print(f"A search: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


PARTS = {
    "tuning": lambda: score(halves()[0], show_misses=True),
    "held-out": lambda: score(halves()[1], show_misses=False),
    "speed": speed,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
