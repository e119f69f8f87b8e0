"""The values that the Community Garden's pages of /rules quote."""

from bot.features.community.screens import words
from bot.kit.text import joined, lines
from bot.kit.topics import Book, read_topics
from bot.runtime.language import tr
from engine.community import garden, rolls
from engine.community.plant import PLACEABLE


def book() -> Book:
    topics = read_topics(
        "community",
        garden=garden,
        costs=joined(garden.growth_cost(era) for era in range(1, 5)),
        sides=len(rolls.FACES),
        odds=lines(*map(_odds, rolls.TABLE)),
        placing=lines(*(f"- {words.EMOJI[each]} {words.RULES[each]}" for each in PLACEABLE)),
        how_to_free=words.how_to_free(),
        spend_anyway=tr("Spend anyway"),
    )
    # Translators: What a question to /rules may call this game, with commas between.
    called = tr("community garden, community plant, community, shared plant, server plant")
    return Book("community-garden", words.TITLE, topics, called)


def _odds(outcome: rolls.Outcome) -> str:
    first, weight = rolls.FACES.index(outcome) + 1, rolls.TABLE[outcome]
    faces = f"{first}–{first + weight - 1}" if weight > 1 else first
    if outcome.feature is None:
        return f"- `{faces}` {tr('Roll twice more')}"
    result = words.pictured(outcome.feature)
    if outcome.again:
        result = tr("{feature} and roll again", feature=result)
    return f"- `{faces}` {result}"
