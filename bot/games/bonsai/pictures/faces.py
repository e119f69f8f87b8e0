"""What the face of a Bonsai! card shows."""

from typing import Final

from bot.games.bonsai import card_text, words
from bot.games.bonsai.names import FLAVOURS, KINDS, card_name
from bot.kit.pictures import palette
from bot.kit.pictures.faces import CardFace, Counts, Mark
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Counters, Kind
from engine.bonsai import piles

_FRAMES: Final = dict(zip(Kind, palette.FRAMES, strict=True))


def card_face(key: str, mark: Mark = Mark.NONE, copies: int = 1) -> CardFace:
    card = CARDS[key]
    return CardFace(
        card_name(key),
        str(KINDS[card.kind]),
        _FRAMES[card.kind],
        art=(f"bonsai/faces/{key}", f"bonsai/faces/_{card.kind}"),
        rules=card_text.rules_text(card),
        flavour=str(FLAVOURS[key]),
        footer=card_text.sacrifice_text(card),
        symbols=[f"bonsai/{element.word}" for element in card.symbols],
        cost=_counts(card.cost, "−"),
        values=_counts(card.piles),
        values_in_words=words.plainly(card.piles),
        mark=mark,
        copies=copies,
    )


def _counts(counters: Counters, sign: str = "") -> Counts:
    return [(f"bonsai/{e.word}", f"{sign}{counters[e]}") for e in piles.present(counters)]
