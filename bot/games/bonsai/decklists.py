"""Deck lists in the reader's language: the words they may use, and what is wrong with one."""

from collections.abc import Iterable, Sequence
from functools import cache

from bot.games.bonsai.names import card_name
from bot.kit.text import joined
from bot.runtime.language import current, speaking, tr, tr_as, tr_n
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
    text, count, names = problem.text, problem.number, problem.listed
    match problem.fault:
        case Fault.TOO_LONG:
            return tr_n(
                "A list has at most {count} character.",
                "A list has at most {count} characters.",
                TEXT_LIMIT,
            )
        case Fault.TOO_MANY_LINES:
            return tr_n(
                "A list has at most {count} line, not counting blank ones.",
                "A list has at most {count} lines, not counting blank ones.",
                LINE_LIMIT,
            )
        case Fault.NO_SUCH_CARD if names:
            return tr(
                "No card is “{typed}”. Nearest: {cards}.", typed=text, cards=joined(names, "or")
            )
        case Fault.NO_SUCH_CARD:
            return tr("No card is “{typed}”.", typed=text)
        case Fault.SHARED_NAME:
            return tr(
                "Several cards are called “{typed}”. Write {cards}.",
                typed=text,
                cards=joined(names, "or"),
            )
        case Fault.NOT_A_COUNT:
            return tr("“{typed}” is not a number of copies.", typed=text)
        case Fault.TWO_COUNTS:
            return tr("{card} has more than one count.", card=text)
        case Fault.UNCLEAR_ROW:
            # Translators: Name the two columns with words from your "deck list" messages.
            return tr("It is not clear which cells to read. Head two columns Quantity and Name.")
        case Fault.MORE_LINES:
            return tr("Other lines are wrong too.")
        case Fault.TOO_MANY_COPIES:
            return tr_n(
                "The list has {count} copy of {card}, and the limit is {most}.",
                "The list has {count} copies of {card}, and the limit is {most}.",
                count,
                card=text,
                most=LIMITS.copies,
            )
        case Fault.WRONG_SIZE:
            return tr_n(
                "A deck has exactly {count} card, and this list has {found}.",
                "A deck has exactly {count} cards, and this list has {found}.",
                LIMITS.deck_size,
                found=count,
            )
        case Fault.SKIPPED_LINES:
            return tr("Lines not counted as cards: {lines}.", lines=joined(names))


def listing(cards: Sequence[str]) -> str:
    """As a block that can be copied, and pasted back."""
    return f"```\n{write(cards)}\n```"
