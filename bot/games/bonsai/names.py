"""The elements' names, and the words in data/bonsai/, in the reader's language."""

from typing import Final

from bot.kit.phrases import read_phrases
from bot.runtime.language import Lazy
from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import ELEMENTS, Element, Kind

KINDS: Final = read_phrases("bonsai", "kinds", Kind)
_ELEMENTS: Final = read_phrases("bonsai", "elements", ELEMENTS)
# Each by its card's or its deck's key. A brief or a short may be empty.
CARD_NAMES: Final = {key: Lazy("Bonsai! card", card.name) for key, card in CARDS.items()}
BRIEFS: Final = {key: Lazy("Bonsai! card in brief", card.brief) for key, card in CARDS.items()}
SHORTS: Final = {key: Lazy("Bonsai! card in about 20 letters", c.short) for key, c in CARDS.items()}
FLAVOURS: Final = {key: Lazy("Bonsai! card's joke", card.flavour) for key, card in CARDS.items()}
DECK_NAMES: Final = {key: Lazy("Bonsai! deck", deck.name) for key, deck in DECKS.items()}
PLANS: Final = {key: Lazy("Bonsai! deck's plan", deck.plan) for key, deck in DECKS.items()}


def element_name(element: Element) -> str:
    return str(_ELEMENTS[element.word])


def card_name(key: str) -> str:
    """Statistics may name a card that a host has since removed."""
    return str(CARD_NAMES.get(key) or key.replace("-", " ").title())


def deck_name(key: str) -> str:
    return str(DECK_NAMES[key])
