"""Deck lists in the reader's language: the words they may use, and what is wrong with one."""

from collections.abc import Iterable, Sequence
from functools import cache

from bot.games.bonsai.names import card_name
from bot.kit.phrases import Sentences
from bot.kit.text import joined
from bot.runtime.language import current, speaking, tr, tr_as
from data.bonsai.cards import CARDS, LIMITS
from data.translations import Language
from engine.bonsai.decklist import (
    LINE_LIMIT,
    TEXT_LIMIT,
    DeckList,
    Fault,
    Problem,
    read_deck,
    write_deck,
)
from engine.bonsai.deckwords import Words

EXAMPLES = ("fine-watering-can", "red-maple", "tiny-buddha")
_FAULTS = Sentences("bonsai", "deck_faults", ("typed", "card", "cards", "lines", "found", "most"))
_LIMITS = {
    Fault.TOO_LONG: TEXT_LIMIT,
    Fault.TOO_MANY_LINES: LINE_LIMIT,
    Fault.WRONG_SIZE: LIMITS.deck_size,
}


def read(text: str) -> DeckList:
    return read_deck(text, _words(current()))


def write(cards: Iterable[str]) -> str:
    return write_deck(cards, _words(current()))


@cache
def _words(language: Language) -> Words:
    with speaking(language):
        return Words(
            {key: card_name(key) for key in CARDS},
            # Translators: The "deck list" messages are words that people write in a pasted list,
            # with commas between. Give as many as you like, in each usual form; English is always
            # understood too. These label the deck's name, or head a column of cards' names.
            name=tr_as("deck list", "name, title").split(","),
            # Translators: As in "40 cards", or above a column of cards.
            card=tr_as("deck list", "card, cards").split(","),
            # Translators: Above a column of counts, or beside a count.
            count=tr_as("deck list", "quantity, copies").split(","),
            # Translators: Single words that head the cards which are in the deck.
            main=tr_as("deck list", "deck, main").split(","),
            # Translators: Single words that head cards which are left out of the deck.
            aside=tr_as("deck list", "sideboard, maybeboard").split(","),
            # Translators: A line that has only these words and numbers is a heading or a total.
            headings=tr_as(
                "deck list",
                "tree, trees, ornament, ornaments, tool, tools, event, events, total, list, and",
            ).split(","),
        )


def explained(problem: Problem) -> str:
    told = _sentence(problem)
    if not problem.line:
        return told
    # Translators: {problem} is one or two whole sentences.
    return tr("Line {line}: {problem}", line=problem.line, problem=told)


def _sentence(problem: Problem) -> str:
    near = problem.fault is Fault.NO_SUCH_CARD and problem.listed
    return _FAULTS.say(
        "near_a_card" if near else problem.fault,
        count=_LIMITS.get(problem.fault, problem.number),
        typed=problem.text,
        card=problem.text,
        cards=joined(problem.listed, "or"),
        lines=joined(problem.listed),
        found=problem.number,
        most=LIMITS.copies,
    )


def listing(cards: Sequence[str]) -> str:
    """As a block that can be copied, and pasted back."""
    return f"```\n{write(cards)}\n```"
