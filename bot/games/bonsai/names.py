"""The elements' names, and the words in data/bonsai/, in the reader's language."""

from collections.abc import Iterator
from typing import Final

from bot.kit.phrases import read_phrases
from bot.runtime.language import Lazy
from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import ELEMENTS, Element, Kind

KINDS: Final = read_phrases("bonsai", "kinds", Kind)
_ELEMENTS: Final = read_phrases("bonsai", "elements", ELEMENTS)
# Each by its card's or its deck's key.
_NAMES: Final = {key: Lazy("Bonsai! card", card.name) for key, card in CARDS.items()}
_BRIEFS: Final = {
    key: Lazy("Bonsai! card in brief", c.brief) for key, c in CARDS.items() if c.brief
}
_SHORTS: Final = {
    key: Lazy("Bonsai! card in about 20 letters", c.short) for key, c in CARDS.items() if c.short
}
_FLAVOURS: Final = {key: Lazy("Bonsai! card's joke", card.flavour) for key, card in CARDS.items()}
_DECKS: Final = {key: Lazy("Bonsai! deck", deck.name) for key, deck in DECKS.items()}
_PLANS: Final = {key: Lazy("Bonsai! deck's plan", deck.plan) for key, deck in DECKS.items()}


def data_messages() -> Iterator[Lazy]:
    """For the catalogues' template."""
    for messages in (_NAMES, _BRIEFS, _SHORTS, _FLAVOURS, _DECKS, _PLANS):
        yield from messages.values()


def element_name(element: Element) -> str:
    return str(_ELEMENTS[element.word])


def card_name(key: str) -> str:
    """Statistics may name a card that a host has since removed."""
    return str(_NAMES.get(key) or key.replace("-", " ").title())


def brief(key: str) -> str:
    return str(_BRIEFS.get(key, ""))


def short(key: str) -> str:
    return str(_SHORTS.get(key, ""))


def flavour(key: str) -> str:
    return str(_FLAVOURS[key])


def deck_name(key: str) -> str:
    return str(_DECKS[key])


def deck_plan(key: str) -> str:
    return str(_PLANS[key])
