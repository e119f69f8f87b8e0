"""The values that Bonsai!'s pages of /rules quote, and a page for each ready deck and card."""

from bot.games.bonsai import card_text, words
from bot.games.bonsai.deckwords import EXAMPLES, listing
from bot.games.bonsai.names import PLANS, card_name, deck_name, element_name
from bot.games.bonsai.pictures.faces import card_face
from bot.kit.game import Topic
from bot.kit.text import joined, lines
from bot.kit.topics import read_topics
from bot.runtime.language import tr, tr_n
from data.bonsai.cards import CARDS, DECKS, LIMITS
from data.bonsai.vocabulary import Element
from engine.bonsai import board, match, piles

# Sixty cards that speak of Trees and piles would otherwise bury the rules in a search.
_WEIGHT = 0.3


def topics() -> list[Topic]:
    opening_hands = (
        tr_n(
            "- With {count} player: {hands}",
            "- With {count} players: {hands}",
            players,
            hands=joined(hands),
        )
        for players, hands in LIMITS.opening_hands.items()
    )
    rules = read_topics(
        "bonsai",
        board=board,
        match=match,
        piles=piles,
        limits=LIMITS,
        elements=joined(map(element_name, Element)),
        opening_hands=lines(*opening_hands),
        example=card_name(EXAMPLES[0]),
        end_turn=tr("End Turn"),
        undo=tr("Undo"),
        too_many=", ".join(str(piles.TOO_BIG_ABOVE + over) for over in range(1, 7)),
    )
    return [*rules, *map(_deck, DECKS), *map(_card, CARDS)]


def _deck(key: str) -> Topic:
    title = f"{DECKS[key].emoji} {tr('{deck} deck', deck=deck_name(key))}"
    body = lines(PLANS[key], listing(DECKS[key].cards))
    return Topic(f"deck-{key}", title, body, tr("ready deck, starter, premade"), _WEIGHT)


def _card(key: str) -> Topic:
    """It is found by its English name in every language."""
    card, name = CARDS[key], card_name(key)
    title = f"{words.KIND_EMOJI[card.kind]} {name}"
    english = "" if name == card.name else card.name
    body = card_text.face(card)
    return Topic(f"card-{key}", title, body, english, _WEIGHT, card_face(key), face_says_all=True)
