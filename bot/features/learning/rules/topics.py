"""The values that the shared table's pages of /rules quote."""

from bot.games.catalog import GAMES
from bot.kit.text import duration, labelled, lines
from bot.kit.topics import Book, read_topics, table_pages
from bot.table.deadlines import MISSES_TO_LOSE_SEAT, TIMES
from bot.table.ending import MOST_VOTES


def table_book() -> Book:
    paces = {
        pace.name.lower(): {name: duration(seconds) for name, seconds in times._asdict().items()}
        for pace, times in TIMES.items()
    }
    topics = read_topics(
        "table",
        misses=MISSES_TO_LOSE_SEAT,
        most_votes=MOST_VOTES,
        games=lines(*(labelled(f"**{game.title}**", game.pitch) for game in GAMES.values())),
        **paces,
    )
    return table_pages(topics)
